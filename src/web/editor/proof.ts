// The shortest route of a drawn map or a puzzle: its length, its steps, and what it does not need.
// A hunt by logic is measured by its insights instead.

import { button, type Child, element, fill, paragraph } from "../dom";
import { askOnce, type Engine } from "../engine";
import type { Deal, Files, Land, Proof, Requests, Scene } from "../protocol";
import { nameOf } from "./painter";

const INSIGHTS =
  "An insight is a stage at which clues must be put together. The depth is the most at once.";

/** A trial that has ended with a proof. Its engine still holds the route. */
export interface Proved {
  proof: Proof;
  lands: Land[];
  engine: Engine;
  job: [Files, Deal];
  signal: AbortSignal;
}

/** In a word or two, for a list of levels. */
export function briefly({ winnable, moves, optimal, stages }: Proof): string {
  if (stages && winnable !== "no") {
    return stages.won ? `${stages.insights}` : "a guess";
  }
  return { yes: optimal ? `${moves}` : `≤ ${moves}`, no: "none", unknown: "unproved" }[winnable];
}

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

function drawVerdict({ winnable, moves, optimal, stages }: Proof): Child {
  const length = counted(moves, "move");
  if (stages && winnable !== "no") {
    const { won, count, insights, depth } = stages;
    return won
      ? paragraph(
          "verdict good",
          `No guess is needed: ${counted(insights, "insight")}, depth ${depth}.`,
        )
      : paragraph("verdict bad", `This map needs a guess after ${counted(count, "stage")}.`);
  }
  if (winnable === "yes") {
    const unsure = `It can be won in ${length}. The solver could not rule out fewer.`;
    return paragraph("verdict good", optimal ? `Shortest route: ${length}.` : unsure);
  }
  return winnable === "no"
    ? paragraph("verdict bad", "No route: this map cannot be won.")
    : paragraph("verdict wary", "The solver could not tell whether this map can be won.");
}

function sayNeedless(answer: Requests["needless"][1], lands: Land[]): string {
  const list = (indexes: number[]): string => indexes.map((at) => nameOf(lands[at])).join(", ");
  const ground = list(answer.lands.filter((at) => !lands[at]?.thing));
  const things = list(answer.lands.filter((at) => lands[at]?.thing));
  const lines = [
    ground && `Could be ${answer.ground}: ${ground}.`,
    things && `Could go: ${things}.`,
    (ground || things) && "Without any one of these, the shortest route is just as long.",
    list(answer.unsure) && `The solver could not tell of: ${list(answer.unsure)}.`,
  ];
  return lines.filter(Boolean).join("\n") || "It needs every kind of land and thing that it has.";
}

export class ProofPanel {
  readonly element = element("div", { class: "proof" });
  private readonly slider = element("input", { type: "range", "aria-label": "Moves shown" });
  private readonly moment = element("p", { class: "faint", "aria-live": "polite" });
  private proved: Proved | undefined;
  private shown = 0;

  /** `show` draws a scene on the map or, with none, the map before any move. */
  constructor(private readonly show: (scene?: Scene) => void) {
    this.slider.addEventListener("input", () => this.goTo(this.slider.valueAsNumber));
  }

  clear(): void {
    this.proved = undefined;
    this.rewind();
    fill(this.element);
  }

  rewind(): void {
    this.slider.valueAsNumber = this.shown = 0;
    this.moment.textContent = "";
  }

  draw(proved: Proved): void {
    const { proof } = proved;
    const findings = element("p", { role: "status" });
    const ask = async ({ job: [files, deal], signal, lands }: Proved): Promise<void> => {
      question.remove();
      findings.textContent = "Trying it without each land…";
      const request = { ...deal, moves: proof.moves };
      const { answer, problems } = await askOnce(files, signal, "needless", request);
      findings.textContent = answer ? sayNeedless(answer, lands) : problems;
    };
    const question = button("What is not needed?", () => ask(proved), "quiet");
    const steps = element(
      "div",
      { class: "steps" },
      button("Back", () => this.goTo(this.shown - 1)),
      this.slider,
      button("Step", () => this.goTo(this.shown + 1)),
    );
    const found = proof.winnable === "yes" && !proof.stages;
    const heading = [drawVerdict(proof), found && proof.optimal && question];
    this.proved = proved;
    this.slider.max = String(proof.moves);
    this.rewind();
    fill(
      this.element,
      element("div", { class: "tools" }, ...heading),
      findings,
      found && steps,
      proof.stages && paragraph("faint", INSIGHTS),
    );
    this.element.append(this.moment);
  }

  private async goTo(wanted: number): Promise<void> {
    const { proved, shown } = this;
    const moves = Math.max(0, Math.min(wanted, proved?.proof.moves ?? 0));
    if (!proved || moves === 0) {
      this.rewind();
      this.show();
      return;
    }
    this.slider.valueAsNumber = this.shown = moves;
    const { answer } = await proved.engine.ask("step", { first: Math.min(shown, moves), moves });
    if (answer && this.shown === moves) {
      const { banner, holding } = answer.words;
      const news = answer.story.find(({ part }) => part === "news")?.text;
      this.moment.textContent = [banner, holding, news].filter(Boolean).join("\n");
      this.show(answer);
    }
  }
}
