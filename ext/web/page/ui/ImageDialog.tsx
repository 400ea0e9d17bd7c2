import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { asGreyMap, blockSize, greysOf, leastCellSize, type Pixels } from "../level/picture";
import { openLevel } from "../opening";
import { readLevel } from "../state";
import { inPageWords } from "../wording";
import { Choice, Message, Whole } from "./controls";
import { Dialog, useAttempt } from "./Dialog";

export function ImageDialog(props: { name: string; image: Pixels; whyNoMaze?: unknown }): JSX.Element {
  const { name, image, whyNoMaze } = props;
  const { error, attempt } = useAttempt();
  const exactSize = useMemo(() => blockSize(image), [image]);
  const leastSize = leastCellSize(image);
  const cellSize = useSignal(exactSize);
  const threshold = useSignal(127);
  const walls = useSignal<"dark" | "light">("dark");
  const preview = useRef<HTMLCanvasElement>(null);
  const fits = cellSize.value >= leastSize;
  const greys = useMemo(() => greysOf(image, Math.max(cellSize.value, leastSize)), [image, cellSize.value]);
  const [low, high] = walls.value === "dark" ? [0, threshold.value] : [threshold.value + 1, 255];

  useEffect(() => {
    const [BLACK, WHITE] = [0xff000000, 0xffffffff];
    const pixels = Uint32Array.from(greys.values, (grey) => (grey >= low && grey <= high ? BLACK : WHITE));
    preview
      .current!.getContext("2d")!
      .putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), greys.cols), 0, 0);
  }, [greys, low, high]);

  const open = () =>
    openLevel(name, async () => readLevel(await asGreyMap(greys), { walls: `${low}..${high}`, start: "" }));
  return (
    <Dialog title="Make a level of an image" error={error}>
      {whyNoMaze !== undefined && (
        <p class="quiet">It is not read as the drawing of a maze. {inPageWords(whyNoMaze)}</p>
      )}
      <canvas
        ref={preview}
        class="preview"
        width={greys.cols}
        height={greys.rows}
        role="img"
        aria-label="The walls, in black"
      />
      <div class="row">
        <Whole
          label="Pixels in a cell's side"
          value={cellSize.value}
          least={1}
          most={Math.max(image.width, image.height)}
          onChange={(value) => (cellSize.value = value)}
        />
        {fits && (
          <span class="quiet">
            {greys.rows} × {greys.cols} cells
          </span>
        )}
      </div>
      {!fits && (
        <Message bad>That makes more cells than the editor takes. Choose {leastSize} pixels or more.</Message>
      )}
      {exactSize % cellSize.value > 0 && (
        <Message>At this size, a thin wall or gap may be lost. Check the picture.</Message>
      )}
      <label class="field">
        Threshold
        <input
          type="range"
          min={0}
          max={254}
          value={threshold.value}
          onInput={(event) => (threshold.value = event.currentTarget.valueAsNumber)}
        />
        {threshold.value}
      </label>
      <Choice
        label="Walls"
        value={walls.value}
        onChoose={(value) => (walls.value = value)}
        options={[
          ["dark", "Dark is a wall"],
          ["light", "Light is a wall"],
        ]}
      />
      <button class="main" disabled={!fits} onClick={() => attempt(open)}>
        Open
      </button>
    </Dialog>
  );
}
