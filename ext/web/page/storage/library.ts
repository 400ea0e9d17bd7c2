// The library that is open. It is only read, by a worker of its own, so it can be browsed while the
// console runs a query.
import { signal } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import { Engine } from "../engine/engine";
import { complain } from "../state";
import { databaseStore } from "./browser";

const KEY = "wallbreak-library";

export interface Library {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export const library = signal<Library | null>(null);

export const libraryReader = new Engine(
  (engine) => void engine.ask("load", library.peek()!.bytes).catch(complain),
);

/** Null closes it. */
export async function keepLibrary(next: Library | null): Promise<void> {
  libraryReader.stop();
  library.value = next;
  await (next ? set(KEY, next, databaseStore) : del(KEY, databaseStore)).catch(() =>
    complain("This browser cannot store the library, so open it again after a reload."),
  );
}

export async function restoreLibrary(): Promise<void> {
  library.value = (await get<Library>(KEY, databaseStore).catch(() => undefined)) ?? null;
}

/** Fails unless the file is a library. */
export async function checkLibrary(file: Library): Promise<void> {
  const trial = new Engine();
  try {
    await trial.ask("load", file.bytes);
    const [found] = await trial.ask("row", "SELECT 1 FROM sqlite_schema WHERE name = 'puzzles_updated'", {});
    if (!found) throw new Error("This database is no library of puzzles; choose another file.");
  } finally {
    trial.stop();
  }
}
