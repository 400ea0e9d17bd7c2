// The dialog that is shown, and the reading of a level, which may take seconds. Whatever else the user does
// meanwhile cancels the reading, so that no level is replaced at a surprising moment.
import { effect, signal } from "@preact/signals";
import { Stopped } from "./engine/engine";
import type { Level } from "./level/level";
import type { Pixels } from "./level/picture";
import { isPlaying } from "./play";
import { level, replaceLevel } from "./state";

export interface Input {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export type OpenDialog =
  | { name: "new" | "save" | "library" | "recent" }
  | { name: "open"; input?: Input; error?: unknown }
  | { name: "image"; title: string; image: Pixels; whyNoMaze?: unknown };

export const dialog = signal<OpenDialog | null>(null);

/** What is being read. */
export const reading = signal<{ name: string } | null>(null);

export const cancelReading = (): void => void (reading.value = null);

effect(() => {
  void [dialog.value, level.value, isPlaying.value];
  cancelReading();
});

/** Gives what `read` gives, or fails with Stopped if the reading is cancelled. `read` must change nothing. */
export function whileReading<T>(name: string, read: () => Promise<T>): Promise<T> {
  const own = (reading.value = { name });
  return read().finally(() => {
    if (reading.peek() !== own) throw new Stopped();
    cancelReading();
  });
}

export async function openLevel(name: string, read: () => Promise<Level>): Promise<void> {
  replaceLevel(await whileReading(name, read), name);
}
