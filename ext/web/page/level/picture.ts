// An image as a level: the browser decodes it, and wallbreak_puzzle reads the greys of its cells.
import { checkSize } from "./level";

export interface Greys {
  rows: number;
  cols: number;
  values: Uint8Array;
}

/** The mean grey of each square of `cellSize` pixels. What is transparent counts as white. */
export function greysOf(image: ImageBitmap, cellSize: number): Greys {
  const rows = Math.max(1, Math.round(image.height / cellSize));
  const cols = Math.max(1, Math.round(image.width / cellSize));
  checkSize(rows, cols);
  const pen = new OffscreenCanvas(cols, rows).getContext("2d")!;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, cols, rows);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, cols, rows);
  const { data } = pen.getImageData(0, 0, cols, rows);
  const values = new Uint8Array(rows * cols);
  for (let i = 0; i < values.length; i++) {
    values[i] = (299 * data[4 * i]! + 587 * data[4 * i + 1]! + 114 * data[4 * i + 2]! + 500) / 1000;
  }
  return { rows, cols, values };
}

export async function asGreyMap({ rows, cols, values }: Greys): Promise<Uint8Array> {
  return new Uint8Array(await new Blob([`P5 ${cols} ${rows} 255\n`, values.slice()]).arrayBuffer());
}
