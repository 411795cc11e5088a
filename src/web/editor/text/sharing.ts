// Anchors and aliases. A change to what has an anchor would reach every place that repeats it.

import { isAlias, type Node } from "yaml";
import { put, remove, splice } from "./splice";
import { dataOf, folded, keyIn, MERGE, nodeAt, nodesIn, type Path, parse } from "./tree";

const startsWith = (path: Path, start: Path): boolean =>
  start.every((step, at) => at < path.length && folded(step) === folded(path[at]));

/**
 * Gives a mapping its own copy of one key that it merges. If it merges no such key, or none is
 * named, it gets a copy of them all and merges nothing more.
 */
function unmerge(text: string, owner: Path, key: Path[0] | undefined): string {
  const doc = parse(text);
  const node = nodeAt(doc?.contents, owner);
  const data = doc && dataOf(node, doc);
  if (!(data instanceof Map)) {
    return text;
  }
  const enough = key !== undefined && data.has(keyIn(data, key));
  const copied = [...data]
    .filter(([each]) => !nodeAt(node, [each]) && (!enough || folded(each) === folded(key)))
    .reduce((changed, [each, value]) => put(changed, [...owner, each], value), text);
  return enough ? copied : remove(copied, [...owner, MERGE]);
}

/** Returns a text with the same meaning, in which nothing else repeats what lies at a path. */
export function unshare(text: string, path: Path): string {
  const doc = parse(text);
  const paths = new Map(nodesIn(doc?.contents));
  let changed = text;
  for (const [node, where] of paths) {
    const target = doc && isAlias(node) && paths.get(node.resolve(doc) as Node);
    if (
      target &&
      !startsWith(where, path) &&
      (startsWith(path, target) || startsWith(target, path))
    ) {
      const merge = where.slice(-2).includes(MERGE);
      changed = merge
        ? unmerge(changed, where.slice(0, where.lastIndexOf(MERGE)), path[target.length])
        : put(changed, where, dataOf(node, doc));
    }
  }
  return changed;
}

const aliasesIn = (nodes: [Node, Path][]): Set<string> =>
  new Set(nodes.flatMap(([node]) => (isAlias(node) ? [node.source] : [])));

/** Takes out each anchor whose last alias has gone, since the loader would warn of it. */
export function withoutIdleAnchors(text: string, before: string): string {
  const nodes = nodesIn(parse(text)?.contents);
  const [wereUsed, used] = [aliasesIn(nodesIn(parse(before)?.contents)), aliasesIn(nodes)];
  let changed = text;
  for (const [{ anchor, range }] of nodes.reverse()) {
    if (anchor && wereUsed.has(anchor) && !used.has(anchor)) {
      const at = changed.lastIndexOf(`&${anchor}`, range?.[0]);
      changed = splice(changed, at - Number(changed[at - 1] === " "), at + 1 + anchor.length);
    }
  }
  return changed;
}
