// The address holds the level, so that it can be passed on. The browser's storage holds the rest.
import { effect } from "@preact/signals";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { type ViewName, VIEWS } from "./engine/protocol";
import { MOST_CELLS } from "./level/level";
import { SAMPLES } from "./level/samples";
import { brush, complain, level, packed, readLevel, replaceLevel, sqlText, view } from "./state";

const KEY = "wallbreak";

/** Chromium takes addresses of up to 2 MB. */
const LONGEST_LINK = 1_500_000;

interface Session {
  /** `link` is newer than this one if the page was closed in the middle of a change. */
  address: string;
  link: string;
  sql: string;
  brush: typeof brush.value;
}

function linkOfLevel(): string {
  const text = btoa(strFromU8(deflateSync(packed.peek(), { level: 3 }), true));
  return `#view=${view.peek()}&level=${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function fullLink(): string {
  const link = linkOfLevel();
  if (link.length > LONGEST_LINK) throw new Error("This level is too large for a link; save it as a file.");
  return new URL(link, location.href).href;
}

function bytesOfLink(text: string): Uint8Array {
  const MOST_BYTES = 8 * MOST_CELLS;
  try {
    const deflated = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    return inflateSync(deflated, { out: new Uint8Array(MOST_BYTES) }).slice();
  } catch (cause) {
    throw new Error("This link is damaged or cut short; ask for it again, or for the level as a file.", {
      cause,
    });
  }
}

async function openLink(link: string): Promise<void> {
  const fields = new URLSearchParams(link.slice(1));
  const opened = await readLevel(bytesOfLink(fields.get("level") ?? ""));
  const name = fields.get("view") ?? "";
  if (Object.hasOwn(VIEWS, name)) view.value = name as ViewName;
  replaceLevel(opened);
}

/** A browser may refuse storage, or have no room. The address then still holds the level. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function store(link = linkOfLevel()): void {
  const session: Session = { address: location.hash, link, sql: sqlText.peek(), brush: brush.peek() };
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(session)));
}

function storeAndShow(): void {
  const link = linkOfLevel();
  history.replaceState(null, "", link.length > LONGEST_LINK ? "#" : link);
  store(link);
}

/** Opens the link's level, or else the last one, or else a sample. Then it keeps each change. */
export async function restoreAndKeep(): Promise<void> {
  const QUIET_MS = 300;
  const session = withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "null") as Session | null);
  const [sample] = SAMPLES;
  const openSample = async () => replaceLevel(await readLevel(sample.text, sample.options));
  const openLast = () => (session ? openLink(session.link).catch(openSample) : openSample());
  if (session) [sqlText.value, brush.value] = [session.sql, session.brush];
  if (!location.hash || location.hash === session?.address) await openLast();
  else await openLink(location.hash).catch((error: unknown) => openLast().then(() => complain(error)));

  effect(() => {
    void [level.value, view.value];
    const timer = setTimeout(storeAndShow, QUIET_MS);
    return () => clearTimeout(timer);
  });
  addEventListener("pagehide", () => store());
  addEventListener("hashchange", () => void openLink(location.hash).catch(complain));
}
