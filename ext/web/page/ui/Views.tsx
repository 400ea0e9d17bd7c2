// The choice of view, and its key.
import type { JSX } from "preact";
import { type Overlay, overlay, pointIn, shownOverlay } from "../answers";
import { zoomTo } from "../board/camera";
import { describeSaving, formatLength } from "../board/marks";
import { css, theme } from "../board/theme";
import { cursor } from "../board/tools";
import { EXAMPLES, type ViewName, VIEWS } from "../engine/protocol";
import { describePlace, type Point } from "../level/level";
import { game } from "../play";
import { level, sqlText, view } from "../state";
import { Choice } from "./controls";
import { Swatch, type SwatchName } from "./Swatch";

type Key = readonly (readonly [SwatchName, string])[];

const USUAL_KEY: Key = [
  ["start", "Start"],
  ["goal", "Goal"],
  ["path", "Best path"],
  ["broken", "Broken wall"],
  ["wall", "Wall: 1 break"],
  ["strong", "Strong: more breaks"],
  ["hard", "Hard: never breaks"],
  ["cost", "Cost of the cell"],
];

const OWN_KEYS: Readonly<Record<ViewName | "play", Key>> = {
  path: [],
  distances: [["number", "Length from the start"]],
  flow: [["arrow", "Next move, with all k breaks left"]],
  best: [["best", "On a best path"]],
  shortcuts: [
    ["star", "Best wall to remove"],
    ["shortcut", "Removing it helps"],
    ["saving", "Length that it saves"],
    ["opening", "It makes a path"],
  ],
  play: [
    ["player", "You"],
    ["walk", "Your walk"],
    ["bump", "Move not allowed"],
    ["mistake", "Your first mistake"],
  ],
};

/** The console follows the view, unless it holds a query of the user's. */
function chooseView(name: ViewName): void {
  if (Object.values(EXAMPLES).includes(sqlText.value)) sqlText.value = VIEWS[name].sql;
  view.value = name;
}

/** Pressing one puts the cursor on it. */
function BestWalls(shown: Overlay): JSX.Element {
  const { top, values } = shown;
  const show = (point: Point) => {
    cursor.value = point;
    zoomTo(point);
    document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <ol class="best-walls" aria-label="The best walls to remove">
      {top.map((cell) => {
        const point = pointIn(shown, level.value, cell);
        return (
          <li key={cell}>
            <button class="link" onClick={() => show(point)}>
              {describePlace(point)}
            </button>{" "}
            {describeSaving(values[cell]!)}
          </li>
        );
      })}
    </ol>
  );
}

function Outcome(): JSX.Element | null {
  const shown = shownOverlay.value;
  const { near, far } = theme.value;
  if (view.value === "path" || game.value || (!shown && overlay.value?.error)) return null;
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
      <>
        <p class="outcome" aria-busy={busy}>
          {shown.count.toLocaleString("en")} {noun}
          {shown.count === 1 ? "" : "s"}
        </p>
        {shown.top.length > 0 && <BestWalls {...shown} />}
      </>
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
  const own = OWN_KEYS[game.value ? "play" : view.value];
  const usual = USUAL_KEY.filter(([name]) => !level.value.sides || (name !== "strong" && name !== "cost"));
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
        {[...own, ...usual].map(([name, meaning]) => (
          <li key={name}>
            <Swatch of={name} />
            {meaning}
          </li>
        ))}
      </ul>
    </section>
  );
}
