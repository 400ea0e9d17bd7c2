// What stands in the way of an answer, with the control that helps. It goes under the board, never over it.
import type { JSX } from "preact";
import { fewestBreaks, ofThisLevel, overlay, path } from "../answers";
import { openEnds } from "../level/edit";
import { cornersOf, faultOfEnds, hasGoodEnds } from "../level/level";
import { cancelReading, dialog, reading } from "../opening";
import { game } from "../play";
import { change, level, notice, view } from "../state";
import { Message } from "./controls";
import { breaksText } from "./Figures";

function Notice(): JSX.Element | null {
  if (!notice.value) return null;
  return (
    <Message bad={notice.value.bad} cause={notice.value}>
      {notice.value.text}
      {notice.value.offer && <button onClick={notice.value.offer.take}>{notice.value.offer.label}</button>}
      <button aria-label="Dismiss" onClick={() => (notice.value = null)}>
        ✕
      </button>
    </Message>
  );
}

function Reading(): JSX.Element | null {
  if (!reading.value || dialog.value) return null;
  return (
    <Message cause={reading.value}>
      Reading {reading.value.name}…<button onClick={cancelReading}>Cancel</button>
    </Message>
  );
}

function BadEnds(): JSX.Element {
  return (
    <Message>
      {faultOfEnds(level.value)}
      <button onClick={() => change(openEnds(level.value))}>Place them for me</button>
    </Message>
  );
}

function NoPath(): JSX.Element | null {
  const answer = ofThisLevel(path.value);
  const fewest = ofThisLevel(fewestBreaks.value)?.value;
  if (answer?.error) return answer.level === level.value ? <Message bad>{answer.error}</Message> : null;
  if (!answer || answer.value?.length || fewest === undefined) return null;
  if (fewest === null)
    return <Message>No path: no number of breaks would give one. Erase a hard wall.</Message>;
  if (fewest <= answer.level.k) return null;
  return (
    <Message>
      No path with {breaksText(answer.level.k)}. It takes {fewest}.
      <button onClick={() => change({ ...level.value, k: fewest })}>Allow {breaksText(fewest)}</button>
    </Message>
  );
}

function NoView(): JSX.Element | null {
  if (view.value === "shortcuts" && level.value.moves !== "4" && cornersOf(level.value) < 2) {
    return (
      <Message cause={view.value}>
        Shortcuts needs “Walls beside a diagonal move” set to Two.
        <button onClick={() => change({ ...level.value, corners: 2 })}>Set it to Two</button>
      </Message>
    );
  }
  const error = view.value !== "path" && overlay.value?.level === level.value && overlay.value.error;
  return error && error !== path.value?.error ? (
    <Message bad cause={error}>
      {error}
    </Message>
  ) : null;
}

export function Notices(): JSX.Element {
  return (
    <div class="notices">
      <Reading />
      {hasGoodEnds(level.value) ? (
        <>
          <NoPath />
          {!game.value && <NoView />}
        </>
      ) : (
        <BadEnds />
      )}
      <Notice />
    </div>
  );
}
