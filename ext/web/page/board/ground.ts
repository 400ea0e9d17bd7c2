// The colour of each cell, as an image with one pixel for each. Scaling it is fast at any size.
import type { Overlay } from "../answers";
import { greatest, HARD, type Level, OPEN } from "../level/level";
import { mix, pixelOf, type Rgb, type Theme } from "./theme";

const SHADES = 32;

function ramp(from: Rgb, to: Rgb): Int32Array {
  return Int32Array.from({ length: SHADES + 1 }, (_, i) => pixelOf(mix(from, to, i / SHADES)));
}

export function paintGround(image: ImageData, level: Level, theme: Theme, overlay?: Overlay): void {
  const pixels = new Int32Array(image.data.buffer);
  const { walls, costs } = level;
  const kinds = new Int32Array(256).fill(pixelOf(theme.strong));
  [kinds[OPEN], kinds[1], kinds[HARD]] = [pixelOf(theme.open), pixelOf(theme.wall), pixelOf(theme.hard)];
  const costShades = ramp(mix(theme.open, theme.costly, 0.3), theme.costly);
  const shadesPerCost = SHADES / greatest(costs);
  for (let cell = 0; cell < pixels.length; cell++) {
    const costly = costs[cell]! > 1 && !walls[cell];
    pixels[cell] = costly ? costShades[(costs[cell]! * shadesPerCost) | 0]! : kinds[walls[cell]!]!;
  }
  if (!overlay || overlay.view === "shortcuts") return;
  const heat = overlay.view === "best" ? ramp(theme.marked, theme.marked) : ramp(theme.near, theme.far);
  const shadesPerLength = SHADES / Math.max(overlay.most, 1);
  for (let cell = 0; cell < pixels.length; cell++) {
    const value = overlay.values[cell]!;
    if (value >= 0 && !walls[cell]) pixels[cell] = heat[(value * shadesPerLength) | 0]!;
  }
}
