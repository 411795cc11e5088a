// The card that ends a game: how it went, the week, and what to play next.

import { button, type Child, element, paragraph, showDialog } from "../dom";
import { addressOfDaily } from "../link";
import { drawDay } from "../menu/calendar";
import type { DailyResult, Scene } from "../protocol";
import type { Send } from "./hands";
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

/** The next level, another of today's dailies, another map, or else the menu. */
function drawOnward({ offers, daily }: Scene, send: Send, kind: string): HTMLElement {
  const other = daily?.result?.next;
  const link = (href: string, words: string): HTMLElement =>
    element("a", { href, class: `button onward ${kind}` }, words);
  if (offers.next?.now) {
    return button("Next level", () => send({ command: "next" }), `onward ${kind}`);
  }
  if (other && !daily?.past) {
    return link(addressOfDaily(other.world), `${other.name} ›`);
  }
  return offers.new?.now
    ? button("Another", () => send({ command: "new" }), `onward ${kind}`)
    : link("#menu", "Menu");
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
  const { won = false, perfect = false, headline = "", praise = "" } = scene.ending ?? {};
  const result = scene.daily?.result;
  const [ending] = passagesOf(scene, "ending");
  const [outro] = passagesOf(scene, "outro");
  const first =
    result &&
    result.moves !== scene.figures.moves &&
    `The day keeps your first win, in ${result.moves}.`;
  return [
    element("h2", { class: won ? "good" : "bad" }, perfect && "★ ", headline),
    element(
      "div",
      { class: "said", tabindex: "0" },
      paragraph("praise", first || praise),
      paragraph(result && praise ? "if-room" : "", ending?.text),
      ...(outro ? drawPassage(outro) : []),
    ),
    result && drawWeek(result, scene.daily?.past ?? false),
    element(
      "div",
      { class: "ways-on" },
      button("Details", () => showDetails(scene, showRoutes), "quiet"),
      button("Share", share, result ? "primary" : ""),
      drawOnward(scene, send, result ? "" : "primary"),
    ),
  ];
}
