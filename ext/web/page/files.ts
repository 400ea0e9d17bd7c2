// Whatever the user opens, drops or pastes, and the files that they save.
import { signal } from "@preact/signals";
import { openLibrary } from "./database";
import { valueOf } from "./engine/engine";
import { complain, packed, readLevel, replaceLevel } from "./state";

export interface Input {
  name: string;
  bytes: Uint8Array;
}

export type OpenDialog =
  | { name: "new" | "save" | "library" }
  | { name: "open"; input?: Input; error?: string }
  | { name: "image"; image: ImageBitmap };

export const dialog = signal<OpenDialog | null>(null);

/** Shows the dialog for an image or a library. Gives any other file back, for the extension to read. */
export async function sortFile(file: File): Promise<Input | null> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (new TextDecoder().decode(bytes.subarray(0, 16)) === "SQLite format 3\0") {
    await openLibrary(file.name, bytes);
    dialog.value = { name: "library" };
    return null;
  }
  const image = await createImageBitmap(file).catch(() => null);
  if (image) dialog.value = { name: "image", image };
  return image ? null : { name: file.name, bytes };
}

/** What cannot be read as it is goes to the dialog that has the options. */
export async function openFile(file: File): Promise<void> {
  const input = await sortFile(file).catch(complain);
  if (!input) return;
  try {
    replaceLevel(await readLevel(input.bytes));
    dialog.value = null;
  } catch (error) {
    dialog.value = { name: "open", input, error: (error as Error).message };
  }
}

export function acceptDropsAndPastes(): void {
  const accept = (event: Event, data: DataTransfer | null) => {
    const inField = (event.target as Element).closest?.("input, textarea, .cm-editor");
    const text = inField ? "" : data?.getData("text/plain");
    const file = data?.files[0] ?? (text ? new File([text], "the pasted text") : undefined);
    if (!file) return;
    event.preventDefault();
    void openFile(file);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => accept(event, event.dataTransfer));
  addEventListener("paste", (event) => accept(event, event.clipboardData));
}

/** Saves the value of a query on the level. */
export async function download(name: string, sql: string): Promise<void> {
  const content = await valueOf<string | Uint8Array<ArrayBuffer>>(sql, { level: packed.peek() });
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
