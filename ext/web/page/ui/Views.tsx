// The choice of view, and its key.
import type { JSX } from "preact";
import { overlay, shownOverlay } from "../answers";
import { formatLength } from "../board/marks";
import { css, theme } from "../board/theme";
import { EXAMPLES, type ViewName, VIEWS } from "../engine/protocol";
import { game } from "../play";
import { level, sqlText, view } from "../state";
import { Choice } from "./controls";
import { Swatch, type SwatchName } from "./Swatch";

type Key = readonly (readonly [SwatchName, string])[];

const USUAL_KEY: Key = [
  ["path", "Best path"],
  ["broken", "Broken wall"],
  ["wall", "Wall: 1 break"],
  ["strong", "Strong: more breaks"],
  ["hard", "Hard: never breaks"],
  ["cost", "Cost of the cell"],
];

const OWN_KEYS: Partial<Record<ViewName, Key>> = {
  flow: [["arrow", "Next move"]],
  best: [["best", "On a best path"]],
  shortcuts: [["shortcut", "Length saved; ! makes a path"]],
};

/** The console follows the view, unless it holds a query of the user's. */
function chooseView(name: ViewName): void {
  if (Object.values(EXAMPLES).includes(sqlText.value)) sqlText.value = VIEWS[name].sql;
  view.value = name;
}

function Outcome(): JSX.Element | null {
  const shown = shownOverlay.value;
  const { near, far } = theme.value;
  if (view.value === "path") return null;
  if (overlay.value?.error)
    return (
      <p class="notice bad" role="alert">
        {overlay.value.error}
      </p>
    );
  if (!shown)
    return (
      <p class="quiet" aria-busy="true">
        Searching…
      </p>
    );
  const busy = overlay.value?.level !== level.value;
  if (shown.view === "best" || shown.view === "shortcuts") {
    const noun = shown.view === "best" ? "cell" : "wall";
    return (
      <p class="outcome" aria-busy={busy}>
        {shown.count.toLocaleString("en")} {noun}
        {shown.count === 1 ? "" : "s"}
      </p>
    );
  }
  return (
    <p class="outcome row" aria-busy={busy}>
      Near{" "}
      <span class="scale" style={{ background: `linear-gradient(to right, ${css(near)}, ${css(far)})` }} />
      {formatLength(shown.most)}
    </p>
  );
}

export function Views(): JSX.Element {
  const own: Key = game.value ? [["walk", "Your walk"]] : (OWN_KEYS[view.value] ?? []);
  return (
    <section aria-label="View">
      <h2>View</h2>
      <Choice
        label="View"
        value={view.value}
        onChoose={chooseView}
        options={(Object.keys(VIEWS) as ViewName[]).map((name) => [name, VIEWS[name].title] as const)}
      />
      <p class="quiet">{VIEWS[view.value].about}</p>
      <Outcome />
      <ul class="key" aria-label="Key">
        {[...own, ...USUAL_KEY].map(([name, meaning]) => (
          <li key={name}>
            <Swatch of={name} />
            {meaning}
          </li>
        ))}
      </ul>
    </section>
  );
}
