// Length against k, as steps: a length holds until a further break buys a shorter one.
import type { JSX } from "preact";
import { chooseK, endChoiceOfK, mostK, ofThisLevel, tradeOff } from "../answers";
import { formatLength } from "../board/marks";
import type { Level } from "../level/level";
import { isPlaying } from "../play";
import { level } from "../state";
import { breaksText } from "./Figures";

const [WIDTH, LEFT, RIGHT, TOP, BOTTOM] = [300, 8, 292, 18, 92];
const LETTER = { width: 7, height: 12 };
const LABEL_GAP = 8;

/** The curve does not depend on k. */
const hasSameCurve = (a: Level, b: Level) =>
  (Object.keys(a) as (keyof Level)[]).every((part) => part === "k" || a[part] === b[part]);

interface Label {
  x: number;
  y: number;
  text: string;
  breaks: number;
}

/** Moves each label inside the plot, and leaves out those that would cover an earlier one. */
function placeLabels(wanted: Label[]): Label[] {
  const placed: Label[] = [];
  const end = ({ x, text }: Label) => x + LETTER.width * text.length + LABEL_GAP;
  for (const { x, y, text, breaks } of wanted) {
    const label = { x: Math.min(x + 5, WIDTH - LETTER.width * text.length), y: y - 6, text, breaks };
    const covers = (other: Label) =>
      Math.abs(other.y - label.y) < LETTER.height && other.x < end(label) && label.x < end(other);
    if (!placed.some(covers)) placed.push(label);
  }
  return placed;
}

export function Plot(): JSX.Element {
  const { k } = level.value;
  const answer = ofThisLevel(tradeOff.value);
  const points = (answer?.value ?? []).filter(({ breaks }) => breaks <= mostK.value);
  const isCurrent =
    answer && hasSameCurve(answer.level, level.value) && (answer.level.k >= k || k < mostK.value);
  const [longest, shortest] = [points[0]?.length ?? 0, points.at(-1)?.length ?? 0];
  const x = (breaks: number) => LEFT + ((RIGHT - LEFT) * breaks) / mostK.value;
  const y = (length: number) =>
    BOTTOM - 8 - ((BOTTOM - 8 - TOP) * (length - shortest)) / (longest - shortest || 1);
  const steps = points.map(
    ({ breaks, length }, i) => `${i ? "H" : "M"}${x(breaks)}${i ? "V" : " "}${y(length)}`,
  );
  const now = points.findLast(({ breaks }) => breaks <= k);
  const told = points
    .slice(0, 12)
    .map(({ breaks, length }) => `${formatLength(length)} with ${breaksText(breaks)}`);
  const labels = placeLabels(
    [now, points.at(-1), ...points.slice(0, 200)]
      .filter((point) => point !== undefined)
      .map(({ breaks, length }) => ({ x: x(breaks), y: y(length), text: formatLength(length), breaks })),
  );
  const choose = (event: MouseEvent, chosen: number) => {
    event.stopPropagation();
    if (isPlaying.peek()) return;
    chooseK(chosen);
    endChoiceOfK();
  };
  const chooseByPlace = (event: MouseEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const share = (((event.clientX - left) * WIDTH) / width - LEFT) / (RIGHT - LEFT);
    choose(event, Math.round(Math.min(Math.max(share, 0), 1) * mostK.value));
  };
  return (
    <svg
      class="plot"
      viewBox={`0 0 ${WIDTH} 108`}
      role="img"
      aria-label={`Lengths: ${told.join(", ") || "none"}`}
      aria-busy={!isCurrent}
      aria-disabled={isPlaying.value}
      onClick={chooseByPlace}
    >
      <path class="axis" d={`M${LEFT} ${BOTTOM}H${RIGHT}`} />
      <path class="axis now" d={`M${x(k)} ${TOP}V${BOTTOM}`} />
      {points.length > 0 && <path class="steps" d={`${steps.join("")}H${RIGHT}`} />}
      {points.length <= 40 &&
        points.map(({ breaks, length }) => <circle key={breaks} cx={x(breaks)} cy={y(length)} r={3} />)}
      {now && <circle class="now" cx={x(k)} cy={y(now.length)} r={5} />}
      {labels.map(({ x, y, text, breaks }) => (
        <text key={breaks} class="length" x={x} y={y} onClick={(event) => choose(event, breaks)}>
          {text}
        </text>
      ))}
      <text x={LEFT - 3} y={106}>
        0
      </text>
      <text x={WIDTH / 2} y={106} text-anchor="middle">
        length for each k
      </text>
      <text x={WIDTH} y={106} text-anchor="end">
        {mostK.value}
      </text>
    </svg>
  );
}
