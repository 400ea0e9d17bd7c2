import type { JSX } from "preact";
import { path } from "../answers";
import { formatLength } from "../board/marks";
import { type Game, playMove, startGame, takeBack } from "../play";
import { level } from "../state";

// prettier-ignore
const PAD = [
  ["7", "↖", "Up and left"], ["U", "↑", "Up"], ["9", "↗", "Up and right"],
  ["L", "←", "Left"], ["R", "→", "Right"],
  ["1", "↙", "Down and left"], ["D", "↓", "Down"], ["3", "↘", "Down and right"],
] as const;

function verdict({ moves, fault, length }: Game): string {
  const best = path.value?.value?.length;
  if (fault) return `Your first fault: ${fault}.`;
  if (length === undefined) {
    const keys = level.value.moves === "4" ? "the arrow keys" : "the arrow keys, and Q, E, Z and C";
    return moves
      ? `${moves.length} move${moves.length > 1 ? "s" : ""} so far.`
      : `Walk to a goal with ${keys}.`;
  }
  const excess = best ? formatLength(length - best) : "…";
  if (excess === "0") return `A best path! Your length is ${formatLength(length)}.`;
  return `Your length is ${formatLength(length)}, which is ${excess} more than the best.`;
}

export function PlayBar({ game }: { game: Game }): JSX.Element {
  return (
    <div class="toolbar">
      <p class="verdict" role="status">
        {verdict(game)}
      </p>
      <div class="row">
        {PAD.filter(([letter]) => level.value.moves !== "4" || /\D/.test(letter)).map(
          ([letter, sign, name]) => (
            <button key={letter} aria-label={name} onClick={() => playMove(letter)}>
              {sign}
            </button>
          ),
        )}
        <span class="spacer" />
        <button disabled={!game.moves} onClick={takeBack} title="Backspace">
          Back
        </button>
        <button disabled={!game.moves} onClick={startGame}>
          Again
        </button>
      </div>
    </div>
  );
}
