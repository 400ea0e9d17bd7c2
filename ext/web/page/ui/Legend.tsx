// The values that the sniffer finds in a file, for a person to say what each is.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Kind, readPuzzle, sniff, type Sniffed, Unreadable } from "../engine/engine";
import { typedOptions } from "../files";

const LISTS = { wall: "walls", hard: "hard", start: "start", goal: "goal" } as const;
const KINDS: readonly Kind[] = ["open", "wall", "hard", "start", "goal"];
const TYPING_PAUSE_MS = 200;

/** With no reading, the advice names the format that cuts the file into these values. */
async function findValues(content: string | Uint8Array): Promise<Sniffed> {
  const sniffed = await sniff(content);
  const error: unknown = sniffed.puzzle
    ? null
    : await readPuzzle(content, {}).catch((error: unknown) => error);
  const format = error instanceof Unreadable ? error.remedies[0]?.options.format : null;
  return format ? { ...sniffed, options: { format } } : sniffed;
}

function optionsFor({ options, legend }: Sniffed, isImage: boolean): Record<string, string> {
  const separator = isImage || options.format === "fields" ? "," : "";
  const lists = Object.entries(LISTS).map(([kind, name]): [string, string] => {
    const values = legend.filter((entry) => entry.kind === kind).map(({ value }) => value);
    return [name, values.join(separator) || (kind === "start" || kind === "goal" ? "''" : "")];
  });
  const isMarked = legend.some(({ kind }) => kind === "start" || kind === "goal");
  const ends = isMarked ? "" : String(options.ends ?? "");
  return { format: String(options.format ?? ""), ends, ...Object.fromEntries(lists) };
}

export function Legend({ content }: { content: string | Uint8Array }): JSX.Element | null {
  const found = useSignal<Sniffed | null>(null);
  useEffect(() => {
    let isCurrent = true;
    const show = (sniffed: Sniffed | null) => void (isCurrent && (found.value = sniffed));
    const timer = setTimeout(() => void findValues(content).then(show, () => show(null)), TYPING_PAUSE_MS);
    show(null);
    return () => ((isCurrent = false), clearTimeout(timer));
  }, [content]);
  const sniffed = found.value;
  if (!sniffed?.legend.length) return null;

  const choose = (index: number, kind: Kind) => {
    const start =
      typeof content === "string" ? content.slice(0, 3) : new TextDecoder().decode(content.subarray(0, 3));
    found.value = {
      ...sniffed,
      legend: sniffed.legend.map((entry, i) => ({
        ...entry,
        kind: i === index ? kind : (entry.kind ?? "open"),
      })),
    };
    typedOptions.value = { ...typedOptions.value, ...optionsFor(found.value, /^P[1-6]\s/.test(start)) };
  };
  return (
    <fieldset class="options">
      <legend>What each value is</legend>
      {sniffed.legend.map(({ value, count, kind }, index) => (
        <label key={value}>
          <span>
            <code>{value.trim() || "blank"}</code> <span class="quiet">× {count}</span>
          </span>
          <select
            value={kind ?? ""}
            onInput={({ currentTarget }) => choose(index, currentTarget.value as Kind)}
          >
            {!kind && <option value="">not known</option>}
            {KINDS.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}
