// All of a game but its map: the energy, the buttons, and the turn's words.

import { swatch } from "../board";
import { button, type Child, copyBox, element, fill, gauge, paragraph } from "../dom";
import { address } from "../link";
import type { Offer, Order, Passage, Scene } from "../protocol";

/** In the order in which they are read out. */
const STEPS = ["north", "west", "south", "east"];
const ONWARD = ["next", "new", "again"];
const BUTTONS = [...STEPS, "wait", "undo", "hint", ...ONWARD];

const DOUBLE_TAP = 600; // milliseconds

function labelOf({ word, step }: Offer, scene: Scene): Child[] {
  const land = scene.picture.lands[step?.land ?? -1];
  return [
    land && swatch(land),
    element("span", { class: "word" }, word, " "),
    step && element("b", { class: step.tone }, step.cost),
    step?.note && element("small", {}, step.note),
  ];
}

function drawPassage({ part, tone, text }: Passage): Child[] {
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

export class Panel {
  readonly status = element("div", { class: "status" });
  readonly pad = element("div", { class: "pad" });
  readonly turn = element("div", {
    class: "turn",
    role: "status",
    "aria-atomic": "true",
    tabindex: "0",
  });
  readonly extras = element("div", { class: "extras" });
  /** The neighbours are read out with the turn, and shown here. */
  readonly around = element("p", { class: "neighbors", "aria-hidden": "true" });
  readonly clues = element("p", { class: "clues" });
  private readonly line = element("div", { class: "line" });
  /** They are kept from turn to turn, so that the focus stays where it is. */
  private readonly buttons = new Map<string, HTMLButtonElement>();

  private wentOn = -Infinity;

  constructor(private readonly send: (order: Order) => void) {
    for (const command of BUTTONS) {
      this.buttons.set(
        command,
        button("", () => this.press(command), command),
      );
    }
    fill(this.pad, ...this.buttons.values(), this.line);
  }

  /** The hint takes the place of the way on, and a double tap on that must not spend one. */
  private press(command: string): void {
    const now = performance.now();
    if (command !== "hint" || now > this.wentOn + DOUBLE_TAP) {
      this.send({ command });
    }
    this.wentOn = ONWARD.includes(command) ? now : this.wentOn;
  }

  draw(scene: Scene): void {
    const { banner, stirs, holding, clues } = scene.words;
    const { tone, filled, length } = scene.gauge;
    const bar = length > 0 && gauge(tone, filled / length);
    fill(this.status, bar, paragraph("banner", banner), paragraph("holding", holding));
    const onward = this.drawPad(scene);
    const neighbors = scene.story.find(({ part }) => part === "neighbors");
    const [news, ending, ...rest] = scene.story
      .filter((passage) => passage !== neighbors)
      .map(drawPassage);
    fill(
      this.turn,
      ...(news ?? []),
      ...(ending ?? []),
      paragraph("", scene.daily?.words),
      ...rest.flat(),
      paragraph("unseen", `${stirs}\n${neighbors?.text}\n${banner}\n${holding}`),
    );
    this.turn.scrollTop = 0;
    fill(this.around, neighbors?.text);
    fill(this.line, scene.daily?.share && copyBox("The line to share", scene.daily.share));
    const focused = this.extras.querySelector("button:focus")?.textContent;
    fill(this.clues, clues);
    fill(
      this.extras,
      ...onward.map(({ command, word }) => button(word, () => this.send({ command }))),
      this.drawQuestions(scene),
    );
    [...this.extras.querySelectorAll("button")]
      .find(({ textContent }) => textContent === focused)
      ?.focus({ preventScroll: true });
  }

  /**
   * At the end nothing takes a step's place, so a second tap on the last step does no harm. The
   * likeliest way on takes the hint's. Returns the other ways.
   */
  private drawPad(scene: Scene): Offer[] {
    const focused = document.activeElement;
    const offerOf = (name: string): Offer[] =>
      scene.offers.filter(({ command }) => command === name);
    const [first, ...others] = scene.over
      ? (scene.retry ? [...ONWARD].reverse() : ONWARD).flatMap(offerOf)
      : [];
    for (const [command, drawn] of this.buttons) {
      const [offer] =
        ONWARD.includes(command) && command !== first?.command ? [] : offerOf(command);
      drawn.hidden = !offer;
      fill(drawn, ...(offer ? labelOf(offer, scene) : []));
    }
    if (focused instanceof HTMLButtonElement && focused.hidden) {
      this.turn.focus({ preventScroll: true });
    }
    return others;
  }

  /** In a fair hunt, a button to ask about each site and clue that has more to tell. */
  private drawQuestions({ offers, picture }: Scene): Child {
    const ask = offers.find(({ command }) => command === "ask");
    const labels = picture.tiles.map(({ label }) => label).filter(Boolean);
    labels.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    return (
      ask &&
      element(
        "div",
        { class: "questions", role: "group", "aria-label": ask.word },
        element("span", { class: "faint" }, ask.word),
        ...labels.map((label) => button(label, () => this.send({ line: `ask ${label}` }))),
      )
    );
  }
}
