// What the released pages stored, and links that they made. The JSON files are never renewed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  draftOf,
  launch,
  moves,
  PAGE,
  press,
  ROOT,
  SIZES,
  say,
  sees,
  setDay,
  solution,
  stored,
  streak,
  turn,
  upload,
  visit,
  WON,
  walk,
  write,
} from "./harness.mjs";
import { withNoRoom } from "./quota.mjs";

const released = (name) => JSON.parse(readFileSync(`${ROOT}/tests/web/${name}.json`, "utf8"));
const { link, storage } = released("released_page");
const third = released("released_page_3");
const fourth = released("released_page_4");
const browser = await launch();
after(() => browser.close());

/** `games` gives the title, the result and the moves of each past game, from the latest. */
async function assertPastGames(page, games) {
  await page.goto(`${PAGE}#menu`);
  await page.getByText(`Past games (${games.length})`).click();
  await page.locator(".past li").first().waitFor();
  const rows = await page.locator(".past li").allTextContents();
  const parts = /^(.*?)\d{4}-\d\d-\d\d · (\w+) · moves: (\d+)/;
  assert.deepEqual(
    rows.map((row) => row.match(parts).slice(1).join(" ")),
    games,
  );
}

async function assertDrafts(page, drafts) {
  for (const [name, text] of Object.entries(drafts)) {
    await page.goto(`${PAGE}#edit=${name}`);
    await sees(page, "h1", `${name}.yaml`);
    await sees(page, ".problems", "No mistakes.");
    // A draft that had no id has been given one, if it was played on the way.
    const given = /^id: /m.test(text) ? /^$/ : /^id: .*\n/m;
    assert.equal((await draftOf(page)).replace(given, ""), text);
  }
  await press(page, "Drafts");
  const names = Object.keys(drafts).map((name) => `${name}.yaml`);
  assert.deepEqual(await page.locator(".drafts li").allTextContents(), names.sort());
  await press(page, "Close");
}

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
  await sees(page, ".world .results", "1 of 12 won · next: 2.");
  await sees(page, ".world .results", "1 of 2 won · next: 2. Two");
  await assertPastGames(page, [
    "Two (2), seed 1 unfinished 1",
    "One (1), seed 1 won 1",
    "The Caves, seed 3 unfinished 3",
    "First Steps (1), seed 661250975 won 3",
  ]);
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

const THIRD_GAMES = [
  "The Labyrinth, seed 2026-12-31 won 24",
  "The Labyrinth, seed 2026-12-31 unfinished 1",
  "Mine, seed 2026-12-31 won 4",
  "Two (2), seed 1 unfinished 1",
  "One (1), seed 1 won 1",
];

async function assertAllIsThere(page) {
  await sees(page, ".daily", /The Labyrinth.*Won in.*Streak 1/);
  await sees(page, ".daily", /Mine.*Won in.*Streak 1/);
  await sees(page, ".world .results", "1 of 2 won · next: 2. Two");
  await sees(page, "summary", "Past games (5)");
  await page.goto(PAGE + third.link);
  await streak(page, 1);
  await page.goto(`${PAGE}#draft=my-castle`);
  await moves(page, 1);
  await page.goto(`${PAGE}#edit=my-default`);
  await sees(page, ".cm-content", "name: Mine");
}

const BLANK = `file://${write("blank.html", "")}`;

/** An init script would not do: that early, Chromium may show it an empty storage. */
async function withLocal(page) {
  await setDay(page, third.day);
  await page.goto(BLANK);
  await page.evaluate((kept) => Object.assign(localStorage, kept), third.storage);
}

test("a released backup opens whole", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#menu", (it) => setDay(it, third.day));
  await upload(page, "Open a backup", write("old.json", JSON.stringify(third.backup)));
  await assertAllIsThere(page);
  await assertDrafts(page, third.backup.drafts);
  await assertPastGames(page, THIRD_GAMES);
});

test("the third release's local storage opens whole", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#menu", withLocal);
  await assertAllIsThere(page);
  await assertDrafts(page, third.backup.drafts);
  await assertPastGames(page, THIRD_GAMES);
});

test("the links to a daily open today's map in a new browser", async (t) => {
  const world = write("mine.yaml", fourth.backup.drafts.mine);
  for (const daily of [third.link, fourth.links.mine]) {
    const page = await visit(browser, t, SIZES.phone, daily, (it) => setDay(it, "2027-03-01"));
    await walk(page, solution("--world", world, "--seed", "2027-03-01"));
    await streak(page, 1);
  }
});

test("a copy from local storage that is cut short at any write loses nothing", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#nothing", async (it) => {
    await withLocal(it);
    await it.addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      let written = 0;
      IDBObjectStore.prototype.put = function (row) {
        if (sessionStorage.writes !== "-1" && written++ >= Number(sessionStorage.writes ?? 0)) {
          this.transaction.abort();
        }
        return put.call(this, row);
      };
    });
  });
  for (let writes = 1; writes <= Object.keys(third.storage).length; writes++) {
    await sees(page, ".notice", "a reload will lose");
    assert.deepEqual(await stored(page), {});
    await page.evaluate((count) => sessionStorage.setItem("writes", count), writes);
    await page.reload();
  }
  await page.evaluate(() => sessionStorage.setItem("writes", -1));
  await page.goto(`${PAGE}#menu`);
  await page.reload();
  await assertAllIsThere(page);
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), third.storage);
});

test("what local storage holds can be played where nothing more can be kept", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#menu", async (it) => {
    await withLocal(it);
    await withNoRoom(it);
  });
  await assertAllIsThere(page);
});

test("two tabs that copy at once make one copy, and later take in nothing", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, BLANK);
  await withLocal(page);
  const second = await page.context().newPage();
  await Promise.all([page, second].map((tab) => tab.goto(`${PAGE}#menu`)));
  await sees(second, "summary", "Past games (5)");
  await second.close();
  const keys = Object.keys(third.storage);
  assert.equal(Object.keys(await stored(page)).length, keys.length + 1);
  await assertAllIsThere(page);

  // A page that was exported earlier wins level 2, and this one deletes a draft.
  page.once("dialog", (question) => question.accept());
  await page.getByRole("button", { name: "Delete" }).click();
  await sees(page, "h1", "my-castle");
  const game = keys.find((key) => third.storage[key].includes("level: 2"));
  await page.evaluate((key) => localStorage.setItem(key, `${localStorage[key]}  e\n  e\n`), game);
  await page.goto(`${PAGE}#menu`);
  await page.reload();
  await sees(page, ".world .results", "1 of 2 won");
  assert.ok(!("draft/my-default" in (await stored(page))));
});

const FOURTH_GAMES = [
  "Treasure Hunt, seed 2 unfinished 2",
  "Treasure Hunt, seed 1 won 3",
  "Large (2), seed 1/2 unfinished 1",
  "Small (1), seed 1 won 3",
  "Large (2), seed 1/2 unfinished 1",
  "Small (1), seed 1 won 3",
  "Two (2), seed 1 unfinished 1",
  "One (1), seed 1 won 1",
  "The Labyrinth, seed 2026-12-30 unfinished 3",
  "Mine, seed 2026-12-30 won 4",
  "The Labyrinth, seed 2026-12-27 won 50",
  "The Labyrinth, seed 2026-12-29 won 20",
  "The Dig, seed 2026-12-29 won 4",
  "The Labyrinth, seed 2026-12-28 won 7",
  "The Dig, seed 2026-12-28 won 5",
  "The Dig, seed 2026-12-27 won 6",
  "The Dig, seed 2026-12-27 lost 21",
  "Two (2), seed 1 unfinished 1",
  "One (1), seed 1 won 1",
];

/** Makes the fourth release's database and local storage, just as it left them. */
async function withDatabase(page) {
  await setDay(page, fourth.day);
  await page.goto(BLANK);
  await page.evaluate(async ({ rows, storage }) => {
    Object.assign(localStorage, storage);
    const request = indexedDB.open("treasure", 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("rows", { keyPath: "key" });
      store.createIndex("revision", "revision");
      for (const { text, ...row } of rows) {
        store.put({ ...row, bytes: text === null ? null : new TextEncoder().encode(text) });
      }
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, fourth);
}

async function assertFourthIsThere(page) {
  // Neither the Dig that was won in practice nor the Labyrinth that was played late adds a day.
  await sees(page, ".daily", /The Dig.*Streak 2 .*Play/);
  await sees(page, ".daily", /The Labyrinth.*At move 3.*Streak 2 /);
  await sees(page, ".daily", /Mine.*Won in 4.*Streak 1 /);
  // These two have no card but their daily's. Each of their games is among the past games.
  assert.equal(await page.locator(".world", { hasText: /The Dig|The Labyrinth/ }).count(), 0);
  await sees(page, ".world", /Treasure Hunt.*won 1 of 1, best 3, at move 2/);
  for (const pack of ["Château", "Stairs", "Fields", "Meadows"]) {
    await sees(page, ".world", RegExp(`${pack}.*1 of 2 won · next: 2`));
  }
  await assertPastGames(page, FOURTH_GAMES);
  for (const pack of [link, fourth.links.stairs]) {
    await page.goto(BLANK);
    await page.goto(PAGE + pack);
    await sees(page, ".heading", "Level 2 of 2");
    await moves(page, 1);
  }
  for (const dealt of [0, 1]) {
    await page.goto(`${PAGE}#menu`);
    await page.locator(".past summary").click();
    await page.getByRole("link", { name: "Large (2), seed 1/2" }).nth(dealt).click();
    await moves(page, 1);
    assert.equal(await page.title(), "Large, seed 1/2 - Treasure");
  }
  await page.goto(PAGE + fourth.links.mine);
  await streak(page, 1);
  await page.goto(PAGE + fourth.links.shipped);
  await moves(page, 2);
  await say(page, "undo");
  await moves(page, 1);
  await page.goto(`${PAGE}#daily=labyrinth`);
  await moves(page, 3);
  await walk(page, solution("--world", "labyrinth", "--seed", fourth.day).slice(3));
  await streak(page, 3);
}

test("the fourth release's database opens whole, and a deleted draft stays deleted", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#menu", withDatabase);
  await assertFourthIsThere(page);
  // The page closed before the last line had reached the database, and left it in local storage.
  const { drafts } = fourth.backup;
  await assertDrafts(page, { ...drafts, mine: `${drafts.mine}# Typed last\n` });
});

test("the fourth release's backup opens whole", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#menu", (it) => setDay(it, fourth.day));
  await upload(page, "Open a backup", write("fourth.json", JSON.stringify(fourth.backup)));
  await assertFourthIsThere(page);
  await assertDrafts(page, fourth.backup.drafts);
});

test("the fourth release's links open the same maps in a new browser", async (t) => {
  for (const [name, heading, route] of [
    ["stairs", "Level 1 of 2", "e"],
    ["second_stair", "Level 2 of 2", "eee"],
    ["fields", "Level 1 of 2", "nww"],
    ["meadows", "Level 1 of 2", "nww"],
    ["shipped", "Treasure Hunt", solution("--world", "default", "--seed", 2)],
  ]) {
    const page = await visit(browser, t, SIZES.phone, fourth.links[name]);
    await sees(page, ".heading", heading);
    await walk(page, route);
    await turn(page, WON);
  }
});
