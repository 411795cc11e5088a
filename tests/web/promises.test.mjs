// What the released pages stored, and links that they made. The two JSON files are never renewed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  draftOf,
  fillStorage,
  launch,
  moves,
  PAGE,
  ROOT,
  SIZES,
  sees,
  stored,
  streak,
  today,
  turn,
  upload,
  visit,
  WON,
  walk,
  write,
} from "./harness.mjs";

const { link, storage } = JSON.parse(readFileSync(`${ROOT}/tests/web/released_page.json`, "utf8"));
const third = readFileSync(`${ROOT}/tests/web/released_page_3.json`, "utf8");
/** Its dailies are moved to today. */
const later = JSON.parse(third.replaceAll(JSON.parse(third).day, today()));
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
  await sees(page, ".world .results", "1 of 12 won · next: 2.");
  await sees(page, ".world .results", "1 of 2 won · next: 2. Two");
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

async function assertAllIsThere(page) {
  await sees(page, ".daily", /The Labyrinth.*Won in.*Streak 1/);
  await sees(page, ".daily", /Mine.*Won in.*Streak 1/);
  await sees(page, ".world .results", "1 of 2 won · next: 2. Two");
  await sees(page, "summary", "Past games (5)");
  await page.goto(PAGE + later.link);
  await streak(page, 1);
  await page.goto(`${PAGE}#draft=my-castle`);
  await moves(page, 1);
  await page.goto(`${PAGE}#edit=my-default`);
  await sees(page, ".cm-content", "name: Mine");
}

const BLANK = `file://${write("blank.html", "")}`;

/** An init script would not do: that early, Chromium may show it an empty storage. */
async function withLocal(page) {
  await page.goto(BLANK);
  await page.evaluate((kept) => Object.assign(localStorage, kept), later.storage);
}

test("a released backup opens whole", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#menu");
  await upload(page, "Open a backup", write("old.json", JSON.stringify(later.backup)));
  await assertAllIsThere(page);
});

test("a copy from local storage that is cut short at any write loses nothing", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#nothing", async (it) => {
    await withLocal(it);
    await it.addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      let written = 0;
      IDBObjectStore.prototype.put = function (row) {
        if (written++ === Number(sessionStorage.writes ?? 0)) {
          this.transaction.abort();
        }
        return put.call(this, row);
      };
    });
  });
  for (let writes = 1; writes <= Object.keys(later.storage).length + 1; writes++) {
    await sees(page, ".notice", "a reload will lose");
    assert.deepEqual(await stored(page), {});
    await page.evaluate((count) => sessionStorage.setItem("writes", count), writes);
    await page.reload();
  }
  await page.evaluate(() => sessionStorage.setItem("writes", -1));
  await page.goto(`${PAGE}#menu`);
  await page.reload();
  await assertAllIsThere(page);
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), later.storage);
});

test("what local storage holds can be played where nothing more can be kept", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#menu", async (it) => {
    await withLocal(it);
    await it.addInitScript(fillStorage);
  });
  await assertAllIsThere(page);
});

test("two tabs that copy at once make one copy, and later take in only what is new", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, BLANK);
  await withLocal(page);
  const second = await page.context().newPage();
  await Promise.all([page, second].map((tab) => tab.goto(`${PAGE}#menu`)));
  await sees(second, "summary", "Past games (5)");
  await second.close();
  const keys = Object.keys(later.storage);
  assert.equal(Object.keys(await stored(page)).length, keys.length + 1);
  await assertAllIsThere(page);

  // A page that was exported earlier wins level 2, and this one deletes a draft.
  page.once("dialog", (question) => question.accept());
  await page.getByRole("button", { name: "Delete" }).click();
  await sees(page, "h1", "my-castle");
  const game = keys.find((key) => later.storage[key].includes("level: 2"));
  await page.evaluate((key) => localStorage.setItem(key, `${localStorage[key]}  e\n  e\n`), game);
  await page.goto(`${PAGE}#menu`);
  await page.reload();
  await sees(page, ".world .results", "2 of 2 won");
  assert.ok(!("draft/my-default" in (await stored(page))));
  await page.getByText("Past games (5)").click();
  page.once("dialog", (question) => question.accept());
  await page.locator(".past li", { hasText: "Two" }).getByRole("button").click();
  await sees(page, "summary", "Past games (4)");
  assert.equal(await page.evaluate((key) => localStorage[key], game), undefined);
});
