// The control for k with the plot of the trade-off, and the choice of moves.
import type { JSX } from "preact";
import { type TradeOff, tradeOff } from "../answers";
import { formatLength } from "../board/marks";
import { MOST_K, type Moves } from "../level/level";
import { change, level } from "../state";
import { Choice, Whole } from "./controls";
import { breaksText } from "./Figures";

const setK = (k: number): void => change({ ...level.value, k }, setK);

/** Length against k, as steps: a length holds until a further break buys a shorter one. */
function Plot({ points, mostK, k }: TradeOff & { k: number }): JSX.Element {
  const [left, right, top, bottom] = [46, 290, 14, 86];
  const [longest, shortest] = [points[0]?.length ?? 0, points.at(-1)?.length ?? 0];
  const x = (breaks: number) => left + ((right - left) * breaks) / mostK;
  const y = (length: number) =>
    bottom - 8 - ((bottom - 8 - top) * (length - shortest)) / (longest - shortest || 1);
  const steps = points.map(
    ({ breaks, length }, i) => `${i ? "H" : "M"}${x(breaks)}${i ? "V" : " "}${y(length)}`,
  );
  const now = points.findLast(({ breaks }) => breaks <= k);
  const told = points
    .slice(0, 12)
    .map(({ breaks, length }) => `${formatLength(length)} with ${breaksText(breaks)}`);
  return (
    <svg class="plot" viewBox="0 0 300 104" role="img" aria-label={`Lengths: ${told.join(", ") || "none"}`}>
      <path class="axis" d={`M${left} ${top - 8}V${bottom}H${right}`} />
      <path class="axis now" d={`M${x(k)} ${top - 8}V${bottom}`} />
      {points.length > 0 && <path class="steps" d={`${steps.join("")}H${right}`} />}
      {points.length <= 40 &&
        points.map(({ breaks, length }, i) => (
          <circle key={breaks} cx={x(breaks)} cy={y(length)} r={3}>
            <title>{told[i]}</title>
          </circle>
        ))}
      {now && <circle class="now" cx={x(k)} cy={y(now.length)} r={6} />}
      {[...new Set([longest, shortest])].filter(Boolean).map((length) => (
        <text key={length} x={left - 9} y={y(length) + 4} text-anchor="end">
          {Math.round(length * 10) / 10}
        </text>
      ))}
      <text x={left} y={101} text-anchor="middle">
        0
      </text>
      <text x={(left + right) / 2} y={101} text-anchor="middle">
        length for each k
      </text>
      <text x={right + 6} y={101} text-anchor="end">
        {mostK}
      </text>
    </svg>
  );
}

export function Rules(): JSX.Element {
  const { k, moves, corners } = level.value;
  const points = tradeOff.value?.value?.points ?? [];
  const mostK = Math.max(tradeOff.value?.value?.mostK ?? 10, k);
  const chooseMoves = (chosen: Moves) =>
    change({ ...level.value, moves: chosen, corners: chosen === "octile" ? 0 : 2 });
  return (
    <section aria-label="Rules">
      <div class="row">
        <h2>Breaks allowed</h2>
        <span class="spacer" />
        <Whole label="k" value={k} least={0} most={MOST_K} onChange={setK} />
      </div>
      <Plot points={points} mostK={mostK} k={k} />
      <input
        type="range"
        class="under-plot"
        aria-label="Breaks allowed"
        min={0}
        max={mostK}
        value={k}
        onInput={(event) => setK(event.currentTarget.valueAsNumber)}
      />
      <h2>Moves</h2>
      <Choice<Moves>
        label="Moves"
        value={moves}
        onChoose={chooseMoves}
        options={[
          ["4", "Four"],
          ["8", "Eight"],
          ["octile", "Octile (√2)"],
        ]}
      />
      <h2>Walls beside a diagonal move</h2>
      <Choice
        label="Corners"
        value={String(corners)}
        disabled={moves === "4"}
        onChoose={(chosen) => change({ ...level.value, corners: Number(chosen) })}
        options={[
          ["0", "None"],
          ["1", "One"],
          ["2", "Two"],
        ]}
      />
    </section>
  );
}
