// The first screen: today's dailies, a game to go on with, every world, and past games.

import { button, type Child, copyBox, element, fill, paragraph, showDialog } from "../dom";
import { askOnce } from "../engine";
import type { Menu } from "../protocol";
import { carried } from "../share";
import { saveBackup } from "../storage/backup";
import { addressOfGame, filesForEngine, keepSummaries, stateOfFiles } from "../storage/files";
import { openButton } from "../storage/opening";
import * as store from "../storage/store";
import { DAY, nameOfDate, timeLeft } from "./calendar";
import { drawDaily, drawWorld, originalOf, Pictures } from "./cards";
import { drawPast } from "./past";

const SECTIONS = {
  classic: "The classic",
  hunts: "More hunts",
  puzzles: "Puzzles",
  own: "Your own",
};

/** How far the menu was scrolled when it was left. */
let scrolled = 0;

function drawSection(title: string, cards: Child[]): Child {
  return (
    cards.length > 0 &&
    element("section", {}, element("h2", {}, title), element("div", { class: "cards" }, ...cards))
  );
}

function drawStrip(href: string, title: string, detail: string): Child {
  return element(
    "a",
    { class: "card strip", href },
    element("b", {}, title),
    " ",
    element("span", { class: "faint" }, detail),
  );
}

/** Once any of today's games is over, all their results can be sent at once. */
function drawDayDone(dailies: Menu["dailies"], signal: AbortSignal): Child {
  const over = dailies.filter(({ state }) => state === "won" || state === "lost");
  const share = async (): Promise<void> => {
    const cards = [];
    for (const { world } of over) {
      const { answer } = await askOnce(filesForEngine(), signal, "daily", { world });
      cards.push(answer?.daily?.result?.share);
    }
    const link = location.protocol.startsWith("http") && location.href.replace(/#.*/, "");
    showDialog(
      "Share",
      copyBox("The results to share", [...cards, link].filter(Boolean).join("\n\n")),
    );
  };
  const done =
    over.length === dailies.length ? "🎉 All done!" : `${over.length} of ${dailies.length} done.`;
  const words = `${done} New games in ${timeLeft((DAY - (Date.now() % DAY)) / 1000)}.`;
  return (
    over.length > 0 &&
    element("div", { class: "tools day-done" }, words, button("Share the day", share))
  );
}

function drawSections(
  { today, unfinished, dailies, worlds }: Menu,
  pictures: Pictures,
  signal: AbortSignal,
): Child[] {
  const shipped = worlds.filter(({ section }) => section !== "own");
  const translationsOf = (original: string): Menu["worlds"] =>
    shipped.filter(({ world }) => world !== original && originalOf(world) === original);
  // No name stands twice: an endless game is reached from its daily, and a translation from its original.
  const listed = worlds.filter(
    (world) =>
      !shipped.includes(world) ||
      (!dailies.some((daily) => daily.world === world.world) &&
        originalOf(world.world) === world.world),
  );
  return [
    carried && drawStrip("#", "This page's own world", "made for you by whoever sent it"),
    drawSection(
      `Today · ${nameOfDate(today)}`,
      dailies.map((daily) => drawDaily(daily, today, pictures, signal)),
    ),
    drawDayDone(dailies, signal),
    ...unfinished.map(({ path, title, results }) => drawStrip(addressOfGame(path), title, results)),
    ...Object.entries(SECTIONS).map(([section, title]) =>
      drawSection(
        title,
        listed
          .filter((world) => (world.world === "default" ? "classic" : world.section) === section)
          .map((world) => drawWorld(world, pictures, translationsOf(world.world))),
      ),
    ),
  ];
}

async function showLicences(): Promise<void> {
  const licences = await import("licences.txt");
  showDialog("Licences", paragraph("faint", licences.default));
}

function drawStorage(signal: AbortSignal): Child[] {
  return [
    element(
      "div",
      { class: "tools" },
      openButton("Open a game", "game", signal),
      button("Save a backup", saveBackup),
      openButton("Open a backup", "backup", signal),
    ),
    paragraph(
      "faint",
      "You can open a saved game or a Sokoban file. A browser may drop what a page has stored, and " +
        "a backup keeps your games, streaks and drafts. On an iPhone, take one across to the home screen.",
    ),
    button("The libraries in this page, and their licences", showLicences, "link"),
  ];
}

async function drawMenu(root: HTMLElement, signal: AbortSignal): Promise<void> {
  const reply = await askOnce(filesForEngine(), signal, "menu", {});
  const menu = reply.answer;
  if (!menu) {
    throw new Error(reply.problems);
  }
  keepSummaries(reply);
  const pastIsOpen = root.querySelector(".past[open]") !== null;
  fill(
    root,
    element(
      "div",
      { class: "menu" },
      element("h1", { class: "unseen" }, "Choose a game"),
      ...drawSections(menu, new Pictures(signal), signal),
      drawPast(menu.played, pastIsOpen, () => drawMenu(root, signal), signal),
      ...drawStorage(signal),
    ),
  );
  root.querySelector<HTMLElement>(".past[open] summary")?.focus({ preventScroll: true });
}

/** The menu follows other tabs, and is drawn anew on a later day, with one drawing at a time. */
export async function showMenu(root: HTMLElement, signal: AbortSignal): Promise<void> {
  let shown: string | undefined;
  let line = Promise.resolve();
  const follow = async (): Promise<void> => {
    const state = stateOfFiles() + new Date().getUTCDate();
    if (shown !== state) {
      shown = state;
      await drawMenu(root, signal);
    }
  };
  const check = (): void => {
    line = line.then(follow);
  };
  document.addEventListener("visibilitychange", check, { signal });
  store.watch(signal, check);
  const clock = setInterval(check, 10_000); // It may be left open over midnight.
  signal.addEventListener("abort", () => {
    clearInterval(clock);
    scrolled = root.scrollTop;
  });
  await line;
  root.scrollTop = scrolled;
}
