import type { JSX } from "preact";
import { formatLength } from "../board/marks";
import { MOVE_NAMES } from "../level/level";
import { type Game, playMove, startGame, takeBack } from "../play";
import { level } from "../state";

// prettier-ignore
const PAD = [["7", "↖"], ["U", "↑"], ["9", "↗"], ["L", "←"], ["R", "→"], ["1", "↙"], ["D", "↓"], ["3", "↘"]] as const;

function verdict({ moves, length, bump, arrived }: Game): string {
  const keys = level.value.moves === "4" ? "the arrow keys" : "the arrow keys, and Q, E, Z and C";
  if (!arrived) return bump ?? `Walk to a goal with ${keys}.`;
  const { best, mistake } = arrived;
  if (!mistake) return `A best path! Your length is ${formatLength(length)}.`;
  const excess = formatLength(length - best);
  return (
    `Your length is ${formatLength(length)}, which is ${excess === "0" ? "a little" : excess} more than the best. ` +
    `You left the best paths with move ${mistake}, ${MOVE_NAMES[moves[mistake - 1]!]!.toLowerCase()}.`
  );
}

export function PlayBar({ game }: { game: Game }): JSX.Element {
  return (
    <div class="toolbar">
      <p class="verdict" role="status">
        {verdict(game)}
      </p>
      <p class="progress">
        Length so far <b>{formatLength(game.length)}</b> · Breaks left <b>{level.value.k - game.breaks}</b>
      </p>
      <div class="row">
        {PAD.filter(([letter]) => level.value.moves !== "4" || /\D/.test(letter)).map(([letter, sign]) => (
          <button key={letter} aria-label={MOVE_NAMES[letter]} onClick={() => playMove(letter)}>
            {sign}
          </button>
        ))}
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
