import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as marks from "../board/marks";
import { colourOf, thicknessOf } from "../board/sides";
import { css, type Rgb, type Theme, theme } from "../board/theme";
import { HARD, OPEN } from "../level/level";
import { level } from "../state";

const SIDE = 22;
const SPOT = { x: SIDE / 2, y: SIDE / 2, size: SIDE };
const ACROSS = [0, SIDE].map((x) => ({ ...SPOT, x }));

type Ground = { [Name in keyof Theme]: Theme[Name] extends Rgb ? Name : never }[keyof Theme];

const SWATCHES = {
  wall: ["wall", (pen, colours) => marks.drawTerrain(pen, SPOT, colours, 1, 1)],
  strong: ["strong", (pen, colours) => marks.drawTerrain(pen, SPOT, colours, 2, 1)],
  hard: ["hard", (pen, colours) => marks.drawTerrain(pen, SPOT, colours, HARD, 1)],
  cost: ["costly", (pen, colours) => marks.drawTerrain(pen, SPOT, colours, OPEN, 3)],
  erase: ["open", () => undefined],
  start: ["open", (pen, colours) => marks.drawBadge(pen, SPOT, colours, "start")],
  goal: ["open", (pen, colours) => marks.drawBadge(pen, SPOT, colours, "goal")],
  pan: [
    "open",
    (pen, colours) =>
      [..."UDLR"].forEach((letter) => marks.drawArrow(pen, { ...SPOT, size: 28 }, colours, letter)),
  ],
  path: ["open", (pen, colours) => marks.drawRoute(pen, ACROSS, colours, false)],
  walk: ["open", (pen, colours) => marks.drawRoute(pen, ACROSS, colours, true)],
  broken: ["wall", (pen, colours) => marks.drawBreak(pen, SPOT, colours)],
  arrow: ["near", (pen, colours) => marks.drawArrow(pen, SPOT, colours, "R")],
  best: ["marked", (pen, colours) => marks.drawDot(pen, SPOT, colours)],
  shortcut: ["wall", (pen, colours) => marks.drawShortcut(pen, SPOT, colours)],
  saving: ["wall", (pen, colours) => marks.drawTag(pen, SPOT, colours, "−2", false)],
  opening: ["wall", (pen, colours) => marks.drawTag(pen, SPOT, colours, "!", false)],
  star: ["wall", (pen, colours) => marks.drawTag(pen, SPOT, colours, "★", true)],
  number: ["near", (pen, colours) => marks.drawText(pen, SPOT, "7", colours.ink)],
  player: ["open", (pen, colours) => marks.drawBadge(pen, SPOT, colours, "player")],
  mistake: ["open", (pen, colours) => marks.drawBadge(pen, SPOT, colours, "mistake")],
  bump: ["open", (pen, colours) => marks.drawBadge(pen, SPOT, colours, "fault")],
} satisfies Record<string, [Ground, (pen: marks.Pen, colours: Theme) => void]>;

export type SwatchName = keyof typeof SWATCHES;

/** One cell, drawn as the board draws it. */
export function Swatch({ of }: { of: SwatchName }): JSX.Element {
  const SHARPNESS = 3;
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = theme.value;
  const thin = level.value.sides !== null;
  useEffect(() => {
    const pen = canvas.current!.getContext("2d")!;
    const [ground, draw] = SWATCHES[of];
    pen.setTransform(SHARPNESS, 0, 0, SHARPNESS, 0, 0);
    const line = thin && { wall: 1, hard: HARD }[ground as string];
    pen.fillStyle = css(colours[line ? "open" : ground]);
    pen.fillRect(0, 0, SIDE, SIDE);
    if (line) {
      const thickness = thicknessOf(line, 1.5 * SIDE);
      pen.fillStyle = colourOf(line, colours);
      pen.fillRect((SIDE - thickness) / 2, 0, thickness, SIDE);
    }
    if (!line || of !== ground) draw(pen, colours);
  }, [of, colours, thin]);
  return (
    <canvas
      ref={canvas}
      class="swatch"
      width={SHARPNESS * SIDE}
      height={SHARPNESS * SIDE}
      aria-hidden="true"
    />
  );
}
