// The editor's buttons for opening another draft: your own, a recipe, a shipped world or a file.
// The tutorial is among them.

import cookbook from "cookbook.md";
import tutorial from "modding.md";
import { button, type Child, element, showDialog } from "../dom";
import { address } from "../link";
import type { WorldText } from "../protocol";
import { adoptCopy } from "../storage/copies";
import { copyOfShipped, draftNames } from "../storage/drafts";
import { openButton } from "../storage/opening";
import first from "./first.yaml";
import { withoutLinks } from "./manual";

export const FIRST_DRAFT: WorldText = { name: "my-castle", yaml: first };

function starter(label: string, world: WorldText, kind = ""): Child {
  return button(label, () => location.assign(address({ edit: adoptCopy(world) })), kind);
}

/** Paragraphs and points of Markdown, of which only `code` is marked up. */
function drawProse(markdown: string): Child[] {
  const paragraphs = withoutLinks(markdown)
    .trim()
    .split(/\n\n|\n(?=- )/);
  return paragraphs.map((text) => {
    const pieces = text.replace(/\s+/g, " ").split("`");
    return element(
      "p",
      {},
      ...pieces.map((piece, at) => (at % 2 ? element("code", {}, piece) : piece)),
    );
  });
}

/** A section of the cookbook has a title, some words, and mostly a world. */
function drawRecipe(section: string): Child {
  const [words = "", yaml] = section.split(/```(?:yaml\n)?/);
  const [title = "", ...lines] = words.split("\n");
  const name = /^# (\w+)/.exec(yaml ?? "")?.[1] ?? title;
  return element(
    "details",
    { class: "recipe" },
    element("summary", {}, title),
    ...drawProse(lines.join("\n")),
    yaml && element("pre", { tabindex: "0" }, yaml),
    yaml && starter("Start from this recipe", { name, yaml }, "primary"),
  );
}

function showStarters(shipped: WorldText[]): void {
  const copies = shipped.map((world) => starter(world.name, copyOfShipped(world)));
  showDialog(
    "New world",
    element("div", {}, starter("A small castle to paint on", FIRST_DRAFT, "primary")),
    element("h3", {}, "A recipe, to start from or to copy from"),
    element("div", {}, ...cookbook.split("\n## ").slice(1).map(drawRecipe)),
    element("h3", {}, "A copy of a shipped world"),
    element("div", { class: "tools" }, ...copies),
  );
}

/** Its pieces are by turns prose and code, and the prose is by turns words and a heading. */
function showTutorial(): void {
  const pieces = tutorial.replace(/^# .*/, "").split(/^```.*\n/m);
  const drawWords = (words: string, at: number): Child[] =>
    at % 2 ? [element("h3", {}, words)] : drawProse(words);
  const drawn = pieces.flatMap((piece, at) =>
    at % 2 ? element("pre", { tabindex: "0" }, piece) : piece.split(/^## (.*)/m).flatMap(drawWords),
  );
  showDialog("Making your own world", element("div", { class: "recipe tutorial" }, ...drawn));
}

function showDrafts(): void {
  const link = (edit: string): Child =>
    element("li", {}, element("a", { href: address({ edit }) }, `${edit}.yaml`));
  showDialog("Your drafts", element("ul", { class: "drafts" }, ...draftNames().map(link)));
}

export function drawLibrary(shipped: WorldText[], signal: AbortSignal): Child[] {
  return [
    button("Tutorial", showTutorial),
    button("Drafts", showDrafts),
    button("New world", () => showStarters(shipped)),
    openButton("Open", "world", signal),
  ];
}
