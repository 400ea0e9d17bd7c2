// The user's own walk through the level. wallbreak_grade judges each move.
import { computed, effect, signal } from "@preact/signals";
import { errands } from "./engine/engine";
import { hasGoodEnds, STEPS } from "./level/level";
import { complain, level, packed, tell } from "./state";

/** The verdicts of wallbreak_grade for a move against the rules. */
export type Fault = "outside" | "hard_wall" | "corner" | "no_break";

export interface Game {
  moves: string;
  length: number;
  breaks: number;
  /** The last move, if it was against the rules and so did nothing. */
  bump?: { letter: string; fault: Fault };
  /** On a goal: the best length, and the number of the move that left the best paths, if any did. */
  arrived?: { best: number; mistake: number | null };
}

export const game = signal<Game | null>(null);
export const isPlaying = computed(() => game.value !== null);

async function grade<Row>(columns: string, moves: string): Promise<Row> {
  const sql = `SELECT ${columns} FROM wallbreak_grade(:level, NULL, :moves)`;
  return (await errands.ask("row", sql, { level: packed.peek(), moves })) as Row;
}

/** The columns of each move take no search. Those of the arrival do. */
async function judge(moves: string): Promise<Game> {
  type Walk = [number, number, number | null, string | null];
  const [length, breaks, fault, error] = await grade<Walk>("length, breaks, fault, error", moves);
  if (fault) {
    const [verdict] = await grade<[Fault]>("verdict", moves);
    const bump = { letter: moves[fault - 1]!, fault: verdict };
    return { moves: moves.slice(0, fault - 1), length, breaks, bump };
  }
  if (error) return { moves, length, breaks };
  const [best, mistake] = await grade<[number, number | null]>("best, mistake", moves);
  return { moves, length, breaks, arrived: { best, mistake } };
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
    return tell("To play, place the start and a goal first.", () => !hasGoodEnds(level.value));
  game.value = { moves: "", length: 0, breaks: 0 };
  takeTurn(({ moves }) => moves);
  document.querySelector<HTMLElement>(".board > canvas")?.focus();
}

export function endGame(): void {
  game.value = null;
}

effect(() => {
  if (level.value) endGame();
});
