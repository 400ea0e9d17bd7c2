// The mouse and fingers on the board. One paints or drags an end, and two pan and zoom.
import { NO_CELL, pointOf, sideAt, snapped } from "../level/level";
import { game } from "../play";
import { level, tool, view } from "../state";
import { camera, middleOf, pan, pointUnder, zoom } from "./camera";
import { beginStroke, cursor, dragEnd, paintOf, type Stroke } from "./tools";

interface Place {
  x: number;
  y: number;
}

/** How far from its middle an end can be grasped, in pixels, even where cells are small. */
const REACH = { mouse: 10, finger: 22 };

function endNear(at: Place, reach: number): number | undefined {
  const now = level.peek();
  let [nearest, least] = [undefined as number | undefined, Math.max(camera.peek().cell / 2, reach)];
  for (const end of [now.start, ...now.goals]) {
    const { x, y } = middleOf(camera.peek(), pointOf(now, end));
    const distance = Math.max(Math.abs(x - at.x), Math.abs(y - at.y));
    if (end !== NO_CELL && distance < least) [nearest, least] = [end, distance];
  }
  return nearest;
}

/** Gives nothing if the pointer is to pan. */
function strokeFrom(at: Place, button: number, reach: number): Stroke | undefined {
  const [MIDDLE, RIGHT] = [1, 2];
  if (button === MIDDLE || game.peek()) return undefined;
  if (button === RIGHT) return beginStroke("erase", pointUnder(at));
  const point = snapped(level.peek(), pointUnder(at));
  const onSide = point && paintOf(tool.peek()) && sideAt(level.peek(), point) !== NO_CELL;
  const end = onSide && camera.peek().cell > 2 * reach ? undefined : endNear(at, reach);
  if (end !== undefined && (tool.peek() !== "goal" || end === level.peek().start)) return dragEnd(end);
  return beginStroke(tool.peek(), end === undefined ? pointUnder(at) : pointOf(level.peek(), end));
}

/** A finger cannot hover. So in a view that has values, a first tap tells them and a second one paints. */
function tap(at: Place): void {
  const [point, before] = [snapped(level.peek(), pointUnder(at)), cursor.peek()];
  const again = point && point.row === before?.row && point.col === before.col;
  cursor.value = point;
  if (again || view.peek() === "path") strokeFrom(at, 0, 0)?.end?.();
}

export function followPointers(canvas: HTMLCanvasElement): void {
  const TOUCH_SLACK = 8;
  const pointers = new Map<number, Place>();
  let stroke: Stroke | undefined;
  /** Where a finger came down. It does nothing until it moves or lifts, since a second may follow. */
  let undecided: Place | undefined;
  const placeOf = (event: MouseEvent): Place => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    stroke = undecided = undefined;
    if (pointers.size > 1) return;
    if (event.pointerType === "touch") undecided = placeOf(event);
    else stroke = strokeFrom(placeOf(event), event.button, REACH.mouse);
  });

  canvas.addEventListener("pointermove", (event) => {
    const [at, before] = [placeOf(event), pointers.get(event.pointerId)];
    const point = pointUnder(at);
    if (event.pointerType !== "touch") cursor.value = snapped(level.peek(), point);
    canvas.style.cursor =
      !game.peek() && tool.peek() !== "pan" && endNear(at, REACH.mouse) === undefined ? "" : "grab";
    if (!before) return;
    pointers.set(event.pointerId, at);
    if (undecided && Math.hypot(at.x - undecided.x, at.y - undecided.y) < TOUCH_SLACK) return;
    if (undecided) [stroke, undecided] = [strokeFrom(undecided, 0, REACH.finger), undefined];
    if (stroke) return stroke.move(point);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const apart = (from: Place) => (other ? Math.hypot(from.x - other.x, from.y - other.y) + 1 : 1);
    if (other) zoom(apart(at) / apart(before), { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 });
    pan((at.x - before.x) / pointers.size, (at.y - before.y) / pointers.size);
  });

  const lift = (event: PointerEvent) => {
    if (undecided && event.type === "pointerup") tap(undecided);
    if (event.type === "pointerup") stroke?.end?.();
    pointers.delete(event.pointerId);
    stroke = undecided = undefined;
  };
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") cursor.value = null;
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  const turnWheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaMode ? 30 * event.deltaY : event.deltaY;
    zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), placeOf(event));
  };
  canvas.addEventListener("wheel", turnWheel, { passive: false });
}
