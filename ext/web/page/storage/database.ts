// The console's database. It is stored after each statement that commits, so it outlives its worker and
// a reload. All tabs share it: each run starts from what is stored.
import { signal } from "@preact/signals";
import { get, update } from "idb-keyval";
import { Engine, Stopped } from "../engine/engine";
import type { Parameters, Table } from "../engine/protocol";
import { complain } from "../state";
import { databaseStore } from "./browser";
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

/** One worker, and what it has been given. Once stopped it refuses all, so a script cannot go on in the next. */
class Connection {
  loaded: { database?: Stored; library?: Uint8Array } = {};
  #stopped = false;
  readonly #engine = new Engine(() => (this.loaded = {}));

  readonly ask: Engine["ask"] = (name, ...values) =>
    this.#stopped ? Promise.reject(new Stopped()) : this.#engine.ask(name, ...values);

  stop(): void {
    this.#stopped = true;
    this.#engine.stop();
  }
}

let connection = new Connection();

/** Whether a script has left a transaction open. */
export const inTransaction = signal(false);

export function stopSql(): void {
  connection.stop();
  connection = new Connection();
  inTransaction.value = false;
}

async function takeStored(): Promise<void> {
  const stored = await get<Stored>(KEY, databaseStore).catch(() => undefined);
  if (stored && (!latest || (stored.version ?? 0) > (latest.version ?? 0))) latest = stored;
}

/** Where the browser refuses storage, the database lasts until the page closes. */
async function keep({ loaded }: Connection, bytes: Stored["bytes"]): Promise<void> {
  const base = loaded.database?.version ?? 0;
  let next: Stored = { bytes, version: base + 1 };
  await update<Stored>(
    KEY,
    (stored) => (next = stored && (stored.version ?? 0) > base ? stored : next),
    databaseStore,
  ).catch(() => complain("This browser cannot store the console's tables. Use Download to keep them."));
  latest = next;
  if (next.bytes !== bytes) {
    throw new Error(
      "Another tab changed the tables meanwhile, so the last statement is undone. Run it again.",
    );
  }
  loaded.database = next;
}

async function catchUp(db: Connection): Promise<void> {
  await takeStored();
  const [own, shared] = [latest, library.peek()?.bytes];
  if (own && own !== db.loaded.database) await db.ask("load", own.bytes);
  if (shared !== db.loaded.library) await db.ask("attachLibrary", shared);
  db.loaded = { database: own, library: shared };
}

async function keepChanges(db: Connection): Promise<void> {
  const bytes = await db.ask("save");
  if (bytes) await keep(db, bytes);
}

/**
 * Gives the rows of the last statement that has columns. If the script fails within a transaction that it
 * began, that is rolled back. One that an earlier script began stays open.
 */
export async function runSql(sql: string, parameters: Parameters, mostRows: number): Promise<Table> {
  const db = connection;
  let shown: Table = { columns: [], rows: [], cut: false };
  let isInherited = await db.ask("inTransaction");
  if (!isInherited) await catchUp(db); // nothing can be loaded within a transaction
  try {
    for (const statement of await db.ask("statements", sql)) {
      const table = await db.ask("table", statement, parameters, mostRows);
      if (table.columns.length) shown = table;
      isInherited &&= await db.ask("inTransaction");
      await keepChanges(db);
    }
    return shown;
  } catch (error) {
    const rollsBack = !isInherited && (await db.ask("inTransaction"));
    if (rollsBack) await db.ask("row", "ROLLBACK", {});
    if (rollsBack) (error as Error).message += ". The transaction is rolled back.";
    await keepChanges(db);
    throw error;
  } finally {
    inTransaction.value = await db.ask("inTransaction");
  }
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
