// Checking the whole draft, and showing its mistakes and the length of each level.

import { button, type Child, element, fill } from "../dom";
import { askOnce } from "../engine";
import type { Deal, Files, Requests } from "../protocol";
import { type Code, type Problem, readProblems } from "./code";
import { briefly } from "./proof";

/** For so many milliseconds the last findings stand, so that the page is still while one types. */
const GRACE = 400;

const unseen = (words: string): Child => element("span", { class: "unseen" }, words);

export class Check {
  readonly problems = element("ul", { class: "problems", "aria-live": "polite" });
  readonly levels = element("div", { class: "levels-row", role: "group", "aria-label": "Levels" });
  private found: Requests["check"][1] = [];
  private timer = 0;

  constructor(
    private readonly code: Code,
    private readonly choose: (level: number) => void,
  ) {}

  /** Returns how many levels there are, unless a mistake hides that. */
  async run([files, deal]: [Files, Deal], signal: AbortSignal): Promise<number | undefined> {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.clear("Checking…"), GRACE);
    const { answer, problems } = await askOnce(files, signal, "check", deal);
    clearTimeout(this.timer);
    this.timer = 0;
    const mistakes = readProblems(problems, deal.world);
    this.drawProblems(mistakes);
    this.found = answer ?? [];
    this.drawLengths();
    const hidden = this.found.length === 0 && mistakes.some(({ severity }) => severity === "error");
    return hidden ? undefined : this.found.length;
  }

  /** If the check had not ended, nothing that is shown is about this text. */
  stopped(): void {
    if (this.timer !== 0) {
      clearTimeout(this.timer);
      this.clear("Not checked.");
    }
  }

  private clear(words: string): void {
    fill(this.problems, element("li", { class: "faint" }, words));
    this.code.mark([]);
    this.found = [];
    this.drawLengths();
  }

  /** The buttons are kept while there are as many levels, so that one keeps the focus. */
  drawLevels(count: number, chosen: number): void {
    if (this.levels.childElementCount !== count) {
      const draw = (_: unknown, index: number): Child => button("", () => this.choose(index + 1));
      fill(this.levels, ...Array.from({ length: count }, draw));
    }
    for (const [index, each] of [...this.levels.children].entries()) {
      each.setAttribute("aria-pressed", String(index + 1 === chosen));
    }
    this.drawLengths();
  }

  private drawLengths(): void {
    const known = this.found.length === this.levels.childElementCount;
    for (const [index, each] of [...this.levels.children].entries()) {
      const level = known ? this.found[index] : undefined;
      const length = level?.proof ? briefly(level.proof) : level ? "dealt" : known ? "error" : "…";
      const { winnable = "yes", stages } = level?.proof ?? {};
      const wrong = known && (!level || winnable !== "yes" || stages?.won === false);
      const measure = unseen(stages ? "insights: " : "route: ");
      const route = element("small", { class: wrong ? "bad" : "faint" }, measure, length);
      fill(each, element("b", {}, unseen("Level "), String(index + 1)), route);
      each.setAttribute("title", level?.name ?? "");
    }
  }

  private drawProblems(problems: Problem[]): void {
    const { code } = this;
    const items = problems.map((problem) =>
      element(
        "li",
        { class: problem.severity },
        problem.line > 0 &&
          button(`Line ${code.lineOf(problem)}`, () => code.goTo(problem), "quiet"),
        element("p", {}, element("b", {}, `${problem.severity}: `), problem.message),
      ),
    );
    fill(
      this.problems,
      ...(items.length > 0 ? items : [element("li", { class: "good" }, "No mistakes.")]),
    );
    code.mark(problems);
  }
}
