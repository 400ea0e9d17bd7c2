// Keeps the answers to the present level. The path has a worker to itself, so that it follows at once.
import { computed, effect, type Signal, signal } from "@preact/signals";
import { type Engine, newestOnly, Stopped } from "./engine/engine";
import { type CellValues, type ViewName, VIEWS } from "./engine/protocol";
import type { Level } from "./level/level";
import { level, packedOf, view } from "./state";

/** An answer stays in sight until the next one comes, so it may be to an earlier level. */
export interface Answer<T> {
  level: Level;
  value?: T;
  error?: string;
}

export interface Path {
  length: number | null;
  breaks: number | null;
  moves: string | null;
}

export interface Overlay extends CellValues {
  view: ViewName;
  most: number;
  count: number;
}

export interface TradeOff {
  mostK: number;
  points: { breaks: number; length: number }[];
}

export const path = signal<Answer<Path> | null>(null);
export const fewestBreaks = signal<Answer<number | null> | null>(null);
export const pathCount = signal<Answer<bigint> | null>(null);
export const tradeOff = signal<Answer<TradeOff> | null>(null);
export const overlay = signal<Answer<Overlay> | null>(null);

/** The overlay, if it is of the chosen view and fits the level. */
export const shownOverlay = computed(() => {
  const { rows, cols } = overlay.value?.level ?? {};
  const fits = rows === level.value.rows && cols === level.value.cols;
  return fits && overlay.value?.value?.view === view.value ? overlay.value.value : undefined;
});

/** Returns whether the level is still the one to work on. */
async function settle<T>(
  answer: Signal<Answer<T> | null>,
  of: Level,
  find: () => Promise<T>,
): Promise<boolean> {
  try {
    answer.value = { level: of, value: await find() };
  } catch (error) {
    if (error instanceof Stopped) return false;
    answer.value = { level: of, error: (error as Error).message };
  }
  return of === level.peek();
}

async function findPath(engine: Engine, of: Level): Promise<Path> {
  const sql = "SELECT length, breaks, moves, error FROM wallbreak_score(:level)";
  const [length, breaks, moves, error] = await engine.ask("row", sql, { level: packedOf(of) });
  if (error) throw new Error(error as string);
  return { length, breaks, moves } as Path;
}

async function findOverlay(engine: Engine, of: Level, name: ViewName): Promise<Overlay> {
  const cells = await engine.ask("cells", VIEWS[name].sql, packedOf(of), of.rows, of.cols);
  let [most, count] = [0, 0];
  for (let i = 0; i < cells.values.length; i++) {
    if (cells.values[i]! >= 0) count++;
    if (cells.values[i]! > most) most = cells.values[i]!;
  }
  return { ...cells, view: name, most, count };
}

/** The plot goes some way past the fewest breaks, and at least to k. */
async function findTradeOff(engine: Engine, of: Level): Promise<TradeOff> {
  const mostK = Math.max((fewestBreaks.peek()?.value ?? 0) + 8, 10, of.k);
  const sql = "SELECT breaks, length FROM wallbreak_tradeoff(:level, :k)";
  const { rows } = await engine.ask("table", sql, { level: packedOf(of), k: mostK }, Infinity);
  return {
    mostK,
    points: rows.map(([breaks, length]) => ({ breaks: Number(breaks), length: Number(length) })),
  };
}

async function findFigures(engine: Engine, of: Level): Promise<void> {
  const ask = async (sql: string) => (await engine.ask("row", sql, { level: packedOf(of) }))[0];
  const fewest = async () => (await ask("SELECT wallbreak_min_breaks(:level)")) as number | null;
  const count = async () => BigInt((await ask("SELECT wallbreak_count(:level)")) as number);
  if (!(await settle(fewestBreaks, of, fewest)) || !(await settle(pathCount, of, count))) return;
  await settle(tradeOff, of, () => findTradeOff(engine, of));
}

export function keepAnswering(): void {
  const [forPath, forFigures, forOverlay] = [newestOnly(), newestOnly(), newestOnly()];
  effect(() => {
    const of = level.value;
    forPath(async (engine) => void (await settle(path, of, () => findPath(engine, of))));
    forFigures((engine) => findFigures(engine, of));
  });
  effect(() => {
    const [of, name] = [level.value, view.value];
    if (name === "path") return;
    forOverlay(async (engine) => void (await settle(overlay, of, () => findOverlay(engine, of, name))));
  });
}
