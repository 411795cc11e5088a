// The first screen: the daily, a game to go on with, every world and level, and past games.

import licences from "licences.txt";
import { swatch } from "./board";
import { button, type Child, element, fill, paragraph } from "./dom";
import { askOnce } from "./engine";
import { saveBackup } from "./keeping/backup";
import { addressOfGame, broughtGames, forgetGame, keptFiles, keysOfWorld } from "./keeping/files";
import { stemOfPath } from "./keeping/names";
import { openButton } from "./keeping/opening";
import { drawLevels } from "./levels";
import { address } from "./link";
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
function drawWorld({ world, lands }: Menu["worlds"][0], menu: Menu): Child {
  const entries = menu.entries.filter(({ kind, target }) => kind === "world" && target === world);
  const levels = entries.flatMap(({ level }) => level ?? []);
  const isPack = levels.some(({ level }) => level > 0);
  const shown = lands.filter(({ appears, icon }) => appears && icon).slice(-ICONS_ON_A_CARD);
  const name = isPack ? stemOfPath(world) : levels[0]?.name;
  return element(
    "article",
    { class: "card world" },
    element("div", { class: "strip" }, ...shown.map(swatch)),
    element("h2", {}, element("a", { href: address(keysOfWorld(world)) }, name)),
    paragraph("intro", entries[0]?.about),
    isPack ? drawPack(levels, keysOfWorld(world)) : paragraph("results", entries[0]?.results),
  );
}

function drawPast({ games }: Menu, redraw: () => void): Child[] {
  const row = (title: string, path: string, detail: string, today = false): Child => {
    const forget = (): void => {
      if (confirm(`Forget ${title}? It will no longer count in your results or your streak.`)) {
        forgetGame(path);
        redraw();
      }
    };
    const link = element("a", { href: addressOfGame(path) }, title);
    const words = element("span", { class: "faint" }, detail);
    return element("li", {}, link, words, !today && button("Forget", forget, "quiet"));
  };
  return [
    ...broughtGames().map(([name, path]) => row(name, path, "from a file · not counted")),
    ...games.map(({ path, world, level, seed, started, result, moves, today }) =>
      row(
        `${world}${level > 0 ? ` (${level})` : ""}, seed ${seed}`,
        path,
        `${started.slice(0, 10)} · ${result} · moves: ${moves}`,
        today,
      ),
    ),
  ];
}

export async function showMenu(root: HTMLElement, signal: AbortSignal): Promise<void> {
  const { answer: menu, problems } = await askOnce(keptFiles(), signal, "menu", {});
  if (!menu) {
    throw new Error(problems);
  }
  const open = openButton("Open a saved game", "game", signal);
  const restore = openButton("Open a backup", "backup", signal);
  const rows = drawPast(menu, () => showMenu(root, signal));
  const summary = element("summary", {}, `Past games (${rows.length})`);
  const past = element(
    "details",
    { class: "past" },
    summary,
    element("ul", { class: "games" }, ...rows),
  );
  past.open = root.querySelector(".past[open]") !== null;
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
      rows.length > 0 && past,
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
  if (past.open) {
    summary.focus({ preventScroll: true });
  }
}
