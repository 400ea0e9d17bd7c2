// localStorage, which alone can still be written when the page closes.

/** Gives undefined if the browser refuses, or if localStorage is full. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
