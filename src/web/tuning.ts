// The editor's Tune button. The tuned world becomes a new draft, so the one tuned is kept.

import { readProblems } from "./code";
import { button, element, field } from "./dom";
import { askOnce } from "./engine";
import { notify } from "./notice";
import type { Deal, Files } from "./protocol";

export function tuningForm(
  current: () => [Files, Deal],
  take: (yaml: string) => void,
  signal: AbortSignal,
): HTMLElement {
  const target = element("input", {
    type: "number",
    min: "0",
    max: "100",
    value: "75",
    required: "",
  });
  const bot = element(
    "select",
    {},
    ...["scout", "casual", "greedy", "random"].map((name) => element("option", {}, name)),
  );
  const state = element("p", { role: "status" });
  const progress = element("span", { class: "faint" });
  const start = element("button", {}, "Tune");
  let running = new AbortController();

  const settle = (words: string): void => {
    running.abort();
    state.textContent = words;
    progress.textContent = "";
    stop.hidden = true;
  };
  const stop = button("Stop tuning", () => settle("Stopped."), "quiet");
  const tune = async (): Promise<void> => {
    const [files, deal] = current();
    settle("Tuning…");
    running = new AbortController();
    stop.hidden = false;
    const request = { ...deal, target: target.valueAsNumber, bot: bot.value };
    const { answer, problems } = await askOnce(files, running.signal, "tune", request, (early) => {
      progress.textContent = `${early.answer?.played} games played`;
    });
    // Its advice is of the terminal's flags.
    settle(readProblems(problems, deal.world)[0]?.message.split("\n")[0] ?? "");
    if (answer?.yaml) {
      const changes = answer.flags?.split(" --set ").slice(1).join(", ") || "nothing";
      notify(`The tuned world is a new draft. What it changes: ${changes}.`);
      take(answer.yaml);
    }
  };

  const row = element(
    "div",
    { class: "tools" },
    field("Bot", bot),
    field("Wins, in %", target),
    start,
    stop,
    progress,
  );
  const form = element(
    "form",
    { "aria-label": "Tuning" },
    element("h2", {}, "Tune it"),
    row,
    state,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void tune();
  });
  signal.addEventListener("abort", () => running.abort());
  settle("");
  return form;
}
