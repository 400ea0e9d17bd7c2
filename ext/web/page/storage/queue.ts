// The levels that are on their way to the list of recent ones. A page that closes cannot wait for
// IndexedDB, so it leaves them in localStorage, and the next page that opens adds them.
import type { Level } from "../level/level";
import { unpack } from "../level/packed";
import { complain, originOf, pageRules } from "../state";
import { withStorage } from "./browser";
import { linkOfLevel, readAddress } from "./link";
import { type Addition, addRecent } from "./recent";

const PREFIX = "wallbreak-waiting/";

/** An addition as localStorage holds it. */
type Leftover = Omit<Addition, "level"> & { link: string };

const waiting = new Set<Addition>();
let adding = Promise.resolve();

let last: { level?: Level; time: number } = { time: 0 };
let lastListed: Level | undefined;

/** These keys sort by time. */
const keyOfLeftover = ({ time, draft }: Addition) => `${PREFIX}${time}/${draft ?? ""}`;

async function add(addition: Addition): Promise<void> {
  try {
    await addRecent(addition);
    lastListed = addition.level;
    withStorage(() => localStorage.removeItem(keyOfLeftover(addition)));
  } catch {
    complain("This browser cannot store the level, so a reload may lose it. Use Save to keep it.");
  }
  waiting.delete(addition);
}

function enqueue(addition: Addition): Promise<void> {
  waiting.add(addition);
  return (adding = adding.then(() => add(addition)));
}

/**
 * Resolves when the level is in the list, or has failed to get there. What Undo leads to has a draft of its
 * own, so that only an edit replaces the last edit.
 */
export function keep(level: Level): Promise<void> {
  const { id, name, opened, newest } = originOf(level);
  const undone = `${id}/undone`;
  const place =
    level === opened
      ? { outdates: undone }
      : level === newest
        ? { draft: id, outdates: undone }
        : { draft: undone };
  // A level that is kept already is written again, since another tab may have removed it.
  if (level !== last.level) last = { level, time: Math.max(Date.now(), last.time + 1) };
  return enqueue({ level, name, time: last.time, ...place });
}

/** Only a level that fits in a link can be left in localStorage. */
export function isSafeToClose(present: Level): boolean {
  const levels = new Set([...waiting].map(({ level }) => level)).add(present);
  return [...levels].every((level) => level === lastListed || linkOfLevel(level));
}

export function leaveWaitingLevels(): void {
  for (const addition of waiting) {
    const { level, ...about } = addition;
    const link = linkOfLevel(level);
    if (!link) continue;
    const leftover: Leftover = { ...about, link };
    withStorage(() => localStorage.setItem(keyOfLeftover(addition), JSON.stringify(leftover)));
  }
}

/** A level that cannot be added stays in localStorage for the next time. */
export async function addLeftLevels(): Promise<void> {
  const stored = withStorage(() => Object.entries<string>(localStorage)) ?? [];
  for (const [, text] of stored.filter(([key]) => key.startsWith(PREFIX)).sort()) {
    const { link, ...about } = JSON.parse(text) as Leftover;
    await enqueue({ ...about, level: unpack((await readAddress(link)).bytes, pageRules()) });
  }
}
