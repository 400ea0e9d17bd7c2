// The console's database, which may be a library. A copy of it outlives its worker, and a reload.
import { signal } from "@preact/signals";
import { get, set } from "idb-keyval";
import { Engine } from "./engine/engine";
import type { Parameters, Table } from "./engine/protocol";
import { complain } from "./state";

const KEY = "wallbreak-database";

let copy: Uint8Array | undefined;

/** The name of the file that it came from. */
export const libraryName = signal<string | null>(null);

export const database = new Engine((engine) => {
  if (copy) engine.ask("load", copy).catch(complain);
});

/** Where the browser refuses storage, the database lasts until the page closes. */
async function keep(bytes: Uint8Array): Promise<void> {
  copy = bytes;
  await set(KEY, { bytes, name: libraryName.peek() }).catch(() => undefined);
}

export async function restoreDatabase(): Promise<void> {
  const kept = await get<{ bytes: Uint8Array; name: string | null }>(KEY).catch(() => undefined);
  [copy, libraryName.value] = [kept?.bytes, kept?.name ?? null];
}

export async function runSql(sql: string, parameters: Parameters, mostRows: number): Promise<Table> {
  const running = database.ask("table", sql, parameters, mostRows);
  const saving = database.ask("save").then((bytes) => (bytes ? keep(bytes) : undefined));
  await Promise.allSettled([running, saving]);
  return running;
}

/** The present database stays unless the file is a library. */
export async function openLibrary(name: string, bytes: Uint8Array): Promise<void> {
  const trial = new Engine();
  try {
    await trial.ask("load", bytes);
    const [found] = await trial.ask("row", "SELECT 1 FROM sqlite_schema WHERE name = 'puzzles_updated'", {});
    if (!found) throw new Error("This database is no library; make one with wallbreak import.");
  } finally {
    trial.stop();
  }
  database.stop();
  libraryName.value = name;
  await keep(bytes);
}
