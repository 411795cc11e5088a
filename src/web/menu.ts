// The first screen: the daily, a game to go on with, every world and level, and past games.

import { swatch } from "./board";
import { button, type Child, element, fileButton, fill, paragraph } from "./dom";
import { askOnce } from "./engine";
import { addressOfGame, broughtGames, forgetGame, keptFiles, takeRecord } from "./files";
import { address } from "./link";
import { stemOf } from "./names";
import type { Menu } from "./protocol";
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

function drawBanner({ kind, target, title, results }: Menu["entries"][0]): Child {
  if (kind === "daily") {
    return banner(
      "daily",
      "#daily",
      title,
      `One fair map a day, the same for everyone: ${results}`,
    );
  }
  return kind === "resume" && banner("", addressOfGame(target ?? ""), title, results);
}

function drawWorld({ world, name, intro, lands }: Menu["worlds"][0], menu: Menu): Child {
  const entries = menu.entries.filter(({ kind, target }) => kind === "world" && target === world);
  const shown = lands.filter(({ appears, icon }) => appears && icon).slice(-ICONS_ON_A_CARD);
  const levels = entries.filter(({ level }) => level > 0);
  const links = levels.map((entry) => {
    const label = [entry.title, entry.results].filter(Boolean).join(", ");
    const href = address({ world, level: entry.level });
    const attributes = {
      href,
      title: label,
      "aria-label": label,
      class: entry.won ? "won" : "",
    };
    return element("a", attributes, String(entry.level));
  });
  const href = address({ world, level: levels.find(({ won }) => !won)?.level });
  return element(
    "article",
    { class: "card world" },
    element("div", { class: "strip" }, ...shown.map(swatch)),
    element("h2", {}, element("a", { href }, levels.length > 0 ? world : name)),
    paragraph("intro", intro),
    levels.length > 0
      ? element("div", { class: "levels" }, ...links)
      : paragraph("results", entries[0]?.results),
  );
}

function drawPast({ games }: Menu, redraw: () => void): Child[] {
  const row = (title: string, path: string, detail: string): Child => {
    const forget = (): void => {
      if (confirm(`Forget ${title}? It will no longer count in your results or your streak.`)) {
        forgetGame(path);
        redraw();
      }
    };
    const link = element("a", { href: addressOfGame(path) }, title);
    const words = element("span", { class: "faint" }, detail);
    return element("li", {}, link, words, button("Forget", forget, "quiet"));
  };
  return [
    ...broughtGames().map(([name, path]) => row(name, path, "from a file · not counted")),
    ...games.map(({ path, world, level, seed, started, result, moves }) =>
      row(
        `${world}${level > 0 ? ` (${level})` : ""}, seed ${seed}`,
        path,
        `${started.slice(0, 10)} · ${result} · moves: ${moves}`,
      ),
    ),
  ];
}

export async function showMenu(root: HTMLElement, signal: AbortSignal): Promise<void> {
  const { answer: menu, problems } = await askOnce(keptFiles(), signal, "menu", {});
  if (!menu) {
    throw new Error(problems);
  }
  const open = fileButton("Open a saved game", async (name, bytes) => {
    const path = await takeRecord(stemOf(name), bytes, signal);
    if (path) {
      location.hash = addressOfGame(path);
    }
  });
  const isClassic = ({ world }: Menu["worlds"][0]): number => Number(world === "default");
  menu.worlds.sort((a, b) => isClassic(b) - isClassic(a));
  const rows = drawPast(menu, () => showMenu(root, signal));
  const summary = element("summary", {}, `Past games (${rows.length})`);
  const past = element("details", {}, summary, element("ul", { class: "games" }, ...rows));
  past.open = root.querySelector("details")?.open ?? false;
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
      element("div", { class: "tools" }, open),
    ),
  );
  if (past.open) {
    summary.focus({ preventScroll: true });
  }
}
