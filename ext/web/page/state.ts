// What the user has made and chosen. All else on the page follows from it.
import { batch, computed, effect, signal } from "@preact/signals";
import { readPuzzle, Stopped } from "./engine/engine";
import { type Options, type SqlValue, type ViewName, VIEWS } from "./engine/protocol";
import type { Level } from "./level/level";
import { pack, type Packed, unpack } from "./level/packed";
import { inPageWords } from "./wording";

export type Tool = "wall" | "strong" | "hard" | "cost" | "erase" | "start" | "goal" | "pan";

const USUAL_K = 1;

/** The page shows nothing until `replaceLevel` has set it. */
export const level = signal(undefined as unknown as Level);
export const packed = computed(() => packedOf(level.value));

let lastPacked: [Level, Packed] | undefined;

/** Several workers ask for the same level in turn. */
export function packedOf(of: Level): Packed {
  if (lastPacked?.[0] !== of) lastPacked = [of, pack(of)];
  return lastPacked[1];
}

export const view = signal<ViewName>("path");
export const tool = signal<Tool>("wall");
export const brush = signal({ width: 1, strength: 2, cost: 3 });
export const sqlText = signal(VIEWS.path.sql);

/** A button in a notice. */
export interface Offer {
  label: string;
  take: () => void;
}

export interface Notice {
  text: string;
  bad: boolean;
  /** The notice goes once this gives false. */
  holds: () => boolean;
  offer?: Offer;
}

export const notice = signal<Notice | null>(null);

effect(() => {
  if (notice.value && !notice.value.holds()) notice.value = null;
});

export const past = signal<readonly Level[]>([]);
export const future = signal<readonly Level[]>([]);

/** What a level shares with its edits. Opening, generating or resizing one gives it a new origin. */
export interface Origin {
  readonly id: string;
  name: string;
  readonly opened: Level;
  /** What the last edit gave. Undo and Redo are no edits. */
  newest: Level;
}

const origins = new WeakMap<Level, Origin>();

export const originOf = (of: Level): Origin => origins.get(of)!;
export const origin = computed(() => originOf(level.value));

let lastGesture: unknown;

/** Changes with the same `gesture`, such as those of one stroke, are undone together. */
export function change(next: Level, gesture: unknown = Symbol()): void {
  const HISTORY_CELLS = 60_000_000;
  const now = level.peek() as Level | undefined;
  if (next === now) return;
  if (now && !origins.has(next)) origins.set(next, originOf(now));
  originOf(next).newest = next;
  batch(() => {
    if (now && gesture !== lastGesture) {
      past.value = [...past.value, now].slice(-Math.min(1000, Math.ceil(HISTORY_CELLS / now.walls.length)));
    }
    future.value = [];
    level.value = next;
  });
  lastGesture = gesture;
}

/** Whether the present changes may yet be taken back as if they had not been. They are not stored until then. */
export const isTentative = signal(false);

/** Gives the function that ends the tentative changes, and keeps or drops them. */
export function beginTentative(): (keep: boolean) => void {
  const before = { level: level.peek(), past: past.peek(), future: future.peek() };
  const { newest } = origin.peek();
  isTentative.value = true;
  return (keep) =>
    batch(() => {
      isTentative.value = false;
      if (keep || origin.peek() !== originOf(before.level)) return;
      origin.peek().newest = newest;
      [level.value, past.value, future.value] = [before.level, before.past, before.future];
    });
}

function travel(from: typeof past, to: typeof past): void {
  const next = from.value.at(-1);
  if (!next) return;
  lastGesture = undefined;
  batch(() => {
    to.value = [...to.value, level.value];
    from.value = from.value.slice(0, -1);
    level.value = next;
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

/** What a level that is opened takes from the page, unless it has its own. */
export function pageRules(): Pick<Level, "k" | "corners"> {
  return level.peek() ?? { k: USUAL_K, corners: null };
}

export async function readLevel(input: SqlValue, options: Options = {}): Promise<Level> {
  return unpack(await readPuzzle(input, options), pageRules());
}

export function replaceLevel(next: Level, name: string): void {
  origins.set(next, { id: Math.random().toString(36), name, opened: next, newest: next });
  batch(() => {
    notice.value = null;
    change(next);
  });
}

export function tell(text: string, holds: Notice["holds"], offer?: Offer): void {
  notice.value = { text, bad: false, holds, offer };
}

/** The complaint stays until it is dismissed, or another level is opened. */
export function complain(error: unknown): void {
  if (!(error instanceof Stopped)) notice.value = { text: inPageWords(error), bad: true, holds: () => true };
}
