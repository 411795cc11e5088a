// What outlasts a reload. It is kept in IndexedDB, and read from a copy in memory. Whatever the
// browser refuses to keep stays in that copy, and so lasts until a reload.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { notifyLastingly } from "../notice";
import { nameOfKept } from "./names";

export interface Entry {
  /** Its text, as UTF-8. A long history is read much faster as bytes than as strings. */
  bytes: Uint8Array;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
}

/** A row that was removed stays with no bytes, so that other tabs learn of that. */
interface Row {
  key: string;
  bytes: Uint8Array | null;
  time: number;
  /** Each row that is written gets the next number. */
  revision: number;
}

interface Schema extends DBSchema {
  rows: { key: string; value: Row; indexes: { revision: number } };
}

type Transaction = IDBPTransaction<Schema, ["rows"], "readwrite">;

const NAMES_SHOWN = 5;

const entries = new Map<string, Entry>();
/** The keys that have changed here: those not yet written, and those that could not be. */
const due = new Set<string>();
const refused = new Set<string>();
let beingWritten: string[] = [];
const otherTabs = new BroadcastChannel("treasure");
const news = new EventTarget();
let database: Promise<IDBPDatabase<Schema>> | undefined;
let lastRead = 0;
let line = Promise.resolve();
let askedToPersist = false;

async function openDatabase(): Promise<IDBPDatabase<Schema>> {
  return await openDB<Schema>("treasure", 1, {
    upgrade(created): void {
      created.createObjectStore("rows", { keyPath: "key" }).createIndex("revision", "revision");
    },
  });
}

function remember(key: string, bytes: Uint8Array | null, time: number): void {
  if (bytes === null) {
    entries.delete(key);
  } else {
    entries.set(key, { bytes, time });
  }
}

/** Begins a transaction, and reads what other tabs have written since the last. */
async function catchUp(): Promise<Transaction> {
  database ??= openDatabase();
  const transaction = (await database).transaction("rows", "readwrite");
  transaction.done.catch(() => {}); // The request that fails tells of it.
  const { store } = transaction;
  const rows = await (lastRead === 0
    ? store.getAll()
    : store.index("revision").getAll(IDBKeyRange.lowerBound(lastRead, true)));
  for (const { key, bytes, time, revision } of rows) {
    lastRead = Math.max(lastRead, revision);
    if (!due.has(key) && !refused.has(key)) {
      remember(key, bytes, time);
    }
  }
  return transaction;
}

async function write({ store, done }: Transaction, keys: string[]): Promise<void> {
  const rows = keys.map((key, index): Row => {
    const { bytes = null, time = 0 } = entries.get(key) ?? {};
    return { key, bytes, time, revision: lastRead + index + 1 };
  });
  await Promise.all([...rows.map(async (row) => await store.put(row)), done]);
  lastRead += rows.length;
  otherTabs.postMessage("");
}

function tellOfRefused(error: unknown): void {
  const names = [...refused].flatMap((key) => nameOfKept(key, get(key)) ?? []).reverse();
  const more = names.length > NAMES_SHOWN ? `, and ${names.length - NAMES_SHOWN} more` : "";
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  notifyLastingly(
    names.length === 0
      ? ""
      : `This browser's storage is ${full ? "full" : "turned off"}. You can play on, but a reload ` +
          `will lose ${names.slice(0, NAMES_SHOWN).join("; ")}${more}. To keep it all, save a ` +
          `backup from the menu.${full ? " Forgetting past games there makes room." : ""}`,
  );
}

let lastError: unknown;

async function transact(act: () => void): Promise<void> {
  const readBefore = lastRead;
  const begun = catchUp();
  await begun.catch(() => {});
  const heardNews = lastRead > readBefore;
  act();
  const keys = [...due];
  beingWritten = keys;
  due.clear();
  if (keys.length > 0) {
    try {
      await write(await begun, keys);
      for (const key of keys) {
        refused.delete(key);
      }
    } catch (error) {
      lastError = error;
      for (const key of keys) {
        refused.add(key);
      }
    }
    tellOfRefused(lastError);
  }
  beingWritten = [];
  if (heardNews) {
    news.dispatchEvent(new Event("news"));
  }
}

/**
 * Catches up with other tabs, calls `act`, and then writes all that has been set. No other tab can
 * come between those steps, and either all of it is written or none.
 */
export function change(act: () => void = (): void => {}): Promise<void> {
  const done = line.then(() => transact(act));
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

/** Offers again what was refused, once something has made room. */
export function retry(): Promise<void> {
  return change(() => {
    for (const key of refused) {
      due.add(key);
    }
  });
}

/** What has been set, and is still on its way to the database. */
export const onItsWay = (): [string, Entry][] =>
  list("").filter(([key]) => due.has(key) || beingWritten.includes(key));

export const timeOf = (key: string): number => entries.get(key)?.time ?? 0;

/** Whether all that has been written so far would outlast a reload; or just one key. */
export const isKept = (key?: string): boolean => (key ? !refused.has(key) : refused.size === 0);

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

otherTabs.addEventListener("message", () => change());
addEventListener("pageshow", ({ persisted }) => persisted && change()); // It heard nothing asleep.
