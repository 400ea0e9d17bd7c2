import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { indexIn, ofThisLevel, type Overlay, path, shownOverlay } from "../answers";
import { describePoint, follow, MOVE_NAMES, NO_CELL, snapped } from "../level/level";
import { game } from "../play";
import { level } from "../state";
import { bringIntoSight, camera, canvasSize, showWhole, zoom } from "./camera";
import { drawScene } from "./draw";
import { paintGround } from "./ground";
import { followKeys } from "./keyboard";
import { describeSaving, formatLength } from "./marks";
import { drawnTags, followPointers } from "./pointer";
import { imageOfSides } from "./sides";
import { theme } from "./theme";
import { cursor } from "./tools";

const visibleOverlay = computed(() => (game.value ? undefined : shownOverlay.value));
const groundCanvas = new OffscreenCanvas(1, 1);
let groundImage = new ImageData(1, 1);

/** Only read when a frame is drawn, so that many changes between two frames cost one painting. */
const ground = computed(() => {
  const { rows, cols } = level.value;
  if (groundImage.width !== cols || groundImage.height !== rows) {
    groundImage = new ImageData(cols, rows);
    Object.assign(groundCanvas, { width: cols, height: rows });
  }
  paintGround(groundImage, level.value, theme.value, visibleOverlay.value);
  groundCanvas.getContext("2d")!.putImageData(groundImage, 0, 0);
  return groundCanvas;
});

const sidesImage = computed(() => imageOfSides(level.value, theme.value));

function keepDrawing(canvas: HTMLCanvasElement): void {
  const pen = canvas.getContext("2d")!;
  effect(() => {
    const scene = {
      level: level.value,
      overlay: visibleOverlay.value,
      path: ofThisLevel(path.value),
      game: game.value,
      cursor: cursor.value,
      camera: camera.value,
      size: canvasSize.value,
      theme: theme.value,
    };
    const frame = requestAnimationFrame(() => {
      const [width, height] = [scene.size.width, scene.size.height].map((side) =>
        Math.round(side * devicePixelRatio),
      );
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      drawnTags.value = drawScene(pen, {
        ...scene,
        ground: ground.value,
        sidesImage: () => sidesImage.value,
      });
    });
    return () => cancelAnimationFrame(frame);
  });
  effect(() => {
    if (game.value) bringIntoSight(follow(level.peek(), game.value.moves).at(-1)!);
  });
  new ResizeObserver(() => {
    canvasSize.value = { width: canvas.clientWidth, height: canvas.clientHeight };
  }).observe(canvas);
}

function describeValue({ view, values, moves }: Overlay, cell: number): string {
  if (cell === NO_CELL) return "";
  const value = values[cell]!;
  if (Number.isNaN(value)) return view === "distances" || view === "flow" ? ", out of reach" : "";
  if (view === "best") return ", on a best path";
  if (view === "shortcuts") return `, ${describeSaving(value)}`;
  const move = moves[cell] ? `, go ${MOVE_NAMES[String.fromCharCode(moves[cell])]!.toLowerCase()}` : "";
  return `, length ${formatLength(value)}${move}`;
}

const hint = computed(() => {
  const point = cursor.value && snapped(level.value, cursor.value);
  if (!point || game.value) return `${level.value.rows} × ${level.value.cols}`;
  const shown = shownOverlay.value;
  return (
    describePoint(level.value, point) +
    (shown ? describeValue(shown, indexIn(shown, level.value, point)) : "")
  );
});

export function Board(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => [keepDrawing, followPointers, followKeys].forEach((begin) => begin(canvas.current!)), []);
  return (
    <div class="board">
      <canvas ref={canvas} tabIndex={0} role="application" aria-label="The level" aria-describedby="keys" />
      <div class="under-board">
        <output aria-live="polite">{hint}</output>
        <span id="keys">Arrows move, Space paints, Shift drags, + and − zoom</span>
        <button aria-label="Zoom out" onClick={() => zoom(1 / 1.5)}>
          −
        </button>
        <button aria-label="Zoom in" onClick={() => zoom(1.5)}>
          +
        </button>
        <button onClick={showWhole}>Fit</button>
      </div>
    </div>
  );
}
