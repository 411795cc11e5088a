// The game's message area, which shows the latest news or else the goal.

import { type Child, element, paragraph } from "../dom";
import { address } from "../link";
import type { Passage, Scene } from "../protocol";

export function drawPassage({ part, tone, text }: Passage): Child[] {
  // Where an outro ends with the terminal's command for another world, the page has a link.
  const [words = "", world] = part === "outro" ? text.split(/treasure --world ([a-z-]+)$/) : [text];
  const link = world && element("a", { href: address({ world }) }, world);
  // The lines that the narration indents are a list of details. A label stays with its cost.
  const lines = words.replace(/(?<=\w) \((?=\d)/g, "\u00a0(").split(/\n(?= {2})|(?<=^ {2}.*)\n/m);
  return lines.map(
    (line) =>
      (line || link) &&
      element("p", { class: line.startsWith("  ") ? "detail" : `${part} ${tone}` }, line, link),
  );
}

export const passagesOf = ({ story }: Scene, ...parts: string[]): Passage[] =>
  parts.flatMap((part) => story.filter((passage) => passage.part === part && passage.text));

/** All that a turn says is there for a screen reader. The eye gets what the board does not show. */
export function drawWords(scene: Scene): Child[] {
  const { words, status, daily, puzzle, over } = scene;
  const seen = passagesOf(scene, "ending", "news", "warnings", "targets");
  const neighbors = passagesOf(scene, "neighbors").flatMap(drawPassage);
  const unseen = passagesOf(scene, "review", "sights").map(({ text }) => text);
  return [
    paragraph("wary", daily?.words),
    ...seen.flatMap(drawPassage),
    over && !scene.ending && paragraph("goal", "Undo, or restart. Both are free."),
    seen.length === 0 && paragraph("goal", words.goal),
    paragraph("progress", status.progress),
    paragraph("clues", words.clues),
    element("div", { class: puzzle ? "unseen" : "around" }, ...neighbors),
    paragraph("unseen", [...unseen, words.stirs].join("\n").trim()),
    paragraph("unseen banner", `${words.banner}\n${words.holding}`),
  ];
}
