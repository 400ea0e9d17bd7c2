// What the page may ask of a worker, and the queries behind it.
import type { Packed } from "../level/packed";

/** Those of wallbreak_puzzle, by name. */
export type Options = Readonly<Record<string, string>>;

export type SqlValue = string | number | bigint | Uint8Array | null;
export type Parameters = Readonly<Record<string, SqlValue>>;

export interface Table {
  columns: string[];
  rows: SqlValue[][];
  /** There were more rows than these. */
  cut: boolean;
}

/** A number for each cell, NaN where a view has no row; and the code of any move's letter. */
export interface CellValues {
  values: Float64Array;
  moves: Uint8Array;
}

export interface Requests {
  /** The first row of one statement, or none. */
  row(sql: string, parameters: Parameters): SqlValue[];
  /** For a query of row and col, and perhaps a number and a move. With `ofSides`, the move names a side. */
  cells(sql: string, level: Packed, rows: number, cols: number, ofSides: boolean): CellValues;
  /** Cuts a text into its statements. */
  statements(sql: string): string[];
  table(sql: string, parameters: Parameters, mostRows: number): Table;
  inTransaction(): boolean;
  /** The database, if a change has been committed since the last time. */
  save(): Uint8Array<ArrayBuffer> | null;
  load(database: Uint8Array): void;
  /** Makes a database the schema `library`, which cannot be written, or removes that. */
  attachLibrary(database: Uint8Array | undefined): void;
}

export interface Message<Name extends keyof Requests = keyof Requests> {
  name: Name;
  values: unknown[];
}

export type Reply = { result: unknown } | { error: string };

export type ViewName = "path" | "distances" | "flow" | "best" | "shortcuts";

export const VIEWS: Readonly<Record<ViewName, { title: string; about: string; sql: string }>> = {
  path: {
    title: "Path",
    about: "The shortest path that breaks at most k walls.",
    sql: "SELECT length, breaks, moves\nFROM wallbreak_score(:level);",
  },
  distances: {
    title: "Distances",
    about: "The length of the shortest path from the start to each cell.",
    sql: "SELECT row, col, length\nFROM wallbreak_distances(:level);",
  },
  flow: {
    title: "Flow",
    about:
      "From each cell, the first move of its best path to a goal. Each arrow assumes that all k breaks are left.",
    sql: "SELECT row, col, length, move\nFROM wallbreak_flow(:level);",
  },
  best: {
    title: "All best paths",
    about: "Every cell that lies on some shortest path.",
    sql: "SELECT row, col\nFROM wallbreak_best_cells(:level);",
  },
  shortcuts: {
    title: "Shortcuts",
    about: "Each wall whose removal would shorten the path, and what that saves.",
    sql: "-- Where there is no path yet, the number is minus the length.\nSELECT row, col, ifnull(saves, -length) AS saves, side\nFROM wallbreak_shortcuts(:level);",
  },
};

export const EXAMPLES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Object.values(VIEWS).map(({ title, sql }) => [`The view “${title}”`, sql])),
  "The trade-off": "SELECT breaks, length\nFROM wallbreak_tradeoff(:level, 20);",
  "The fewest breaks, and the count": "SELECT wallbreak_min_breaks(:level), wallbreak_count(:level);",
  "Each step of the path": "SELECT *\nFROM wallbreak_path(:level);",
  "The path as a drawing": "SELECT wallbreak_svg(:level);",
  "The path as text": "SELECT wallbreak_draw(:level);",
  "The hardest of 100 random levels":
    "WITH RECURSIVE seeds(seed) AS (SELECT 1 UNION ALL SELECT seed + 1 FROM seeds LIMIT 100),\n" +
    "  levels AS (SELECT seed, wallbreak_puzzle(wallbreak_random(15, 25, 40, seed), 'k', 2) AS level FROM seeds)\n" +
    "SELECT seed, wallbreak(level) AS length, level\nFROM levels ORDER BY length DESC LIMIT 5;",
};
