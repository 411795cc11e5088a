// Local storage, in which earlier releases kept everything. Pages that they exported still use it,
// so it is left as it is, and what is new there is copied in at each start.

import { adopt } from "./drafts";
import { addFile } from "./files";
import { digest } from "./names";
import * as store from "./store";

const PREFIX = "treasure/";
/** Under this key, the store has the digest of each text that has been copied. */
const COPIED = "copied";

/** A page that is closing cannot wait for IndexedDB, so its last keystrokes are left here. */
const LAST_WORDS = "treasure-last-words";

interface LastWord {
  key: string;
  text: string;
  time: number;
}

function readLocal(): [string, string][] {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, text]) => [key.slice(PREFIX.length), text]);
  } catch {
    return []; // It is turned off, and so holds nothing.
  }
}

function copy(key: string, text: string): void {
  if (key.startsWith("file/")) {
    addFile(key.slice("file".length), text);
  } else if (key.startsWith("draft/")) {
    adopt({ name: key.slice("draft/".length), yaml: text });
  } else if (store.get(key) === undefined) {
    store.set(key, text);
  }
}

export function leaveLastWords(): void {
  const drafts = store
    .onItsWay()
    .filter(([key]) => key.startsWith("draft/"))
    .map(([key, entry]): LastWord => ({ key, text: store.textOf(entry), time: entry.time }));
  try {
    if (drafts.length > 0) {
      localStorage.setItem(LAST_WORDS, JSON.stringify(drafts));
    }
  } catch {
    // It is turned off or full, and nothing else can be done in time.
  }
}

function takeLastWords(): void {
  try {
    const drafts: LastWord[] = JSON.parse(localStorage.getItem(LAST_WORDS) ?? "[]");
    for (const { key, text, time } of drafts) {
      if (time > store.timeOf(key)) {
        store.set(key, text, time);
      }
    }
    localStorage.removeItem(LAST_WORDS);
  } catch {
    // It is turned off, and so holds nothing.
  }
}

/** Call this within store.change(), so that the copies and the note of them are kept together. */
export function copyFromLocalStorage(): void {
  takeLastWords();
  const copied: Record<string, string> = JSON.parse(store.get(COPIED) ?? "{}");
  const fresh = readLocal().filter(([key, text]) => copied[key] !== digest(text));
  for (const [key, text] of fresh) {
    copy(key, text);
    copied[key] = digest(text);
  }
  if (fresh.length > 0) {
    store.set(COPIED, JSON.stringify(copied));
  }
}

export function forgetInLocalStorage(paths: string[]): void {
  const keys = paths.map((path) => `file${path}`);
  for (const [key] of readLocal().filter(([each]) => keys.includes(each))) {
    localStorage.removeItem(PREFIX + key);
  }
}
