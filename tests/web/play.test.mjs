// Playing on the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import {
  assertAccessible,
  followHints,
  launch,
  more,
  moves,
  PAGE,
  packed,
  pointAt,
  pointAtLabel,
  press,
  ROOT,
  SIZES,
  sees,
  sharedResult,
  solution,
  streak,
  today,
  toMenu,
  turn,
  typeWorld,
  visit,
  WON,
  walk,
  write,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

for (const [size, options] of Object.entries(SIZES)) {
  describe(`on a ${size}`, () => {
    test("a game is won with keys, buttons and the map, across a reload", async (t) => {
      const page = await visit(browser, t, options);
      await sees(page, ".card", "Treasure Hunt");
      await assertAccessible(page);
      await page.goto(`${PAGE}#world=default&seed=1`);
      await walk(page, "w");
      await press(page, "hint");
      await turn(page, "Hint: go");
      await page.reload();
      await moves(page, 1);
      await assertAccessible(page);
      await page.getByRole("button", { name: /^west/ }).click();
      await moves(page, 2);
      await press(page, "undo");
      await turn(page, "You take back a move.");
      await pointAt(page, 0, 0);
      await turn(page, "You know of no plain way there.");
      await pointAt(page, 2, 5); // which undo has left in sight
      await turn(page, WON);
      await assertAccessible(page);
      await press(page, "Details");
      await sees(page, "dialog", "Shortest route: 3");
      await sees(page, "dialog", "An assisted game (hints: 1, undos: 1).");
      // The dialog is low and scrolls. axe takes a link to "#..." that is out of view for a skip link.
      await page.locator("dialog a").scrollIntoViewIfNeeded();
      await assertAccessible(page);
      await press(page, "Close");
      await more(page, "Another map");
      await moves(page, 0);
      const title = await page.title();
      await page.reload();
      await moves(page, 0);
      assert.equal(await page.title(), title);
      assert.doesNotMatch(title, /seed 1 /);
      await toMenu(page);
      await sees(page, ".results", "won 1 of 1");
    });

    test("the daily is played once, and its streak and share line last", async (t) => {
      const page = await visit(browser, t, options, "#daily");
      await sees(page, "h1", "The Dig");
      const seed = today();
      await pointAtLabel(page, "A");
      await turn(page, "The walk there costs 5, and a wrong dig 3 more.");
      assert.match(await page.locator("path.planned").getAttribute("d"), /^M.*L/);
      await moves(page, 0);
      await assertAccessible(page);
      const steps = solution("--world", "dig", "--seed", seed);
      await walk(page, steps);
      await streak(page, 1);
      await page.reload();
      await streak(page, 1);
      assert.match(await sharedResult(page), RegExp(`^The Dig, ${seed}\n.*${steps.length}`));
      await assertAccessible(page);
      await press(page, "restart");
      await moves(page, 0);
      await walk(page, steps);
      await turn(page, "Shortest route");
      assert.equal(await page.locator(".week").count(), 0);
      await toMenu(page);
      await sees(page, ".daily", /Won in.*Streak 1/);
    });

    test("a level leads to the next, which a reload keeps", async (t) => {
      const page = await visit(browser, t, options);
      await page.getByRole("link", { name: "Glacier", exact: true }).click();
      await walk(page, solution("--world", "glacier"));
      await sees(page, "button", "next level");
      await page.reload();
      await press(page, "next level");
      await sees(page, ".heading", "Level 2 of 12");
      await page.reload();
      await sees(page, ".heading", "Level 2 of 12");
      await toMenu(page);
      await sees(page, ".world .results", "1 of 12 won · next: 2. In Passing");
    });
  });
}

test("the calendar opens an earlier day, which shows as won but makes no streak", async (t) => {
  const page = await visit(browser, t, SIZES.phone);
  const openLastMonth = async () => {
    const month = page.locator(".months h3");
    await press(page, "Calendar of The Labyrinth");
    const now = await month.filter({ hasText: /\d/ }).textContent();
    await press(page, "The month before");
    await month.filter({ hasNotText: now }).waitFor();
  };
  await openLastMonth();
  await assertAccessible(page);
  await page.getByRole("link", { name: /^Sunday,? 1 November/ }).click();
  await moves(page, 0);
  const seed = "2026-11-01";
  assert.ok(page.url().endsWith(`seed=${seed}`));
  await walk(page, solution("--world", "labyrinth", "--seed", seed));
  await sees(page, ".ending-card", "Perfect");
  await page.getByRole("link", { name: "Today: The Labyrinth" }).click();
  await moves(page, 0);
  assert.ok(page.url().endsWith("#daily=labyrinth"));
  await toMenu(page);
  await openLastMonth();
  assert.deepEqual(await page.locator(".calendar .won").allTextContents(), ["1★"]);
  assert.equal(await page.getByText("Streak 1").count(), 0);
});

test("an ending leads on: to the next daily, or to the world that it names", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#daily=labyrinth");
  await walk(page, solution("--world", "labyrinth", "--seed", today()));
  await page.getByRole("link", { name: "The Dunes" }).click();
  await sees(page, "h1", "The Dunes");
  await page.goto(`${PAGE}#world=default&seed=1`);
  await sees(page, "h1", "Treasure Hunt");
  await walk(page, "www");
  await page.getByRole("link", { name: "expedition" }).click();
  await sees(page, "h1", "Expedition");
});

test("an address that names no game says why", async (t) => {
  const page = await visit(browser, t, SIZES.desktop);
  for (const [fragment, cause] of [
    ["world=vualt", "did you mean 'vault'"],
    ["world=glacier&level=99", "there is no level 99"],
    ["world=glacier&level=x", "not a whole number"],
    ["world=default&seed=%00", "a character that no text may have"],
    ["game=gone.yaml", "not in this browser"],
    ["draft=gone", "not in this browser"],
  ]) {
    await page.goto(`${PAGE}#${fragment}`);
    await sees(page, ".failure", cause);
    await page.goto(`${PAGE}#menu`);
  }
});

test("the dailies are played as the README's picture shows", async (t) => {
  const phone = { ...SIZES.phone, viewport: { width: 390, height: 700 }, reducedMotion: "reduce" };
  const page = await visit(browser, t, phone, "#daily=quarry");
  const shots = [];
  const shoot = async () => shots.unshift((await page.screenshot()).toString("base64"));
  await walk(page, solution("--world", "quarry", "--seed", today()));
  await streak(page, 1);
  await shoot();
  await toMenu(page);
  await page.getByRole("link", { name: "The Dunes", exact: true }).click();
  // Hints are followed up to the first that puts two clues together.
  await followHints(page, async () => (await page.locator(".grid u.area-B").count()) > 0);
  await shoot();
  await toMenu(page);
  await sees(page, ".daily", /The Dunes.*Under way/);
  assert.equal(await page.getByText("Go on with").count(), 0);
  await page.locator(".world .grid").nth(2).waitFor();
  await shoot();
  if (process.env.RENEW) {
    const sheet = await browser.newPage({ viewport: { width: 1210, height: 702 } });
    const images = shots.map((shot) => `<img src="data:image/png;base64,${shot}" border="1">`);
    await sheet.setContent(`<body style="margin: 0; display: flex; gap: 17px">${images.join("")}`);
    await sheet.screenshot({ path: `${ROOT}/docs/dailies.png`, omitBackground: true });
  }
});

test("the README's world is proved in the editor, as its picture shows", async (t) => {
  const page = await visit(browser, t, { viewport: { width: 1280, height: 640 } }, "#edit");
  await typeWorld(page, readFileSync(`${ROOT}/README.md`, "utf8").match(/(# beast.*?)```/s)[1]);
  page.once("dialog", (dialog) => dialog.accept("beast"));
  await press(page, "Rename");
  await sees(page, "h1", "beast.yaml");
  await sees(page, ".verdict", "Shortest route: 20 moves.");
  await sees(page, ".problems", "No mistakes.");
  if (process.env.RENEW) {
    const clip = { x: 0, y: 0, width: 1280, height: 622 };
    await page.screenshot({ path: `${ROOT}/docs/page.png`, animations: "disabled", clip });
  }
});

test("a daily that is won again in fewer moves is practice, and the day keeps its first win", async (t) => {
  const yaml = "extends: default\nplayer: {energy: 50}\nmap: {width: 5, height: 5, shortest: 4}\n";
  const link = packed({ name: "mine", yaml, seed: "", level: 0, daily: true });
  const page = await visit(browser, t, SIZES.phone, `#pack=${link}`);
  const route = solution("--world", write("mine.yaml", yaml), "--seed", today());
  const back = { n: "s", s: "n", w: "e", e: "w" }[route[0]];
  await walk(page, [route[0], back, ...route]);
  await sees(page, ".ending-card", "Solved in");
  await press(page, "restart");
  await moves(page, 0);
  await walk(page, route);
  await sees(page, ".ending-card", /^Solved in 4 moves \(practice\)/);
  await toMenu(page);
  await sees(page, ".daily", /mine.*Won in 6/);
});
