// The edits that the editor makes to a world's text. Whatever the text is like, an edit is kept only
// if the loader finds that the world has changed in just what was asked.

import { isMap, isNode, isSeq } from "yaml";
import { askOnce } from "../../engine";
import type { Change, Edit } from "../../protocol";
import { type Data, indented, rowsOf, spell, styleOf } from "./data";
import { unshare, withoutIdleAnchors } from "./sharing";
import { addAfter, entryAt, ownLines, put, remove, removeWhole, splice } from "./splice";
import { commentsIn, dataOf, folded, LONGEST_TEXT, nodeAt, type Path, parse } from "./tree";

const nodeIn = (text: string, path: Path): unknown => nodeAt(parse(text)?.contents, path);

function copyOf(text: string, path: Path): Data {
  const doc = parse(text);
  return doc ? dataOf(nodeAt(doc.contents, path), doc) : "";
}

/** A mapping on one line has no room for a picture, so each on the way to a path becomes a block. */
function unfolded(text: string, path: Path): string {
  return path.reduce((done: string, _, depth) => {
    const above = path.slice(0, depth + 1);
    const [entry, parent] = entryAt(done, above);
    const map = entry?.value;
    const written = done.slice(entry?.start, entry?.end);
    if (!isMap(map) || !map.flow || parent?.flow || /\n|&|<</.test(written)) {
      return done;
    }
    const spelt = (node: unknown): string =>
      (isNode(node) && done.slice(node.range?.[0], node.range?.[1])) || "null";
    return put(
      done,
      above,
      new Map(map.items.map(({ key, value }) => [String(key), spelt(value)])),
    );
  }, text);
}

export function change(text: string, path: Path, value: Change["value"]): string {
  if (value === undefined) {
    return nodeIn(text, path) ? remove(unshare(text, path), path) : text;
  }
  const scalar = typeof value === "string" ? spell(value, styleOf(text)) : String(value);
  return put(unshare(text, path), path, Array.isArray(value) ? rowsOf(value) : scalar);
}

/** The world's own drawn map, if it has one, moves into the level with its comments. */
function withFirstLevel(text: string): string {
  const map = nodeIn(text, ["map"]);
  const drawn = [
    ["map", "layout"],
    ["map", "things"],
  ].filter((path) => nodeIn(text, path));
  const paths = isMap(map) && map.items.length === drawn.length ? [["map"]] : drawn;
  let changed = put(text, ["levels"], [new Map()]);
  for (const path of paths) {
    const inLevel = ["levels", 0, ...path];
    changed = put(unshare(changed, path), inLevel, copyOf(changed, path));
    const [old, [copy]] = [ownLines(changed, path), entryAt(changed, inLevel)];
    if (old && copy && !entryAt(changed, path)[1]?.flow) {
      const lines = changed
        .slice(old.top, old.bottom)
        .replace(RegExp(`^ {0,${old.column}}`, "gm"), "");
      changed = splice(changed, copy.start, copy.end, indented(lines, copy.column).trimStart());
      changed = removeWhole(changed, path);
    } else {
      changed = remove(changed, path);
    }
  }
  return changed;
}

/** The new level follows this one, and is a copy of it but for its words. */
function addLevel(text: string, path: Path): string {
  const model = copyOf(text, path);
  const keys = model instanceof Map ? [...model] : [];
  const copy = new Map(keys.filter(([key]) => !["name", "intro", "outro"].includes(folded(key))));
  return addAfter(text, path, undefined, copy);
}

/** Makes an edit as well as it can. Level 0 is the world itself. */
function rewrite(text: string, { kind, level, changes }: Edit): string {
  const path = level > 0 ? ["levels", level - 1] : [];
  if (kind === "addLevel") {
    return level > 0 ? addLevel(text, path) : addLevel(withFirstLevel(text), ["levels", 0]);
  }
  if (kind === "removeLevel") {
    return removeWhole(unshare(text, path), path);
  }
  const layout = nodeIn(text, [...path, "map", "layout"]);
  const draws = changes.some(({ value }) => Array.isArray(value));
  const isFirstDrawing = draws && (!layout || String(layout) === "null");
  return changes.reduce(
    (done, each) => change(done, [...path, ...each.path], each.value),
    isFirstDrawing ? unfolded(text, [...path, "map"]) : text,
  );
}

/** As `--set` takes it. */
function settingOf({ path, value = null }: Change): string {
  return `${path.join(".")}=${typeof value === "string" ? value : JSON.stringify(value)}`;
}

function keepsComments(before: string, after: string): boolean {
  const kept = commentsIn(after);
  return commentsIn(before).every((one) => kept.includes(one) && kept.splice(kept.indexOf(one), 1));
}

/** Returns the new text, or throws an Error that says why there is none. */
export async function edited(text: string, asked: Edit, signal: AbortSignal): Promise<string> {
  const refusal = (cause: string): Error => new Error(`The text is left as it is. ${cause}`);
  if (text.length > LONGEST_TEXT) {
    throw refusal("It is too long to be changed but by typing.");
  }
  const levels = nodeIn(text, ["levels"]);
  const count = isSeq(levels) ? levels.items.length : 0;
  const unread = parse(text)?.errors[0]?.message.split(/:?\n/)[0];
  const edit = { ...asked, level: Math.min(Math.max(asked.level, 1), count) };
  const after = withoutIdleAnchors(rewrite(text, edit), text);
  const files = { "before/world.yaml": text, "after/world.yaml": after };
  // The loader takes no setting of `week`, and leaves the week out of what it compares.
  const compared = edit.changes.filter(({ path }) => path[0] !== "week");
  const request = { ...edit, settings: compared.map(settingOf) };
  const { answer, problems } = await askOnce(files, signal, "edit", request);
  if (answer !== "") {
    throw refusal(unread ? `The editor cannot read all of it: ${unread}.` : (answer ?? problems));
  }
  if (edit.kind !== "removeLevel" && !keepsComments(text, after)) {
    throw refusal("A comment would be lost. Move it on to a line of its own, and try again.");
  }
  return after;
}
