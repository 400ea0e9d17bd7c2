// The four figures that are always in sight.
import type { JSX } from "preact";
import { type Answer, fewestBreaks, ofThisLevel, path, pathCount } from "../answers";
import { formatLength } from "../board/marks";
import { level } from "../state";

const MOST_COUNT = 2n ** 63n - 1n;

function formatCount(count: bigint): string {
  if (count < 10_000_000n) return count.toLocaleString("en");
  return `${count === MOST_COUNT ? "≥ " : ""}${Number(count).toExponential(1).replace("+", "")}`;
}

function Figure<T>(props: {
  title: string;
  answer: Answer<T> | null;
  show: (value: T) => string;
}): JSX.Element {
  const { title, show } = props;
  const answer = ofThisLevel(props.answer);
  return (
    <div title={answer?.error}>
      <dt>{title}</dt>
      <dd aria-busy={answer?.level !== level.value}>
        {!answer ? "…" : answer.error ? "–" : show(answer.value as T)}
      </dd>
    </div>
  );
}

export function Figures(): JSX.Element {
  return (
    <dl class="figures">
      <Figure
        title="Length"
        answer={path.value}
        show={({ length }) => (length ? formatLength(length) : "no path")}
      />
      <Figure title="Breaks" answer={path.value} show={({ breaks }) => String(breaks ?? "–")} />
      <Figure title="Fewest breaks" answer={fewestBreaks.value} show={(fewest) => String(fewest ?? "–")} />
      <Figure title="Best paths" answer={pathCount.value} show={formatCount} />
    </dl>
  );
}

export const breaksText = (count: number): string => `${count} break${count === 1 ? "" : "s"}`;
