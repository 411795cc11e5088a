// The pad of arrows, and the row of buttons. Each keeps its place for the whole game.

import { button, type Child, element, fill } from "../dom";
import type { Note, Offer, Scene } from "../protocol";
import { commandButton, type Send } from "./input";

/** In the order in which they are read out. */
const PAD = { north: "▲", west: "◀", wait: "•", east: "▶", south: "▼" };
const TOOLS = { undo: "↶", redo: "↷", again: "⟲", hint: "✦" };

const NOTES: Record<Note, string> = { flag: "⚑", safe: "✓" };

function labelOf(sign: string, { word, step }: Offer, isArrow: boolean): Child[] {
  const mark = element("span", { class: "sign", "aria-hidden": "true" }, `${sign}\ufe0e`);
  const name = element("span", { class: isArrow ? "unseen" : "word" }, word);
  const cost =
    step?.cost && element("b", { class: step.tone === "faint" ? "unseen" : "" }, ` ${step.cost}`);
  const suspected = step?.tone === "wary" && !step.cost.includes("?");
  return [
    mark,
    name,
    cost,
    suspected && element("b", {}, "?"),
    step?.note && element("span", { class: "unseen" }, step.note),
  ];
}

export class Controls {
  readonly pad = element("div", { class: "pad" });
  readonly tools = element("div", { class: "four" });
  /** The note that a tap sets, while its button is down. */
  note: Note | undefined;
  private readonly noteButtons = new Map<Note, HTMLButtonElement>();
  private readonly buttons = new Map<string, HTMLButtonElement>();

  constructor(send: Send, signal: AbortSignal) {
    for (const command of [...Object.keys(PAD), ...Object.keys(TOOLS)]) {
      const made = commandButton(command, send, signal);
      made.style.gridArea = command;
      this.buttons.set(command, made);
      (command in PAD ? this.pad : this.tools).append(made);
    }
    for (const note of ["flag", "safe"] as const) {
      const made = button("", () => this.choose(this.note === note ? undefined : note), note);
      this.noteButtons.set(note, made);
      this.buttons.get("hint")?.before(made);
    }
  }

  private choose(chosen: Note | undefined): void {
    this.note = chosen;
    for (const [note, made] of this.noteButtons) {
      made.ariaPressed = String(note === chosen);
    }
  }

  draw({ offers, hinted, hunt, opening }: Scene): void {
    // In a hunt by logic steps are free, so the board takes the place of the arrows.
    this.pad.hidden = hunt === "logic";
    this.choose(opening ? undefined : this.note);
    for (const [note, made] of this.noteButtons) {
      const offer = offers[note];
      made.hidden = hunt !== "logic" || !offer;
      made.ariaDisabled = String(!offer?.now);
      fill(made, ...(offer ? labelOf(NOTES[note], offer, false) : []));
    }
    for (const [command, sign] of Object.entries({ ...PAD, ...TOOLS })) {
      const [offer, drawn] = [offers[command], this.buttons.get(command)];
      if (drawn) {
        drawn.hidden = !offer || (hunt === "logic" && command === "redo");
        drawn.classList.toggle("hinted", command === hinted);
        drawn.ariaDisabled = String(!offer?.now);
        drawn.dataset.tone = offer?.step?.tone ?? "";
        drawn.title = offer?.step?.note.trim() ?? "";
        fill(drawn, ...(offer ? labelOf(sign, offer, command in PAD && command !== "wait") : []));
      }
    }
  }
}
