import type { JSX } from "preact";
import { path } from "../answers";
import { formatLength } from "../board/marks";
import { MOVE_NAMES } from "../level/level";
import { costOf, type Game, playMove, startGame, takeBack } from "../play";
import { level } from "../state";

// prettier-ignore
const PAD = [["7", "↖"], ["U", "↑"], ["9", "↗"], ["L", "←"], ["R", "→"], ["1", "↙"], ["D", "↓"], ["3", "↘"]] as const;

const lengthOf = ({ straight, diagonal }: ReturnType<typeof costOf>) => straight + diagonal * Math.SQRT2;

function verdict({ moves, bump, arrived }: Game): string {
  const keys = level.value.moves === "4" ? "the arrow keys" : "the arrow keys, and Q, E, Z and C";
  if (!arrived) return bump ?? `Walk to a goal with ${keys}.`;
  const best = path.value?.level === level.value ? path.value.value?.moves : undefined;
  if (typeof best !== "string") return "You have arrived.";
  const [own, least] = [costOf(level.value, moves), costOf(level.value, best)];
  const length = formatLength(lengthOf(own));
  if (own.straight === least.straight && own.diagonal === least.diagonal)
    return `A best path! Your length is ${length}.`;
  const excess = formatLength(lengthOf(own) - lengthOf(least));
  return `Your length is ${length}, which is ${excess === "0" ? "a little" : excess} more than the best.`;
}

export function PlayBar({ game }: { game: Game }): JSX.Element {
  const cost = costOf(level.value, game.moves);
  return (
    <div class="toolbar">
      <p class="verdict" role="status">
        {verdict(game)}
      </p>
      <p class="progress">
        Length so far <b>{formatLength(lengthOf(cost))}</b> · Breaks left <b>{level.value.k - cost.breaks}</b>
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
