// The `id` in a world's text.

import { isMap, isScalar } from "yaml";
import { change } from "./changes";
import { splice } from "./splice";
import { nodeAt, parse } from "./tree";

export function idOf(text: string): string | undefined {
  const node = nodeAt(parse(text)?.contents, ["id"]);
  return isScalar(node) ? node.source : undefined;
}

/** A new key goes first, where it is out of the way of the levels. */
export function withId(text: string, id: string): string {
  const root = parse(text)?.contents;
  if (!isMap(root) || root.flow || idOf(text) !== undefined) {
    return change(text, ["id"], id);
  }
  const start = text.lastIndexOf("\n", root.range?.[0]) + 1;
  const indent = /^ */.exec(text.slice(start))?.[0];
  const comment = "# Saved games know the world by this, so leave it as it is.";
  return splice(
    text,
    start,
    start,
    `${indent}id: ${/^[\w-]+$/.test(id) ? id : JSON.stringify(id)} ${comment}\n`,
  );
}
