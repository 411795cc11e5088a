// What outlasts a reload. Where the browser refuses to keep something, it lasts until then.

import { notify } from "./notice";

const PREFIX = "treasure/";
const unkept = new Map<string, string | null>();
let warned = false;

function warn(error: unknown): void {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  if (!warned) {
    notify(
      `This browser's storage is ${full ? "full" : "turned off"}. You can play on, but what you ` +
        "do now will be gone after a reload: download the games and worlds that you want to keep." +
        (full ? " Forgetting past games, in the menu, makes room." : ""),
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

/** Null removes it. */
export function set(key: string, value: string | null): void {
  unkept.set(key, value);
  attempt((kept) => {
    if (value === null) {
      kept.removeItem(PREFIX + key);
    } else {
      kept.setItem(PREFIX + key, value);
    }
    unkept.delete(key);
  });
}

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

/** Tells of each key that another tab changes. */
export function watch(signal: AbortSignal, hear: (key: string) => void): void {
  addEventListener("storage", ({ key }) => hear(key?.slice(PREFIX.length) ?? ""), { signal });
}

/** A short name for a long text, by FNV-1a. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  }
  return (hash >>> 0).toString(36) + text.length.toString(36);
}
