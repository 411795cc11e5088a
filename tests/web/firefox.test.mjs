// A game and the editor, in Debian's Firefox.

import { after, test } from "node:test";
import {
  launchFirefox,
  moves,
  PAGE,
  pointAt,
  press,
  sees,
  setDay,
  solution,
  streak,
  today,
  turn,
  WON,
  walk,
} from "./harness.mjs";

const browser = await launchFirefox();
after(() => browser.close());

test("a game is won, and is still there after a reload", async () => {
  const page = await browser.newPage();
  await page.goto(`${PAGE}#world=default&seed=1`);
  await walk(page, solution("--world", "default", "--seed", 1));
  await turn(page, WON);
  await page.reload();
  await turn(page, "Shortest route");
});

test("a daily is won, and the next day has another", async () => {
  const page = await browser.newPage();
  await page.goto(`${PAGE}#daily`);
  await walk(page, solution("--world", "dig", "--seed", today()));
  await streak(page, 1);
  await setDay(page, "2026-12-31");
  await page.reload();
  await moves(page, 0);
  await sees(page, ".heading", "Thursday 31 December");
});

test("the editor paints and proves", async () => {
  const page = await browser.newPage();
  await page.goto(`${PAGE}#edit`);
  await sees(page, ".proof", "Shortest route: 8 moves");
  await press(page, "wall");
  await pointAt(page, 3, 2);
  await sees(page, ".proof", "No route");
  await sees(page, ".cm-content", "...#..");
});
