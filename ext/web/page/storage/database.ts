// The console's database. It is stored after each statement that commits, so it outlives its worker and
// a reload. All tabs share it: each run starts from what is stored.
import { get, update } from "idb-keyval";
import { Engine } from "../engine/engine";
import type { Parameters, Table } from "../engine/protocol";
import { complain } from "../state";
import { keepLibrary, library } from "./library";

const KEY = "wallbreak-database";

interface Stored {
  bytes: Uint8Array<ArrayBuffer>;
  /** Counts the changes. */
  version?: number;
  /** Version 0.3.0 stored an open library here, under this name, with the console's tables inside it. */
  name?: string | null;
}

let latest: Stored | undefined;

/** What the present worker has been given. */
let loaded: { database?: Stored; library?: Uint8Array } = {};

export const database = new Engine(() => (loaded = {}));

async function takeStored(): Promise<void> {
  const stored = await get<Stored>(KEY).catch(() => undefined);
  if (stored && (!latest || (stored.version ?? 0) > (latest.version ?? 0))) latest = stored;
}

/** Where the browser refuses storage, the database lasts until the page closes. */
async function keep(bytes: Stored["bytes"]): Promise<void> {
  const base = loaded.database?.version ?? 0;
  let next: Stored = { bytes, version: base + 1 };
  await update<Stored>(
    KEY,
    (stored) => (next = stored && (stored.version ?? 0) > base ? stored : next),
  ).catch(() => complain("This browser cannot store the console's tables. Use Download to keep them."));
  latest = next;
  if (next.bytes !== bytes) {
    throw new Error(
      "Another tab changed the tables meanwhile, so the last statement is undone. Run it again.",
    );
  }
  loaded.database = next;
}

/** Nothing can be loaded within a transaction. */
async function catchUp(): Promise<void> {
  if (await database.ask("inTransaction")) return;
  await takeStored();
  const [own, shared] = [latest, library.peek()?.bytes];
  if (own && own !== loaded.database) await database.ask("load", own.bytes);
  if (shared !== loaded.library) await database.ask("attachLibrary", shared);
  loaded = { database: own, library: shared };
}

async function keepChanges(): Promise<void> {
  const bytes = await database.ask("save");
  if (bytes) await keep(bytes);
}

/** Gives the rows of the last statement that has columns. */
export async function runSql(sql: string, parameters: Parameters, mostRows: number): Promise<Table> {
  let shown: Table = { columns: [], rows: [], cut: false };
  await catchUp();
  for (const statement of await database.ask("statements", sql)) {
    const table = await database.ask("table", statement, parameters, mostRows);
    if (table.columns.length) shown = table;
    await keepChanges();
  }
  return shown;
}

/** An empty file is an empty database. */
export async function databaseBytes(): Promise<Uint8Array<ArrayBuffer>> {
  await takeStored();
  return latest?.bytes ?? new Uint8Array();
}

/** Parts a library of version 0.3.0 from the tables that the console made in it. */
export async function restoreDatabase(): Promise<void> {
  await takeStored();
  if (!latest?.name) return;
  await keepLibrary({ name: latest.name, bytes: latest.bytes });
  const split = `BEGIN; DROP VIEW IF EXISTS main.scored_puzzles; DROP TABLE IF EXISTS main.puzzles;
    DROP TABLE IF EXISTS main.puzzles_scores; DROP TABLE IF EXISTS main.wallbreak_meta; COMMIT`;
  await runSql(split, {}, 0);
}
