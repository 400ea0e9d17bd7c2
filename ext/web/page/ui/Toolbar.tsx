import type { JSX } from "preact";
import { suits } from "../board/tools";
import { MOST_COST, MOST_STRENGTH } from "../level/level";
import { brush, future, level, past, redo, type Tool, tool, undo } from "../state";
import { Choice, Whole } from "./controls";
import { Swatch } from "./Swatch";

const TOOLS: Readonly<Record<Tool, string>> = {
  wall: "Wall",
  strong: "Strong",
  hard: "Hard",
  cost: "Cost",
  erase: "Erase",
  start: "Start",
  goal: "Goal",
  pan: "Pan",
};

const OPTIONS = (Object.keys(TOOLS) as Tool[]).map(
  (name) =>
    [
      name,
      <>
        <Swatch of={name} />
        {TOOLS[name]}
      </>,
    ] as const,
);

export function Toolbar(): JSX.Element {
  const { width, strength, cost } = brush.value;
  const set = (name: keyof typeof brush.value) => (value: number) =>
    (brush.value = { ...brush.value, [name]: value });
  const paints = !["start", "goal", "pan"].includes(tool.value);
  return (
    <div class="toolbar">
      <Choice
        label="Tool"
        value={tool.value}
        options={OPTIONS.filter(([name]) => suits(name, level.value))}
        onChoose={(name) => (tool.value = name)}
      />
      <div class="row">
        {paints && <Whole label="Brush" value={width} least={1} most={99} onChange={set("width")} />}
        {tool.value === "strong" && (
          <Whole
            label="Strength"
            value={strength}
            least={2}
            most={MOST_STRENGTH}
            onChange={set("strength")}
          />
        )}
        {tool.value === "cost" && (
          <Whole label="Cost" value={cost} least={1} most={MOST_COST} onChange={set("cost")} />
        )}
        {tool.value === "goal" && <span class="quiet">Adds a goal, or removes one</span>}
        <span class="spacer" />
        <button disabled={!past.value.length} onClick={undo} title="Ctrl+Z">
          Undo
        </button>
        <button disabled={!future.value.length} onClick={redo} title="Ctrl+Y">
          Redo
        </button>
      </div>
    </div>
  );
}
