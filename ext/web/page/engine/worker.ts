// SQLite with the extension, off the page's thread.
import init, { type Database, type PreparedStatement, type Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import sqliteBytes from "@sqlite.org/sqlite-wasm/sqlite3.wasm";
import { install } from "../../package/index";
import type { Message, Parameters, Reply, Requests, SqlValue, Table } from "./protocol";

let sqlite3: Sqlite3Static;
let db: Database;
let savedState = "";

/** The hook keeps SQLite from fetching its module, and the setting from fetching its file systems. */
async function start(): Promise<void> {
  const vfs = { opfs: true, "opfs-wl": true, "opfs-sahpool": true, kvvfs: true };
  Object.assign(globalThis, { sqlite3ApiConfig: { disable: { vfs }, warn: () => undefined } });
  const module = await WebAssembly.compile(sqliteBytes);
  const instantiateWasm = (imports: WebAssembly.Imports, done: (...made: unknown[]) => void) => {
    void WebAssembly.instantiate(module, imports).then((instance) => done(instance, module));
  };
  sqlite3 = await (init as (hooks: object) => Promise<Sqlite3Static>)({ instantiateWasm });
  await install(sqlite3);
  db = new sqlite3.oo1.DB(":memory:").exec("PRAGMA trusted_schema = OFF");
  savedState = state();
}

function state(): string {
  const versions = ["schema", "user"].map((kind) => Number(db.selectValue(`PRAGMA ${kind}_version`)));
  return `${db.changes(true)} ${versions.join()}`;
}

function withStatement<T>(sql: string, parameters: Parameters, use: (statement: PreparedStatement) => T): T {
  const statement = db.prepare(sql);
  try {
    for (const [name, value] of Object.entries(parameters)) {
      const index = statement.getParamIndex(`:${name}`);
      if (index) statement.bind(index, value);
    }
    return use(statement);
  } finally {
    statement.finalize();
  }
}

/** Cuts at each semicolon that ends a statement, and leaves out those that are only comments. */
function statementsOf(sql: string): string[] {
  const statements = [""];
  for (const piece of sql.split(/(?<=;)/)) {
    const statement = (statements[statements.length - 1] += piece);
    if (sqlite3.capi.sqlite3_complete(statement)) statements.push("");
  }
  return statements.filter((statement) => /[^\s;]/.test(statement.replace(/--.*|\/\*[^]*?\*\//g, "")));
}

function deserialize(schema: string, database: Uint8Array, flag: number): void {
  const { capi, wasm } = sqlite3;
  const JOURNAL_VERSIONS = 18; // a file in WAL mode has 2 there, with which it cannot open in memory
  database.set([1, 1], JOURNAL_VERSIONS);
  const [bytes, size] = [wasm.allocFromTypedArray(database), database.length];
  db.checkRc(
    capi.sqlite3_deserialize(db, schema, bytes, size, size, capi.SQLITE_DESERIALIZE_FREEONCLOSE | flag),
  );
}

const requests: Requests = {
  row: (sql, parameters) =>
    withStatement(sql, parameters, (statement) =>
      statement.step() ? (statement.get([]) as SqlValue[]) : [],
    ),

  // SQLite's wrappers would take seconds for a million rows, so this calls its exports.
  cells: (sql, level, rows, cols, ofSides) =>
    withStatement(sql, { level }, (statement) => {
      type Raw = Record<`sqlite3_${"step" | `column_${"double" | "text"}`}`, (...values: number[]) => number>;
      const raw = sqlite3.wasm.exports as Raw;
      const { pointer, columnCount } = statement as { pointer: number; columnCount: number };
      const column = (index: number) => raw.sqlite3_column_double(pointer, index);
      const values = new Float64Array(rows * cols * (ofSides ? 2 : 1)).fill(NaN);
      const moves = new Uint8Array(columnCount > 3 ? rows * cols : 0);
      let code: number;
      while ((code = raw.sqlite3_step(pointer)) === sqlite3.capi.SQLITE_ROW) {
        const cell = (column(0) - 1) * cols + column(1) - 1;
        const move = moves.length && raw.sqlite3_column_text(pointer, 3);
        if (move) moves[cell] = sqlite3.wasm.heap8u()[move]!;
        const index = ofSides ? 2 * cell + Number(moves[cell] === "R".charCodeAt(0)) : cell;
        values[index] = columnCount > 2 ? column(2) : 0;
      }
      if (code !== sqlite3.capi.SQLITE_DONE) db.checkRc(code);
      return { values, moves };
    }),

  statements: statementsOf,

  table: (sql, parameters, mostRows) =>
    withStatement(sql, parameters, (statement) => {
      const table: Table = {
        columns: statement.columnCount ? statement.getColumnNames() : [],
        rows: [],
        cut: false,
      };
      while (statement.step() && !(table.cut = table.rows.length === mostRows)) {
        table.rows.push(statement.get([]) as SqlValue[]);
      }
      return table;
    }),

  inTransaction: () => !sqlite3.capi.sqlite3_get_autocommit(db),

  save() {
    const now = state();
    if (now === savedState || requests.inTransaction()) return null;
    savedState = now;
    return sqlite3.capi.sqlite3_js_db_export(db);
  },

  load(database) {
    deserialize("main", database, sqlite3.capi.SQLITE_DESERIALIZE_RESIZEABLE);
    savedState = state();
  },

  attachLibrary(database) {
    if (db.selectValue("SELECT 1 FROM pragma_database_list WHERE name = 'library'"))
      db.exec("DETACH library");
    if (!database) return;
    db.exec("ATTACH ':memory:' AS library");
    deserialize("library", database, sqlite3.capi.SQLITE_DESERIALIZE_READONLY);
  },
};

const started = start();

async function answer({ name, values }: Message): Promise<Reply> {
  try {
    await started;
    return { result: (requests[name] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    return { error: (error as Error).message.replace(/^SQLITE_\w+: (sqlite3 result code \d+: )?/, "") };
  }
}

self.onmessage = async ({ data }: MessageEvent<Message>) => self.postMessage(await answer(data));
