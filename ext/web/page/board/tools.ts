// What the chosen tool does to the level, for the pointer and the keyboard alike.
import { signal } from "@preact/signals";
import { moveEnd, type Paint, paintLine, toggleGoal } from "../level/edit";
import { cellAt, HARD, OPEN, type Point } from "../level/level";
import { brush, change, level, type Tool } from "../state";

/** The cell under the mouse, or the one that the arrow keys have gone to. */
export const cursor = signal<Point | null>(null);

function paintOf(tool: Tool): Paint | undefined {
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

/** Goes on to another cell. */
export type Stroke = (to: Point) => void;

/** An end opens the cell that it is dropped on, but not those that it is dragged across. */
export function dragEnd(end: number): Stroke {
  const before = level.peek();
  const gesture = Symbol();
  return (to) => {
    const cell = cellAt(before, to);
    const next = moveEnd(before, end, cell);
    if (next !== before || cell === end) change(next, gesture);
  };
}

/** Applies a tool to a first cell. A stroke that starts on what it would paint takes that away. */
export function beginStroke(tool: Tool, first: Point): Stroke {
  const now = level.peek();
  const cell = cellAt(now, first);
  let paint = paintOf(tool);
  if (!paint) {
    const stroke = tool === "start" ? dragEnd(now.start) : () => undefined;
    if (tool === "goal") change(toggleGoal(now, cell));
    stroke(first);
    return stroke;
  }
  const { width } = brush.peek();
  if (width === 1 && paint.wall && paint.wall === now.walls[cell]) paint = { wall: OPEN };
  const gesture = Symbol();
  let last = first;
  const stroke: Stroke = (to) => {
    change(paintLine(level.peek(), last, to, paint, width), gesture);
    last = to;
  };
  stroke(first);
  return stroke;
}
