// What the page keeps: saved games, drafts, two tabs at once, and storage that fails.

import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { after, test } from "node:test";
import {
  deafen,
  downloaded,
  forget,
  launch,
  moves,
  native,
  PAGE,
  press,
  ROOT,
  SIZES,
  say,
  secondTab,
  sees,
  solution,
  stored,
  streak,
  today,
  toMenu,
  turn,
  typeWorld,
  upload,
  visit,
  WON,
  walk,
  write,
} from "./harness.mjs";
import { withNoRoom } from "./quota.mjs";

const browser = await launch();
after(() => browser.close());

test("a record goes from the page to the terminal, and back", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=vault&seed=3");
  const steps = solution("--world", "vault", "--seed", 3);
  await walk(page, steps.slice(0, 2));
  await moves(page, 2);
  await press(page, "More");
  const { path } = await downloaded(page, "Download");
  assert.match(native(["replay", path]), /Moves: 2 .*unfinished/s);
  native(["resume", path], steps[2]);
  const saved = readFileSync(path, "utf8").replaceAll("\n", "\r\n");
  await page.goto(`${PAGE}#menu`);
  await upload(page, "Open a game", write("windows.yaml", `\ufeff${saved}`));
  await walk(page, steps.slice(3));
  await turn(page, "Shortest route");
  await page.goto(`${PAGE}#menu`);
  await sees(page, "summary", "Past games (1)");
  await upload(page, "Open a game", path); // It is now behind, and is the same game.
  await turn(page, "Shortest route");
  await page.goto(`${PAGE}#menu`);
  await sees(page, "summary", "Past games (1)");
  await forget(page, "The Vault");
  await page.locator(".past").waitFor({ state: "detached" });
  await upload(page, "Open a game", `${ROOT}/tests/records/classic_unfinished.yaml`);
  await turn(page, "You see,");
  await page.goto(`${PAGE}#menu`);
  await upload(page, "Open a game", write("cut.yaml", "format: 2\nseed: ["));
  await sees(page, ".notice", "cut.yaml:");
  assert.ok((await page.locator(".notice").boundingBox()).y >= 0, "the notice is out of view");
});

test("two tabs on one game do not save over each other", async (t) => {
  const first = await visit(browser, t, SIZES.desktop, "#world=default&seed=1");
  await walk(first, "n");
  await moves(first, 1);
  const second = await secondTab(first);
  await walk(second, "e");
  await moves(first, 2);
  await walk(first, "e");
  await moves(second, 3);
});

function turnOffStorage() {
  for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(window, name, { get: () => window.nothing.here });
  }
}

const HINDRANCES = {
  "cannot be opened": (page) => page.addInitScript(turnOffStorage),
  "is full": withNoRoom,
};

for (const [state, hinder] of Object.entries(HINDRANCES)) {
  test(`with storage that ${state}, the page says so and plays on`, async (t) => {
    const page = await visit(browser, t, SIZES.desktop, "#world=default&seed=1", hinder);
    await walk(page, "www");
    await turn(page, WON);
    await sees(page, ".notice", RegExp(`storage ${state}.*lose Treasure Hunt, seed 1\\.`));
    await press(page, "Close");
    await toMenu(page);
    await sees(page, ".results", "won 1 of 1");
  });
}

test("a tab that only looks on writes nothing", async (t) => {
  const first = await visit(browser, t, SIZES.desktop, "#world=default&seed=1");
  await walk(first, "n");
  await moves(first, 1);
  const second = await secondTab(first, (it) =>
    it.addInitScript(() => {
      window.written = [];
      IDBObjectStore.prototype.put = ({ key }) => written.push(key);
    }),
  );
  await moves(second, 1);
  await walk(first, "ee");
  await moves(second, 3);
  assert.deepEqual(await second.evaluate(() => written.filter((key) => /yaml/.test(key))), []);
});

test("a tab that has missed the news catches up before it saves", async (t) => {
  const first = await visit(browser, t, SIZES.desktop, "#daily", deafen);
  await moves(first, 0);
  const second = await secondTab(first);
  await walk(second, solution("--world", "dig", "--seed", today()));
  await streak(second, 1);
  await say(first, "h");
  await streak(first, 1);
  await first.goto(`${PAGE}#menu`);
  await sees(first, "summary", "Past games (1)");
});

test("two tabs on one draft do not save over each other", async (t) => {
  const first = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(first, "extends: dig");
  const second = await secondTab(first);
  await sees(second, ".cm-content", "extends: dig");
  await typeWorld(second, "extends: vault");
  await sees(first, ".cm-content", "extends: vault");
});

test("a friend's daily does not stand in for your own", async (t) => {
  const path = write("friend.yaml", "");
  rmSync(path);
  const steps = solution("--world", "dig", "--seed", today());
  native(["--world", "dig", "--seed", today(), "--save", path], steps.join("\n"));
  const page = await visit(browser, t, SIZES.desktop);
  await upload(page, "Open a game", path);
  await sees(page, ".notice", "does not count");
  await turn(page, "Shortest route");
  await page.reload();
  await turn(page, "Shortest route");
  await page.goto(`${PAGE}#menu`);
  await sees(page, ".daily", /The Dig.*Play/);
  await sees(page, "summary", "Past games (1)");
});

for (const ending of ["none", "a loss"]) {
  test(`a daily that is won elsewhere and brought back, after ${ending} here`, async (t) => {
    const [first, ...rest] = solution("--world", "dig", "--seed", today());
    const back = { n: "s", s: "n", w: "e", e: "w" }[first];
    const page = await visit(browser, t, SIZES.desktop, "#daily");
    await say(page, "hint");
    await walk(page, first);
    await moves(page, 1);
    await press(page, "More");
    const { path } = await downloaded(page, "Download");
    native(["resume", path], rest.join("\n"));
    await walk(page, ending === "none" ? back : (back + first).repeat(30));
    await (ending === "none" ? moves(page, 2) : streak(page, 0));
    await page.goto(`${PAGE}#menu`);
    await upload(page, "Open a game", path);
    await streak(page, 1);
    await page.goto(`${PAGE}#menu`);
    await sees(page, ".daily", /Won in.*Streak 1/);
  });
}

test("a second tab follows a restart, and an open menu a win", async (t) => {
  const first = await visit(browser, t, SIZES.desktop, "#world=default&seed=1");
  await walk(first, "n");
  await moves(first, 1);
  const second = await secondTab(first);
  await moves(second, 1);
  await press(first, "restart");
  await moves(second, 0);
  await second.goto(`${PAGE}#menu`);
  await sees(second, ".results", "at move 0");
  await walk(first, "www");
  await sees(second, ".results", "won 1 of 1");
});

test("the menu goes on with the game played last, and each card with its own", async (t) => {
  const page = await visit(browser, t, SIZES.desktop);
  for (const [world, step, count] of [
    ["default", "n", 1],
    ["expedition", "s", 1],
    ["default", "s", 2],
  ]) {
    await page.goto(`${PAGE}#world=${world}&seed=3`);
    await moves(page, count - 1);
    await walk(page, step);
    await moves(page, count);
    await page.goto(`${PAGE}#menu`);
    await sees(page, ".card", "Go on with");
  }
  await page.reload();
  await sees(page, ".card", "Go on with Treasure Hunt");
  await page.getByRole("link", { name: "Expedition", exact: true }).click();
  await moves(page, 1);
});

test("an address comes back to its game, by a next level or another spelling", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=glacier&level=1&seed=007");
  await walk(page, solution("--world", "glacier"));
  await press(page, "next level");
  await sees(page, ".heading", "Level 2 of 12");
  await walk(page, solution("--world", "glacier", "--level", 2).slice(0, 1));
  await moves(page, 1);
  await page.goto(`${PAGE}#world=glacier&level=1&seed=007`);
  await sees(page, ".heading", "Level 1 of 12");
  await walk(page, solution("--world", "glacier"));
  await press(page, "next level");
  await sees(page, ".heading", "Level 2 of 12");
  await moves(page, 1);
});

test("forgetting a game and deleting a draft leave nothing of them", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await sees(page, ".problems", "No mistakes.");
  const before = await stored(page);
  const levels = 'extends: default\nlevels: [{map: {layout: ["@TX"]}}, {}]\n';
  await upload(page, "Open", write("two.yaml", levels));
  await sees(page, ".cm-content", "@TX");
  await page.keyboard.press("Control+Enter");
  await walk(page, "e");
  await moves(page, 1);
  await page.goto(`${PAGE}#menu`);
  await sees(page, ".card", "Go on with");
  await forget(page, "two");
  await page.getByText("Go on with").waitFor({ state: "detached" });
  await page.goto(`${PAGE}#edit=two`);
  page.once("dialog", (question) => question.accept());
  await press(page, "Delete");
  await sees(page, "h1", "my-castle.yaml");
  assert.deepEqual(await stored(page), before);
});
