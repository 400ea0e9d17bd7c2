// A small picture of a level, for the list of recent ones.
import { type Level, NO_CELL, pointOf } from "../level/level";
import { paintGround } from "./ground";
import { imageOfSides } from "./sides";
import { theme } from "./theme";

const SIDE = 120;
const LEAST_END = 8;

/** As a data URL. */
export function thumbnailOf(level: Level): string {
  const colours = theme.peek();
  const image = new ImageData(level.cols, level.rows);
  paintGround(image, level, colours);
  const ground = new OffscreenCanvas(level.cols, level.rows);
  ground.getContext("2d")!.putImageData(image, 0, 0);
  const scale = SIDE / Math.max(level.rows, level.cols);
  const [width, height] = [Math.ceil(level.cols * scale), Math.ceil(level.rows * scale)];
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
  pen.imageSmoothingEnabled = scale < 2;
  pen.drawImage(ground, 0, 0, width, height);
  if (level.sides) pen.drawImage(imageOfSides(level, colours), 0, 0, width, height);
  const size = Math.max(scale * (level.sides ? 0.5 : 0.8), LEAST_END);
  const corner = (place: number, room: number) =>
    Math.max(Math.min((place + (level.sides ? 0.25 : 0.5)) * scale - size / 2, room - size), 0);
  for (const end of [...level.goals, level.start].filter((cell) => cell !== NO_CELL)) {
    const { row, col } = pointOf(level, end);
    pen.fillStyle = end === level.start ? colours.start : colours.goal;
    pen.fillRect(corner(col, width), corner(row, height), size, size);
  }
  return pen.canvas.toDataURL();
}
