// Changing a YAML text at a path. Only the characters of that one entry are touched, so the rest
// keeps its comments, its quotes and its spacing.

import { isCollection, isMap, isNode, isScalar, isSeq, type YAMLSeq } from "yaml";
import { blockOf, type Data, indented, inlineOf, isLines, spell, styleOf } from "./data";
import {
  type Collection,
  dataOf,
  type Entry,
  endOf,
  entriesIn,
  indexIn,
  keyIn,
  lineEnd,
  lineStart,
  nodeAt,
  type Path,
  parse,
} from "./tree";

export const splice = (text: string, from: number, to: number, middle = ""): string =>
  text.slice(0, from) + middle + text.slice(to);

/** The entry that is written at a path, and the mapping or the list that holds it. */
export function entryAt(text: string, path: Path): [Entry, Collection] | [] {
  const parent = nodeAt(parse(text)?.contents, path.slice(0, -1));
  const entry = isCollection(parent) && entriesIn(text, parent)[indexIn(parent, path.at(-1) ?? 0)];
  return entry ? [entry, parent] : [];
}

/** Adds an entry after another of the same mapping or list. In a list, it has no key. */
export function addAfter(text: string, path: Path, key: string | undefined, data: Data): string {
  const [entry, parent] = entryAt(text, path);
  const style = styleOf(text);
  const head = key === undefined ? "" : `${spell(key, style)}:`;
  if (!entry || !parent) {
    return text;
  }
  if (!parent.flow) {
    const added = indented(blockOf(head || "-", data, style), entry.column);
    return splice(text, entry.bottom, entry.bottom, `\n${added}`);
  }
  const added = `${head && `${head} `}${inlineOf(data, style)}`;
  if (!ownLines(text, path)) {
    return splice(text, entry.end, entry.end, `, ${added}`);
  }
  const comma = text[entry.end] === "," ? "," : "";
  const longer = splice(
    text,
    entry.bottom,
    entry.bottom,
    `\n${indented(added, entry.column)}${comma}`,
  );
  return splice(longer, entry.end, entry.end + comma.length, ",");
}

/** Rows that are a list stay one, and each keeps the comment beside it. */
function replaceRows(text: string, path: Path, list: YAMLSeq, rows: string[]): string {
  let changed = text;
  for (const [index, row] of [...list.items.entries()].slice(0, rows.length).reverse()) {
    const [from = 0, to = 0] = (isNode(row) && row.range) || [];
    const same = isScalar(row) && row.value === rows[index];
    changed = same ? changed : splice(changed, from, to, JSON.stringify(rows[index]));
  }
  for (let index = list.items.length; index < rows.length; index++) {
    changed = addAfter(changed, [...path, index - 1], undefined, JSON.stringify(rows[index]));
  }
  for (let index = list.items.length - 1; index >= rows.length; index--) {
    changed = remove(changed, [...path, index]);
  }
  return changed;
}

function replace(text: string, path: Path, data: Data): string {
  const [entry, parent] = entryAt(text, path);
  if (!entry || !parent || !isNode(entry.value)) {
    return text;
  }
  const { start, end, column, value } = entry;
  const from = value.range?.[0] ?? end;
  if (isLines(data) && isSeq(value) && value.items.length > 0) {
    return replaceRows(text, path, value, data.lines);
  }
  if (isLines(data) && isScalar(value) && value.type === "BLOCK_LITERAL") {
    const top = lineEnd(text, from) + 1;
    const margin = /^ *(?=\S)/m.exec(text.slice(top))?.[0].length ?? 0;
    return splice(text, top, endOf(text, value), indented(data.lines.join("\n"), margin));
  }
  const head = text.slice(start, from).trimEnd();
  const [first, ...rest] = blockOf(head, data, styleOf(text)).split("\n");
  if (parent.flow || (rest.length === 0 && !(isSeq(value) && !value.flow))) {
    return splice(text, from, end, inlineOf(data, styleOf(text)));
  }
  // Comments that were under the old value go above the new one, or they could become its rows.
  const beside = text.slice(end, lineEnd(text, end));
  const under = text.slice(lineEnd(text, end), entry.bottom).replace(/\n+ *(.*)/g, "$1\n");
  const lines = `${under}${first}${beside}\n${rest.join("\n")}`;
  return splice(text, start, entry.bottom, indented(lines, column).trimStart());
}

/** A copy of some data, with a value at a path inside it. */
function withValue(old: Data | undefined, [step, ...rest]: Path, value: Data): Data {
  if (step === undefined) {
    return value;
  }
  const copy = new Map(old instanceof Map ? old : []);
  return copy.set(keyIn(copy, step), withValue(copy.get(keyIn(copy, step)), rest, value));
}

/** Where the path leads through an alias or a merge, a copy of what that stood for is written. */
export function put(text: string, path: Path, value: Data): string {
  const doc = parse(text);
  const holds = (node: unknown): node is Collection => isCollection(node) && node.items.length > 0;
  let depth = path.length - 1;
  while (depth > 0 && !holds(nodeAt(doc?.contents, path.slice(0, depth)))) {
    depth--;
  }
  const [above, step = ""] = [path.slice(0, depth), path[depth]];
  const parent = nodeAt(doc?.contents, above);
  if (!doc || !holds(parent)) {
    return text;
  }
  const all = depth + 1 < path.length ? dataOf(parent, doc) : [];
  const old = all instanceof Map ? all.get(keyIn(all, step)) : (all as Data[])[Number(step)];
  const data = withValue(old, path.slice(depth + 1), value);
  return isMap(parent) && indexIn(parent, step) < 0
    ? addAfter(text, [...above, String(parent.items.at(-1)?.key)], String(step), data)
    : replace(text, [...above, step], data);
}

/** Takes an entry out from between brackets, with one of the commas beside it. */
function removeInline(text: string, { start, end }: Entry): string {
  const after = /^\s*,(\s*(?!\s*#))?/.exec(text.slice(end))?.[0];
  const before = /,\s*$/.exec(text.slice(0, start))?.[0] ?? "";
  return after ? splice(text, start, end + after.length) : splice(text, start - before.length, end);
}

/** Takes an entry out, and leaves the comments round it. A section that is left empty goes too. */
export function remove(text: string, path: Path): string {
  const [entry, parent] = entryAt(text, path);
  if (!entry || !parent) {
    return text;
  }
  const before = text.slice(0, entry.start);
  const after = text.slice(entry.end).replace(/^ +/, "");
  let changed = before + after;
  if (parent.flow) {
    changed = removeInline(text, entry);
  } else if (!after.startsWith("#")) {
    // The first key of a list's item shares its line with the dash, which the next key takes over.
    changed = /(^|\n) *$/.test(before)
      ? text.slice(0, lineStart(text, entry.start)) + after.slice(1)
      : before + after.trimStart();
  }
  const emptied = parent.items.length === 1 && typeof path.at(-2) === "string";
  return emptied ? remove(changed, path.slice(0, -1)) : changed;
}

/** The lines of an entry with its comments, if it has those lines to itself. */
export function ownLines(text: string, path: Path): Entry | undefined {
  const [entry] = entryAt(text, path);
  const around = entry && text.slice(lineStart(text, entry.start), entry.start);
  const alone = around?.trim() === "" && /^,? *(#|\n|$)/.test(text.slice(entry?.end));
  return alone ? entry : undefined;
}

/** Takes an entry out together with its comments. JSON has none, and allows no idle comma. */
export function removeWhole(text: string, path: Path): string {
  const entry = !styleOf(text).json && ownLines(text, path);
  return entry ? splice(text, entry.top, entry.bottom + 1) : remove(text, path);
}
