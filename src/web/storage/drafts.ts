// The worlds in the editor. Nothing that is opened replaces one: it becomes a draft of its own.

import { idOf, withId } from "../editor/text/identity";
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

/**
 * The same for a new world, or a copy of someone else's. That gets an id of its own, so that players
 * can tell the two apart. A copy that was made before and never changed is used again.
 */
export function adoptCopy({ name, yaml }: WorldText): string {
  const id = idOf(yaml);
  const drafts = store
    .list("draft/")
    .map(([draft, entry]) => ({ draft, text: store.textOf(entry) }));
  for (const { draft, text } of drafts) {
    const own = idOf(text);
    if (text === yaml || (own && text === withId(yaml, own))) {
      return draft;
    }
  }
  const isMine = id && drafts.some(({ text }) => idOf(text) === id);
  return adopt({ name, yaml: isMine ? yaml : withId(yaml, randomId()) });
}

const randomId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("-");

/**
 * A draft's text with an id, so that no later name can part it from its players' results. If it has
 * been played, that is the default id which it had then, perhaps before its name got a number.
 */
export async function withIdentity(
  { name, yaml }: WorldText,
  signal: AbortSignal,
): Promise<string> {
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
