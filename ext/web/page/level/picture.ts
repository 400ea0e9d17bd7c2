// An image as a level: the browser decodes it, and wallbreak_puzzle reads its colours, or the greys of its cells.
import { checkSize, MOST_CELLS, MOST_SIDE } from "./level";

export type Pixels = ImageData;

export interface Greys {
  rows: number;
  cols: number;
  values: Uint8Array;
}

/** An SVG is drawn at least this large, since it may give no size. */
const LEAST_SVG_SIDE = 1000;

/** Only an <img> decodes an SVG. Nothing in one can run there. */
async function decodeSvg(text: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode().catch((cause: unknown) => {
    throw new Error("This is an SVG image that the browser cannot draw; save it as PNG.", { cause });
  });
  const scale = Math.ceil(LEAST_SVG_SIDE / Math.max(image.width, image.height));
  return Object.assign(image, { width: image.width * scale, height: image.height * scale });
}

/** Null if the file is no image. What is transparent becomes white. */
export async function decodeImage(file: File): Promise<Pixels | null> {
  const isSvg = /^\s*(<[?!][^]*)?<svg[\s>]/.test(await file.slice(0, 4096).text());
  const image = isSvg ? await decodeSvg(await file.text()) : await createImageBitmap(file).catch(() => null);
  if (!image) return null;
  const { width, height } = image;
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height);
}

const commonDivisor = (a: number, b: number): number => (b ? commonDivisor(b, a % b) : a);

/** The side of the largest squares of one colour that tile the image. Cells of that size lose nothing. */
export function blockSize({ data, width, height }: Pixels): number {
  const pixels = new Uint32Array(data.buffer);
  let size = commonDivisor(width, height);
  for (let y = 0, at = 0; y < height && size > 1; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (x % size && pixels[at] !== pixels[at - 1]) size = commonDivisor(size, x);
      if (y % size && pixels[at] !== pixels[at - width]) size = commonDivisor(size, y);
    }
  }
  return size;
}

/** The least cell size at which the editor takes the image. */
export function leastCellSize({ width, height }: Pixels): number {
  let size = Math.ceil(Math.max(width, height) / MOST_SIDE);
  while (Math.ceil(width / size) * Math.ceil(height / size) > MOST_CELLS) size++;
  return size;
}

/** The mean grey of each square of `cellSize` pixels. */
export function greysOf({ data, width, height }: Pixels, cellSize: number): Greys {
  const [rows, cols] = [Math.ceil(height / cellSize), Math.ceil(width / cellSize)];
  checkSize(rows, cols);
  const [sums, counts] = [new Float64Array(rows * cols), new Uint32Array(rows * cols)];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const cell = Math.floor(y / cellSize) * cols + Math.floor(x / cellSize);
      sums[cell]! += 299 * data[at]! + 587 * data[at + 1]! + 114 * data[at + 2]!;
      counts[cell]! += 1000;
    }
  }
  return { rows, cols, values: new Uint8Array(rows * cols).map((_, i) => Math.round(sums[i]! / counts[i]!)) };
}

export async function asGreyMap({ rows, cols, values }: Greys): Promise<Uint8Array> {
  return new Uint8Array(await new Blob([`P5 ${cols} ${rows} 255\n`, values.slice()]).arrayBuffer());
}

export function asColourMap({ data, width, height }: Pixels): Uint8Array {
  const header = new TextEncoder().encode(`P6 ${width} ${height} 255\n`);
  const bytes = new Uint8Array(header.length + 3 * width * height);
  bytes.set(header);
  for (let from = 0, to = header.length; from < data.length; from++) {
    if (from % 4 < 3) bytes[to++] = data[from]!;
  }
  return bytes;
}
