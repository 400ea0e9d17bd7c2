// Keeps the answers to the present level. The path has a worker to itself, so that it follows at once.
import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import { type Engine, newestOnly, Stopped } from "./engine/engine";
import { type CellValues, type ViewName, VIEWS } from "./engine/protocol";
import { cellAt, type Level, NO_CELL, type Point, pointOf, pointOfSide, sideAt } from "./level/level";
import { change, level, origin, originOf, packedOf, view } from "./state";
import { inPageWords } from "./wording";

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
  /** It has a value for each side of a room, and not for each cell. */
  ofSides: boolean;
  most: number;
  count: number;
  /** In Shortcuts, the few cells with the greatest values, the greatest first. */
  top: number[];
}

/** Where the value of a cell or a side is in an overlay, or NO_CELL; and the reverse. */
export function indexIn({ ofSides }: Overlay, of: Level, point: Point): number {
  const side = sideAt(of, point);
  return ofSides ? side : side === NO_CELL ? cellAt(of, point) : NO_CELL;
}

export const pointIn = ({ ofSides }: Overlay, of: Level, index: number): Point =>
  (ofSides ? pointOfSide : pointOf)(of, index);

export type TradeOff = readonly { breaks: number; length: number }[];

export const path = signal<Answer<Path> | null>(null);
export const fewestBreaks = signal<Answer<number | null> | null>(null);
export const pathCount = signal<Answer<bigint> | null>(null);
export const tradeOff = signal<Answer<TradeOff> | null>(null);
export const overlay = signal<Answer<Overlay> | null>(null);

/** An answer to another level, as opposed to an earlier edit of this one, is never shown. */
export function ofThisLevel<T>(answer: Answer<T> | null): Answer<T> | null {
  return answer && originOf(answer.level) === origin.value ? answer : null;
}

export const shownOverlay = computed(() => {
  const found = ofThisLevel(overlay.value)?.value;
  return found?.view === view.value ? found : undefined;
});

/** The range in which the slider or the plot chose the present k. It stays, so the slider stays under the pointer. */
const heldRange = signal<{ level: Level; mostK: number } | null>(null);

/** The most k in the plot and on its slider. */
export const mostK = computed(() => {
  const fewest = ofThisLevel(fewestBreaks.value)?.value ?? 0;
  return Math.max(heldRange.value?.mostK ?? 0, level.value.k, fewest + 8, 10);
});

function keepRangeOfK(): void {
  effect(() => {
    const held = heldRange.value?.level;
    if (held && (held.k !== level.value.k || originOf(held) !== origin.value)) heldRange.value = null;
  });
}

/** Sets k from the slider or the plot. */
export function chooseK(k: number, gesture?: object): void {
  if (k === level.peek().k) return;
  batch(() => {
    heldRange.value = { level: { ...level.peek(), k }, mostK: mostK.peek() };
    change(heldRange.value.level, gesture);
  });
}

/** Once k is chosen, a range that is far too wide for it is let go. */
export function endChoiceOfK(): void {
  const WIDEST = 8;
  if (level.peek().k * WIDEST < mostK.peek()) heldRange.value = null;
}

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
    answer.value = { level: of, error: inPageWords(error) };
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
  const ofSides = name === "shortcuts" && of.sides !== null;
  const cells = await engine.ask("cells", VIEWS[name].sql, packedOf(of), of.rows, of.cols, ofSides);
  const MOST_LISTED = 5;
  const { values } = cells;
  let [most, count] = [0, 0];
  const top: number[] = [];
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) continue;
    count++;
    most = Math.max(most, values[i]!);
    if (name !== "shortcuts" || values[i]! <= values[top[MOST_LISTED - 1]!]!) continue;
    top.push(i);
    top.sort((a, b) => values[b]! - values[a]!).splice(MOST_LISTED);
  }
  return { ...cells, view: name, ofSides, most, count, top };
}

async function findTradeOff(engine: Engine, of: Level): Promise<TradeOff> {
  const sql = "SELECT breaks, length FROM wallbreak_tradeoff(:level, :k)";
  const { rows } = await engine.ask("table", sql, { level: packedOf(of), k: mostK.peek() }, Infinity);
  return rows.map(([breaks, length]) => ({ breaks: Number(breaks), length: Number(length) }));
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
  keepRangeOfK();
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
