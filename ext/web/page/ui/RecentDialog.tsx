import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { level, origin, packed, readLevel, replaceLevel } from "../state";
import { keep } from "../storage/queue";
import { keyOf, listRecent, type Recent, recentBytes, removeRecent, renameRecent } from "../storage/recent";
import { Dialog, STAY, useAttempt } from "./Dialog";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function RecentDialog(): JSX.Element {
  const { error, attempt } = useAttempt();
  const entries = useSignal<Recent[]>([]);
  /** The entry whose removal waits for a second press. */
  const doomed = useSignal("");
  const present = keyOf(packed.value);
  const listAfter = (step: Promise<void>) =>
    attempt(async () => {
      await step;
      entries.value = await listRecent();
      return STAY;
    });
  useEffect(() => listAfter(keep(level.peek())), []);
  const open = async ({ key, name }: Recent) => replaceLevel(await readLevel(await recentBytes(key)), name);
  const rename = (entry: Recent, name: string) => {
    if (entry.key === present) origin.peek().name = name;
    listAfter(renameRecent(entry, name));
  };
  return (
    <Dialog title="Recent levels" error={error}>
      <p class="quiet">Each level that you open or make stays in this browser until you remove it.</p>
      <ul class="recent">
        {entries.value.map((entry) => (
          <li key={entry.key}>
            <button aria-label={`Open ${entry.name}`} onClick={() => attempt(() => open(entry))}>
              <img src={entry.thumbnail} alt="" />
            </button>
            <input
              type="text"
              aria-label="Name"
              defaultValue={entry.name}
              onChange={(event) => rename(entry, event.currentTarget.value)}
            />
            <span class="row quiet">
              {entry.size}, {entry.key === present ? "on the board" : WHEN.format(entry.time)}
              <span class="spacer" />
              {doomed.value === entry.key && (
                <button class="link" onClick={() => listAfter(removeRecent(entry.key))}>
                  Remove for good
                </button>
              )}
              {entry.key !== present && (
                <button
                  class="link"
                  onClick={() => (doomed.value = doomed.value === entry.key ? "" : entry.key)}
                >
                  {doomed.value === entry.key ? "Keep" : "Remove"}
                </button>
              )}
            </span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
