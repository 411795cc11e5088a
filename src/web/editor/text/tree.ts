// Finding one's way in a YAML text: what a path leads to, and where that is written.

import {
  CST,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  parseAllDocuments,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { Change } from "../../protocol";
import type { Data } from "./data";

export type Path = Change["path"];
export type Collection = YAMLMap | YAMLSeq;

/** A longer text would take long enough to parse for the page to stutter. */
export const LONGEST_TEXT = 200_000;

export const MERGE = "<<";

/** The loader takes a key in any letter case, and with hyphens or spaces for underscores. */
export const folded = (key: unknown): string => String(key).toLowerCase().replace(/[- ]/g, "_");

/** Every scalar is read as a string. The result may have errors that the loader would not find. */
export const parse = (text: string): Document | undefined =>
  parseAllDocuments(text, { schema: "failsafe", keepSourceTokens: true, uniqueKeys: false })[0];

export function indexIn(parent: Collection, step: Path[0]): number {
  return isMap(parent)
    ? parent.items.findIndex(({ key }) => folded(key) === folded(step))
    : Number(step);
}

/** The node that is written at a path. It follows no alias. */
export function nodeAt(node: unknown, [step, ...rest]: Path): unknown {
  if (step === undefined) {
    return node;
  }
  const item = isCollection(node) ? node.items[indexIn(node, step)] : undefined;
  return nodeAt(isPair(item) ? item.value : item, rest);
}

/** Every node at or under this one, with its path, in the order of the text. */
export function nodesIn(node: unknown, path: Path = []): [Node, Path][] {
  const items: unknown[] = isCollection(node) ? node.items : [];
  const below = items.flatMap((item, index) =>
    isPair(item)
      ? nodesIn(item.value, [...path, String(item.key)])
      : nodesIn(item, [...path, index]),
  );
  return isNode(node) ? [[node, path], ...below] : [];
}

/** What a node stands for, with each alias and merge in it written out. */
export function dataOf(node: unknown, doc: Document): Data {
  if (isAlias(node)) {
    return dataOf(node.resolve(doc), doc);
  }
  if (isSeq(node)) {
    return node.items.map((item) => dataOf(item, doc));
  }
  if (isMap(node)) {
    const data = new Map(node.items.map(({ key, value }) => [String(key), dataOf(value, doc)]));
    const merged = [data.get(MERGE) ?? []].flat();
    data.delete(MERGE);
    for (const [key, value] of merged.flatMap((each) => (each instanceof Map ? [...each] : []))) {
      data.set(keyIn(data, key), data.get(keyIn(data, key)) ?? value);
    }
    return data;
  }
  const value = isScalar(node) ? String(node.value) : "";
  if (isScalar(node) && node.type === "BLOCK_LITERAL") {
    return { lines: value.trimEnd().split("\n"), inline: JSON.stringify(value) };
  }
  const bare = isScalar(node) && node.type === "PLAIN" && !/[,:#[\]{}\n]/.test(value);
  return bare ? value : JSON.stringify(value);
}

/** A key as a mapping spells it, if it has it. */
export const keyIn = (data: Map<string, Data>, key: Path[0]): string =>
  [...data.keys()].find((each) => folded(each) === folded(key)) ?? String(key);

export const lineStart = (text: string, at: number): number => text.lastIndexOf("\n", at - 1) + 1;

export const lineEnd = (text: string, at: number): number => `${text}\n`.indexOf("\n", at);

/** Where the last character of a value ends, before any comment. */
export function endOf(text: string, node: unknown): number {
  const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  if (last !== undefined) {
    return endOf(text, isPair(last) ? last.value : last);
  }
  return text.slice(0, isNode(node) ? node.range?.[1] : 0).trimEnd().length;
}

/** One key with its value, or one item of a list. All but the last two are offsets in the text. */
export interface Entry {
  start: number;
  end: number;
  /** The same with its comments: just above it, beside it, indented under it, or ending its section. */
  top: number;
  bottom: number;
  column: number;
  value: unknown;
}

export function entriesIn(text: string, parent: Collection): Entry[] {
  const tokens = CST.isCollection(parent.srcToken) ? parent.srcToken.items : [];
  let floor = 1; // A comment at the very top of the text is about all of it.
  return parent.items.map((item, index) => {
    const [first, value] = isPair(item) ? [item.key, item.value] : [item, item];
    const lead = tokens[index]?.start.find(({ type }) => /seq-item-ind|anchor|tag/.test(type));
    const start = lead?.offset ?? (isNode(first) ? (first.range?.[0] ?? 0) : 0);
    const end = endOf(text, value);
    const column = start - lineStart(text, start);
    const endsSection = column > 0 && index + 1 === parent.items.length;
    const under = new RegExp(`(\\n+ {${endsSection ? column : column + 1},}#.*)*`, "y");
    under.lastIndex = lineEnd(text, end);
    const bottom = under.lastIndex + (under.exec(text)?.[0].length ?? 0);
    let top = lineStart(text, start);
    while (lineStart(text, top - 1) >= floor && /^ *#/.test(lineAbove(text, top))) {
      top = lineStart(text, top - 1);
    }
    floor = bottom;
    return { start, end, top, bottom, column, value };
  });
}

const lineAbove = (text: string, at: number): string => text.slice(lineStart(text, at - 1), at);

export function commentsIn(text: string): string[] {
  const tokens = [...new Lexer().lex(text)];
  return tokens.filter((token, at) => token.startsWith("#") && tokens[at - 1] !== CST.SCALAR);
}
