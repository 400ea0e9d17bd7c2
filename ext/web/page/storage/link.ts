// The part of an address after the #, which holds a level and a view.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { type Level, MOST_CELLS } from "../level/level";
import type { Packed } from "../level/packed";
import { level, packed, packedOf, view } from "../state";
import { hashOf, recentBytes } from "./recent";

/** Firefox ends an address at 1,048,576 characters. */
const LONGEST_LINK = 1_000_000;

/** Null if the level is too large for a link. */
export function linkOfLevel(of: Level = level.peek()): string | null {
  const base64 = btoa(strFromU8(deflateSync(packedOf(of), { level: 3 }), true));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return text.length > LONGEST_LINK ? null : `#view=${view.peek()}&level=${text}`;
}

/** A level that is too large for a link is named by its hash among the recent ones. */
export function addressOfLevel(): string {
  return linkOfLevel() ?? `#view=${view.peek()}&recent=${hashOf(packed.peek())}`;
}

function inflated(text: string): Packed {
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

export async function readAddress(address: string): Promise<{ bytes: Packed; view: string }> {
  const fields = new URLSearchParams(address.slice(1));
  const hash = fields.get("recent");
  const bytes = hash ? await recentBytes(hash) : inflated(fields.get("level") ?? "");
  return { bytes, view: fields.get("view") ?? "" };
}
