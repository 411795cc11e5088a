// The page's stored data. It is kept in IndexedDB, and read from a copy in memory. Whatever the
// browser refuses to keep stays in that copy, and is offered again at every later change.

import { notifyLastingly } from "../notice";
import { begin, type Reading, type Transaction } from "./database";
import { firstFree, nameOfKept } from "./names";

export interface Entry {
  /** Its text, as UTF-8. A long history is read much faster as bytes than as strings. */
  bytes: Uint8Array;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
}

const NAMES_SHOWN = 5;
/** A tab that has removed rows says this to the others, which must then read everything again. */
const REMOVED = "removed";

const entries = new Map<string, Entry>();
/** The revision of each row, as this tab last read or wrote it. */
const revisions = new Map<string, number>();
/** The keys that have changed here: those not yet written, and those that could not be. */
const due = new Set<string>();
const refused = new Set<string>();
let beingWritten: string[] = [];
const otherTabs = new BroadcastChannel("treasure");
const news = new EventTarget();
let lastRead = 0;
let mustReadAll = false;
let readable = false;
let full = false;
let line = Promise.resolve();
let askedToPersist = false;

/** Another tab has changed a game or a draft that this one could not save. Both texts are kept. */
function setAside(key: string): void {
  const entry = entries.get(key);
  const [, stem = "", ending = ""] = /^(draft\/.*|file\/state\/.*?)(\.yaml)?$/s.exec(key) ?? [];
  refused.delete(key);
  if (entry && stem) {
    const copy = firstFree(stem, (each) => !entries.has(each + ending)) + ending;
    entries.set(copy, entry);
    refused.add(copy);
  }
}

/** If the browser has dropped the database, the copy in memory is all that is left of it. */
function writeAllAgain(): void {
  revisions.clear();
  for (const key of entries.keys()) {
    due.add(key);
  }
}

/** Takes in what other tabs have done. Returns whether that was anything. */
function takeIn({ rows, whole }: Reading): boolean {
  const present = new Set(rows.map(({ key }) => key));
  const gone = whole ? [...revisions.keys()].filter((key) => !present.has(key)) : [];
  const fresh = rows.filter(({ key, revision }) => revisions.get(key) !== revision);
  for (const key of gone) {
    revisions.delete(key);
    if (isKept(key) && !due.has(key)) {
      entries.delete(key);
    }
  }
  for (const { key, bytes, time, revision } of fresh) {
    revisions.set(key, revision);
    if (refused.has(key) && bytes) {
      setAside(key);
    }
    if (isKept(key) && !due.has(key)) {
      remember(key, bytes, time);
    }
  }
  lastRead = rows.reduce((last, { revision }) => Math.max(last, revision), whole ? 0 : lastRead);
  return gone.length + fresh.length > 0;
}

function remember(key: string, bytes: Uint8Array | null, time: number): void {
  if (bytes === null) {
    entries.delete(key);
  } else {
    entries.set(key, { bytes, time });
  }
}

async function write({ store, done }: Transaction, keys: string[]): Promise<void> {
  const removes = keys.some((key) => !entries.has(key));
  // The clock keeps the revision of a row that was removed from being used again.
  const first = Math.max(lastRead + 1, Date.now());
  const requests = keys.map(async (key, index) => {
    const entry = entries.get(key);
    await (entry ? store.put({ key, ...entry, revision: first + index }) : store.delete(key));
  });
  await Promise.all([...requests, done]);
  for (const [index, key] of keys.entries()) {
    lastRead = first + index;
    revisions.set(key, lastRead);
    refused.delete(key);
  }
  mustReadAll ||= removes;
  otherTabs.postMessage(removes ? REMOVED : "");
}

/** Catches up with other tabs, and writes the keys that `choose` then gives: all of them, or none. */
async function transact(choose: () => string[]): Promise<boolean> {
  const after = mustReadAll ? 0 : lastRead;
  mustReadAll = false;
  const reading = await begin(after).catch(() => undefined);
  if (reading?.isNew) {
    writeAllAgain();
  }
  const heardNews = reading !== undefined && takeIn(reading);
  readable = reading !== undefined;
  mustReadAll ||= !readable;
  const keys = choose();
  beingWritten = keys;
  for (const key of keys) {
    due.delete(key);
  }
  let written = readable;
  if (reading && keys.length > 0) {
    await write(reading.transaction, keys).catch((error) => {
      full = error instanceof DOMException && error.name === "QuotaExceededError";
      written = false;
    });
  }
  for (const key of written ? [] : keys) {
    refused.add(key);
  }
  beingWritten = [];
  if (heardNews) {
    news.dispatchEvent(new Event("news"));
  }
  return written;
}

/** A browser that is over its quota refuses any transaction that puts a row, so removals go alone. */
function removalsFirst(keys: Set<string>): string[] {
  const removals = [...keys].filter((key) => !entries.has(key));
  return removals.length > 0 ? removals : [...keys];
}

/** If what was refused does not all fit, the smallest is tried alone, so that one text blocks no other. */
async function offerAgain(): Promise<void> {
  const sizeOf = (key: string): number => entries.get(key)?.bytes.length ?? 0;
  const smallest = (): string[] => [...refused].sort((a, b) => sizeOf(a) - sizeOf(b)).slice(0, 1);
  let written = refused.size > 0 && ((await transact(() => [...refused])) || refused.size > 1);
  while (written && refused.size > 0) {
    written = await transact(smallest);
  }
}

function tellOfTrouble(): void {
  const kept = [...refused].filter((key) => entries.has(key));
  const names = [...new Set(kept.flatMap((key) => nameOfKept(key) ?? []).reverse())];
  const more = names.length > NAMES_SHOWN ? `, and ${names.length - NAMES_SHOWN} more` : "";
  const cause = !readable
    ? "This browser's storage cannot be opened, so what you have kept there may be missing here."
    : `This browser's storage ${full ? "is full" : "would not take the last change"}.`;
  const loss =
    ` You can play on, but a reload will lose ${names.slice(0, NAMES_SHOWN).join("; ")}${more}. To ` +
    `keep it all, save a backup from the menu.${full ? " Forgetting past games there makes room." : ""}`;
  notifyLastingly(names.length > 0 ? cause + loss : readable ? "" : cause);
}

/**
 * Catches up with other tabs, calls `act`, and then writes all that has been set. No other tab can
 * come between those steps, unless `act` both removes and sets.
 */
export function change(act: () => void = (): void => {}): Promise<void> {
  const done = line.then(async () => {
    await transact(() => {
      act();
      return removalsFirst(due);
    });
    while (due.size > 0) {
      await transact(() => removalsFirst(due));
    }
    await offerAgain();
    tellOfTrouble();
  });
  line = done.catch(() => {});
  return done;
}

/** A byte order mark is part of the text, and comes back with it. */
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export const textOf = ({ bytes }: Entry): string => decoder.decode(bytes);

export function get(key: string): string | undefined {
  const entry = entries.get(key);
  return entry && textOf(entry);
}

/** Null removes it. It is written a moment later. */
export function set(key: string, text: string | null, time = Date.now()): void {
  if (!askedToPersist) {
    // Unless it is asked not to, a browser that is short of room may drop all that is kept.
    navigator.storage?.persist?.().catch(() => {});
    askedToPersist = true;
  }
  if (due.size === 0) {
    void change();
  }
  remember(key, text === null ? null : new TextEncoder().encode(text), time);
  due.add(key);
}

/** What has been set, and is not yet in the database. */
export const onItsWay = (): [string, Entry][] =>
  list("").filter(([key]) => due.has(key) || refused.has(key) || beingWritten.includes(key));

export const timeOf = (key: string): number => entries.get(key)?.time ?? 0;

/** Whether all that has been written so far would outlast a reload; or just one key. */
export const isKept = (key?: string): boolean => (key ? !refused.has(key) : refused.size === 0);

/** Whether the database could be read at the last try, so that nothing is missing here. */
export const isReadable = (): boolean => readable;

/** All that is kept under a folder such as "draft/", by the rest of its key. */
export function list(folder: string): [string, Entry][] {
  return [...entries]
    .filter(([key]) => key.startsWith(folder))
    .map(([key, entry]) => [key.slice(folder.length), entry]);
}

/** Calls now, and whenever another tab has changed something. */
export function watch(signal: AbortSignal, check: () => void): void {
  news.addEventListener("news", check, { signal });
  check();
}

function hear(removals: boolean): void {
  mustReadAll ||= removals;
  void change();
}

otherTabs.addEventListener("message", ({ data }) => hear(data === REMOVED));
addEventListener("pageshow", ({ persisted }) => persisted && hear(true)); // It heard nothing asleep.
document.addEventListener("visibilitychange", () => isKept() || hear(false));
