// The mouse and fingers on the board. One paints or drags an end, and two pan and zoom.
import { signal } from "@preact/signals";
import { type Level, NO_CELL, type Point, pointOf, sideAt, snapped } from "../level/level";
import { game } from "../play";
import { beginTentative, level, tool, view } from "../state";
import { camera, middleOf, pan, pointUnder, showsWhole, zoom } from "./camera";
import type { Tag } from "./draw";
import { beginStroke, cursor, dragEnd, paintOf, type Stroke } from "./tools";

interface Place {
  x: number;
  y: number;
}

/** An end is grasped by its cell or by its badge, whose radius is at least so many pixels. */
const LEAST_REACH = 8;

/** A finger that moves less than so many pixels taps. */
const TOUCH_SLACK = 8;

export const drawnTags = signal<readonly Tag[]>([]);

/** A tag may be larger than its wall, and stands for that wall all over. */
function pointMeant(at: Place, tags = drawnTags.peek()): Point {
  const covers = ({ x, y, width, height }: Tag) =>
    Math.abs(at.x - x) <= width / 2 && Math.abs(at.y - y) <= height / 2;
  return tags.find(covers)?.wall ?? pointUnder(at);
}

function endAt(at: Place): number | undefined {
  const now = level.peek();
  let [nearest, least] = [undefined as number | undefined, Math.max(camera.peek().cell / 2, LEAST_REACH)];
  for (const end of [now.start, ...now.goals]) {
    const { x, y } = middleOf(camera.peek(), pointOf(now, end));
    const distance = Math.max(Math.abs(x - at.x), Math.abs(y - at.y));
    if (end !== NO_CELL && distance < least) [nearest, least] = [end, distance];
  }
  return nearest;
}

/** Gives nothing if the pointer is to pan. */
function strokeFrom(at: Place, button: number): Stroke | undefined {
  const [MIDDLE, RIGHT] = [1, 2];
  if (button === MIDDLE || game.peek() || tool.peek() === "pan") return undefined;
  const first = pointMeant(at);
  if (button === RIGHT) return beginStroke("erase", first);
  const point = snapped(level.peek(), first);
  const onSide = point && paintOf(tool.peek()) && sideAt(level.peek(), point) !== NO_CELL;
  const end = onSide && camera.peek().cell > 2 * LEAST_REACH ? undefined : endAt(at);
  if (end !== undefined && (tool.peek() !== "goal" || end === level.peek().start)) return dragEnd(end);
  return beginStroke(tool.peek(), end === undefined ? first : pointOf(level.peek(), end));
}

const isInMargin = (at: Place) => !snapped(level.peek(), pointMeant(at)) && endAt(at) === undefined;

let lastRead: { level: Level; view: string; point: Point | null } | undefined;

/** A finger cannot hover. So in a view that has values, a first tap tells them and a second one paints. */
function tap(at: Place): void {
  const point = snapped(level.peek(), pointMeant(at));
  const isAgain =
    lastRead?.level === level.peek() &&
    lastRead.view === view.peek() &&
    lastRead.point === cursor.peek() &&
    point?.row === lastRead.point?.row &&
    point?.col === lastRead.point?.col;
  cursor.value = point;
  lastRead = { level: level.peek(), view: view.peek(), point };
  if (point && (isAgain || view.peek() === "path")) strokeFrom(at, 0)?.end?.();
}

/** What the first pointer on the board does. With none of these, it pans. */
interface Press {
  /** Where a finger came down. It does nothing until it moves or lifts, since a second may follow. */
  undecided?: Place;
  stroke?: Stroke;
  /** A finger's stroke is dropped if a second finger follows, or if the system takes the touch over. */
  settle?: (keep: boolean) => void;
  /** A finger from the margin of a level that is shown whole scrolls the page. This is its last height. */
  scrollsFrom?: number;
}

function beginDrag(from: Place, event: PointerEvent): Press {
  if (isInMargin(from)) return showsWhole() ? { scrollsFrom: event.clientY } : {};
  return { settle: beginTentative(), stroke: strokeFrom(from, 0) };
}

export function followPointers(canvas: HTMLCanvasElement): void {
  const pointers = new Map<number, Place>();
  let press: Press = {};
  /** Those at the start of the press, since its stroke may change them. */
  let tags = drawnTags.peek();
  const placeOf = (event: MouseEvent): Place => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const endPress = (keep: boolean) => {
    press.settle?.(keep);
    press = {};
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    endPress(false);
    tags = drawnTags.peek();
    if (pointers.size > 1) return;
    if (event.pointerType === "touch") press = { undecided: placeOf(event) };
    else press = { stroke: strokeFrom(placeOf(event), event.button) };
  });

  canvas.addEventListener("pointermove", (event) => {
    const [at, before] = [placeOf(event), pointers.get(event.pointerId)];
    if (event.pointerType !== "touch") cursor.value = snapped(level.peek(), pointMeant(at));
    canvas.style.cursor = !game.peek() && tool.peek() !== "pan" && endAt(at) === undefined ? "" : "grab";
    if (!before) return;
    pointers.set(event.pointerId, at);
    const { undecided } = press;
    if (undecided && Math.hypot(at.x - undecided.x, at.y - undecided.y) < TOUCH_SLACK) return;
    if (undecided) press = beginDrag(undecided, event);
    if (press.stroke) return press.stroke.move(pointMeant(at, tags));
    if (press.scrollsFrom !== undefined) {
      scrollBy(0, press.scrollsFrom - event.clientY);
      press.scrollsFrom = event.clientY;
      return;
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const apart = (from: Place) => (other ? Math.hypot(from.x - other.x, from.y - other.y) + 1 : 1);
    if (other) zoom(apart(at) / apart(before), { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 });
    pan((at.x - before.x) / pointers.size, (at.y - before.y) / pointers.size);
  });

  const lift = (event: PointerEvent) => {
    const isLifted = event.type === "pointerup";
    if (isLifted && press.undecided) tap(press.undecided);
    if (isLifted) press.stroke?.end?.();
    pointers.delete(event.pointerId);
    endPress(isLifted);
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
