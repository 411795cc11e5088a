// The worlds in the editor. Nothing that is opened replaces one: it becomes a draft of its own.

import { askOnce } from "../engine";
import type { WorldText } from "../protocol";
import { firstFree, stemOf } from "./names";
import * as store from "./store";

export const keyOfDraft = (name: string): string => `draft/${name}`;

export const draftNames = (): string[] => [...store.list("draft/").keys()];

/** Returns the draft's name, which is numbered if another text has the one asked for. */
export function adopt({ name, yaml }: WorldText): string {
  const free = firstFree(stemOf(name), (each) => (store.get(keyOfDraft(each)) ?? yaml) === yaml);
  store.set(keyOfDraft(free), yaml);
  return free;
}

export async function shippedWorlds(signal: AbortSignal): Promise<WorldText[]> {
  return (await askOnce({}, signal, "starters", {})).answer ?? [];
}

export const copyOfShipped = ({ name, yaml }: WorldText): WorldText => ({
  name: `my-${name}`,
  yaml,
});
