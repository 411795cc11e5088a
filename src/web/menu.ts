// The first screen: the daily, a game to go on with, every world and level, and past games.

import { swatch } from "./board";
import { button, type Child, element, fileButton, fill, paragraph } from "./dom";
import { askOnce } from "./engine";
import { fileName, keepFile, keptFiles, takeRecord } from "./files";
import { address } from "./link";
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
  return kind === "resume" && banner("", address({ game: fileName(target ?? "") }), title, results);
}

function drawWorld({ world, name, intro, lands }: Menu["worlds"][0], menu: Menu): Child {
  const entries = menu.entries.filter(({ kind, target }) => kind === "world" && target === world);
  const shown = lands.filter(({ appears, icon }) => appears && icon).slice(-ICONS_ON_A_CARD);
  const levels = entries.filter(({ level }) => level > 0);
  const isWon = ({ results }: (typeof entries)[0]): boolean => /won ([1-9]|in)/.test(results);
  const links = levels.map((entry) => {
    const label = [entry.title, entry.results].filter(Boolean).join(", ");
    const href = address({ world, level: entry.level });
    const attributes = {
      href,
      title: label,
      "aria-label": label,
      class: isWon(entry) ? "won" : "",
    };
    return element("a", attributes, String(entry.level));
  });
  const href = address({ world, level: levels.find((entry) => !isWon(entry))?.level });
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

function drawGame({ path, world, level, seed, started, result, moves }: Menu["games"][0]): Child {
  const title = `${world}${level > 0 ? ` (${level})` : ""}, seed ${seed}`;
  const row = element(
    "li",
    {},
    element("a", { href: address({ game: fileName(path) }) }, title),
    element("span", { class: "faint" }, `${started.slice(0, 10)} · ${result} · moves: ${moves}`),
  );
  const forget = (): void => {
    if (confirm(`Forget ${title}? It will no longer count in your results or your streak.`)) {
      keepFile(path, null);
      row.remove();
    }
  };
  row.append(button("Forget", forget, "quiet"));
  return row;
}

export async function showMenu(root: HTMLElement, signal: AbortSignal): Promise<void> {
  const { answer: menu, problems } = await askOnce(keptFiles(), signal, "menu", {});
  if (!menu) {
    throw new Error(problems);
  }
  const open = fileButton("Open a saved game", async (name, bytes) => {
    const path = await takeRecord(name, bytes, signal);
    if (path) {
      location.hash = address({ game: fileName(path) });
    }
  });
  const isClassic = ({ world }: Menu["worlds"][0]): number => Number(world === "default");
  menu.worlds.sort((a, b) => isClassic(b) - isClassic(a));
  const games = element("ul", { class: "games" }, ...menu.games.map(drawGame));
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
      menu.games.length > 0 &&
        element("details", {}, element("summary", {}, `Past games (${menu.games.length})`), games),
      element("div", { class: "tools" }, open),
    ),
  );
}
