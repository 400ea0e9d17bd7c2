/** A connection of better-sqlite3, or one of node:sqlite that was opened with `allowExtension`. */
export interface Database {
  loadExtension(path: string): unknown;
}

/** Gives a connection the wallbreak functions. */
export function load(db: Database): void;

/** The extension's file. Throws if the package has none for this platform. */
export function getLoadablePath(): string;
