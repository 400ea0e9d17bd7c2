// The colours of the board. Those of the rest of the page are in style.css.
import { signal } from "@preact/signals";

export type Rgb = readonly [number, number, number];

const LIGHT = {
  open: [255, 255, 255] as Rgb,
  costly: [150, 190, 140] as Rgb,
  wall: [222, 168, 130] as Rgb,
  strong: [178, 108, 70] as Rgb,
  hard: [55, 63, 78] as Rgb,
  near: [255, 247, 200] as Rgb,
  far: [120, 150, 225] as Rgb,
  marked: [150, 195, 255] as Rgb,
  ink: "#1c2430",
  paper: "#ffffff",
  lines: "rgba(28, 36, 48, 0.12)",
  path: "#1559d6",
  start: "#0b7a4b",
  goal: "#b3261e",
  player: "#7b2fbe",
};

export type Theme = typeof LIGHT;

const DARK: Theme = {
  open: [30, 36, 47],
  costly: [52, 104, 70],
  wall: [190, 132, 94],
  strong: [226, 122, 52],
  hard: [136, 146, 164],
  near: [16, 72, 68],
  far: [58, 46, 132],
  marked: [40, 84, 150],
  ink: "#f1f4f9",
  paper: "#12161d",
  lines: "rgba(241, 244, 249, 0.1)",
  path: "#79b2ff",
  start: "#56d79a",
  goal: "#ff8f87",
  player: "#d7a8ff",
};

const wantsDark = matchMedia("(prefers-color-scheme: dark)");

export const theme = signal(wantsDark.matches ? DARK : LIGHT);

wantsDark.addEventListener("change", () => (theme.value = wantsDark.matches ? DARK : LIGHT));

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((value, i) => Math.round(value + (to[i]! - value) * share)) as unknown as Rgb;
}

/** As ImageData holds it, read as one little-endian number. */
export const pixelOf = ([red, green, blue]: Rgb): number => (255 << 24) | (blue << 16) | (green << 8) | red;

export const css = (colour: Rgb): string => `rgb(${colour.join(" ")})`;
