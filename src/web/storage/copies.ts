// Drafts that are copies. This needs a YAML parser, so the game imports it only when it is used.

import { idOf, withId } from "../editor/text/identity";
import type { WorldText } from "../protocol";
import { adopt, randomId } from "./drafts";
import * as store from "./store";

/**
 * As `adopt`, for a new world or a copy of someone else's. That gets an id of its own, so that players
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
