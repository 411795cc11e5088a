// The pad of arrows, and the four buttons. Each keeps its place for the whole game.

import { type Child, element, fill } from "../dom";
import type { Offer, Scene } from "../protocol";
import { commandButton, type Send } from "./input";

/** In the order in which they are read out. */
const PAD = { north: "▲", west: "◀", wait: "•", east: "▶", south: "▼" };
const TOOLS = { undo: "↶", redo: "↷", again: "⟲", hint: "✦" };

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
  private readonly buttons = new Map<string, HTMLButtonElement>();

  constructor(send: Send, signal: AbortSignal) {
    for (const command of [...Object.keys(PAD), ...Object.keys(TOOLS)]) {
      const made = commandButton(command, send, signal);
      this.buttons.set(command, made);
      (command in PAD ? this.pad : this.tools).append(made);
    }
  }

  draw({ offers, hinted }: Scene): void {
    for (const [command, sign] of Object.entries({ ...PAD, ...TOOLS })) {
      const [offer, drawn] = [offers[command], this.buttons.get(command)];
      if (drawn) {
        drawn.hidden = !offer;
        drawn.classList.toggle("hinted", command === hinted);
        drawn.ariaDisabled = String(!offer?.now);
        drawn.dataset.tone = offer?.step?.tone ?? "";
        drawn.title = offer?.step?.note.trim() ?? "";
        fill(drawn, ...(offer ? labelOf(sign, offer, command in PAD && command !== "wait") : []));
      }
    }
  }
}
