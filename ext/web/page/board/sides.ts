// Thin walls on the board: as lines where rooms are large, and else as an image.
import { HARD, type Level } from "../level/level";
import type { Camera } from "./camera";
import type { Pen } from "./marks";
import { css, pixelOf, type Theme } from "./theme";

/** Smaller rooms are too many to draw one by one. */
export const LEAST_ROOM_FOR_LINES = 5;

/** It is clear but for the walls, and has 2 × 2 pixels for each room: the room, its two sides and a post. */
export function imageOfSides({ rows, cols, sides }: Level, theme: Theme): OffscreenCanvas {
  const image = new ImageData(2 * cols, 2 * rows);
  const pixels = new Int32Array(image.data.buffer);
  const [wall, hard] = [pixelOf(theme.strong), pixelOf(theme.hard)];
  for (let side = 0; side < sides!.length; side++) {
    if (!sides![side]) continue;
    const post = (2 * Math.floor(side / 2 / cols) + 1) * image.width + 2 * ((side >> 1) % cols) + 1;
    pixels[post] = pixels[post - (side % 2 ? image.width : 1)] = sides![side] === HARD ? hard : wall;
  }
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  return canvas;
}

/** A hard wall is thicker, so that colour is not its only sign. */
export const thicknessOf = (wall: number, room: number): number =>
  Math.max(room * (wall === HARD ? 0.18 : 0.1), wall === HARD ? 2 : 1);

export const colourOf = (wall: number, theme: Theme): string =>
  css(wall === HARD ? theme.hard : theme.strong);

export function drawSides(
  pen: Pen,
  level: Level,
  { cell, x, y }: Camera,
  theme: Theme,
  forEachRoom: (draw: (room: { row: number; col: number }) => void) => void,
): void {
  for (const wall of [1, HARD]) {
    const thickness = thicknessOf(wall, cell);
    pen.fillStyle = colourOf(wall, theme);
    forEachRoom(({ row, col }) => {
      const side = 2 * (row * level.cols + col);
      const [left, top] = [x + col * cell - thickness / 2, y + row * cell - thickness / 2];
      if (level.sides![side] === wall) pen.fillRect(left, top + cell, cell + thickness, thickness);
      if (level.sides![side + 1] === wall) pen.fillRect(left + cell, top, thickness, cell + thickness);
    });
  }
}
