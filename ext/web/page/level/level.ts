/** A level as the editor holds it. A cell's index is row * cols + col, with both counted from 0. */
export interface Level {
  readonly rows: number;
  readonly cols: number;
  /** For each cell: OPEN, HARD, or a wall's strength. */
  readonly walls: Uint8Array;
  readonly costs: Uint16Array;
  /** In a maze of rooms, for each room: the side below it and the one on its right, as OPEN, 1 or HARD. */
  readonly sides: Uint8Array | null;
  /** NO_CELL if a file marks none. */
  readonly start: number;
  readonly goals: readonly number[];
  readonly k: number;
  readonly moves: Moves;
  /** The rule for corners, or null for the default of the moves. */
  readonly corners: number | null;
}

export type Moves = "4" | "8" | "octile";

export const OPEN = 0;
export const HARD = 255;
export const NO_CELL = -1;
export const MOST_STRENGTH = 250;
export const MOST_COST = 65535;
export const MOST_K = 1_000_000_000;
export const MOST_SIDE = 4000;
export const MOST_CELLS = 4_200_000;

export const usualCorners = (moves: Moves): number => (moves === "octile" ? 0 : 2);
export const cornersOf = ({ corners, moves }: Level): number => corners ?? usualCorners(moves);

/** The letters of the moves, with their steps down and to the right. */
export const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  D: [1, 0],
  L: [0, -1],
  R: [0, 1],
  U: [-1, 0],
  1: [1, -1],
  3: [1, 1],
  7: [-1, -1],
  9: [-1, 1],
};

// prettier-ignore
export const MOVE_NAMES: Readonly<Record<string, string>> = {
  D: "Down", L: "Left", R: "Right", U: "Up",
  1: "Down and left", 3: "Down and right", 7: "Up and left", 9: "Up and right",
};

/** A cell's middle has whole numbers. So a side between two rooms lies at a half. */
export interface Point {
  row: number;
  col: number;
}

export function pointOf(level: Level, cell: number): Point {
  return { row: Math.floor(cell / level.cols), col: cell % level.cols };
}

export const rounded = ({ row, col }: Point): Point => ({ row: Math.round(row), col: Math.round(col) });

/** NO_CELL outside the level. */
export function cellAt(level: Level, point: Point): number {
  const { row, col } = rounded(point);
  return row >= 0 && row < level.rows && col >= 0 && col < level.cols ? row * level.cols + col : NO_CELL;
}

/** The index in `sides` of the inner side that lies exactly there, or NO_CELL. */
export function sideAt(level: Level, { row, col }: Point): number {
  const inside = row >= 0 && row <= level.rows - 1 && col >= 0 && col <= level.cols - 1;
  if (!level.sides || !inside || (row % 1) + (col % 1) !== 0.5 || (row % 1 && col % 1)) return NO_CELL;
  return 2 * (Math.floor(row) * level.cols + Math.floor(col)) + (col % 1 ? 1 : 0);
}

export function pointOfSide(level: Level, side: number): Point {
  const { row, col } = pointOf(level, side >> 1);
  return side % 2 ? { row, col: col + 0.5 } : { row: row + 0.5, col };
}

/** The middle of the side that a point is near, or else that of its cell. Null outside the level. */
export function snapped(level: Level, point: Point): Point | null {
  const half = { row: Math.round(2 * point.row) / 2, col: Math.round(2 * point.col) / 2 };
  if (sideAt(level, half) !== NO_CELL) return half;
  return cellAt(level, point) === NO_CELL ? null : rounded(point);
}

/** Where the wall stands that a move between these cells would break, and its strength or OPEN. */
export function wallBetween(level: Level, from: Point, to: Point): { at: Point; strength: number } {
  if (!level.sides) return { at: to, strength: level.walls[cellAt(level, to)]! };
  const at = { row: (from.row + to.row) / 2, col: (from.col + to.col) / 2 };
  return { at, strength: level.sides[sideAt(level, at)]! };
}

/** The start, and where each move leads. */
export function follow(level: Level, moves: string): Point[] {
  const points = [pointOf(level, level.start)];
  for (const letter of moves) {
    const { row, col } = points.at(-1)!;
    const [down, right] = STEPS[letter]!;
    points.push({ row: row + down, col: col + right });
  }
  return points;
}

export function checkSize(rows: number, cols: number): void {
  if (rows * cols <= MOST_CELLS && Math.max(rows, cols) <= MOST_SIDE) return;
  throw new Error(
    `This level has ${rows} × ${cols} cells. The editor takes 4,200,000, and ${MOST_SIDE} on a side.`,
  );
}

const greatestOf = new WeakMap<Level["walls" | "costs"], number>();

/** The greatest cost, or the greatest strength. A level's arrays never change, so it is kept. */
export function greatest(values: Level["walls" | "costs"]): number {
  let most = greatestOf.get(values);
  if (most !== undefined) return most;
  const none = values instanceof Uint8Array ? HARD : 0;
  most = 0;
  for (let i = 0; i < values.length; i++) {
    if (values[i]! > most && values[i] !== none) most = values[i]!;
  }
  greatestOf.set(values, most);
  return most;
}

/** Whether there is a goal, and a start on an open cell. */
export function hasGoodEnds(level: Level): boolean {
  return level.walls[level.start] === OPEN && level.goals.length > 0;
}

/** What is wrong with ends that are not good. */
export function faultOfEnds({ start, goals }: Level): string {
  const fault = !goals.length
    ? start === NO_CELL
      ? "There are no ends"
      : "There is no goal"
    : start === NO_CELL
      ? "There is no start"
      : "The start is on a wall";
  return `${fault}. Place the ends with the tools Start and Goal.`;
}

/** Whether canonical text, under a header with k, holds all of the level. */
export function fitsText(level: Level): boolean {
  return (
    (level.start !== NO_CELL || level.goals.length > 0) &&
    level.moves === "4" &&
    greatest(level.costs) <= 1 &&
    greatest(level.walls) <= 1
  );
}

/** Such as "Row 2, column 3", or for a side "Right of row 2, column 3". */
export function describePlace({ row, col }: Point): string {
  const start = row % 1 ? "Below row" : col % 1 ? "Right of row" : "Row";
  return `${start} ${Math.floor(row) + 1}, column ${Math.floor(col) + 1}`;
}

export function describePoint(level: Level, point: Point): string {
  const [cell, side] = [cellAt(level, point), sideAt(level, point)];
  const wall = side === NO_CELL ? level.walls[cell]! : level.sides![side]!;
  const kind = wall === HARD ? "hard wall" : wall > 1 ? `wall of strength ${wall}` : wall ? "wall" : "open";
  if (side !== NO_CELL) return `${describePlace(point)}: ${kind}`;
  const end = cell === level.start ? "start" : level.goals.includes(cell) ? "goal" : kind;
  const cost = level.costs[cell]! > 1 ? `, cost ${level.costs[cell]}` : "";
  return `${describePlace(point)}: ${end}${cost}`;
}
