// The files that the C sees and the browser keeps: saved games, and the worlds of their levels.

import { askOnce } from "./engine";
import { notify } from "./notice";
import * as store from "./store";

export const keyOfFile = (path: string): string => `file${path}`;

export const keptFiles = (): Record<string, string> => Object.fromEntries(store.list("file"));

export function keepFile(path: string, text: string | null): void {
  store.set(keyOfFile(path), text);
}

export const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const pathOfGame = (name: string): string => `/state/treasure/${name}`;

/** A name that any system will take for a file, less its ending. */
export function stemOf(name: string): string {
  const letters = name.replace(/\.(ya?ml|json|txt)$/i, "").replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "-");
  return [...letters.replace(/^-+|-+$/g, "")].slice(0, 40).join("") || "world";
}

/** Adds a saved game to those kept, and returns its path. It replaces only an earlier self. */
export async function takeRecord(
  name: string,
  bytes: Uint8Array,
  signal: AbortSignal,
): Promise<string | undefined> {
  const brought = `${stemOf(name)}.yaml`;
  const reply = await askOnce({ [brought]: bytes }, signal, "recordFile", { path: brought });
  notify(reply.problems);
  if (!reply.answer) {
    return undefined;
  }
  const { path: usual, text } = reply.answer;
  const free = (path: string): boolean => text.startsWith(store.get(keyOfFile(path)) ?? "");
  let path = usual;
  for (let copy = 2; !free(path); copy++) {
    path = usual.replace(/\.yaml$/, `_${copy}.yaml`);
  }
  keepFile(path, text);
  return path;
}
