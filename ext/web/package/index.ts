import type { Database, Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import { addressOf, type Host, link, missingFunctions } from "./link";
import extension from "./wallbreak.wasm";

const LEAST_SQLITE = 3_044_000;

const installed = new WeakMap<Sqlite3Static, Promise<void>>();

function refuse(cause: string): never {
  throw new Error(
    `wallbreak: ${cause}; use @sqlite.org/sqlite-wasm 3.44 or newer, in its usual 32-bit build`,
  );
}

function hostOf(sqlite3: Sqlite3Static): Host {
  const { capi, wasm } = (sqlite3 as Partial<Sqlite3Static> | undefined) ?? {};
  if (!capi || !wasm) refuse("install takes what `await sqlite3InitModule()` gives");
  if (capi.sqlite3_libversion_number() < LEAST_SQLITE) refuse(`this is SQLite ${capi.sqlite3_libversion()}`);
  const functions = wasm.exports as Record<string, unknown>;
  if (typeof wasm.pstack.pointer !== "number") refuse("this SQLite has 64-bit pointers");
  return {
    memory: (wasm as unknown as Pick<Host, "memory">).memory,
    table: functions.__indirect_function_table as WebAssembly.Table,
    allocate: (bytes) => wasm.alloc(bytes),
    functions: {
      ...functions,
      // The build exports neither. The first has a wrapper, and there is no heap limit to ask for.
      sqlite3_vtab_config: (db: number, option: number) => capi.sqlite3_vtab_config(db, option as 2, 0),
      sqlite3_soft_heap_limit64: () => 0n,
    },
  };
}

async function register(sqlite3: Sqlite3Static): Promise<void> {
  const host = hostOf(sqlite3);
  const module = await WebAssembly.compile(extension).catch((cause: unknown) => {
    throw new Error("wallbreak: cannot compile; it needs WebAssembly with SIMD", { cause });
  });
  const missing = missingFunctions(module, host);
  if (missing.length) refuse(`this SQLite lacks ${missing.join(", ")}`);
  const { sqlite3_wallbreak_init } = await link(module, host);
  const code = sqlite3.capi.sqlite3_auto_extension(addressOf(host, sqlite3_wallbreak_init));
  if (code) throw new Error(`wallbreak: cannot register: ${sqlite3.capi.sqlite3_errstr(code)}`);
}

/** Gives the wallbreak functions to every connection that is opened afterwards. */
export async function install(sqlite3: Sqlite3Static): Promise<void> {
  const installing = installed.get(sqlite3) ?? register(sqlite3);
  if (sqlite3) installed.set(sqlite3, installing);
  await installing;
}

/**
 * Runs `work`, in which any statement on `db` fails with SQLITE_INTERRUPT once the time is up.
 * It takes the connection's progress handler, and leaves it with none.
 */
export function withDeadline<T>(
  sqlite3: Sqlite3Static,
  db: Database,
  milliseconds: number,
  work: () => T,
): T {
  const OPERATIONS_BETWEEN_LOOKS = 1000;
  const deadline = performance.now() + milliseconds;
  const isLate = () => Number(performance.now() > deadline);
  sqlite3.capi.sqlite3_progress_handler(db, OPERATIONS_BETWEEN_LOOKS, isLate, 0);
  try {
    return work();
  } finally {
    if (db.isOpen()) sqlite3.capi.sqlite3_progress_handler(db, 0, 0, 0);
  }
}
