// The control for k with the plot of the trade-off, and the choice of moves.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { chooseK, endChoiceOfK, mostK } from "../answers";
import { cornersOf, MOST_K, type Moves } from "../level/level";
import { isPlaying } from "../play";
import { change, level } from "../state";
import { Choice, Whole } from "./controls";
import { Plot } from "./Plot";

const setK = (k: number, gesture: object): void => change({ ...level.value, k }, gesture);

/** They cannot be changed during a game, since that would end it. */
export function Rules(): JSX.Element {
  const { k, moves, sides } = level.value;
  /** One drag of the slider is undone as one. */
  const drag = useRef({});
  return (
    <fieldset aria-label="Rules" disabled={isPlaying.value}>
      <div class="row">
        <h2>Breaks allowed</h2>
        <span class="spacer" />
        <Whole label="k" value={k} least={0} most={MOST_K} onChange={setK} partOf={level.value} />
      </div>
      <Plot />
      <input
        type="range"
        class="under-plot"
        aria-label="Breaks allowed"
        min={0}
        max={mostK.value}
        value={k}
        onInput={(event) => chooseK(event.currentTarget.valueAsNumber, drag.current)}
        onChange={() => ((drag.current = {}), endChoiceOfK())}
      />
      <h2>{sides ? "Moves: four, among thin walls" : "Moves"}</h2>
      <Choice<Moves>
        label="Moves"
        value={moves}
        disabled={sides !== null}
        onChoose={(chosen) => change({ ...level.value, moves: chosen })}
        options={[
          ["4", "Four"],
          ["8", "Eight"],
          ["octile", "Octile (√2)"],
        ]}
      />
      <h2>Walls beside a diagonal move</h2>
      <Choice
        label="Corners"
        value={String(cornersOf(level.value))}
        disabled={moves === "4"}
        onChoose={(chosen) => change({ ...level.value, corners: Number(chosen) })}
        options={[
          ["0", "None"],
          ["1", "One"],
          ["2", "Two"],
        ]}
      />
    </fieldset>
  );
}
