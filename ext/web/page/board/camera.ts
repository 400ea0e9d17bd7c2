// Which part of the level the canvas shows. All lengths are in CSS pixels.
import { computed, effect, signal } from "@preact/signals";
import type { Point } from "../level/level";
import { level, origin } from "../state";

export interface Camera {
  /** The side of a cell, and where the level's top left corner is. */
  cell: number;
  x: number;
  y: number;
}

const MARGIN = 12;
const LARGEST_CELL = 96;

export const canvasSize = signal({ width: 0, height: 0 });

/** Null while the whole level is shown. */
const chosen = signal<Camera | null>(null);

const whole = computed((): Camera => {
  const { width, height } = canvasSize.value;
  const { rows, cols } = level.value;
  const cell = Math.max(Math.min((width - 2 * MARGIN) / cols, (height - 2 * MARGIN) / rows, 64), 0.01);
  return { cell, x: (width - cell * cols) / 2, y: (height - cell * rows) / 2 };
});

export const camera = computed(() => chosen.value ?? whole.value);

export const showsWhole = (): boolean => chosen.peek() === null;

export function showWhole(): void {
  chosen.value = null;
}

effect(() => {
  void origin.value;
  showWhole();
});

/** Some of the level always stays in sight. */
function place({ cell, x, y }: Camera): void {
  const KEPT = 40;
  const { width, height } = canvasSize.peek();
  const { rows, cols } = level.peek();
  const within = (at: number, size: number, room: number) => Math.min(Math.max(at, KEPT - size), room - KEPT);
  chosen.value = { cell, x: within(x, cols * cell, width), y: within(y, rows * cell, height) };
}

export function pan(right: number, down: number): void {
  const { cell, x, y } = camera.peek();
  place({ cell, x: x + right, y: y + down });
}

/** The point at `about` stays where it is. By default that is the middle. */
export function zoom(factor: number, about?: { x: number; y: number }): void {
  const { width, height } = canvasSize.peek();
  const { x: fixedX, y: fixedY } = about ?? { x: width / 2, y: height / 2 };
  const { cell, x, y } = camera.peek();
  const grown = Math.min(Math.max(cell * factor, whole.peek().cell / 2), LARGEST_CELL) / cell;
  place({ cell: cell * grown, x: fixedX + (x - fixedX) * grown, y: fixedY + (y - fixedY) * grown });
}

/** It is exact, and not the middle of a cell. */
export function pointUnder(at: { x: number; y: number }): Point {
  const { cell, x, y } = camera.peek();
  return { row: (at.y - y) / cell - 0.5, col: (at.x - x) / cell - 0.5 };
}

export function middleOf({ cell, x, y }: Camera, { row, col }: Point): { x: number; y: number } {
  return { x: x + (col + 0.5) * cell, y: y + (row + 0.5) * cell };
}

export function bringIntoSight(point: Point): void {
  if (!chosen.peek()) return;
  const { width, height } = canvasSize.peek();
  const { x, y } = middleOf(camera.peek(), point);
  const gap = camera.peek().cell + MARGIN;
  const shortfall = (at: number, room: number) => Math.max(gap - at, 0) - Math.max(at + gap - room, 0);
  pan(shortfall(x, width), shortfall(y, height));
}

/** Shows a place so large that it can be told from its neighbours. */
export function zoomTo(point: Point): void {
  const LEAST_CELL = 32;
  if (camera.peek().cell >= LEAST_CELL) return bringIntoSight(point);
  const { width, height } = canvasSize.peek();
  const { x, y } = middleOf({ cell: LEAST_CELL, x: 0, y: 0 }, point);
  place({ cell: LEAST_CELL, x: width / 2 - x, y: height / 2 - y });
}
