// The user's own walk through the level. wallbreak_route_error judges each move.
import { effect, signal } from "@preact/signals";
import { errands } from "./engine/engine";
import { cellAt, follow, NO_CELL, STEPS } from "./level/level";
import { complain, level, packed } from "./state";

export interface Game {
  moves: string;
  /** The message for the last move, if that is against the rules. */
  fault?: string;
  /** Once the walk is on a goal. */
  length?: number;
}

export const game = signal<Game | null>(null);

/** With the walk's own last cell as the goal, only a move can be at fault. */
const FAULT_SQL = "SELECT wallbreak_route_error(:level, :k, :moves, :row0, :col0, :row1, :col1)";

const LENGTH_SQL = `SELECT total(c.cell_cost * (step.value ->> 2))
  FROM json_each(:steps) step CROSS JOIN wallbreak_cells(:level) c
  ON c.row = step.value ->> 0 AND c.col = step.value ->> 1`;

async function judge(moves: string): Promise<Game> {
  const now = level.peek();
  const points = follow(now, moves);
  const last = cellAt(now, points.at(-1)!);
  const [from, to] = [points[0]!, points.at(last === NO_CELL ? 0 : -1)!];
  const ends = { row0: from.row + 1, col0: from.col + 1, row1: to.row + 1, col1: to.col + 1 };
  const [fault] = await errands.ask("row", FAULT_SQL, { level: packed.peek(), k: now.k, moves, ...ends });
  if (fault) return { moves, fault: fault as string };
  if (!now.goals.includes(last)) return { moves };
  const share = (i: number) => (now.moves === "octile" && /\d/.test(moves[i - 1] ?? "") ? Math.SQRT2 : 1);
  const steps = JSON.stringify(points.map(({ row, col }, i) => [row + 1, col + 1, share(i)]));
  const [length] = await errands.ask("row", LENGTH_SQL, { level: packed.peek(), steps });
  return { moves, length: length as number };
}

export function isOver(played: Game): boolean {
  return played.fault !== undefined || played.length !== undefined;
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
    takeTurn((played) => played.moves + (isOver(played) ? "" : letter));
}

export const takeBack = (): void => takeTurn(({ moves }) => moves.slice(0, -1));

export function startGame(): void {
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
