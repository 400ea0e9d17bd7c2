// Whatever the user opens, drops or pastes, and the files that they save.
import { effect, signal } from "@preact/signals";
import { readPuzzle, sniff, valueOf } from "./engine/engine";
import type { Options } from "./engine/protocol";
import { faultOfEnds, hasGoodEnds } from "./level/level";
import { holdsK, unpack } from "./level/packed";
import { asColourMap, decodeImage } from "./level/picture";
import { dialog, type Input, type OpenDialog, whileReading } from "./opening";
import { complain, level, origin, packed, pageRules, replaceLevel, tell } from "./state";
import { checkLibrary, keepLibrary } from "./storage/library";

/** The options for reading, as they stand in the dialog Open. They last as long as it does. */
export const typedOptions = signal<Options>({});

effect(() => {
  if (dialog.value?.name !== "open") typedOptions.value = {};
});

/** Shows what has been read, and gives the dialog that follows. Reading alone changes nothing. */
type Show = () => OpenDialog | null | Promise<OpenDialog>;

async function readAsTyped(name: string, content: string | Uint8Array): Promise<Show> {
  const given = Object.entries(typedOptions.peek()).filter(([, value]) => value);
  const options = Object.fromEntries(given.map(([option, value]) => [option, value === "''" ? "" : value]));
  const sniffed = given.length ? null : await sniff(content);
  const puzzle = sniffed?.puzzle ?? (await readPuzzle(content, options));
  const opened = unpack(puzzle, pageRules());
  const taken = Object.entries(sniffed?.options ?? {}).map(([option, value]) => `${option} ${value}`);
  const sentences = [
    taken.length > 0 && `It was read with ${new Intl.ListFormat("en").format(taken)}.`,
    !holdsK(puzzle) && `This level holds no k, so it keeps the page's k of ${opened.k}.`,
  ].filter(Boolean);
  const take = () => {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content.slice();
    dialog.value = { name: "open", input: { name, bytes } };
  };
  return () => {
    replaceLevel(opened, name);
    const offer = taken.length ? { label: "Read it otherwise", take } : undefined;
    if (sentences.length) tell(sentences.join(" "), () => level.value === opened, offer);
    return null;
  };
}

export async function openInput(name: string, content: string | Uint8Array): Promise<void> {
  await (
    await whileReading(name, () => readAsTyped(name, content))
  )();
}

/** `byPixel` is the dialog that reads the same image in the other way. */
async function readAsMaze(name: string, netpbm: Uint8Array, byPixel: OpenDialog): Promise<Show> {
  const maze = unpack(await readPuzzle(netpbm, { format: "picture" }), pageRules());
  const take = () => {
    dialog.value = byPixel;
    if (byPixel.name === "open") typedOptions.value = { start: "''" };
  };
  return () => {
    replaceLevel(maze, name);
    const text = `The picture shows a maze of ${maze.rows} × ${maze.cols} ${maze.sides ? "rooms" : "blocks"}.`;
    tell(text, () => origin.value.opened === maze, { label: "Read it by the pixel", take });
    return null;
  };
}

async function readAnyFile(file: File, input: Input): Promise<Show> {
  if (new TextDecoder().decode(input.bytes.subarray(0, 16)) === "SQLite format 3\0") {
    await checkLibrary(input);
    return () => keepLibrary(input).then(() => ({ name: "library" }));
  }
  const image = await decodeImage(file);
  if (image) {
    const byPixel = { name: "image", title: file.name, image } as const;
    return readAsMaze(file.name, asColourMap(image), byPixel).catch((whyNoMaze: unknown) => () => ({
      ...byPixel,
      whyNoMaze,
    }));
  }
  const asTyped = () => readAsTyped(input.name, input.bytes);
  const isNetpbm = /^P[1-6]\s/.test(new TextDecoder().decode(input.bytes.subarray(0, 3)));
  if (!isNetpbm || Object.values(typedOptions.peek()).some(Boolean)) return asTyped();
  return readAsMaze(input.name, input.bytes, { name: "open", input }).catch(asTyped);
}

/** What cannot be read goes to the dialog that has the options. */
export async function openFile(file: File): Promise<void> {
  const show = await whileReading(file.name, async (): Promise<Show> => {
    const input = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    return readAnyFile(file, input).catch((error: unknown) => () => ({ name: "open", input, error }));
  });
  dialog.value = await show();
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

/** It listens before the SQL editor does, which may take the event's target out of the page. */
export function acceptDropsAndPastes(): void {
  const accept = (event: Event, file: File | undefined) => {
    if (!file || (event.target as Element).closest?.(".cm-editor")) return;
    event.preventDefault();
    openFile(file).catch(complain);
  };
  /** Text or a picture that is dragged within the page is no level. */
  let isOwnDrag = false;
  addEventListener("dragstart", () => (isOwnDrag = true), true);
  addEventListener("dragend", () => (isOwnDrag = false), true);
  addEventListener("dragover", (event) => event.preventDefault());
  const drop = (event: DragEvent) => {
    if (!isOwnDrag) accept(event, droppedFile(event));
    else if (!isTextField(event.target)) event.preventDefault();
    isOwnDrag = false;
  };
  addEventListener("drop", drop, true);
  addEventListener("paste", (event) => accept(event, pastedFile(event)), true);
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The value of a query on the level. */
export const askOfLevel = <T extends string | Uint8Array<ArrayBuffer>>(sql: string): Promise<T> =>
  valueOf<T>(sql, { level: packed.peek() }).catch((cause: unknown) => {
    throw hasGoodEnds(level.peek()) ? cause : new Error(faultOfEnds(level.peek()), { cause });
  });
