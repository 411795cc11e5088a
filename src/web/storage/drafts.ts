// The worlds in the editor. Nothing that is opened replaces one: it becomes a draft of its own.

import { askOnce } from "../engine";
import type { WorldText } from "../protocol";
import { filesForEngine } from "./files";
import { firstFree, stemOf } from "./names";
import * as store from "./store";

export const keyOfDraft = (name: string): string => `draft/${name}`;

export const draftNames = (): string[] =>
  store
    .list("draft/")
    .map(([name]) => name)
    .sort();

/** Returns the draft's name, which is numbered if another text has the one asked for. */
export function adopt({ name, yaml }: WorldText): string {
  const free = firstFree(stemOf(name), (each) => (store.get(keyOfDraft(each)) ?? yaml) === yaml);
  store.set(keyOfDraft(free), yaml);
  return free;
}

export const randomId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("-");

/**
 * A draft's text with an id, so that no later name can part it from its players' results. If it has
 * been played, that is the default id which it had then, perhaps before its name got a number.
 */
export async function withIdentity(
  { name, yaml }: WorldText,
  signal: AbortSignal,
): Promise<string> {
  const { idOf, withId } = await import("../editor/text/identity"); // It brings a YAML parser.
  for (const each of idOf(yaml) ? [] : new Set([name, name.replace(/-\d+$/, "")])) {
    const world = `${each}.yaml`;
    const { answer } = await askOnce({ ...filesForEngine(), [world]: yaml }, signal, "identity", {
      world,
    });
    if (!answer || answer.played) {
      return answer ? withId(yaml, answer.id) : yaml;
    }
  }
  return idOf(yaml) ? yaml : withId(yaml, randomId());
}

export async function shippedWorlds(signal: AbortSignal): Promise<WorldText[]> {
  return (await askOnce({}, signal, "starters", {})).answer ?? [];
}

export const copyOfShipped = ({ name, yaml }: WorldText): WorldText => ({
  name: `my-${name}`,
  yaml,
});
