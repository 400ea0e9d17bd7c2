// What the chosen tool does to the level, for the pointer and the keyboard alike.
import { effect, signal } from "@preact/signals";
import { moveEnd, type Paint, paintLine, toggleGoal } from "../level/edit";
import {
  cellAt,
  HARD,
  type Level,
  NO_CELL,
  OPEN,
  type Point,
  rounded,
  sideAt,
  snapped,
} from "../level/level";
import { paintSides } from "../level/rooms";
import { brush, change, level, origin, type Tool, tool, view } from "../state";

/** Thin walls have no strengths, and rooms no costs. */
export const suits = (name: Tool, of: Level): boolean => !of.sides || (name !== "strong" && name !== "cost");

effect(() => {
  if (level.value && !suits(tool.value, level.value)) tool.value = "wall";
});

/** The cell or side under the mouse, or the one that the arrow keys have gone to. */
export const cursor = signal<Point | null>(null);

effect(() => {
  void [origin.value, view.value];
  cursor.value = null;
});

export function paintOf(tool: Tool): Paint | undefined {
  const { strength, cost } = brush.peek();
  const paints: Partial<Record<Tool, Paint>> = {
    wall: { wall: 1 },
    strong: { wall: strength },
    hard: { wall: HARD },
    cost: { cost },
    erase: { wall: OPEN, cost: 1 },
  };
  return paints[tool];
}

/** A press of the pointer or a key. It may go on to other cells before it ends. */
export interface Stroke {
  move(to: Point): void;
  end?(): void;
}

/** An end opens the cell that it is dropped on, but not those that it is dragged across. */
export function dragEnd(end: number, gesture = Symbol()): Stroke {
  const before = level.peek();
  const move = (to: Point) => {
    const cell = cellAt(before, to);
    const next = moveEnd(before, end, cell);
    if (next !== before || cell === end) change(next, gesture);
  };
  return { move };
}

/** A click adds a goal or removes one, and a drag moves it. */
function strokeOfGoal(cell: number): Stroke {
  const gesture = Symbol();
  let removes = level.peek().goals.includes(cell);
  if (!removes) change(toggleGoal(level.peek(), cell), gesture);
  const drag = level.peek().goals.includes(cell) ? dragEnd(cell, gesture) : undefined;
  return {
    move(to) {
      removes &&= cellAt(level.peek(), to) === cell;
      drag?.move(to);
    },
    end: () => removes && change(toggleGoal(level.peek(), cell)),
  };
}

/** A click on the very wall that it would paint takes that away. A drag always paints. */
function strokeOfPaint(paint: Paint, first: Point): Stroke {
  const { width } = brush.peek();
  const gesture = Symbol();
  const before = level.peek();
  const spotAt = (point: Point) =>
    before.sides ? sideAt(before, snapped(before, point) ?? point) : cellAt(before, point);
  const apply = (from: Point, to: Point, what: Paint) =>
    before.sides
      ? paintSides(level.peek(), from, to, what.wall!, width)
      : paintLine(level.peek(), rounded(from), rounded(to), what, width);
  const spot = spotAt(first);
  let removes = Boolean(
    width === 1 && paint.wall && spot !== NO_CELL && paint.wall === (before.sides ?? before.walls)[spot],
  );
  let last = first;
  const move = (to: Point) => {
    removes &&= spotAt(to) === spot;
    change(apply(last, to, paint), gesture);
    last = to;
  };
  move(first);
  return { move, end: () => removes && change(apply(first, first, { wall: OPEN })) };
}

/** Applies a tool to a first cell. The tool Pan has no stroke. */
export function beginStroke(tool: Tool, first: Point): Stroke | undefined {
  const paint = paintOf(tool);
  if (paint) return strokeOfPaint(paint, first);
  if (tool === "goal") return strokeOfGoal(cellAt(level.peek(), first));
  const stroke = tool === "start" ? dragEnd(level.peek().start) : undefined;
  stroke?.move(first);
  return stroke;
}
