// The first screen: today's dailies, a game to go on with, every world, and past games.

import licences from "licences.txt";
import { button, type Child, element, fill, paragraph } from "../dom";
import { askOnce } from "../engine";
import type { Menu } from "../protocol";
import { carried } from "../share";
import { saveBackup } from "../storage/backup";
import { addressOfGame, filesForEngine, keepSummaries, stateOfFiles } from "../storage/files";
import { openButton } from "../storage/opening";
import * as store from "../storage/store";
import { nameOfDate } from "./calendar";
import { drawDaily, drawWorld, Pictures } from "./cards";
import { drawPast } from "./past";

const SECTIONS = { puzzles: "Puzzles", hunts: "Treasure hunts", own: "Your own" };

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

function drawSections(
  { today, unfinished, dailies, worlds }: Menu,
  pictures: Pictures,
  signal: AbortSignal,
): Child[] {
  return [
    carried && drawStrip("#", "This page's own world", "made for you by whoever sent it"),
    drawSection(
      `Today · ${nameOfDate(today)}`,
      dailies.map((daily) => drawDaily(daily, today, pictures, signal)),
    ),
    ...unfinished.map(({ path, title, results }) => drawStrip(addressOfGame(path), title, results)),
    ...Object.entries(SECTIONS).map(([section, title]) =>
      drawSection(
        title,
        worlds
          .filter((world) => world.section === section)
          .map((world) => drawWorld(world, pictures)),
      ),
    ),
  ];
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
        "a backup keeps your games, streaks and drafts.",
    ),
    element(
      "details",
      { class: "licences" },
      element("summary", {}, "The libraries in this page, and their licences"),
      paragraph("faint", licences),
    ),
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
  await line;
}
