// The card that ends a game: how it went, the week, and what to play next.

import { button, type Child, element, paragraph, showDialog } from "../dom";
import { addressOfDaily } from "../link";
import { drawDay } from "../menu/calendar";
import type { DailyResult, Ending, Scene } from "../protocol";
import type { Send } from "./input";
import { drawPassage, passagesOf } from "./words";

function drawWeek({ week, streak, secondsLeft }: DailyResult, past: boolean): Child {
  const hours = Math.ceil(secondsLeft / 3600);
  const words = past ? `Streak ${streak}` : `Streak ${streak} · next in ${hours} h`;
  const days = week.map((day, index) => drawDay(day, "MTWTFSS"[index] ?? ""));
  return element(
    "div",
    { class: "week" },
    element("span", { class: "days" }, ...days),
    paragraph("faint", words),
  );
}

function drawOnward({ command, daily, words }: Ending["onward"], send: Send, kind: string): Child {
  return command === "menu"
    ? element(
        "a",
        { href: daily ? addressOfDaily(daily) : "#menu", class: `button ${kind}` },
        words,
      )
    : button(words, () => send({ command }), kind);
}

/** `showRoutes` has the board draw the player's route and the shortest. */
function showDetails(scene: Scene, showRoutes: () => void): void {
  const passages = passagesOf(scene, "news", "ending", "review", "outro");
  showRoutes();
  showDialog(
    "Details",
    element("div", { class: "turn-details" }, ...passages.flatMap(drawPassage)),
    paragraph("faint", scene.words.routes),
  );
}

export function drawEnding(
  scene: Scene,
  send: Send,
  share: () => void,
  showRoutes: () => void,
): Child[] {
  if (!scene.ending) {
    return [];
  }
  const { won, perfect, headline, praise, onward } = scene.ending;
  const result = scene.daily?.result;
  const [ending] = passagesOf(scene, "ending");
  const [outro] = passagesOf(scene, "outro");
  return [
    element("h2", { class: won ? "good" : "bad" }, perfect && "★ ", headline),
    element(
      "div",
      { class: "said", tabindex: "0" },
      paragraph("wary", scene.words.caveat),
      paragraph("praise", praise),
      paragraph(result && praise ? "if-room" : "", ending?.text),
      ...(outro ? drawPassage(outro) : []),
    ),
    result && drawWeek(result, scene.daily?.past ?? false),
    element(
      "div",
      { class: "ways-on" },
      button("Details", () => showDetails(scene, showRoutes), "quiet"),
      button("Share", share, result ? "primary" : ""),
      drawOnward(onward, send, result ? "onward" : "onward primary"),
    ),
  ];
}
