// localStorage and sessionStorage, which alone can still be written when the page closes.

/** Gives undefined if the browser refuses them, or if one is full. */
export function withStorage<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
