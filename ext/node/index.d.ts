/** A connection of better-sqlite3, or one of node:sqlite that was opened with `allowExtension`. */
export interface Database {
  loadExtension(path: string): unknown;
}

/** Gives a connection the wallbreak functions. */
export function load(db: Database): void;

/** The extension's file. Throws if the package has none for this platform. */
export function getLoadablePath(): string;

/** The cells in row order: lengths, or the character codes of moves. */
export interface GridArray {
  data: Float64Array | Uint8Array;
  shape: [rows: number, cols: number];
}

/** Turns what wallbreak_array gave into a typed array with its shape. */
export function array(blob: Uint8Array): GridArray;

/** Turns 0 and 1 in row order, where 1 is a wall, into a value to bind as a grid. */
export function grid(cells: ArrayLike<number>, cols: number): Uint8Array;
