// Changing a world's text by its keys. Only the entry that holds a change is written afresh, so the
// rest keeps its comments, its quotes and its spacing.

import {
  Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  Pair,
  parseDocument,
  Scalar,
  YAMLMap,
  YAMLSeq,
} from "yaml";
import type { Change } from "../protocol";

type Path = Change["path"];
type Collection = YAMLMap | YAMLSeq;

/** A longer text would take long enough to parse for the page to stutter. */
export const LONGEST_TEXT = 200_000;

const STYLE = { lineWidth: 0, flowCollectionPadding: false, verifyAliasOrder: false };

/** The loader takes a key in any letter case, and with hyphens or spaces for underscores. */
export const folded = (key: unknown): string => String(key).toLowerCase().replace(/[- ]/g, "_");

function indexIn(parent: Collection, step: Path[0]): number {
  return isMap(parent)
    ? parent.items.findIndex(({ key }) => folded(key) === folded(step))
    : Number(step);
}

export function nodeAt(node: unknown, [step, ...rest]: Path): unknown {
  if (step === undefined) {
    return node;
  }
  const item = isCollection(node) ? node.items[indexIn(node, step)] : undefined;
  return nodeAt(isPair(item) ? item.value : item, rest);
}

/** A map's rows stay a list if they were one, and are otherwise written as a block. */
function rowsNode(old: unknown, rows: string[]): Node {
  if (!isSeq(old)) {
    return Object.assign(new Scalar(`${rows.join("\n")}\n`), { type: Scalar.BLOCK_LITERAL });
  }
  old.items = rows.map((value, index) => {
    const row = old.items[index];
    return Object.assign(isScalar(row) ? row : new Scalar(""), {
      value,
      type: Scalar.QUOTE_DOUBLE,
    });
  });
  return old;
}

/** A list of texts is the rows of a map. */
const isRows = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((row) => typeof row === "string");

/** Returns what stands in the place of `old`, once the value is at the path inside it. */
function put(doc: Document, old: unknown, [step, ...rest]: Path, value: unknown): Node {
  let node: Node;
  if (step === undefined) {
    node = isRows(value) ? rowsNode(old, value) : doc.createNode(value);
  } else {
    const parent = isCollection(old) ? old : new YAMLMap();
    if (isAlias(old)) {
      parent.add(new Pair("<<", old));
    }
    const child = put(doc, nodeAt(parent, [step]), rest, value);
    const item = parent.items[indexIn(parent, step)];
    if (isPair(item)) {
      item.value = child;
    } else if (isSeq(parent)) {
      parent.items[Number(step)] = child;
    } else {
      parent.add(new Pair(step, child));
    }
    parent.flow &&= !isRows(value);
    node = parent;
  }
  const { comment, commentBefore, anchor } = isNode(old) && !isAlias(old) ? old : new Scalar("");
  return Object.assign(node, { comment, commentBefore }, anchor && { anchor });
}

/** Where an entry of a block lies, from its key or its dash to the end of its value's comment. */
function spanOf(text: string, block: Collection, index: number): [number, number] {
  const item = block.items[index];
  const [first, last] = (
    isPair(item) ? [item.key, item.value ?? item.key] : [item, item]
  ) as Node[];
  const start = first?.range?.[0] ?? 0;
  const dash = text.lastIndexOf(`\n${marginOf(text, block)}-`, start) + 1;
  return [
    isMap(block) ? start : text.indexOf("-", dash),
    text.slice(0, last?.range?.[2]).trimEnd().length,
  ];
}

function marginOf(text: string, block: Collection): string {
  const start = block.range?.[0] ?? 0;
  return " ".repeat(start - (text.lastIndexOf("\n", start - 1) + 1));
}

/** The comments above an entry lie outside its span, and so are left out. */
function textOf(item: unknown, margin: string): string {
  const above = isPair(item) ? item.key : item;
  if (isNode(above)) {
    Object.assign(above, { commentBefore: null, spaceBefore: false });
  }
  const alone = Object.assign(isPair(item) ? new YAMLMap() : new YAMLSeq(), { items: [item] });
  return new Document(alone)
    .toString(STYLE)
    .trimEnd()
    .replace(/\n(?=.)/g, `\n${margin}`);
}

/** Where a path leaves the last block on it: that block, and the step that is taken from it. */
function lastBlock(root: Collection, path: Path): [Collection, Path[0]] {
  const [step = "", ...rest] = path;
  const child = nodeAt(root, [step]);
  return rest.length > 0 && isCollection(child) && !child.flow
    ? lastBlock(child, rest)
    : [root, step];
}

function cut(text: string, from: number, to: number, comment?: string | null | false): string {
  const [before, after] = [text.slice(0, from), text.slice(to)];
  if (comment) {
    return `${before}#${comment.replaceAll("\n", " #")}${after}`;
  }
  // The first key of a list's item shares its line with the dash, which the next key takes over.
  return /(^|\n) *$/.test(before)
    ? before.replace(/ *$/, "") + after.replace(/^.*\n?/, "")
    : before + after.trimStart();
}

/** With `inserts`, the path ends in a list, and the value goes in before that item. */
function applyChange(text: string, { path, value }: Change, inserts = false): string {
  const doc: Document = parseDocument(text);
  const root = doc.contents;
  const parent = nodeAt(root, path.slice(0, -1));
  if (text.length > LONGEST_TEXT || doc.errors.length > 0 || !isMap(root)) {
    const cause = doc.errors[0]?.message.split("\n")[0] ?? "It is too long.";
    throw new Error(`This text can only be changed by typing. ${cause}`);
  }
  if (value === undefined && (nodeAt(root, path) === undefined || !isCollection(parent))) {
    return text;
  }
  if (value === undefined && isMap(parent) && parent.items.length === 1 && path.length > 1) {
    return applyChange(text, { path: path.slice(0, -1) });
  }
  const old = nodeAt(root, path);
  const [block, step] = root.flow ? [undefined, ""] : lastBlock(root, path);
  const count = block?.items.length ?? 0;
  const found = block ? indexIn(block, step) : 0;
  const spans = block?.items.map((_, index) => spanOf(text, block, index)) ?? [];
  if (isCollection(parent) && (value === undefined || inserts)) {
    const added = inserts ? [doc.createNode(value)] : [];
    (parent.items as unknown[]).splice(
      indexIn(parent, path.at(-1) ?? 0),
      inserts ? 0 : 1,
      ...added,
    );
  } else {
    put(doc, root, path, value);
  }
  if (!block) {
    return doc.toString(STYLE);
  }
  const index = found < 0 ? count : found;
  const margin = marginOf(text, block);
  if (block.items.length > count) {
    const end = spans[index - 1]?.[1];
    return `${text.slice(0, end)}\n${margin}${textOf(block.items[index], margin)}${text.slice(end)}`;
  }
  const [from = 0, to = 0] = spans[index] ?? [];
  if (block.items.length < count) {
    // A level takes the comments above it along. A key leaves the one beside it behind.
    return isSeq(block) && index > 0
      ? text.slice(0, spans[index - 1]?.[1]) + text.slice(to)
      : cut(text, from, to, isScalar(old) && old.comment);
  }
  return text.slice(0, from) + textOf(block.items[index], margin) + text.slice(to);
}

const rootOf = (text: string): unknown => parseDocument(text).contents;

/** A level's path. Level 0 is the world itself. */
function pathOf(text: string, level: number): Path {
  if (level > 0 && !isSeq(nodeAt(rootOf(text), ["levels"]))) {
    throw new Error(
      "These levels belong to the world that this one extends. To change them, start from a " +
        "copy of that world, under New world.",
    );
  }
  return level > 0 ? ["levels", level - 1] : [];
}

export function changeLevel(text: string, level: number, changes: Change[]): string {
  const scope = pathOf(text, level);
  return changes.reduce(
    (changed, { path, value }) => applyChange(changed, { path: [...scope, ...path], value }),
    text,
  );
}

/** The world's own drawn map, if it has one, moves into the level. */
function withFirstLevel(text: string): string {
  const map: Record<string, unknown> = {};
  const changes: Change[] = [];
  for (const key of ["layout", "things"]) {
    map[key] = nodeAt(rootOf(text), ["map", key]);
    changes.push({ path: ["map", key] });
  }
  const first = map.layout ? { map } : {};
  return changeLevel(text, 0, [{ path: ["levels"], value: [first] }, ...changes]);
}

/** The new level follows this one, and is a copy of it but for its words. */
export function addLevel(text: string, level: number): string {
  if (level === 0) {
    return addLevel(withFirstLevel(text), 1);
  }
  const model = nodeAt(rootOf(text), pathOf(text, level));
  const copy = new YAMLMap();
  copy.items = isMap(model) ? model.items : [];
  copy.items = copy.items.filter(({ key }) => !["name", "intro", "outro"].includes(folded(key)));
  return applyChange(text, { path: ["levels", level], value: copy }, true);
}

export const removeLevel = (text: string, level: number): string =>
  applyChange(text, { path: pathOf(text, level) });
