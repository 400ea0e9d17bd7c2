// The keys on the board, for editing and for playing.
import { isTextField } from "../files";
import { isEnd } from "../level/edit";
import { cellAt, NO_CELL, type Point, pointOf, sideAt, snapped, STEPS } from "../level/level";
import { endGame, game, playMove, takeBack } from "../play";
import { level, redo, tool, undo } from "../state";
import { bringIntoSight, showWhole, zoom } from "./camera";
import { beginStroke, cursor, dragEnd, type Stroke } from "./tools";

/** By the keys' places, so that W A S D work on any layout. */
// prettier-ignore
const MOVE_KEYS: Readonly<Record<string, string>> = {
  ArrowUp: "U", ArrowLeft: "L", ArrowDown: "D", ArrowRight: "R",
  KeyW: "U", KeyA: "L", KeyS: "D", KeyD: "R", KeyQ: "7", KeyE: "9", KeyZ: "1", KeyC: "3",
  Numpad8: "U", Numpad4: "L", Numpad2: "D", Numpad6: "R", Numpad7: "7", Numpad9: "9", Numpad1: "1", Numpad3: "3",
};

/** Lasts while Shift is held. */
let stroke: Stroke | undefined;

function cursorPoint() {
  const now = level.peek();
  const point = cursor.peek();
  return (point && snapped(now, point)) ?? pointOf(now, Math.max(now.start, 0));
}

/** Among rooms, the cursor also stops on each side. It passes over the posts, and so does an end. */
function stepFrom(from: Point, letter: string, draggingEnd: boolean): Point {
  const [down, right] = STEPS[letter]!;
  const half = { row: from.row + down / 2, col: from.col + right / 2 };
  const isRoom = Number.isInteger(half.row) && Number.isInteger(half.col);
  const stops = !draggingEnd && (isRoom || sideAt(level.peek(), half) !== NO_CELL);
  return stops ? half : { row: from.row + down, col: from.col + right };
}

function moveCursor(letter: string, dragging: boolean): void {
  const from = cursorPoint();
  const cell = cellAt(level.peek(), from);
  const onEnd = sideAt(level.peek(), from) === NO_CELL && isEnd(level.peek(), cell);
  const to = stepFrom(from, letter, dragging && onEnd);
  if (cellAt(level.peek(), to) === NO_CELL || Math.min(to.row, to.col) < 0) return;
  if (!dragging) stroke = undefined;
  else stroke ??= onEnd ? dragEnd(cell) : beginStroke(tool.peek(), from);
  stroke?.move(to);
  cursor.value = to;
  bringIntoSight(to);
}

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  const letter = MOVE_KEYS[event.code];
  if (letter) return () => (game.peek() ? playMove(letter) : moveCursor(letter, event.shiftKey));
  const zooming = { "+": () => zoom(1.5), "=": () => zoom(1.5), "-": () => zoom(1 / 1.5), "0": showWhole };
  const apply = () => beginStroke(tool.peek(), (cursor.value = cursorPoint()))?.end?.();
  const actions: Record<string, () => void> = game.peek()
    ? { ...zooming, Backspace: takeBack, Escape: endGame }
    : { ...zooming, " ": apply, Enter: apply, Delete: () => void beginStroke("erase", cursorPoint()) };
  return actions[event.key];
}

/** While the user plays, the keys work wherever the focus is, except in a field. */
export function followKeys(canvas: HTMLCanvasElement): void {
  addEventListener("keyup", (event) => {
    if (event.key === "Shift") stroke = undefined;
  });
  addEventListener("keydown", (event) => {
    if (isTextField(event.target) || (event.target as Element).closest("select, dialog")) return;
    const key = event.key.toLowerCase();
    const command = event.ctrlKey || event.metaKey;
    const [back, forth] = game.peek() ? [takeBack, undefined] : [undo, redo];
    const travel = key === "y" || (key === "z" && event.shiftKey) ? forth : key === "z" ? back : undefined;
    const onBoard = !event.altKey && (event.target === canvas || game.peek());
    const action = command ? travel : onBoard ? actionFor(event) : undefined;
    if (action) event.preventDefault();
    action?.();
  });
}
