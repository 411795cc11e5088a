// The first screen: the daily, a game to go on with, every world and level, and past games.

import licences from "licences.txt";
import { swatch } from "./board";
import { button, type Child, element, fill, paragraph } from "./dom";
import { askOnce } from "./engine";
import { saveBackup } from "./keeping/backup";
import {
  addressOfGame,
  filesForEngine,
  keepSummaries,
  keysOfWorld,
  stateOfFiles,
} from "./keeping/files";
import { stemOfPath } from "./keeping/names";
import { openButton } from "./keeping/opening";
import * as store from "./keeping/store";
import { drawLevels } from "./levels";
import { address } from "./link";
import { drawPast } from "./past";
import type { Level, Menu } from "./protocol";
import { carried } from "./share";

const ICONS_ON_A_CARD = 6;

function banner(kind: string, href: string, title: string, detail: string): Child {
  return element(
    "a",
    { class: `card ${kind}`, href },
    element("h2", {}, title),
    paragraph("", detail),
  );
}

function drawBanner({ kind, target, title, about, results }: Menu["entries"][0]): Child {
  if (kind === "daily") {
    return banner(
      "daily",
      target === "dig" ? "#daily" : address({ daily: target }),
      title,
      `${about} Today: ${results}`,
    );
  }
  return kind === "resume" && banner("", addressOfGame(target), title, results);
}

function drawPack(levels: Level[], keys: Record<string, string>): Child {
  const next = levels.find((level) => level.next);
  const wins = `${levels.filter(({ won }) => won).length} of ${levels.length} won`;
  const summary = next ? `${wins} · next: ${next.level}. ${next.name ?? ""}` : wins;
  return element("details", {}, element("summary", {}, summary), drawLevels(levels, keys));
}

/** A pack's card names no level, so that the C opens it where the player left off. */
function drawWorld({ world, title, lands }: Menu["worlds"][0], menu: Menu): Child {
  const entries = menu.entries.filter(({ kind, target }) => kind === "world" && target === world);
  const levels = entries.flatMap(({ level }) => level ?? []);
  const isPack = levels.some(({ level }) => level > 0);
  const shown = lands.filter(({ appears, icon }) => appears && icon).slice(-ICONS_ON_A_CARD);
  const name = title ?? stemOfPath(world);
  return element(
    "article",
    { class: "card world" },
    element("div", { class: "strip" }, ...shown.map(swatch)),
    element("h2", {}, element("a", { href: address(keysOfWorld(world)) }, name)),
    paragraph("intro", entries[0]?.about),
    isPack ? drawPack(levels, keysOfWorld(world)) : paragraph("results", entries[0]?.results),
  );
}

async function drawMenu(root: HTMLElement, signal: AbortSignal): Promise<void> {
  const reply = await askOnce(filesForEngine(), signal, "menu", {});
  const menu = reply.answer;
  if (!menu) {
    throw new Error(reply.problems);
  }
  keepSummaries(reply);
  const open = openButton("Open a saved game", "game", signal);
  const restore = openButton("Open a backup", "backup", signal);
  const pastIsOpen = root.querySelector(".past[open]") !== null;
  fill(
    root,
    element(
      "div",
      { class: "menu" },
      element("h1", {}, "Find the treasure before your energy runs out."),
      element(
        "div",
        { class: "cards" },
        carried && banner("daily", "#", "This page's own world", "Made for you by whoever sent it"),
        ...menu.entries.map(drawBanner),
      ),
      element("div", { class: "cards" }, ...menu.worlds.map((world) => drawWorld(world, menu))),
      drawPast(menu.played, pastIsOpen, () => drawMenu(root, signal), signal),
      element("div", { class: "tools" }, open, button("Save a backup", saveBackup), restore),
      paragraph(
        "faint",
        "A browser may drop what a page has stored. A backup keeps your games, streaks and drafts.",
      ),
      element(
        "details",
        { class: "licences" },
        element("summary", {}, "The libraries in this page, and their licences"),
        paragraph("faint", licences),
      ),
    ),
  );
  root.querySelector<HTMLElement>(".past[open] summary")?.focus({ preventScroll: true });
}

/** The menu follows other tabs, with one drawing at a time. */
export async function showMenu(root: HTMLElement, signal: AbortSignal): Promise<void> {
  let shown: string | undefined;
  let line = Promise.resolve();
  const follow = async (): Promise<void> => {
    if (shown !== stateOfFiles()) {
      shown = stateOfFiles();
      await drawMenu(root, signal);
    }
  };
  store.watch(signal, () => {
    line = line.then(follow);
  });
  await line;
}
