import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { openFile, openInput, typedOptions } from "../files";
import type { Input } from "../opening";
import { Dialog, STAY, useAttempt } from "./Dialog";
import { Legend } from "./Legend";

/** The options of wallbreak_puzzle, each with an example. Messages call them by these names. */
const OPTIONS = {
  walls: "#*  or  50..100",
  hard: "H",
  open: ".",
  start: "S",
  goal: "E",
  ends: "2,2,9,9",
  costs: '{"m": 3}  or  values',
  scale: "100, for costs such as 0.25",
  strengths: '{"%": 2}',
  skip: "lines at the top",
  rows: "to read",
  cols: "of a flat list",
  pad: "1, to fill short lines",
  wall_bits: "LURD, for rooms as numbers",
  open_bits: "the same, for openings",
};

const LONGEST_SHOWN = 200_000;

/** Small files of UTF-8 go into the box, where they can be corrected. */
function editableText({ bytes }: Input): string | null {
  const text = bytes.length <= LONGEST_SHOWN ? new TextDecoder().decode(bytes) : "\0";
  return /^P[4-6]\s|[\0\uFFFD]/.test(text) ? null : text;
}

export function OpenDialog(first: { input?: Input; error?: unknown }): JSX.Element {
  const { error, attempt } = useAttempt(first.error);
  const content = useSignal(first.input ? (editableText(first.input) ?? first.input) : "");
  const input = typeof content.value === "string" ? content.value : content.value.bytes;
  const open = () => openInput(first.input?.name ?? "Typed level", input);
  const bind = (name: string) => ({
    name,
    value: typedOptions.value[name] ?? "",
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      (typedOptions.value = { ...typedOptions.value, [name]: currentTarget.value }),
  });
  const choose = async (file?: File) => (file && (await openFile(file)), STAY);
  return (
    <Dialog title="Open a level" error={error}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          attempt(open);
        }}
      >
        <p class="quiet">
          Digits, # art, +--+ art, CSV, JSON, a Moving AI map, an image, a packed puzzle or a library. You can
          also drop or paste one on the page.
        </p>
        <input
          type="file"
          aria-label="File"
          onChange={({ currentTarget }) => attempt(() => choose(currentTarget.files?.[0]))}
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
        <Legend content={input} />
        <details open={Boolean(error)}>
          <summary>Options for reading</summary>
          <div class="options">
            <label>
              format
              <select {...bind("format")}>
                <option value="">auto</option>
                <option value="chars">chars: each character is a cell</option>
                <option value="fields">fields: separators part the cells</option>
                <option value="rooms">rooms: line art with any posts</option>
                <option value="picture">picture: the drawing of a maze</option>
              </select>
            </label>
            {Object.entries(OPTIONS).map(([name, example]) => (
              <label key={name}>
                {name}
                <input
                  type="text"
                  {...bind(name)}
                  placeholder={example}
                  autocomplete="off"
                  autocapitalize="off"
                />
              </label>
            ))}
          </div>
        </details>
        <button class="main">Open</button>
      </form>
    </Dialog>
  );
}
