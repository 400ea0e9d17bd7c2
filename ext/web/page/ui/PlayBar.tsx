import type { JSX } from "preact";
import { formatLength } from "../board/marks";
import { MOVE_NAMES } from "../level/level";
import { type Fault, type Game, playMove, startGame, takeBack } from "../play";
import { level } from "../state";

// prettier-ignore
const PAD = [["7", "↖"], ["U", "↑"], ["9", "↗"], ["L", "←"], ["R", "→"], ["1", "↙"], ["D", "↓"], ["3", "↘"]] as const;

const FAULTS: Readonly<Record<Fault, string>> = {
  outside: "it would leave the level",
  hard_wall: "a hard wall is in the way",
  corner: "“Walls beside a diagonal move” forbids it",
  no_break: "you have too few breaks left for that wall",
};

function controls(): string {
  if (matchMedia("(pointer: coarse)").matches) return "the arrow buttons";
  return level.value.moves === "4" ? "the arrow keys" : "the arrow keys, and Q, E, Z and C";
}

function verdict({ moves, length, bump, arrived }: Game): string {
  if (bump) return `You cannot go ${MOVE_NAMES[bump.letter]!.toLowerCase()}: ${FAULTS[bump.fault]}.`;
  if (!arrived) return `Walk to a goal with ${controls()}.`;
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
