// Changes to a level. Each leaves the level as it is, and gives another.
import { cellAt, checkSize, HARD, type Level, NO_CELL, OPEN, type Point, pointOf } from "./level";
import { resizeSides } from "./rooms";

/** What a brush leaves in a cell. A part that is left out stays as it is. */
export interface Paint {
  wall?: number;
  cost?: number;
}

/** Paints a line with a square brush. It passes over the ends. */
export function paintLine(level: Level, from: Point, to: Point, paint: Paint, width: number): Level {
  const ends = new Set([level.start, ...level.goals]);
  let { walls, costs } = level;
  const paintCell = (cell: number) => {
    const wall = ends.has(cell) ? walls[cell]! : (paint.wall ?? walls[cell]!);
    const cost = wall === HARD ? 1 : (paint.cost ?? costs[cell]!);
    if (wall !== walls[cell]) (walls = walls === level.walls ? walls.slice() : walls)[cell] = wall;
    if (cost !== costs[cell]) (costs = costs === level.costs ? costs.slice() : costs)[cell] = cost;
  };
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  for (let step = 0; step <= steps; step++) {
    const top = Math.round(from.row + ((to.row - from.row) * step) / steps) - (width >> 1);
    const left = Math.round(from.col + ((to.col - from.col) * step) / steps) - (width >> 1);
    for (let i = 0; i < width * width; i++) {
      const cell = cellAt(level, { row: top + Math.floor(i / width), col: left + (i % width) });
      if (cell !== NO_CELL) paintCell(cell);
    }
  }
  return walls === level.walls && costs === level.costs ? level : { ...level, walls, costs };
}

/** Ends are open cells, and each has one of its own. */
function withEnds(level: Level, start: number, goals: readonly number[]): Level {
  const distinct = [...new Set(goals)].filter((goal) => goal !== start || goals.length === 1);
  const closed = [start, ...distinct].filter((cell) => level.walls[cell]);
  const walls = closed.length ? level.walls.slice() : level.walls;
  for (const cell of closed) walls[cell] = OPEN;
  return { ...level, walls, start, goals: distinct };
}

export function isEnd(level: Level, cell: number): boolean {
  return cell !== NO_CELL && (cell === level.start || level.goals.includes(cell));
}

/** `from` is the start or a goal. For a level without a start, NO_CELL stands for that. */
export function moveEnd(level: Level, from: number, to: number): Level {
  if (to === NO_CELL || isEnd(level, to)) return level;
  if (from === level.start) return withEnds(level, to, level.goals);
  return withEnds(level, level.start, [...level.goals.filter((goal) => goal !== from), to]);
}

/** Adds a goal, or removes it unless it is the last. */
export function toggleGoal(level: Level, cell: number): Level {
  const others = level.goals.filter((goal) => goal !== cell);
  if (cell === NO_CELL || cell === level.start) return level;
  if (others.length === level.goals.length) return withEnds(level, level.start, [...others, cell]);
  return others.length ? withEnds(level, level.start, others) : level;
}

/** Keeps the top left. An end that falls outside moves to the nearest cell. */
export function resize(level: Level, rows: number, cols: number): Level {
  checkSize(rows, cols);
  const walls = new Uint8Array(rows * cols);
  const costs = new Uint16Array(rows * cols).fill(1);
  for (let row = 0; row < Math.min(rows, level.rows); row++) {
    const [from, to] = [row * level.cols, row * level.cols + Math.min(cols, level.cols)];
    walls.set(level.walls.subarray(from, to), row * cols);
    costs.set(level.costs.subarray(from, to), row * cols);
  }
  const moved = (cell: number) => {
    const { row, col } = pointOf(level, cell);
    return cell === NO_CELL ? cell : Math.min(row, rows - 1) * cols + Math.min(col, cols - 1);
  };
  const sides = level.sides && resizeSides(level, rows, cols);
  return withEnds({ ...level, rows, cols, walls, costs, sides }, moved(level.start), level.goals.map(moved));
}

/** Moves each end that is missing or on a wall to the first or the last open cell, away from the other end. */
export function openEnds(level: Level): Level {
  const isOpen = (cell: number) => level.walls[cell] === OPEN;
  const [first, last] = [level.walls.indexOf(OPEN), level.walls.lastIndexOf(OPEN)];
  const lastCell = level.walls.length - 1;
  const goals = level.goals.some(isOpen) ? level.goals : [];
  const start = isOpen(level.start)
    ? level.start
    : ([first, last, 0, lastCell].find((cell) => cell >= 0 && !goals.includes(cell)) ?? 0);
  const goal = [last, first, lastCell, 0].find((cell) => cell >= 0 && cell !== start) ?? start;
  return withEnds(level, start, goals.length ? goals : [goal]);
}
