// The list of recent levels, in IndexedDB. A level's key comes from its bytes, so two tabs never write
// different levels to one entry, and a level that is opened twice is listed once.
import { createStore, delMany, get, getMany, keys, promisifyRequest, set } from "idb-keyval";
import { thumbnailOf } from "../board/ground";
import type { Level } from "../level/level";
import type { Packed } from "../level/packed";
import { packedOf } from "../state";

export interface Recent {
  key: string;
  name: string;
  time: number;
  size: string;
  thumbnail: string;
  /** The edits of one level in one tab share this name, and the list holds only the last of them. */
  draft?: string;
}

export type Addition = Pick<Recent, "name" | "time" | "draft"> & { level: Level };

const store = createStore("wallbreak-levels", "levels");

/** The bytes are an entry of their own, so that listing does not read them. */
const bytesKey = (key: string) => `${key}/bytes`;
const partsOf = (key: string) => [key, bytesKey(key)];

/** Two hashes of 32 bits, in the manner of FNV. */
export function keyOf(bytes: Packed): string {
  let [low, high] = [0x811c9dc5, bytes.length];
  for (let i = 0; i < bytes.length; i++) {
    low = Math.imul(low ^ bytes[i]!, 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ bytes[i]!, 0x5bd1e995);
  }
  return [low, high].map((half) => (half >>> 0).toString(36)).join("-");
}

export const findRecent = (key: string): Promise<Recent | undefined> => get<Recent>(key, store);

/** Puts a level in the list, in place of its earlier draft. One that is there already keeps its name. */
export async function addRecent({ level, name, time, draft }: Addition): Promise<void> {
  const bytes = packedOf(level);
  const key = keyOf(bytes);
  const entries = await listRecent();
  const known = entries.find((entry) => entry.key === key);
  const outdated = entries.filter((entry) => draft && entry.draft === draft && entry.time < time);
  const about = known ?? { key, name, size: `${level.rows} × ${level.cols}`, thumbnail: thumbnailOf(level) };
  // A level that was also reached in another way is no draft, so that no later edit takes its place.
  const entry: Recent = { ...about, time, draft: known && known.draft !== draft ? undefined : draft };
  await store("readwrite", (levels) => {
    for (const { key } of outdated) for (const part of partsOf(key)) levels.delete(part);
    levels.put(entry, key);
    levels.put(bytes, bytesKey(key));
    return promisifyRequest(levels.transaction);
  });
}

export async function listRecent(): Promise<Recent[]> {
  const listed = (await keys<string>(store)).filter((key) => !key.endsWith(bytesKey("")));
  const entries = await getMany<Recent | undefined>(listed, store);
  return entries.filter((entry) => entry !== undefined).sort((a, b) => b.time - a.time);
}

export async function recentBytes(key: string): Promise<Packed> {
  const bytes = await get<Packed>(bytesKey(key), store);
  if (!bytes) throw new Error("That level is not stored in this browser; ask for it as a file.");
  return bytes;
}

export const renameRecent = (entry: Recent, name: string): Promise<void> =>
  set(entry.key, { ...entry, name }, store);

export const removeRecent = (key: string): Promise<void> => delMany(partsOf(key), store);
