// The card that ends a game: how it went, the week, and what to play next.

import { button, type Child, element, paragraph, showDialog } from "../dom";
import { addressOfDaily } from "../link";
import { drawDay, timeLeft } from "../menu/calendar";
import type { DailyResult, Ending, Scene } from "../protocol";
import type { Send } from "./input";
import { drawPassage, passagesOf } from "./words";

function drawWeek(
  { week, streak, secondsLeft }: DailyResult,
  past: boolean,
  allDone: boolean,
): Child {
  const next = `${allDone ? "🎉 All of today’s are done! New ones" : "next"} in ${timeLeft(secondsLeft)}`;
  const words =
    past && streak === 0 ? "Played late" : `Streak ${streak} · ${past ? "played late" : next}`;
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
  const passages = passagesOf(scene, "review", "news", "ending", "outro");
  showRoutes();
  showDialog(
    "Details",
    element("div", { class: "turn-details" }, ...passages.flatMap(drawPassage)),
    paragraph("faint", scene.words.routes),
    scene.hunt !== "logic" &&
      paragraph("faint", "On the board your route is dotted, and the shortest is gold."),
    scene.ending?.strip &&
      paragraph("faint", "Each clue was reached by 🟩 proof, 💡 a hint, 🎲 a guess or 🟥 a slip."),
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
  const { won, perfect, headline, praise, onward, strip } = scene.ending;
  const result = scene.daily?.result;
  const [ending] = passagesOf(scene, "ending");
  const [outro] = passagesOf(scene, "outro");
  return [
    element("h2", { class: won ? "good" : "bad" }, perfect && "★ ", headline),
    element(
      "div",
      { class: "said", tabindex: "0" },
      paragraph("wary", scene.words.caveat),
      strip &&
        element(
          "p",
          { class: "strip", role: "img", "aria-label": "How you reached each clue" },
          strip,
        ),
      paragraph("praise", praise),
      paragraph((result || strip) && praise ? "if-room" : "", ending?.text),
      ...(outro ? drawPassage(outro) : []),
    ),
    result && drawWeek(result, scene.daily?.past ?? false, !onward.daily),
    element(
      "div",
      { class: "ways-on" },
      button("Details", () => showDetails(scene, showRoutes), "quiet"),
      button("Share", share, result ? "primary" : ""),
      drawOnward(
        scene.daily?.past && onward.daily ? { ...onward, words: `Today: ${onward.words}` } : onward,
        send,
        result ? "onward" : "onward primary",
      ),
    ),
  ];
}
