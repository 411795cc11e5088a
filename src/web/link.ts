// A game in an address. docs/page.md gives the keys, which are a promise to every link ever sent.

import type { WorldText } from "./protocol";
import { stemOf } from "./storage/names";

/** Longer links are cut by too many of the programs that pass them on. */
export const LONGEST_LINK = 16_000;

/** A short link can unpack to a text that would fill the storage. The largest map still fits. */
export const LONGEST_LINKED_WORLD = 1_100_000;

/** A world that travels in a link, or in an exported page, with the map to begin on. */
export interface Parcel extends WorldText {
  seed: string;
  level: number;
  /** It opens on each day's own map, and not on that of the seed. */
  daily?: boolean;
}

const CUT_DATE = /[#&]seed=20\d\d-([01]?|[01]\d(-[0-3]?)?)$/;

/** A seed that is meant to look like the start of a date has its dashes escaped. */
export const endsInCutDate = (fragment: string): boolean => CUT_DATE.test(fragment);

export function address(keys: Record<string, string | number | undefined>): string {
  const given = Object.entries(keys).filter(([, value]) => value);
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  return `#${query}`.replace(/\.$/, "%2E").replace(CUT_DATE, (seed) => seed.replaceAll("-", "%2D"));
}

/** The address that opens each day's map of a world. */
export const addressOfDaily = (world: string): string =>
  world === "dig" ? "#daily" : address({ daily: world });

/** A link in a sentence is often copied with the punctuation after it. But a seed that is a word
 * may end in a full stop of its own. */
export function keysIn(fragment: string): URLSearchParams {
  const wordEnds = /[#&]seed=(?![\d-]+[).,;!]*$)[^&]*$/.test(fragment);
  return new URLSearchParams(
    fragment.slice(1).replace(wordEnds ? /\.?\)[.,;!]?$/ : /[).,;!]+$/, ""),
  );
}

/**
 * What a tab remembers beside its address, through a reload or Back: the saved game that it shows,
 * or that it shows a new one with no move yet. A link has neither, so there the C decides.
 */
export interface Memo {
  game?: string;
  fresh?: boolean;
}

export const memo = (): Memo => history.state ?? {};

/** Shows the address's screen afresh, from what is now kept. */
export function reopen(): void {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** The address of the screen that is shown. A link changes the real one a moment before that. */
let shown = location.hash;
addEventListener("hashchange", () => {
  shown = location.hash;
});

/**
 * Changes the address and not the screen, unless the player is on the way to another. Browsers limit
 * how often that may be done.
 */
export function relabel(fragment: string, note: Memo = {}): void {
  const differs = fragment !== shown || JSON.stringify(note) !== JSON.stringify(memo());
  if (differs && shown === location.hash) {
    history.replaceState(note, "", fragment || undefined);
    shown = location.hash;
  }
}

export function levelIn(keys: URLSearchParams): number {
  const level = keys.get("level") || "0";
  if (!/^\d{1,6}$/.test(level)) {
    throw new Error("The level in this link is not a whole number.");
  }
  return Number(level);
}

/** JSON, then gzip, whose checksum shows a cut; then base64 as URLs have it. */
export async function pack(parcel: Parcel): Promise<string> {
  const zipped = new Blob([JSON.stringify(parcel)])
    .stream()
    .pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(packed: string): Promise<Parcel> {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const { name, yaml, seed, level, daily } = await new Response(unzipped).json();
    if ([name, yaml, seed].every((text) => typeof text === "string") && Number.isInteger(level)) {
      return { name: stemOf(name), yaml, seed, level, daily: daily === true };
    }
  } catch {
    // Whichever step failed, the cause and the cure are the same.
  }
  throw new Error(
    "This link is cut off or damaged, so its world cannot be read. Copy the whole link, or ask " +
      "the sender for the world as a page of its own.",
  );
}

export async function unpackLink(packed: string): Promise<Parcel> {
  if (packed.length > LONGEST_LINK) {
    throw new Error(
      `This link is too long: its world takes ${packed.length} characters, and the limit is ` +
        `${LONGEST_LINK}. Ask the sender for the world as a page of its own.`,
    );
  }
  const parcel = await unpack(packed);
  if (parcel.yaml.length > LONGEST_LINKED_WORLD) {
    throw new Error(
      `This link's world is too large: it has ${parcel.yaml.length} characters, and the limit is ` +
        `${LONGEST_LINKED_WORLD}. Ask the sender for the world as a page of its own.`,
    );
  }
  return parcel;
}
