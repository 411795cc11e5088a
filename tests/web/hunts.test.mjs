// The Dunes and the Dig, played on the board, and the menu that leads to them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  assertAccessible,
  followHints,
  launch,
  native,
  packed,
  pointAt,
  press,
  SIZES,
  sees,
  setDay,
  sharedResult,
  today,
  toMenu,
  turn,
  visit,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const WINDOWS = [
  [375, 553],
  [390, 720],
  [667, 331],
  [1280, 800],
];
const tileAt = (page, index) => page.locator(".game .grid > .tile").nth(index);
const count = (page, selector) => page.locator(`.game .grid ${selector}`).count();

// Quicksand or the ruins may lie on either side of the start.
const narrow = (energy, layout = "O@.X") =>
  `#pack=${packed({
    name: "narrow",
    level: 0,
    seed: "",
    yaml: `
map: {fog: false, winnable: logic, layout: ["${layout}"]}
player: {energy: ${energy}, start_land: cairn}
lands:
  sand: {symbol: ., description: sand}
  quicksand: {symbol: O, looks_like: sand, energy: -2, description: quicksand}
  ruins: {symbol: X, looks_like: sand, description: ruins}
  cairn: {symbol: c, type: counter, counts: [quicksand, ruins], description: a cairn}
`,
  })}`;

test("a walk names a counter that it passes only to a screen reader", async (t) => {
  const page = await visit(browser, t, SIZES.phone, narrow(5, "@ccX"));
  await tileAt(page, 2).click();
  await sees(page, ".news", "1 cell round you");
  assert.doesNotMatch(await page.locator(".news").innerText(), /\d,\d/);
  assert.match(await page.locator(".turn").textContent(), /0 cells round 1,0/);
});

for (const [width, height] of WINDOWS) {
  test(`at ${width} by ${height}, no hint of a Sunday is cut off, and nothing shifts`, async (t) => {
    const page = await visit(
      browser,
      t,
      { viewport: { width, height } },
      "#world=dunes&seed=2026-12-27",
    );
    const boxes = () =>
      Promise.all([".game .grid", ".below", ".four"].map((it) => page.locator(it).boundingBox()));
    const first = await boxes();
    await followHints(page, async () => {
      assert.deepEqual(await boxes(), first);
      const words = page.locator(".turn");
      assert.ok(
        await words.evaluate((it) => it.scrollHeight <= it.clientHeight + 1),
        await words.innerText(),
      );
    });
    await sees(page, ".ending-card", "No step was a guess.");
    const overflows = (it) =>
      it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1;
    for (const part of await page
      .locator(".ending-card, .said, .ways-on > *, .heading span")
      .all()) {
      assert.equal(await part.evaluate(overflows), false, await part.innerText());
    }
  });
}

test("a day of the Dunes ends on a strip to send, and on the next daily", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#daily=dunes");
  await page.locator(".told").waitFor();
  await assertAccessible(page);
  await followHints(page);
  await sees(page, ".onward", "The Labyrinth");
  await page.locator(".below:not(.settling)").waitFor();
  assert.match(await sharedResult(page), /^The Dunes, 2026-12-30\nTreasure found\n💡+ /u);
  await toMenu(page);
  await sees(page, ".day-done", "1 of 4 done.");
  await press(page, "Share the day");
  assert.match(await page.getByLabel("The results to share").inputValue(), /Treasure found/);
});

test("a long press, a right click and the button all flag, and a reload keeps the flags", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, narrow(5));
  await tileAt(page, 0).click({ delay: 700 });
  await page.locator(".grid .mark-flag").waitFor();
  await tileAt(page, 2).click({ button: "right" });
  await page.locator(".grid .mark-flag").nth(1).waitFor();
  await press(page, "flag");
  await tileAt(page, 3).click();
  await page.locator(".grid .mark-flag").nth(2).waitFor();
  await page.reload();
  await page.locator(".grid .mark-flag").nth(2).waitFor();
  await sees(page, ".banner", "Moves: 0 ");
});

test("no one touch loses a hunt by logic", async (t) => {
  const page = await visit(browser, t, SIZES.phone, narrow(2));
  await pointAt(page, 0, 0);
  await turn(page, "A trap there would end the game.");
  await sees(page, ".banner", "Moves: 0 ");
  await pointAt(page, 0, 0);
  await sees(page, ".ending-card", "Treasure lost");
});

test("a clue that is touched lights its cells, and How to play has a board for each land", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#daily=dunes");
  await pointAt(page, 3, 3);
  await turn(page, /round it (is|are) quicksand or treasure/);
  assert.equal(await count(page, ".mark-lit"), 8);
  await press(page, "How to play");
  assert.equal(await page.locator(".lesson").count(), 4);
  await sees(page, ".lessons", "Any sand may hide the quicksand or treasure.");
});

test("in the Dig a first tap shows the way and the answers, and a second walks", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#daily");
  const { targets } = JSON.parse(native(["--world", "dig", "--seed", today(), "--ui", "json"]));
  const [stone] = targets.filter(({ label }) => /\d/.test(label)).sort((a, b) => a.walk - b.walk);
  await pointAt(page, stone.x, stone.y);
  await turn(page, `Getting to ${stone.label} leaves you`);
  await turn(page, `Reading it costs ${stone.walk + 1}.`);
  await turn(page, "if the hoard lay there");
  assert.equal(
    await count(page, ".answer"),
    targets.filter(({ label }) => /\D/.test(label)).length,
  );
  assert.match(
    await page.locator("path.planned").getAttribute("d"),
    RegExp(`L${stone.x} ${stone.y}$`),
  );
  await sees(page, ".banner", "Moves: 0 ");
  await pointAt(page, stone.x, stone.y);
  await tileAt(page, stone.y * 13 + stone.x)
    .locator(".told")
    .waitFor();
});

test("a hint in the Dig shows the way that it means, and what is to be learnt there", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#daily");
  await press(page, "hint");
  const label = (await page.locator(".news").filter({ hasText: "towards" }).innerText()).match(
    /towards (\w+)/,
  )[1];
  const { targets } = JSON.parse(native(["--world", "dig", "--seed", today(), "--ui", "json"]));
  const { x, y } = targets.find((target) => target.label === label);
  assert.match(await page.locator("path.planned").getAttribute("d"), RegExp(`L${x} ${y}$`));
  assert.ok((await count(page, ".answer")) > 1);
});

test("a fair hunt that cannot be won says so, and offers its ending", async (t) => {
  const yaml = `
map: {winnable: fair, layout: ["X.......@o........"]}
lands:
  sand: {symbol: ., description: sand, energy: -1}
  barrow: {symbol: o, description: a barrow, energy: -1}
  ruins: {symbol: X, looks_like: barrow, description: ruins}
`;
  const page = await visit(
    browser,
    t,
    SIZES.phone,
    `#pack=${packed({ name: "far", level: 0, seed: "", yaml })}`,
  );
  for (let step = 0; step < 3; step++) {
    await page.locator(".pad .east").tap();
  }
  await press(page, "See the ending");
  await sees(page, ".ending-card", "Lost after");
});

test("the menu has the Dunes first and no name twice, and offers a newcomer Monday", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#menu");
  await page.locator(".card h3").first().waitFor();
  const names = await page.locator(".card h3").allInnerTexts();
  assert.equal(names[0], "The Dunes");
  assert.equal(new Set(names).size, names.length);
  assert.equal(
    await page.getByRole("link", { name: "français" }).getAttribute("href"),
    "#world=default-fr",
  );
  await page.getByRole("link", { name: "New? Try Monday’s first" }).first().click();
  await sees(page, ".heading", "Mon 28 Dec");
});

test("the menu comes back where it was left", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#menu");
  const link = page.locator(".card.world h3 a").last();
  await link.scrollIntoViewIfNeeded();
  const top = await page.locator("main").evaluate((main) => main.scrollTop);
  assert.ok(top > 500);
  await link.click();
  await page.locator(".game .grid").waitFor();
  await page.goBack();
  await page.waitForFunction((wanted) => document.querySelector("main").scrollTop === wanted, top);
});

test("a menu that is left open over midnight shows the new day, and its calendar the whole week", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#menu");
  await sees(page, ".menu h2", "30 December");
  await setDay(page, "2027-01-01");
  await sees(page, ".menu h2", "1 January");
  await press(page, "Calendar of The Dunes");
  await sees(page, ".months", "January 2027");
  assert.deepEqual(await page.locator(".calendar a").allInnerTexts(), [
    "28",
    "29",
    "30",
    "31",
    "1",
  ]);
});
