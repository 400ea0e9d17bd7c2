import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { openLevel } from "../opening";
import { level, origin, packed, readLevel } from "../state";
import { addLeftLevels, keep } from "../storage/queue";
import { hashOf, listRecent, nameRecent, type Recent, recentBytes, removeRecent } from "../storage/recent";
import { storeSession } from "../storage/session";
import { Dialog, STAY, useAttempt } from "./Dialog";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A closed tab may have left the level in localStorage too, from where a new tab would bring it back. */
async function removeForGood(hash: string): Promise<void> {
  await addLeftLevels();
  await removeRecent(hash);
  storeSession();
}

export function RecentDialog(): JSX.Element {
  const { error, attempt } = useAttempt();
  const entries = useSignal<Recent[]>([]);
  /** The hash of the entry whose removal waits for a second press. */
  const toRemove = useSignal("");
  const present = hashOf(packed.value);
  const listAfter = (step: Promise<void>) =>
    attempt(async () => {
      await step;
      entries.value = await listRecent();
      return STAY;
    });
  useEffect(() => listAfter(addLeftLevels().then(() => keep(level.peek()))), []);
  const open = ({ hash, name }: Recent) => openLevel(name, async () => readLevel(await recentBytes(hash)));
  const rename = (entry: Recent, name: string) => {
    if (entry.hash === present) origin.peek().name = name;
    listAfter(nameRecent(entry, name));
  };
  return (
    <Dialog title="Recent levels" error={error}>
      <p class="quiet">Each level that you open or make stays in this browser until you remove it.</p>
      <ul class="recent">
        {entries.value.map((entry) => (
          <li key={entry.hash}>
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
              {entry.size}, {entry.draft && "edited, "}
              {entry.hash === present ? "on the board" : WHEN.format(entry.time)}
              <span class="spacer" />
              {toRemove.value === entry.hash && (
                <button class="link" onClick={() => listAfter(removeForGood(entry.hash))}>
                  Remove for good
                </button>
              )}
              {entry.hash !== present && (
                <button
                  class="link"
                  onClick={() => (toRemove.value = toRemove.value === entry.hash ? "" : entry.hash)}
                >
                  {toRemove.value === entry.hash ? "Keep" : "Remove"}
                </button>
              )}
            </span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
