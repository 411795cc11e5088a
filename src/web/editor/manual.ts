// Completion and help in the text: what can be typed at the cursor, and what a word means. The keys
// come from the loader's table, and the types and motions are explained by docs/worlds.md.

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { EditorState } from "@codemirror/state";
import reference from "worlds.md";
import { isMap, isPair, parseDocument, visit } from "yaml";
import type { Key } from "../protocol";
import { folded, LONGEST_TEXT, nodeAt } from "./text/tree";

/** It stands in for the word at the cursor, so that the parser shows where that word belongs. */
const MARK = "\ue000";

/** Markdown's links are of no use in the page, so only their words are kept. */
export const withoutLinks = (text: string): string => text.replace(/\[([^\]]*)\]\([^)]*\)/g, "$1");

/** What the reference's tables of two columns say of a word. */
function meaningOf(word: string): string {
  const rows = [...reference.matchAll(/^\| (`[^|]*`) \| ([^|]*) \|$/gm)];
  const meaning = rows.find(([, words]) => words?.includes(`\`${word}\``))?.[2] ?? "";
  return withoutLinks(meaning).replaceAll("`", "");
}

const explainKey = ({ meaning, example, keys }: Key): string =>
  keys.length > 0 ? meaning : `${meaning} For example: ${example}`;

/** Where a word stands. */
interface Spot {
  /** The key whose value it is, or is a part of. */
  owner: Key;
  /** Whether the name of a land or an item is due, where keys would otherwise be. */
  atMember: boolean;
  isKey: boolean;
  /** The top of the text's tree. */
  root: unknown;
}

export class Manual {
  /** Those of the world as it last loaded, which include the ones that it inherits. */
  names = { lands: [] as string[], items: [] as string[] };
  private readonly top: Key;

  constructor(keys: Key[]) {
    this.top = { name: "", meaning: "", example: "", words: [], keys };
  }

  /** Nothing is found in a comment, in a sentence or under an unknown key. */
  private find({ doc }: EditorState, from: number, to: number, colon = ""): Spot | undefined {
    if (doc.length > LONGEST_TEXT) {
      return undefined;
    }
    const tree = parseDocument(doc.sliceString(0, from) + MARK + colon + doc.sliceString(to));
    let spot: Spot | undefined;
    visit(tree, {
      Scalar: (role, { value }, ancestors) => {
        if (value === MARK) {
          const path = ancestors.filter(isPair).map(({ key }) => folded(key));
          const found = this.follow(role === "key" ? path.slice(0, -1) : path);
          spot = found && { ...found, isKey: role === "key", root: tree.contents };
        }
      },
    });
    return spot;
  }

  private follow(path: string[]): Pick<Spot, "owner" | "atMember"> | undefined {
    let owner: Key | undefined = this.top;
    let atMember = false;
    for (const step of path.slice(path[0] === "levels" ? 1 : 0)) {
      owner = atMember ? owner : owner?.keys.find(({ name }) => name === step);
      atMember = !atMember && owner?.names !== undefined && owner.keys.length > 0;
    }
    return owner && { owner, atMember };
  }

  private offer({ owner, atMember, isKey, root }: Spot, colon: string): Completion[] {
    if (owner.keys.length > 0 && !atMember) {
      const keys = isKey ? owner.keys : [];
      return keys.map((key) => ({
        label: key.name,
        apply: key.name + colon,
        info: explainKey(key),
      }));
    }
    const group = owner.names && nodeAt(root, [owner.names]);
    const typed = isMap(group) ? group.items.map(({ key }) => String(key)) : [];
    const names = new Set([...(owner.names ? this.names[owner.names] : []), ...typed]);
    names.delete(MARK);
    return [
      ...owner.words.map((label) => ({ label, info: meaningOf(label) || owner.meaning })),
      ...[...names].map((label) => ({ label, apply: label + colon })),
    ];
  }

  complete(context: CompletionContext): CompletionResult | null {
    const { state, pos, explicit } = context;
    const from = context.matchBefore(/[\p{L}\p{N}_-]*/u)?.from ?? pos;
    const line = state.doc.lineAt(pos);
    const before = state.sliceDoc(line.from, from);
    const [rest = "", hasColon] =
      /^[\p{L}\p{N}_-]*(?=(:)?)/u.exec(state.sliceDoc(pos, line.to)) ?? [];
    const colon = !hasColon && /^ *(- +)?$|\{([^[]*,)? *$/.test(before) ? ": " : "";
    const due = explicit || from < pos || before.endsWith(": ");
    const spot = due ? this.find(state, from, pos + rest.length, colon) : undefined;
    return spot ? { from, options: this.offer(spot, colon), validFor: /^[\w-]*$/ } : null;
  }

  /** What the key, the type or the motion at a position means; or "". */
  explain(state: EditorState, pos: number): string {
    const range = state.wordAt(pos);
    const spot = range && this.find(state, range.from, range.to);
    if (!range || !spot || spot.atMember) {
      return "";
    }
    const word = folded(state.sliceDoc(range.from, range.to));
    const key = spot.isKey ? spot.owner.keys.find(({ name }) => name === word) : undefined;
    const meaning = key ? explainKey(key) : spot.owner.words.includes(word) && meaningOf(word);
    return meaning ? `${word}: ${meaning}` : "";
  }

  /** The same for the cursor, or else for the nearest key before it on its line. */
  explainCursor(state: EditorState): string {
    const { head } = state.selection.main;
    const { from } = state.doc.lineAt(head);
    const colon = state.sliceDoc(from, head).lastIndexOf(":");
    return this.explain(state, head) || (colon > 0 ? this.explain(state, from + colon) : "");
  }
}
