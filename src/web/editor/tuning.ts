// The editor's Tune button. A tuning goes on while its draft is played, and its result waits.

import { button, element, field, fill, paragraph } from "../dom";
import { askOnce } from "../engine";
import { notify } from "../notice";
import type { Change, Deal, Files, Tuned } from "../protocol";
import { readProblems } from "./code";

const BOTS = ["scout", "casual", "greedy", "random"];
const WHY_NOT = {
  drawn:
    "A drawn map is the same in every game, so it has no win rate to tune. To make it harder, " +
    "paint a longer route, or put more in its way.",
  puzzle:
    "A dealt puzzle has no win rate to tune. To make it harder, raise map.twists or map.shortest.",
  logic: "A hunt by logic has no win rate to tune. To make it harder, raise map.insights.",
  drawnLogic:
    "A drawn hunt by logic has no win rate to tune. To make it harder, paint a map that takes more " +
    "insights, or deal one with map.insights in place of the layout.",
};

interface Job {
  text: string;
  deal: Deal & { target: number; bot: string };
  running: AbortController;
  words: string;
  /** What it found, until that is put into the text. */
  tuned?: Tuned;
}

/** The latest tuning of each draft, by its file; and the form that is on the screen, if any. */
const jobs = new Map<string, Job>();
let shown: TuningForm | undefined;

/** A land's name may hold dots, so only the first and the last part are cut off. */
function changeOf(setting: string): Change {
  const [, first = "", name, last = "", value] =
    /^(\w+)\.(?:(.*)\.)?(\w+)=(.*)$/s.exec(setting) ?? [];
  return { path: name === undefined ? [first, last] : [first, name, last], value: Number(value) };
}

async function run(job: Job, files: Files): Promise<void> {
  const { deal, running } = job;
  const { answer, problems } = await askOnce(files, running.signal, "tune", deal, (early) => {
    job.words = `Tuning… ${early.answer?.played} games played.`;
    shown?.draw();
  });
  running.abort();
  job.tuned = answer?.tuned;
  job.words = readProblems(problems, deal.world)[0]?.message ?? "";
  if (shown?.file !== deal.world) {
    notify(`The tuning of ${deal.world} has ended. The editor has its result.`);
  }
  shown?.draw();
}

export class TuningForm {
  private readonly target = element("input", { type: "number", min: "0", max: "100", value: "75" });
  private readonly bot = element("select", {}, ...BOTS.map((name) => element("option", {}, name)));
  private readonly state = element("p", { role: "status" });
  private readonly stopper = button("Stop tuning", () => this.stop(), "quiet");
  private readonly controls = element(
    "div",
    { class: "tools" },
    field("Bot", this.bot),
    field("Wins, in %", this.target),
    element("button", {}, "Tune"),
    this.stopper,
  );
  private readonly reason = element("div");
  readonly element = element(
    "form",
    { "aria-label": "Tuning" },
    element("h2", {}, "Tune it"),
    this.controls,
    this.reason,
    this.state,
  );

  constructor(
    readonly file: string,
    private readonly current: () => [Files, Deal],
    private readonly write: (level: number, changes: Change[]) => Promise<boolean>,
    signal: AbortSignal,
  ) {
    this.target.required = true;
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.start();
    });
    shown = this;
    signal.addEventListener("abort", () => {
      shown = undefined;
    });
  }

  private get text(): string {
    return String(this.current()[0][this.file]);
  }

  /** Only the chances of a map that is dealt freely can be tuned. */
  suit(kind: keyof typeof WHY_NOT | undefined): void {
    this.controls.hidden = kind !== undefined;
    fill(this.reason, kind && paragraph("faint", WHY_NOT[kind]));
  }

  private start(): void {
    const [files, chosen] = this.current();
    const deal = { ...chosen, target: this.target.valueAsNumber, bot: this.bot.value };
    const job = { text: this.text, deal, running: new AbortController(), words: "Tuning…" };
    jobs.get(this.file)?.running.abort();
    jobs.set(this.file, job);
    void run(job, files);
    this.draw();
  }

  private stop(): void {
    jobs.get(this.file)?.running.abort();
    jobs.delete(this.file);
    this.draw();
  }

  /** The words of a tuning that has ended are not about a text that has changed since. */
  forget(): void {
    if (jobs.get(this.file)?.running.signal.aborted) {
      this.stop();
    }
  }

  draw(): void {
    const job = jobs.get(this.file);
    const tuned = job?.tuned;
    if (job && tuned) {
      job.tuned = undefined;
      void this.take(job, tuned).then((words) => {
        jobs.set(this.file, { ...job, words });
        this.draw();
        this.state.scrollIntoView({ block: "nearest" });
      });
    }
    this.state.textContent = job?.words ?? "";
    this.stopper.hidden = job?.running.signal.aborted ?? true;
  }

  /** Puts a result into the text if that is right, and says what came of it. */
  private async take({ text, deal }: Job, tuned: Tuned): Promise<string> {
    const { level, rate, reached, whyNot, settings } = tuned;
    const found = `${deal.bot} wins ${rate.toFixed(1)}%, with ${settings.join(", ") || "no change"}.`;
    if (!reached) {
      const advice = whyNot
        ? `Try casual, since ${whyNot}.`
        : "Change the map's size, or what its lands cost, and tune again.";
      return `${deal.target}% was not reached. At the nearest, ${found} ${advice}`;
    }
    if (text !== this.text) {
      return `The text has changed since the tuning began, so it is left alone. As it was, ${found}`;
    }
    if (settings.length === 0) {
      return `It is on target already: ${found}`;
    }
    const written = await this.write(level, settings.map(changeOf));
    return written ? `Tuned: ${found} Undo takes that back.` : `Not written: ${found}`;
  }
}
