// What outlasts a reload. Where the browser refuses to keep something, it lasts until then.

import { notify } from "../notice";

const PREFIX = "treasure/";
const unkept = new Map<string, string | null>();
let warned = false;
let askedToPersist = false;

function warn(error: unknown): void {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  if (!warned) {
    notify(
      `This browser's storage is ${full ? "full" : "turned off"}. You can play on, but what you ` +
        "do now will be gone after a reload: save a backup from the menu, to keep it." +
        (full ? " Forgetting past games, in the menu, makes room." : ""),
      true,
    );
  }
  warned = true;
}

function attempt<Result>(act: (storage: Storage) => Result): Result | undefined {
  try {
    return act(localStorage);
  } catch (error) {
    warn(error);
    return undefined;
  }
}

export function get(key: string): string | undefined {
  const value = unkept.has(key) ? unkept.get(key) : attempt((kept) => kept.getItem(PREFIX + key));
  return value ?? undefined;
}

function write(kept: Storage, key: string): void {
  const value = unkept.get(key);
  if (typeof value === "string") {
    kept.setItem(PREFIX + key, value);
  } else {
    kept.removeItem(PREFIX + key);
  }
  unkept.delete(key);
  warned &&= unkept.size > 0;
}

/** Null removes it, which may make room for what could not be kept before. */
export function set(key: string, value: string | null): void {
  if (!askedToPersist) {
    // Unless it is asked not to, a browser that is short of room may drop all that is kept.
    navigator.storage?.persist?.().catch(() => {});
    askedToPersist = true;
  }
  unkept.set(key, value);
  for (const pending of value === null ? [key, ...unkept.keys()] : [key]) {
    attempt((kept) => write(kept, pending));
  }
}

/** Whether a value would outlast a reload. */
export const isKept = (key: string): boolean => !unkept.has(key);

/** All that is kept under a folder such as "draft/", by the rest of its key. */
export function list(folder: string): Map<string, string> {
  const kept = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = [...kept.map((key) => key.slice(PREFIX.length)), ...unkept.keys()].sort();
  const found = new Map<string, string>();
  for (const key of keys.filter((key) => key.startsWith(folder))) {
    const value = get(key);
    if (value !== undefined) {
      found.set(key.slice(folder.length), value);
    }
  }
  return found;
}

/** Calls now, and whenever another tab may have changed something. */
export function watch(signal: AbortSignal, check: () => void): void {
  addEventListener("storage", check, { signal });
  addEventListener("pageshow", check, { signal }); // Back may wake a page that heard nothing
  check();
}

/** A short name for a long text, by FNV-1a. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  }
  return (hash >>> 0).toString(36) + text.length.toString(36);
}
