// Opens the level that the page starts with, and then keeps each change: in the address, in the list of
// recent levels, in sessionStorage for a reload of this tab, and in localStorage for a new one.
import { effect } from "@preact/signals";
import { type ViewName, VIEWS } from "../engine/protocol";
import type { Level } from "../level/level";
import { SAMPLES } from "../level/samples";
import {
  brush,
  complain,
  isTentative,
  level,
  notice,
  originOf,
  past,
  readLevel,
  replaceLevel,
  sqlText,
  view,
} from "../state";
import { withStorage } from "./browser";
import { addressOfLevel, readAddress } from "./link";
import { addLeftLevels, isSafeToClose, keep, leaveWaitingLevels } from "./queue";
import { findRecent, hashOf } from "./recent";

const KEY = "wallbreak";
const QUIET_MS = 300;

interface Session {
  /** `link` is newer than this one if the page was closed in the middle of a change. */
  address: string;
  link: string;
  sql: string;
  brush: typeof brush.value;
  name?: string;
  /** A link cannot tell a rule that the user chose from the default. */
  corners?: Level["corners"];
}

/** Makes the present level the one with which a reload or a new tab starts. */
export function storeSession(link = addressOfLevel()): void {
  const { name } = originOf(level.peek());
  const { corners } = level.peek();
  const session: Session = {
    address: location.hash,
    link,
    name,
    corners,
    sql: sqlText.peek(),
    brush: brush.peek(),
  };
  const text = JSON.stringify(session);
  withStorage(() => sessionStorage.setItem(KEY, text));
  withStorage(() => localStorage.setItem(KEY, text));
}

const sessionIn = (storage: Storage) => JSON.parse(storage.getItem(KEY) ?? "null") as Session | null;

/** A reload keeps the address with which it began, and the level may have changed since. */
function sessionBeforeReload(): Session | null | undefined {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "reload" ? withStorage(() => sessionIn(sessionStorage)) : null;
}

/** `kept` resolves when the present level is in the list. */
async function showAddress(kept: Promise<void>): Promise<void> {
  const now = level.peek();
  const address = addressOfLevel();
  if (address.includes("recent=")) await kept; // only then does that address lead to the level
  if (now !== level.peek()) return;
  history.replaceState(null, "", address);
  storeSession(address);
}

async function openAddress(address: string, usualName: string, corners?: Level["corners"]): Promise<void> {
  const { bytes, view: viewName } = await readAddress(address);
  const opened = await readLevel(bytes);
  const known = await findRecent(hashOf(bytes)).catch(() => undefined);
  if (Object.hasOwn(VIEWS, viewName)) view.value = viewName as ViewName;
  replaceLevel({ ...opened, corners: corners ?? opened.corners }, known?.name ?? usualName);
}

/** Edits are stored once they pause. A level that is left, for another or by Undo, is stored at once. */
function keepEachChange(): void {
  let before: Level | undefined;
  let kept: Promise<void> | undefined;
  effect(() => {
    if (isTentative.value) return;
    const [now] = [level.value, view.value];
    const replaced = !before || originOf(before) !== originOf(now);
    if (before && before !== now && (replaced || before === originOf(before).newest)) void keep(before);
    if (before !== now) kept = replaced ? keep(now) : undefined;
    before = now;
    const timer = setTimeout(() => void showAddress((kept ??= keep(now))), replaced ? 0 : QUIET_MS);
    return () => clearTimeout(timer);
  });
  addEventListener("pagehide", () => {
    storeSession();
    void keep(level.peek());
    leaveWaitingLevels();
  });
  addEventListener("beforeunload", (event) => {
    if (isSafeToClose(level.peek())) return;
    void showAddress(keep(level.peek()));
    event.preventDefault();
  });
}

/** Opens the link's level, or else the last one, or else a sample. */
export async function restoreAndKeep(): Promise<void> {
  const own = sessionBeforeReload();
  const session = own ?? withStorage(() => sessionIn(localStorage));
  const [sample] = SAMPLES;
  const openLink = () => openAddress(location.hash, "From a link").catch(complain);
  await addLeftLevels().catch(complain);
  if (session) {
    [sqlText.value, brush.value] = [session.sql, session.brush];
    await openAddress(session.link, session.name ?? "My level", session.corners).then(
      () => keep(level.peek()),
      () => undefined,
    );
  }
  if (!own && location.hash.length > 1 && location.hash !== session?.address) await openLink();
  if (!level.peek()) {
    const failure = notice.peek();
    replaceLevel(await readLevel(sample.text, sample.options), sample.name);
    notice.value = failure;
  }
  past.value = [];
  keepEachChange();
  addEventListener("hashchange", () => void openLink());
}
