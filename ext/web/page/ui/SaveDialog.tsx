import type { JSX } from "preact";
import { askOfLevel, download } from "../files";
import { fitsText } from "../level/level";
import { level, tell, view } from "../state";
import { linkOfLevel } from "../storage/link";
import { Dialog, useAttempt } from "./Dialog";

/** Canonical text starts with its size only where it must give the ends as numbers. */
async function saveText(): Promise<void> {
  const { rows, cols, k } = level.peek();
  const text = await askOfLevel<string>("SELECT wallbreak_grid(:level)");
  download("level.txt", `${rows} ${cols} ${k}\n${text.replace(/^\d+ \d+\n/, "")}`);
}

export function SaveDialog(): JSX.Element {
  const { error, attempt } = useAttempt();
  const picture = view.value === "distances" ? "wallbreak_distances_svg" : "wallbreak_svg";
  const save = (name: string, sql: string) => async () => download(name, await askOfLevel(sql));
  const copyLink = async () => {
    const address = linkOfLevel();
    if (!address) throw new Error("This level is too large for a link; save it as a packed puzzle.");
    const link = new URL(address, location.href).href;
    history.replaceState(null, "", link);
    const copy = async () => navigator.clipboard.writeText(link);
    const [linked, shown] = [level.peek(), view.peek()];
    const text = await copy().then(
      () => "The link is copied.",
      () => "Copy the page's address; it holds the level.",
    );
    tell(text, () => level.value === linked && view.value === shown);
  };
  const ways = [
    [
      "Packed puzzle",
      "Everything, with k and the rules",
      save("level.wbp", "SELECT wallbreak_puzzle(:level)"),
    ],
    ...(fitsText(level.value) ? [["Text", "The walls, the ends and k", saveText] as const] : []),
    [
      "SVG",
      `A picture of the ${view.value === "distances" ? "distances" : "path"}`,
      save("level.svg", `SELECT ${picture}(:level)`),
    ],
    ["Link", "Copies an address that holds the level", copyLink],
  ] as const;
  return (
    <Dialog title="Save or share" error={error}>
      <div class="cards">
        {ways.map(([name, about, action]) => (
          <button key={name} onClick={() => attempt(action)}>
            <b>{name}</b> <span class="quiet">{about}</span>
          </button>
        ))}
      </div>
      {!fitsText(level.value) && <p class="quiet">Text cannot hold costs, strong walls or diagonal moves.</p>}
    </Dialog>
  );
}
