// Opens the level that the page starts with, and then keeps each change: in the address, in the list of
// recent levels, in sessionStorage for a reload of this tab, and in localStorage for a new one.
import { effect } from "@preact/signals";
import { type ViewName, VIEWS } from "../engine/protocol";
import type { Level } from "../level/level";
import { SAMPLES } from "../level/samples";
import {
  brush,
  complain,
  level,
  notice,
  originOf,
  past,
  readLevel,
  replaceLevel,
  sqlText,
  view,
} from "../state";
import { addressOfLevel, readAddress } from "./link";
import { withStorage } from "./local";
import { addLeftLevels, isSafeToClose, keep, leaveWaitingLevels } from "./queue";
import { findRecent, keyOf } from "./recent";

const KEY = "wallbreak";
const QUIET_MS = 300;

interface Session {
  /** `link` is newer than this one if the page was closed in the middle of a change. */
  address: string;
  link: string;
  sql: string;
  brush: typeof brush.value;
  name?: string;
}

function storeSession(link = addressOfLevel()): void {
  const { name } = originOf(level.peek());
  const session: Session = { address: location.hash, link, name, sql: sqlText.peek(), brush: brush.peek() };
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

async function keepAndShow(): Promise<void> {
  const now = level.peek();
  const [address, kept] = [addressOfLevel(), keep(now)];
  if (address.includes("recent=")) await kept; // only then does that address lead to the level
  if (now !== level.peek()) return;
  history.replaceState(null, "", address);
  storeSession(address);
}

async function openAddress(address: string, usualName: string): Promise<void> {
  const { bytes, view: viewName } = await readAddress(address);
  const opened = await readLevel(bytes);
  const known = await findRecent(keyOf(bytes)).catch(() => undefined);
  if (Object.hasOwn(VIEWS, viewName)) view.value = viewName as ViewName;
  replaceLevel(opened, known?.name ?? usualName);
}

function keepEachChange(): void {
  let before: Level | undefined;
  effect(() => {
    const [now] = [level.value, view.value];
    const replaced = !before || originOf(before) !== originOf(now);
    if (before && replaced) void keep(before);
    if (replaced) void keep(now);
    before = now;
    const timer = setTimeout(() => void keepAndShow(), replaced ? 0 : QUIET_MS);
    return () => clearTimeout(timer);
  });
  addEventListener("pagehide", () => {
    storeSession();
    void keep(level.peek());
    leaveWaitingLevels();
  });
  addEventListener("beforeunload", (event) => {
    if (isSafeToClose(level.peek())) return;
    void keepAndShow();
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
    await openAddress(session.link, session.name ?? "My level").then(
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
