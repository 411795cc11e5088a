// What the released page stored, and a link that it made. released_page.json is never renewed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  draftOf,
  launch,
  moves,
  PAGE,
  ROOT,
  SIZES,
  sees,
  turn,
  visit,
  WON,
  walk,
} from "./harness.mjs";

const { link, storage } = JSON.parse(readFileSync(`${ROOT}/tests/web/released_page.json`, "utf8"));
const browser = await launch();
after(() => browser.close());

test("a released link opens whole in a new browser", async (t) => {
  const page = await visit(browser, t, SIZES.phone, link);
  await sees(page, ".heading", "Level 1 of 2");
  await walk(page, "e");
  await turn(page, WON);
});

test("released storage keeps its wins, its unfinished games and its draft", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#menu");
  await page.evaluate((kept) => Object.assign(localStorage, kept), storage);
  await page.reload();
  await sees(page, ".world summary", "1 of 12 won · next: 2.");
  await sees(page, ".world summary", "1 of 2 won · next: 2. Two");
  await sees(page, "summary", "Past games (4)");
  await page.goto(`${PAGE}#world=caves&seed=3`);
  await moves(page, 3);
  await page.goto(PAGE + link);
  await sees(page, ".heading", "Level 2 of 2");
  await moves(page, 1);
  await walk(page, "ee");
  await turn(page, WON);
  await page.goto(`${PAGE}#edit`);
  await sees(page, ".problems", "No mistakes.");
  assert.equal(await draftOf(page), storage["treasure/draft/my-default"]);
});
