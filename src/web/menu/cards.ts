// The menu's cards: one for each daily, and one for each world.

import { Board } from "../board/board";
import { button, type Child, element, fill, gauge, paragraph, showDialog } from "../dom";
import { Engine } from "../engine";
import { drawLevels } from "../levels";
import { address, addressOfDaily } from "../link";
import type { Deal, Menu, Picture } from "../protocol";
import { keptWorlds, keysOfWorld } from "../storage/files";
import { drawDifficulty, mondayOf, showCalendar } from "./calendar";

/** A Monday, on which a world with a week deals its quickest map. So the menu waits for no day's. */
const SEED_FOR_PICTURES = "2001-01-01";

const known = new Map<string, Promise<Picture | null>>();

/** Draws each card's picture once the menu is there, since a deal may take a moment. */
export class Pictures {
  private engine: Engine | undefined;

  constructor(private readonly signal: AbortSignal) {}

  draw(deal: Deal): HTMLElement {
    const frame = element("div", { class: "picture", "aria-hidden": "true", inert: "" });
    const key = JSON.stringify(deal);
    if (!known.has(key)) {
      this.engine ??= new Engine(keptWorlds(), this.signal);
    }
    const picture =
      known.get(key) ?? this.engine?.ask("preview", deal).then(({ answer }) => answer);
    void picture?.then((shown) => {
      known.set(key, picture);
      if (shown) {
        const board = new Board("");
        board.lay(shown);
        fill(frame, board.element);
      }
    });
    return frame;
  }
}

function drawCard(
  kind: string,
  picture: HTMLElement,
  href: string,
  name: string,
  lines: Child[],
  beside: Child,
): HTMLElement {
  const heading = element("h3", {}, element("a", { href }, name));
  return element(
    "article",
    { class: `card ${kind}` },
    picture,
    element("div", { class: "about" }, heading, ...lines),
    beside,
  );
}

export function drawDaily(
  daily: Menu["dailies"][0],
  today: string,
  pictures: Pictures,
  signal: AbortSignal,
): Child {
  const { world, name, about, state, moves, streak, hasWeek, everWon } = daily;
  const keys = keysOfWorld(world);
  const weekday = new Date(today).getUTCDay() || 7;
  const isNew = hasWeek && !everWon && weekday > 1 && state === "not yet played";
  const states: Record<string, [string, string]> = {
    won: [moves > 0 ? `Won in ${moves}` : "Won", "✓"],
    lost: ["Lost", "✕"],
    unfinished: [moves > 0 ? `At move ${moves}` : "Under way", "Go on"],
  };
  const [words, action] = states[state] ?? [about, "Play"];
  const calendar = button("Calendar", () => showCalendar(world, name, today, signal), "link");
  calendar.ariaLabel = `Calendar of ${name}`;
  return drawCard(
    "daily",
    pictures.draw({ world, level: 0, seed: SEED_FOR_PICTURES }),
    addressOfDaily(world),
    name,
    [
      drawDifficulty(hasWeek ? weekday : 0),
      paragraph("faint", words),
      element(
        "p",
        { class: "results" },
        streak > 0 && `Streak ${streak} `,
        calendar,
        element("a", { href: address(keys), class: "link" }, "Endless"),
      ),
      isNew &&
        element(
          "a",
          { href: address({ ...keys, seed: mondayOf(today) }), class: "link" },
          "New? Try Monday’s first",
        ),
    ],
    element(
      "span",
      { class: `action ${state.replaceAll(" ", "-")}`, "aria-hidden": "true" },
      action,
    ),
  );
}

/** A translation is named for its original and its language, as default-fr is. */
export const originalOf = (world: string): string => world.replace(/-[a-z]{2}$/, "");

function drawTranslation({ world }: Menu["worlds"][0]): Child {
  const lang = world.slice(-2);
  const language = new Intl.DisplayNames(lang, { type: "language" }).of(lang);
  return element("a", { href: address({ world }), class: "link language", lang }, language);
}

/** A pack's card names no level, so that the C opens it where the player left off. */
export function drawWorld(
  { world, name, about, won, wins, levels }: Menu["worlds"][0],
  pictures: Pictures,
  translations: Menu["worlds"],
): Child {
  const keys = keysOfWorld(world);
  const isPack = levels.some(({ level }) => level > 0);
  const next = levels.find((level) => level.next);
  const list = button(wins, () => showDialog(name, drawLevels(levels, keys)), "link");
  const results = isPack
    ? element(
        "div",
        { class: "results" },
        gauge("good", won / levels.length),
        list,
        next && element("span", { class: "unseen" }, ` · next: ${next.level}. ${next.name ?? ""}`),
      )
    : paragraph("results", levels[0]?.results);
  const picture = pictures.draw({ world, level: next?.level ?? 0, seed: SEED_FOR_PICTURES });
  return drawCard(
    "world",
    picture,
    address(keys),
    name,
    [paragraph("faint", about), results, ...translations.map(drawTranslation)],
    null,
  );
}
