import type { JSX } from "preact";
import { download } from "../files";
import { greatest } from "../level/level";
import { level, tell, view } from "../state";
import { fullLink } from "../storage";
import { Dialog, useAttempt } from "./controls";

export function SaveDialog(): JSX.Element {
  const { error, attempt } = useAttempt();
  const hasTerrain = greatest(level.value.costs) > 1 || greatest(level.value.walls) > 1;
  const picture = view.value === "distances" ? "wallbreak_distances_svg" : "wallbreak_svg";
  const copyLink = async () => {
    const link = fullLink();
    history.replaceState(null, "", link);
    const copy = async () => navigator.clipboard.writeText(link);
    tell(
      await copy().then(
        () => "The link is copied.",
        () => "Copy the page's address; it holds the level.",
      ),
    );
  };
  const ways = [
    [
      "Packed puzzle",
      "Everything, with k and the rules",
      () => download("level.wbp", "SELECT wallbreak_puzzle(:level)"),
    ],
    [
      "Text",
      `Walls and ends, without k${hasTerrain ? ", costs, strengths" : ""} or moves`,
      () => download("level.txt", "SELECT wallbreak_grid(:level)"),
    ],
    [
      "SVG",
      `A picture of the ${view.value === "distances" ? "distances" : "path"}`,
      () => download("level.svg", `SELECT ${picture}(:level)`),
    ],
    ["Link", "Copies an address that holds the level", copyLink],
  ] as const;
  return (
    <Dialog title="Save or share" error={error}>
      <div class="cards">
        {ways.map(([name, about, save]) => (
          <button key={name} onClick={() => attempt(save)}>
            <b>{name}</b> <span class="quiet">{about}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
