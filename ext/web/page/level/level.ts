/** A level as the editor holds it. A cell's index is row * cols + col, with both counted from 0. */
export interface Level {
  readonly rows: number;
  readonly cols: number;
  /** For each cell: OPEN, HARD, or a wall's strength. */
  readonly walls: Uint8Array;
  readonly costs: Uint16Array;
  /** NO_CELL if a file marks none. */
  readonly start: number;
  readonly goals: readonly number[];
  readonly k: number;
  readonly moves: Moves;
  readonly corners: number;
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

export interface Point {
  row: number;
  col: number;
}

export function pointOf(level: Level, cell: number): Point {
  return { row: Math.floor(cell / level.cols), col: cell % level.cols };
}

/** NO_CELL outside the level. */
export function cellAt(level: Level, { row, col }: Point): number {
  return row >= 0 && row < level.rows && col >= 0 && col < level.cols ? row * level.cols + col : NO_CELL;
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

/** Whether canonical text, under a header with k, holds all of the level. */
export function fitsText(level: Level): boolean {
  return level.moves === "4" && greatest(level.costs) <= 1 && greatest(level.walls) <= 1;
}

export function describeCell(level: Level, cell: number): string {
  const { row, col } = pointOf(level, cell);
  const wall = level.walls[cell]!;
  const kind = wall === HARD ? "hard wall" : wall > 1 ? `wall of strength ${wall}` : wall ? "wall" : "open";
  const end = cell === level.start ? "start" : level.goals.includes(cell) ? "goal" : kind;
  const cost = level.costs[cell]! > 1 ? `, cost ${level.costs[cell]}` : "";
  return `Row ${row + 1}, column ${col + 1}: ${end}${cost}`;
}
