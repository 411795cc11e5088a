// What the editor shows beside the text: its mistakes, a dealt map, and how the bots fare.

import { Board, drawLegend } from "./board";
import { type Code, type Problem, readProblems } from "./code";
import { button, type Child, element, fill, gauge, paragraph } from "./dom";
import { askOnce } from "./engine";
import type { Deal, Files, Rates, Reply, Requests } from "./protocol";

const BOTS = "The scout plays with care, and casual as a new player might.";

function drawRates({ games, bots, verdict, meaning }: Rates): Child[] {
  const rows = bots.map(({ bot, won }) => {
    const rate = element("b", {}, `${((100 * won) / games).toFixed(1)}%`);
    return element("li", {}, element("span", {}, bot), gauge("good", won / games), rate);
  });
  return [
    element("p", { class: "verdict" }, element("b", {}, verdict), ". ", meaning),
    rows.length > 0 && element("ul", { class: "rates" }, ...rows),
    games > 0 && paragraph("faint", `Wins in ${games} games of each bot. ${BOTS}`),
  ];
}

export class Trial {
  readonly problems = element("ul", { class: "problems", "aria-live": "polite" });
  private readonly board = new Board("A dealt map");
  private readonly legend = element("div");
  private readonly rates = element("div");
  private readonly state = element("span", { class: "faint" });
  private readonly stopper = button("Stop", () => this.stop("Stopped."), "quiet");
  readonly map = element("div", {}, this.board.element, this.legend);
  readonly bots = element(
    "section",
    { "aria-label": "The bots" },
    element("div", { class: "tools" }, element("h2", {}, "The bots"), this.state, this.stopper),
    this.rates,
  );
  private running = new AbortController();

  constructor(
    private readonly code: Code,
    private readonly hearLevels: (count: number) => void,
  ) {}

  stop(words = ""): void {
    this.running.abort();
    this.state.textContent = words;
    this.stopper.hidden = true;
  }

  /** What is shown stays until there is something newer, but is marked as stale. */
  async run(files: Files, deal: Deal): Promise<void> {
    this.stop("Playing…");
    this.running = new AbortController();
    this.stopper.hidden = false;
    this.map.classList.add("stale");
    this.rates.classList.add("stale");
    const found: Problem[] = [];
    const hear = ({ answer, problems }: Reply<Requests["trial"][1]>): void => {
      found.push(...readProblems(problems, deal.world));
      if (problems || answer?.levels !== undefined) {
        this.drawProblems(found);
      }
      this.draw(answer ?? {});
    };
    const last = await askOnce(files, this.running.signal, "trial", deal, hear);
    hear(last);
    this.stop(last.answer ? "" : "They wait for the mistakes to be mended.");
  }

  private draw({ levels, picture, rates }: Requests["trial"][1]): void {
    if (levels !== undefined) {
      this.hearLevels(levels);
    }
    if (picture) {
      this.map.classList.remove("stale");
      fill(this.legend, drawLegend(picture, true));
      this.board.draw(picture);
    }
    if (rates) {
      this.rates.classList.remove("stale");
      fill(this.rates, ...drawRates(rates));
    }
  }

  private drawProblems(problems: Problem[]): void {
    const items = problems.map((problem) =>
      element(
        "li",
        { class: problem.severity },
        problem.line > 0 && button(`Line ${problem.line}`, () => this.code.goTo(problem), "quiet"),
        element("p", {}, element("b", {}, `${problem.severity}: `), problem.message),
      ),
    );
    fill(
      this.problems,
      ...(items.length > 0 ? items : [element("li", { class: "good" }, "No mistakes.")]),
    );
    this.code.mark(problems);
  }
}
