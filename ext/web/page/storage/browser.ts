// The browser's stores, any of which it may refuse.
import { createStore, type UseStore } from "idb-keyval";

/**
 * For localStorage and sessionStorage, which alone can still be written when the page closes. Gives
 * undefined if the browser refuses them, or if one is full.
 */
export function withStorage<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A browser that refuses IndexedDB throws at once. This store gives a rejected promise instead. */
function storeOf(database: string, name: string): UseStore {
  const store = createStore(database, name);
  return async (mode, use) => store(mode, use);
}

export const levelStore = storeOf("wallbreak-levels", "levels");

/** Holds the console's database and the library. */
export const databaseStore = storeOf("keyval-store", "keyval");
