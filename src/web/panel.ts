// All of a game but its map: the energy, the buttons, and the turn's words.

import { swatch } from "./board";
import { button, type Child, copyBox, element, fill, gauge, paragraph } from "./dom";
import { address } from "./link";
import type { Offer, Order, Passage, Scene } from "./protocol";

export const ARROWS: Record<string, string> = {
  ArrowUp: "north",
  ArrowDown: "south",
  ArrowLeft: "west",
  ArrowRight: "east",
};

/** In the order in which they are read out. The rest of the offers are for the keyboard. */
const BUTTONS = ["next", "new", "again", "north", "west", "south", "east", "undo", "hint"];

export const hasButton = (offer: Offer): boolean => BUTTONS.includes(offer.command);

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
  readonly turn = element("div", { class: "turn", role: "status", "aria-atomic": "true" });
  readonly extras = element("div", { class: "extras" });
  readonly clues = element("p", { class: "clues" });
  /** They are kept from turn to turn, so that the focus stays where it is. */
  private readonly buttons = new Map<string, HTMLButtonElement>();

  constructor(private readonly send: (order: Order) => void) {
    for (const command of BUTTONS) {
      this.buttons.set(
        command,
        button("", () => send({ command }), command),
      );
    }
    fill(this.pad, ...this.buttons.values());
  }

  draw(scene: Scene): void {
    const { banner, holding, clues } = scene.words;
    const bar = gauge(scene.gauge.tone, scene.gauge.filled / scene.gauge.length);
    fill(this.status, bar, paragraph("banner", banner), paragraph("holding", holding));
    this.drawPad(scene);
    fill(
      this.turn,
      ...scene.story.flatMap(drawPassage),
      paragraph("", scene.daily),
      paragraph("unseen", `${banner}\n${holding}`),
    );
    const focused = this.extras.querySelector("button:focus")?.textContent;
    fill(this.clues, clues);
    fill(
      this.extras,
      scene.share && copyBox("The line to share", scene.share),
      this.drawQuestions(scene),
    );
    [...this.extras.querySelectorAll("button")]
      .find(({ textContent }) => textContent === focused)
      ?.focus({ preventScroll: true });
  }

  private drawPad(scene: Scene): void {
    const focused = document.activeElement;
    this.pad.classList.toggle("over", scene.over);
    for (const [command, drawn] of this.buttons) {
      const offer = scene.offers.find((offered) => offered.command === command);
      drawn.hidden = !offer;
      fill(drawn, ...(offer ? labelOf(offer, scene) : []));
    }
    if (focused instanceof HTMLButtonElement && focused.hidden) {
      [...this.buttons.values()].find((drawn) => !drawn.hidden)?.focus({ preventScroll: true });
    }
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
