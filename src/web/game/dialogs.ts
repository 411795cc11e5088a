// The dialogs that open over a game: how to play it, and the menu of further commands.

import type { Board } from "../board/board";
import { drawLegend, drawLesson } from "../board/shapes";
import { button, closeDialog, download, element, fill, paragraph, showDialog } from "../dom";
import { drawLevels } from "../levels";
import { address } from "../link";
import { notify } from "../notice";
import type { Scene } from "../protocol";
import { shareShipped, shareWorld } from "../share";
import { copyOfShipped, shippedWorlds } from "../storage/drafts";
import { keptFile } from "../storage/files";
import { stemOf } from "../storage/names";
import type { Send } from "./input";
import type { Origin, Session } from "./session";
import { firstSentence } from "./words";

const BY_TOUCH =
  "Swipe on the board, or use the arrows. Tap a cell to walk there, or yourself to look around.";
const BY_KEYS =
  "Keys: the arrows step, Space waits, Z undoes, Y redoes, R restarts, H gives a hint, " +
  "Enter goes on after an ending, and / opens the command box. " +
  "Any other key in the place of QWERTY’s W, A, S or D steps too.";

const BY_HUNT = {
  logic:
    "A ? is a clue to go and read. Purple clues are about the treasure alone, and so tell it from " +
    "a trap. Other lands hide nothing. Tap a cell to walk there, never diagonally. Only a slip into " +
    "a trap costs energy. Tap a clue that you have read to frame its cells. Hold a cell, or " +
    "right-click it, to flag it. A hint tells you why.",
  fair:
    "The small letters and numbers are only names. Tap one, to see the way there and its cost. A " +
    "clue also shows, on each letter, what it would say if that were the right one. Tap it again to " +
    "walk. The right letter costs nothing to enter, and at 0 energy you lose. A perfect game is " +
    "one that would have won whichever letter was right, and there always is one.",
};

export function showHelp({ words, picture, hunt, lessons }: Scene): void {
  const byLessons = hunt && [
    paragraph("", hunt === "logic" ? words.goal : firstSentence(words.intro)),
    element(
      "ul",
      { class: `lessons ${hunt}` },
      ...lessons.map((lesson) => drawLesson(lesson, picture)),
    ),
    paragraph("", BY_HUNT[hunt]),
  ];
  showDialog(
    "How to play",
    ...(byLessons || [words.intro, words.goal, words.measures].map((text) => paragraph("", text))),
    hunt !== "logic" && drawLegend(picture),
    hunt &&
      element(
        "details",
        { class: "faint" },
        element("summary", {}, "The exact rules"),
        paragraph("", words.measures),
      ),
    !hunt && paragraph("faint", BY_TOUCH),
    matchMedia("(any-pointer: fine)").matches && paragraph("faint", BY_KEYS),
  );
}

export async function edit({ keys, deal, text }: Origin, signal: AbortSignal): Promise<void> {
  const { adoptCopy } = await import("../storage/copies");
  const shipped = text ? [] : await shippedWorlds(signal);
  const world =
    text ?? shipped.filter(({ name }) => name === deal.world.toLowerCase()).map(copyOfShipped)[0];
  const draft = keys.draft ?? (world && adoptCopy(world));
  location.hash = address({ edit: draft, level: deal.level, seed: deal.seed });
}

export function shareGame({ deal, text, daily }: Origin, { dealt, seed, firstSeed }: Scene): void {
  const start = { level: deal.level, seed, firstSeed, dealt };
  if (text) {
    shareWorld(text, start, daily);
  } else {
    shareShipped(deal.world, start);
  }
}

async function saveGame({ engine, saved }: Session, { words }: Scene): Promise<void> {
  const { answer, problems } = await engine.ask("record", {});
  const record = answer ?? keptFile(saved ?? "");
  notify(problems);
  if (record) {
    download(`${stemOf(words.heading)}.yaml`, record);
  }
}

/** It is in no form, since a frame may forbid those. */
function commandBox(send: Send): HTMLInputElement {
  const box = element("input", {
    "aria-label": "Type a command",
    placeholder: "Type a command: look, 3n…",
    autocapitalize: "off",
    autocomplete: "off",
    enterkeyhint: "go",
    maxlength: "200",
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      closeDialog();
      send({ line: box.value });
    }
  });
  return box;
}

/** Returns the command box. */
export function showMore(
  session: Session,
  scene: Scene,
  board: Board,
  send: Send,
  signal: AbortSignal,
): HTMLInputElement {
  const { origin, engine } = session;
  const box = commandBox(send);
  const levels = element("div");
  const choice = (words: string, act: () => unknown): HTMLElement =>
    button(words, () => {
      closeDialog();
      act();
    });
  showDialog(
    "More",
    paragraph("faint", `${scene.words.heading}\n${scene.words.banner}`),
    element(
      "div",
      { class: "tools" },
      scene.dealt && choice("Another map", () => send({ command: "new" })),
      choice("Share this game", () => shareGame(origin, scene)),
      choice("Coordinates", () => board.element.classList.toggle("numbered")),
      choice(origin.keys.draft ? "Back to the editor" : "Edit this world", () =>
        edit(origin, signal),
      ),
      choice("Download", () => saveGame(session, scene)),
    ),
    box,
    levels,
  );
  if (origin.deal.level > 0) {
    void engine
      .ask("levels", {})
      .then(({ answer }) => fill(levels, drawLevels(answer ?? [], origin.keys)));
  }
  return box;
}
