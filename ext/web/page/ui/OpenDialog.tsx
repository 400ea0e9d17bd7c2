import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Input, sortFile } from "../files";
import { readLevel, replaceLevel } from "../state";
import { Dialog, useAttempt } from "./controls";

/** The options of wallbreak_puzzle, each with an example. Messages call them by these names. */
const OPTIONS = {
  walls: "#*  or  50..100",
  hard: "H",
  open: ".",
  start: "S",
  goal: "E",
  costs: '{"m": 3}  or  values',
  strengths: '{"%": 2}',
  skip: "lines at the top",
  rows: "to read",
  cols: "of a flat list",
};

const LONGEST_SHOWN = 200_000;

/** Small files of UTF-8 go into the box, where they can be corrected. */
function editableText({ bytes }: Input): string | null {
  const text = bytes.length <= LONGEST_SHOWN ? new TextDecoder().decode(bytes) : "\0";
  return /^P[4-6]\s|[\0\uFFFD]/.test(text) ? null : text;
}

export function OpenDialog(first: { input?: Input; error?: string }): JSX.Element {
  const { error, attempt } = useAttempt(first.error);
  const contentOf = (input: Input) => editableText(input) ?? input;
  const content = useSignal(first.input ? contentOf(first.input) : "");
  const open = async (form: HTMLFormElement) => {
    const given = [...new FormData(form)].filter(([, value]) => value) as [string, string][];
    const options = Object.fromEntries(given.map(([name, value]) => [name, value === "''" ? "" : value]));
    replaceLevel(
      await readLevel(typeof content.value === "string" ? content.value : content.value.bytes, options),
    );
  };
  const choose = async (field: HTMLInputElement) => {
    const input = field.files?.[0] && (await sortFile(field.files[0]));
    if (!input) return false;
    content.value = contentOf(input);
    return open(field.form!);
  };
  return (
    <Dialog title="Open a level" error={error}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const form = event.currentTarget;
          attempt(() => open(form));
        }}
      >
        <p class="quiet">
          Digits, # art, CSV, JSON, a Moving AI map, an image, a packed puzzle or a library. You can also drop
          or paste one on the page.
        </p>
        <input
          type="file"
          aria-label="File"
          onChange={({ currentTarget }) => attempt(() => choose(currentTarget))}
        />
        <textarea
          aria-label="Text of the level"
          rows={7}
          wrap="off"
          spellcheck={false}
          value={typeof content.value === "string" ? content.value : ""}
          placeholder={
            typeof content.value === "string"
              ? "S..#.\n.#.#.\n.#..E"
              : `${content.value.name}: ${content.value.bytes.length} bytes`
          }
          onInput={(event) => (content.value = event.currentTarget.value)}
        />
        <details open={Boolean(error)}>
          <summary>Options for reading</summary>
          <div class="options">
            <label>
              format
              <select name="format">
                <option value="">auto</option>
                <option value="chars">chars: each character is a cell</option>
                <option value="fields">fields: separators part the cells</option>
              </select>
            </label>
            {Object.entries(OPTIONS).map(([name, example]) => (
              <label key={name}>
                {name}
                <input name={name} placeholder={example} autocomplete="off" autocapitalize="off" />
              </label>
            ))}
          </div>
        </details>
        <button class="main">Open</button>
      </form>
    </Dialog>
  );
}
