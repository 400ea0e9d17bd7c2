// The signs that go on top of the colours, so that colour is never the only one. The key uses them too.
import { HARD, STEPS } from "../level/level";
import type { Theme } from "./theme";

export type Pen = CanvasRenderingContext2D;

/** A cell on the canvas: its middle, and its side. */
export interface Spot {
  x: number;
  y: number;
  size: number;
}

/** Each line is x and y of both ends, in cells from the middle. */
function strokeLines(pen: Pen, { x, y, size }: Spot, lines: readonly (readonly number[])[]): void {
  pen.beginPath();
  for (const [x0, y0, x1, y1] of lines) {
    pen.moveTo(x + x0! * size, y + y0! * size);
    pen.lineTo(x + x1! * size, y + y1! * size);
  }
  pen.stroke();
}

export function drawText(
  pen: Pen,
  { x, y, size }: Spot,
  text: string,
  colour: string,
  most = Infinity,
): void {
  const height = Math.min(size * 0.5, (size * 1.45) / text.length, most);
  if (height < 6.5) return;
  pen.font = `600 ${height}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = colour;
  pen.fillText(text, x, y + height * 0.06);
}

// prettier-ignore
const STRIPES = [[-0.5, 0.5, 0.5, -0.5], [-0.5, 0, 0, -0.5], [0, 0.5, 0.5, 0]];
// prettier-ignore
const MORTAR = [[-0.5, 0, 0.5, 0], [-0.5, 0.5, 0.5, 0.5], [-0.2, -0.5, -0.2, 0], [0.25, 0, 0.25, 0.5]];
// prettier-ignore
const WAVES = [[-0.35, 0.3, -0.15, 0.3], [0.15, -0.3, 0.35, -0.3]];
// prettier-ignore
const CROSS = [[-0.24, -0.24, 0.24, 0.24], [-0.24, 0.24, 0.24, -0.24]];

/** A hard wall has stripes, a wall bricks, and a cost dashes. Numbers go on the last two. */
export function drawTerrain(
  pen: Pen,
  spot: Spot,
  theme: Theme,
  wall: number,
  cost: number,
  numbers = true,
): void {
  if (!wall && cost === 1) return;
  pen.lineWidth = Math.max(1, spot.size / 24);
  pen.strokeStyle = wall ? theme.paper : theme.ink;
  pen.globalAlpha = 0.45;
  if (wall === HARD || wall <= 1) strokeLines(pen, spot, wall === HARD ? STRIPES : wall ? MORTAR : WAVES);
  else pen.strokeRect(spot.x - spot.size * 0.4, spot.y - spot.size * 0.4, spot.size * 0.8, spot.size * 0.8);
  pen.globalAlpha = wall ? 1 : 0.7;
  if (numbers && wall > 1 && wall !== HARD) drawText(pen, spot, `×${wall}`, theme.paper);
  else if (numbers && cost > 1) drawText(pen, { ...spot, size: spot.size * 0.85 }, String(cost), theme.ink);
  pen.globalAlpha = 1;
}

export function drawArrow(pen: Pen, spot: Spot, theme: Theme, letter: string): void {
  const [down, right] = STEPS[letter]!;
  const [x, y] = [right, down].map((part) => (0.28 * part) / Math.hypot(down, right)) as [number, number];
  pen.lineWidth = Math.max(1, spot.size / 16);
  pen.strokeStyle = theme.ink;
  strokeLines(pen, spot, [
    [-x, -y, x, y],
    [x, y, 0.3 * x - 0.6 * y, 0.3 * y + 0.6 * x],
    [x, y, 0.3 * x + 0.6 * y, 0.3 * y - 0.6 * x],
  ]);
}

const SHAPES = {
  disc: (pen: Pen, { x, y }: Spot, radius: number) => pen.arc(x, y, radius, 0, 2 * Math.PI),
  square: (pen: Pen, { x, y }: Spot, radius: number) =>
    pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius / 4),
  diamond(pen: Pen, { x, y }: Spot, radius: number) {
    for (const letter of "URDL") pen.lineTo(x + STEPS[letter]![1] * radius, y + STEPS[letter]![0] * radius);
    pen.closePath();
  },
};

function drawShape(
  pen: Pen,
  spot: Spot,
  shape: keyof typeof SHAPES,
  share: number,
  fill: string,
  rim: string,
): void {
  pen.beginPath();
  SHAPES[shape](pen, spot, spot.size * share);
  pen.fillStyle = fill;
  pen.strokeStyle = rim;
  pen.lineWidth = Math.max(1, spot.size / 16);
  pen.fill();
  pen.stroke();
}

export function drawDot(pen: Pen, spot: Spot, theme: Theme): void {
  drawShape(pen, spot, "disc", 0.12, theme.path, theme.paper);
}

export function drawShortcut(pen: Pen, spot: Spot, theme: Theme): void {
  drawShape(pen, { ...spot, size: Math.min(spot.size, 18) }, "diamond", 0.42, theme.ink, theme.paper);
}

const TAG_FONT = 11;

/** A tag keeps its size when cells are small. */
export const tagSize = (text: string) => ({ width: 8 + 0.62 * TAG_FONT * text.length, height: TAG_FONT + 6 });

export function drawTag(pen: Pen, { x, y }: Spot, theme: Theme, text: string, best: boolean): void {
  const { width, height } = tagSize(text);
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  pen.fillStyle = best ? theme.start : theme.ink;
  pen.strokeStyle = theme.paper;
  pen.lineWidth = 1.5;
  pen.fill();
  pen.stroke();
  drawText(pen, { x, y, size: Infinity }, text, theme.paper, TAG_FONT);
}

/** A value of the view Shortcuts. */
export const savingText = (value: number): string => (value > 0 ? `−${Math.round(value * 10) / 10}` : "!");

export function drawBreak(pen: Pen, spot: Spot, theme: Theme, colour = theme.path): void {
  drawShape(pen, spot, "disc", 0.36, theme.paper, colour);
  pen.lineWidth = spot.size / 9;
  strokeLines(pen, { ...spot, size: spot.size * 0.7 }, CROSS);
}

const BADGES = {
  start: ["disc", "S", "start"],
  goal: ["square", "E", "goal"],
  player: ["disc", "P", "player"],
  fault: ["diamond", "!", "goal"],
  mistake: ["diamond", "?", "player"],
} as const;

export function drawBadge(pen: Pen, spot: Spot, theme: Theme, badge: keyof typeof BADGES): void {
  const [shape, letter, colour] = BADGES[badge];
  drawShape(pen, spot, shape, shape === "diamond" ? 0.55 : 0.4, theme[colour], theme.paper);
  drawText(pen, spot, letter, theme.paper);
}

export function drawRoute(pen: Pen, spots: readonly Spot[], theme: Theme, own: boolean): void {
  const width = Math.max(2, (spots[0]?.size ?? 0) * (own ? 0.13 : 0.2));
  pen.beginPath();
  for (const { x, y } of spots) pen.lineTo(x, y);
  pen.lineJoin = "round";
  pen.strokeStyle = theme.paper;
  pen.lineWidth = width + 2.5;
  pen.stroke();
  pen.setLineDash(own ? [2 * width, width] : []);
  pen.strokeStyle = own ? theme.player : theme.path;
  pen.lineWidth = width;
  pen.stroke();
  pen.setLineDash([]);
}

export const formatLength = (length: number): string => String(Math.round(length * 100) / 100);

export function describeSaving(value: number): string {
  return value > 0 ? `saves ${formatLength(value)}` : `makes a path of ${formatLength(-value)}`;
}
