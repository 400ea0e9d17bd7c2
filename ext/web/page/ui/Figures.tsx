// The four figures that are always in sight, and what to do if there is no path.
import type { JSX } from "preact";
import { type Answer, fewestBreaks, path, pathCount } from "../answers";
import { formatLength } from "../board/marks";
import { change, level } from "../state";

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
  const { title, answer, show } = props;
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

export function Obstacle(): JSX.Element | null {
  const answer = path.value;
  const fewest = fewestBreaks.value?.value;
  if (answer?.error)
    return (
      <p class="notice bad" role="alert">
        {answer.error}
      </p>
    );
  if (!answer || answer.value?.length || fewest === undefined) return null;
  if (fewest === null)
    return (
      <p class="notice" role="status">
        No path: no number of breaks would give one.
      </p>
    );
  if (fewest <= answer.level.k) return null;
  return (
    <p class="notice" role="status">
      No path with {breaksText(answer.level.k)}. It takes {fewest}.
      <button onClick={() => change({ ...level.value, k: fewest })}>Allow {breaksText(fewest)}</button>
    </p>
  );
}
