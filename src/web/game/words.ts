// The game's message area, which shows the latest news or else the goal.

import { button, type Child, element, paragraph } from "../dom";
import { address } from "../link";
import type { Passage, Scene } from "../protocol";
import type { Send } from "./input";

const HOW = {
  logic:
    "Frames show the cells that a clue is about. Tap a safe cell to walk there, or hold one to flag it.",
  fair: "Tap a number or a letter to see what going there would tell you.",
};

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

export const firstSentence = (text: string): string => text.replace(/(?<=\.) .*/s, "");

export const passagesOf = ({ story }: Scene, ...parts: string[]): Passage[] =>
  parts.flatMap((part) => story.filter((passage) => passage.part === part && passage.text));

/** All that a turn says is there for a screen reader. The eye gets what the board does not show. */
export function drawWords(scene: Scene, send: Send): Child[] {
  const { words, status, daily, puzzle, over, hunt, hopeless } = scene;
  // The intro of a fair hunt is too long for the room beside the arrows, and is in "How to play".
  const isIntro = hunt === "fair" && scene.opening && status.moves === 0;
  const seen = passagesOf(scene, "ending", "news", "warnings").map((passage) =>
    isIntro && words.intro
      ? {
          ...passage,
          text: passage.text.replace(words.intro, firstSentence(words.intro)),
        }
      : passage,
  );
  const neighbors = passagesOf(scene, "neighbors").flatMap(drawPassage);
  const unseen = passagesOf(scene, "review", "sights", "targets").map(({ text }) => text);
  return [
    paragraph("wary", daily?.words),
    ...seen.flatMap(drawPassage),
    over && !scene.ending && paragraph("goal", "Undo, or restart. Both are free."),
    hopeless &&
      element(
        "p",
        { class: "ending" },
        "Too little energy is left to reach any letter. ",
        button("See the ending", () => send({ command: "next" }), "link"),
      ),
    seen.length === 0 && hunt !== "fair" && paragraph("goal", words.goal),
    hunt &&
      !over &&
      !hopeless &&
      (hunt === "logic"
        ? scene.did !== "hint" && status.moves < 3
        : seen.length === 0 || scene.opening) &&
      paragraph("goal", HOW[hunt]),
    paragraph(status.moves > 0 ? "progress" : "unseen progress", status.progress),
    paragraph(hunt ? "unseen" : "clues", words.clues),
    element("div", { class: puzzle || hunt ? "unseen" : "around" }, ...neighbors),
    paragraph("unseen", [scene.spoken, ...unseen, words.stirs].join("\n").trim()),
    paragraph("unseen banner", `${words.banner}\n${words.holding}`),
  ];
}
