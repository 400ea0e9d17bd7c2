// The user's own walk through the level. wallbreak_route_error judges each move.
import { effect, signal } from "@preact/signals";
import { errands } from "./engine/engine";
import { cellAt, follow, hasGoodEnds, type Level, NO_CELL, STEPS, wallBetween } from "./level/level";
import { complain, level, packed } from "./state";
import { inPageWords } from "./wording";

export interface Game {
  moves: string;
  /** Why the last key did nothing, if it was a move against the rules. */
  bump?: string;
  arrived?: boolean;
}

export const game = signal<Game | null>(null);

/** With the walk's own last cell as the goal, only a move can be at fault. */
const FAULT_SQL = "SELECT wallbreak_route_error(:level, :k, :moves, :row0, :col0, :row1, :col1)";

/** A length is straight + diagonal × √2, so two are equal only if both parts are. */
export function costOf(of: Level, moves: string): { straight: number; diagonal: number; breaks: number } {
  const cost = { straight: 0, diagonal: 0, breaks: 0 };
  follow(of, moves).forEach((point, i, points) => {
    const cell = cellAt(of, point);
    cost[of.moves === "octile" && /\d/.test(moves[i - 1] ?? "") ? "diagonal" : "straight"] += of.costs[cell]!;
    if (i) cost.breaks += wallBetween(of, points[i - 1]!, point).strength;
  });
  return cost;
}

async function judge(moves: string): Promise<Game> {
  const now = level.peek();
  const points = follow(now, moves);
  const last = cellAt(now, points.at(-1)!);
  const [from, to] = [points[0]!, points.at(last === NO_CELL ? 0 : -1)!];
  const ends = { row0: from.row + 1, col0: from.col + 1, row1: to.row + 1, col1: to.col + 1 };
  const [fault] = await errands.ask("row", FAULT_SQL, { level: packed.peek(), k: now.k, moves, ...ends });
  if (fault) return { moves: moves.slice(0, -1), bump: inPageWords(fault) };
  return { moves, arrived: now.goals.includes(last) };
}

/** Keys may come faster than verdicts, so each turn waits for the one before. */
let turns = Promise.resolve();

function takeTurn(movesAfter: (played: Game) => string): void {
  turns = turns
    .then(async () => {
      const played = game.peek();
      const next = played && (await judge(movesAfter(played)));
      if (game.peek() === played) game.value = next;
    })
    .catch(complain);
}

export function playMove(letter: string): void {
  const diagonal = !STEPS[letter]!.includes(0);
  if (!diagonal || level.peek().moves !== "4")
    takeTurn((played) => played.moves + (played.arrived ? "" : letter));
}

export const takeBack = (): void => takeTurn(({ moves }) => moves.slice(0, -1));

export function startGame(): void {
  if (!hasGoodEnds(level.peek()))
    return complain("Place the start and a goal first, with the tools Start and Goal.");
  game.value = { moves: "" };
  takeTurn(({ moves }) => moves);
  document.querySelector<HTMLElement>(".board > canvas")?.focus();
}

export function endGame(): void {
  game.value = null;
}

effect(() => {
  if (level.value) endGame();
});
