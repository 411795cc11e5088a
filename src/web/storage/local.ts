// Local storage: moving in what the first page kept there, and what a closing tab could not save.

import { adopt } from "./drafts";
import { addFile } from "./files";
import { digest } from "./names";
import * as store from "./store";

const PREFIX = "treasure/";
const MIGRATED = "migrated";
/** Under this key, an earlier release noted the digest of each text that it had moved in. */
const COPIED = "copied";

/** A page that is closing cannot wait for IndexedDB, so what is not yet there is left here. */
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
  const unsaved = store
    .onItsWay()
    .filter(([key]) => /^(draft|file)\//.test(key))
    .map(([key, entry]): LastWord => ({ key, text: store.textOf(entry), time: entry.time }));
  try {
    if (unsaved.length > 0) {
      localStorage.setItem(LAST_WORDS, JSON.stringify([...readLastWords(), ...unsaved]));
    }
  } catch {
    // It is turned off or full, and nothing else can be done in time.
  }
}

const readLastWords = (): LastWord[] => JSON.parse(localStorage.getItem(LAST_WORDS) ?? "[]");

function takeLastWords(): void {
  try {
    for (const { key, text, time } of readLastWords()) {
      if (time > store.timeOf(key) || store.get(key) === undefined) {
        store.set(key, text, time);
      }
    }
    localStorage.removeItem(LAST_WORDS);
  } catch {
    // It is turned off, and so holds nothing.
  }
}

/** The old texts are left where they are, for the pages that were exported with them. */
export async function takeInLocalStorage(): Promise<void> {
  let moved = false;
  await store.change(() => {
    takeLastWords();
    if (store.isReadable() && store.get(MIGRATED) === undefined) {
      const copied: Record<string, string> = JSON.parse(store.get(COPIED) ?? "{}");
      for (const [key, text] of readLocal()) {
        moved = true;
        if (copied[key] !== digest(text)) {
          copy(key, text);
        }
      }
    }
  });
  if (moved && store.isKept()) {
    store.set(MIGRATED, "");
  }
}
