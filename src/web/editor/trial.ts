// Trying the draft out as it changes: its map, and then its shortest route or how the bots fare.

import { button, type Child, element, fill, gauge, paragraph } from "../dom";
import { Engine } from "../engine";
import type { Deal, Files, Trial as Findings, Rates, Reply } from "../protocol";
import { readProblems } from "./code";
import type { Painter } from "./painter";
import type { ProofPanel } from "./proof";

const BOTS = "The scout plays with care, and casual as a new player might.";

function drawRates({ games, bots, verdict, meaning }: Rates): Child[] {
  const rows = bots.map(({ bot, won }) => {
    const rate = element("b", {}, `${((100 * won) / games).toFixed(1)}%`);
    return element("li", {}, element("span", {}, bot), gauge("good", won / games), rate);
  });
  return [
    verdict && element("p", { class: "verdict" }, element("b", {}, verdict), ". ", meaning),
    element("ul", { class: "rates" }, ...rows),
    paragraph("faint", `Wins in ${games} games of each bot. ${BOTS}`),
  ];
}

export class Trial {
  private readonly rates = element("div");
  private readonly remarks = element("p", { class: "wary" });
  private readonly state = element("div", { class: "tools state faint" });
  readonly element = element("section", { "aria-label": "The trial" });

  constructor(
    private readonly painter: Painter,
    private readonly proof: ProofPanel,
    private readonly hearFindings: (findings: Findings) => void,
  ) {
    fill(this.element, proof.element, this.rates, this.remarks, this.state);
  }

  /** No figure outlives the text that it is of. */
  clear(): void {
    this.proof.clear();
    fill(this.rates);
    fill(this.remarks);
  }

  /** Says what is going on, perhaps with a button that changes that. */
  say(words: string, offer?: [string, () => void]): void {
    fill(this.state, words, offer && button(...offer, "quiet"));
  }

  /** Returns whether the level could be tried. */
  async run(job: [Files, Deal], signal: AbortSignal): Promise<boolean> {
    const [files, deal] = job;
    const hear = ({ answer, problems }: Reply<Findings>): void => {
      const { canvas, picture, rates } = answer ?? {};
      this.remarks.append(
        ...readProblems(problems, deal.world).map(({ message }) => `${message}\n`),
      );
      this.hearFindings(answer ?? {});
      this.painter.hear(canvas, picture);
      if (rates) {
        fill(this.rates, ...drawRates(rates));
      }
    };
    const engine = new Engine(files, signal);
    const last = await engine.ask("trial", deal, hear);
    hear(last);
    const { proof, picture } = last.answer ?? {};
    if (proof && picture) {
      this.proof.draw({ proof, lands: picture.lands, engine, job, signal });
    } else {
      engine.stop();
    }
    return last.answer !== null;
  }
}
