// The list of recent levels, in IndexedDB. It has two kinds of entry:
//
// - A version that was opened or named. Its key is the hash of its bytes, and only the user removes it.
// - A draft, which holds the last edit of one level in one tab. Only that tab writes it, under its own key.
//
// So no write can harm what another tab has stored. Entries with the same bytes are listed as one.
import { delMany, get, getMany, keys, promisifyRequest } from "idb-keyval";
import { thumbnailOf } from "../board/thumbnail";
import type { Level } from "../level/level";
import type { Packed } from "../level/packed";
import { packedOf } from "../state";
import { levelStore as store } from "./browser";

interface Entry {
  key: string;
  name: string;
  time: number;
  size: string;
  thumbnail: string;
  /** Version 0.4.0 left this out, since it was always the key. */
  hash?: string;
  /** Present if the level was reached by an edit, and has not been named since. */
  draft?: string;
}

export type Recent = Entry & { hash: string };

export interface Addition {
  level: Level;
  name: string;
  time: number;
  /** The key of a draft. */
  draft?: string;
  /** The key of another draft, which is no longer needed. */
  outdates?: string;
}

/** The bytes are an entry of their own, so that listing does not read them. */
const bytesKey = (key: string) => `${key}/bytes`;
const partsOf = (key: string) => [key, bytesKey(key)];

/** Two hashes of 32 bits, in the manner of FNV. */
export function hashOf(bytes: Packed): string {
  let [low, high] = [0x811c9dc5, bytes.length];
  for (let i = 0; i < bytes.length; i++) {
    low = Math.imul(low ^ bytes[i]!, 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ bytes[i]!, 0x5bd1e995);
  }
  return [low, high].map((half) => (half >>> 0).toString(36)).join("-");
}

async function allEntries(): Promise<Recent[]> {
  const listed = (await keys<string>(store)).filter((key) => !key.endsWith(bytesKey("")));
  const entries = await getMany<Entry | undefined>(listed, store);
  return entries.filter((entry) => entry !== undefined).map((entry) => ({ hash: entry.key, ...entry }));
}

/** The newest first. Of entries with the same bytes, a version gives the name and the newest gives the time. */
export async function listRecent(): Promise<Recent[]> {
  const listed = new Map<string, Recent>();
  for (const entry of (await allEntries()).sort((a, b) => b.time - a.time)) {
    const newer = listed.get(entry.hash);
    if (!newer || entry.key === entry.hash) listed.set(entry.hash, { ...entry, time: (newer ?? entry).time });
  }
  return [...listed.values()];
}

export async function findRecent(hash: string): Promise<Recent | undefined> {
  return (await listRecent()).find((entry) => entry.hash === hash);
}

/** An entry that is newer stays, since a closed page may have left this one long ago. */
function put(entry: Entry, bytes: Packed, outdates?: string): Promise<void> {
  return store("readwrite", async (levels) => {
    const stored = await promisifyRequest(levels.get(entry.key) as IDBRequest<Entry | undefined>);
    if (stored && stored.time > entry.time) return;
    if (outdates) for (const part of partsOf(outdates)) levels.delete(part);
    levels.put(entry, entry.key);
    levels.put(bytes, bytesKey(entry.key));
    await promisifyRequest(levels.transaction);
  });
}

/** A version that is listed already keeps its name. */
export async function addRecent({ level, name, time, draft, outdates }: Addition): Promise<void> {
  const bytes = packedOf(level);
  const hash = hashOf(bytes);
  const about = (draft ? undefined : await findRecent(hash)) ?? { name, draft };
  const [size, thumbnail] = [`${level.rows} × ${level.cols}`, thumbnailOf(level)];
  await put({ ...about, key: draft ?? hash, hash, time, size, thumbnail }, bytes, outdates);
}

export async function recentBytes(hash: string): Promise<Packed> {
  const entry = await findRecent(hash);
  const bytes = entry && (await get<Packed>(bytesKey(entry.key), store));
  if (!bytes) throw new Error("That level is not stored in this browser; ask for it as a file.");
  return bytes;
}

/** A draft that gets a name becomes a version, which no later edit replaces. */
export async function nameRecent(entry: Recent, name: string): Promise<void> {
  await put({ ...entry, key: entry.hash, name, draft: undefined }, await recentBytes(entry.hash));
}

export async function removeRecent(hash: string): Promise<void> {
  const entries = (await allEntries()).filter((entry) => entry.hash === hash);
  await delMany(
    entries.flatMap(({ key }) => partsOf(key)),
    store,
  );
}
