// Whatever the user opens, drops or pastes, and the files that they save.
import { effect, signal } from "@preact/signals";
import { valueOf } from "./engine/engine";
import type { Options } from "./engine/protocol";
import { asColourMap, decodeImage, type Pixels } from "./level/picture";
import { complain, packed, readLevel, replaceLevel, tell } from "./state";
import { openLibrary } from "./storage/library";

export interface Input {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export type OpenDialog =
  | { name: "new" | "save" | "library" | "recent" }
  | { name: "open"; input?: Input; error?: unknown }
  | { name: "image"; title: string; image: Pixels; whyNoMaze?: unknown };

export const dialog = signal<OpenDialog | null>(null);

/** The options for reading, as they stand in the dialog Open. They last as long as it does. */
export const typedOptions = signal<Options>({});

effect(() => {
  if (dialog.value?.name !== "open") typedOptions.value = {};
});

export async function openInput(name: string, content: string | Uint8Array): Promise<void> {
  const given = Object.entries(typedOptions.peek()).filter(([, value]) => value);
  const options = Object.fromEntries(given.map(([option, value]) => [option, value === "''" ? "" : value]));
  replaceLevel(await readLevel(content, options), name);
}

/** `byPixel` is the dialog that reads the same image in the other way. */
async function openAsMaze(name: string, netpbm: Uint8Array, byPixel: OpenDialog): Promise<void> {
  const maze = await readLevel(netpbm, { format: "picture" });
  replaceLevel(maze, name);
  tell(`The picture shows a maze of ${maze.rows} × ${maze.cols} ${maze.sides ? "rooms" : "blocks"}.`, {
    label: "Read it by the pixel",
    take() {
      dialog.value = byPixel;
      if (byPixel.name === "open") typedOptions.value = { start: "''" };
    },
  });
}

async function openAnyFile(file: File, input: Input): Promise<OpenDialog | null> {
  if (new TextDecoder().decode(input.bytes.subarray(0, 16)) === "SQLite format 3\0") {
    await openLibrary(input);
    return { name: "library" };
  }
  const image = await decodeImage(file);
  if (image) {
    const byPixel = { name: "image", title: file.name, image } as const;
    return openAsMaze(file.name, asColourMap(image), byPixel).then(
      () => null,
      (whyNoMaze: unknown) => ({ ...byPixel, whyNoMaze }),
    );
  }
  const asTyped = () => openInput(input.name, input.bytes);
  const isNetpbm = /^P[1-6]\s/.test(new TextDecoder().decode(input.bytes.subarray(0, 3)));
  if (!isNetpbm || Object.values(typedOptions.peek()).some(Boolean)) await asTyped();
  else await openAsMaze(input.name, input.bytes, { name: "open", input }).catch(asTyped);
  return null;
}

/** What cannot be read goes to the dialog that has the options. */
export async function openFile(file: File): Promise<void> {
  const input = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  dialog.value = await openAnyFile(file, input).catch(
    (error: unknown) => ({ name: "open", input, error }) as const,
  );
}

export function isTextField(target: EventTarget | null): boolean {
  return Boolean((target as Element).closest?.("input:is([type=text], [type=search]), textarea, .cm-editor"));
}

/** A spreadsheet copies a picture of its cells along with them. A file comes with its name as text. */
function pastedFile(event: ClipboardEvent): File | undefined {
  const text = event.clipboardData?.getData("text/plain");
  const file = event.clipboardData?.files[0];
  if (!text || (file && (text.includes(file.name) || URL.canParse(text)))) return file;
  return isTextField(event.target) ? undefined : new File([text], "Pasted level");
}

function droppedFile(event: DragEvent): File | undefined {
  const text = isTextField(event.target) ? "" : event.dataTransfer?.getData("text/plain");
  return event.dataTransfer?.files[0] ?? (text ? new File([text], "Dropped level") : undefined);
}

export function acceptDropsAndPastes(): void {
  const accept = (event: Event, file: File | undefined) => {
    if (!file) return;
    event.preventDefault();
    openFile(file).catch(complain);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => accept(event, droppedFile(event)));
  addEventListener("paste", (event) => accept(event, pastedFile(event)));
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The value of a query on the level. */
export const askOfLevel = <T extends string | Uint8Array<ArrayBuffer>>(sql: string): Promise<T> =>
  valueOf<T>(sql, { level: packed.peek() });
