// A Level as a packed puzzle, and back. sql/packed.md has the format.
import { checkSize, cornersOf, greatest, HARD, type Level, MOST_K, NO_CELL, usualCorners } from "./level";

export type Packed = Uint8Array<ArrayBuffer>;

const MAGIC = 0x89574250;
const NO_K = 2n ** 64n - 1n;
const HEADER = { version: 4, moves: 6, planes: 7, rows: 8, cols: 12, k: 16, start: 24, goals: 28 };
const TERRAIN = { octile: 32, corners: 33, costBytes: 34, strengthBytes: 35 };
const PADDING = 8;
const VERSION = { plain: 1, terrain: 2, rooms: 3 };

export function isPacked(bytes: Uint8Array): boolean {
  return bytes.length > 4 && new DataView(bytes.buffer, bytes.byteOffset).getUint32(0) === MAGIC;
}

function layout(version: number, goals: number, planes: number, cells: number, costBytes: number) {
  const goalsAt = version === VERSION.terrain ? 36 : 32;
  const planeBytes = Math.ceil(cells / (version === VERSION.rooms ? 4 : 8));
  const wallsAt = goalsAt + 4 * goals;
  const hardAt = wallsAt + planeBytes;
  const costsAt = wallsAt + planes * planeBytes;
  return { goalsAt, wallsAt, hardAt, costsAt, strengthsAt: costsAt + costBytes * cells };
}

export function pack(level: Level): Packed {
  const { costs, goals } = level;
  const walls = level.sides ?? level.walls;
  const cells = costs.length;
  const mostCost = greatest(costs);
  const costBytes = mostCost > 255 ? 2 : mostCost > 1 ? 1 : 0;
  const strengthBytes = greatest(walls) > 1 ? 1 : 0;
  const corners = level.moves === "4" ? 2 : cornersOf(level);
  const hasTerrain = costBytes || strengthBytes || level.moves === "octile" || corners < 2;
  const version = level.sides ? VERSION.rooms : hasTerrain ? VERSION.terrain : VERSION.plain;
  const planes = walls.includes(HARD) ? 2 : 1;
  const at = layout(version, goals.length, planes, cells, costBytes);
  const bytes = new Uint8Array(at.strengthsAt + strengthBytes * cells + PADDING);
  const view = new DataView(bytes.buffer);

  view.setUint32(0, MAGIC);
  bytes.set([version, 0, level.moves === "4" ? 4 : 8, planes], HEADER.version);
  view.setUint32(HEADER.rows, level.rows, true);
  view.setUint32(HEADER.cols, level.cols, true);
  view.setBigUint64(HEADER.k, BigInt(level.k), true);
  view.setInt32(HEADER.start, level.start, true);
  view.setUint32(HEADER.goals, goals.length, true);
  if (version === VERSION.terrain) {
    bytes.set([Number(level.moves === "octile"), corners, costBytes, strengthBytes], TERRAIN.octile);
  }
  goals.toSorted((a, b) => a - b).forEach((goal, i) => view.setUint32(at.goalsAt + 4 * i, goal, true));

  for (let cell = 0; cell < walls.length; cell++) {
    const wall = walls[cell]!;
    bytes[at.wallsAt + (cell >> 3)]! |= ((wall + 255) >> 8) << (cell & 7); // no branch, since walls are often random
    if (wall === HARD) bytes[at.hardAt + (cell >> 3)]! |= 1 << (cell & 7);
    else if (strengthBytes) bytes[at.strengthsAt + cell] = wall;
    if (costBytes === 2) view.setUint16(at.costsAt + 2 * cell, costs[cell]!, true);
  }
  if (costBytes === 1) bytes.set(costs, at.costsAt);
  return bytes;
}

export const holdsK = (bytes: Uint8Array): boolean =>
  new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(HEADER.k, true) !== NO_K;

/**
 * The bytes must come from wallbreak_puzzle, which has checked them. `usual` gives the k of a puzzle that
 * holds none, and the rule for corners of one with four moves.
 */
export function unpack(bytes: Uint8Array, usual: Pick<Level, "k" | "corners">): Level {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const number = (offset: number) => view.getInt32(offset, true);
  const [rows, cols, goalCount] = [number(HEADER.rows), number(HEADER.cols), number(HEADER.goals)];
  checkSize(rows, cols);
  const version = bytes[HEADER.version]!;
  const terrain = (offset: number, otherwise: number) =>
    version === VERSION.terrain ? bytes[offset]! : otherwise;
  const costBytes = terrain(TERRAIN.costBytes, 0);
  const at = layout(version, goalCount, bytes[HEADER.planes]!, rows * cols, costBytes);
  const hasRooms = version === VERSION.rooms;
  const walls = new Uint8Array(rows * cols * (hasRooms ? 2 : 1));
  const costs = new Uint16Array(rows * cols).fill(1);
  const bit = (plane: number, cell: number) => (bytes[plane + (cell >> 3)]! >> (cell & 7)) & 1;

  for (let cell = 0; cell < walls.length; cell++) {
    walls[cell] = terrain(TERRAIN.strengthBytes, 0) ? bytes[at.strengthsAt + cell]! : bit(at.wallsAt, cell);
    if (bytes[HEADER.planes] === 2 && bit(at.hardAt, cell)) walls[cell] = HARD;
    if (costBytes === 1) costs[cell] = bytes[at.costsAt + cell]!;
    if (costBytes === 2) costs[cell] = view.getUint16(at.costsAt + 2 * cell, true);
  }
  const moves = terrain(TERRAIN.octile, 0) ? "octile" : bytes[HEADER.moves] === 8 ? "8" : "4";
  const corners = terrain(TERRAIN.corners, 2);
  return {
    rows,
    cols,
    walls: hasRooms ? new Uint8Array(rows * cols) : walls,
    costs,
    sides: hasRooms ? walls : null,
    start: Math.max(number(HEADER.start), NO_CELL),
    goals: Array.from({ length: goalCount }, (_, i) => number(at.goalsAt + 4 * i)),
    k: holdsK(bytes) ? Math.min(Number(view.getBigUint64(HEADER.k, true)), MOST_K) : usual.k,
    moves,
    corners: moves === "4" ? usual.corners : corners === usualCorners(moves) ? null : corners,
  };
}
