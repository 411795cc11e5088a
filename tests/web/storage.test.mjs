// The browser's storage when it is full, closed or out of reach, and what Forget takes from it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  downloaded,
  follow,
  forget,
  launch,
  linkOf,
  moves,
  PAGE,
  press,
  SIZES,
  secondTab,
  sees,
  stored,
  toMenu,
  turn,
  visit,
  WON,
  walk,
} from "./harness.mjs";
import { limitStorage } from "./quota.mjs";

const browser = await launch();
after(() => browser.close());

const HUNT = "#world=default&seed=1";
const packOf = (name, first = "@X") => `extends: default
name: ${name}
map: {fog: false}
player: {start_land: forest}
levels: [{name: ${name} One, map: {layout: "${first}"}}, {name: ${name} Two, map: {layout: "@TX"}}]
`;

const noTrouble = (page) => page.locator(".notice.lasting").waitFor({ state: "detached" });
const keptKeys = async (page, pattern) =>
  Object.keys(await stored(page)).filter((key) => pattern.test(key));

async function withQuota(t, fragment) {
  let quota;
  const page = await visit(browser, t, SIZES.desktop, fragment, async (it) => {
    quota = await limitStorage(it);
  });
  return [page, quota];
}

/** A tab of its own knows only what is really kept. */
async function isWonInAnotherTab(page) {
  const other = await page.context().newPage();
  await other.goto(`${PAGE}#menu`);
  await sees(other, ".results", "won 1 of 1");
}

test("over the quota, Forget makes room, and the refused win is then kept", async (t) => {
  const large = linkOf("extends: default\nname: Large\nmap: {width: 300, height: 300}", {
    seed: "1",
  });
  const [page, quota] = await withQuota(t, large);
  await walk(page, "n");
  await moves(page, 1);
  await quota.fill();
  await follow(page, HUNT);
  await walk(page, "www");
  await turn(page, WON);
  await sees(page, ".notice", /storage is full.*lose Treasure Hunt, seed 1\./);
  await press(page, "Close");
  await toMenu(page);
  await forget(page, "Large");
  await isWonInAnotherTab(page);
  assert.equal((await keptKeys(page, /^file/)).length, 1);
});

for (const [moment, refused, result] of [
  ["the next move", "w", "at move 2"],
  ["the ending", "ww", "won 1 of 1"],
]) {
  test(`a refused game is kept at ${moment}, once there is room`, async (t) => {
    const [page, quota] = await withQuota(t, HUNT);
    await moves(page, 0);
    await quota.fill();
    await walk(page, refused);
    await moves(page, refused.length);
    await sees(page, ".notice", "storage is full");
    assert.deepEqual(await keptKeys(page, /^file/), []);
    await quota.free();
    await walk(page, "w");
    await noTrouble(page);
    const other = await page.context().newPage();
    await other.goto(`${PAGE}#menu`);
    await sees(other, ".results", result);
  });
}

const LEAVINGS = {
  "for the menu": toMenu,
  "by a reload": (page) => page.reload(),
  "for another site": (page) => page.goto("about:blank"),
};

for (const [way, leave] of Object.entries(LEAVINGS)) {
  test(`a refused win is kept on leaving ${way}, once there is room`, async (t) => {
    const [page, quota] = await withQuota(t, HUNT);
    await moves(page, 0);
    await quota.fill();
    await walk(page, "www");
    await turn(page, WON);
    await sees(page, ".notice", "storage is full");
    await press(page, "Close");
    await quota.free();
    await leave(page);
    await isWonInAnotherTab(page);
  });
}

test("a refused win outlasts two reloads while there is still no room", async (t) => {
  const [page, quota] = await withQuota(t, HUNT);
  await moves(page, 0);
  await quota.fill();
  await walk(page, "www");
  for (let reloads = 0; reloads < 2; reloads++) {
    await turn(page, WON);
    await page.reload();
  }
  await turn(page, WON);
  await quota.free();
  await follow(page, "#menu");
  await noTrouble(page);
  await isWonInAnotherTab(page);
});

test("with storage full, a draft is not renamed and not lost", async (t) => {
  const [page, quota] = await withQuota(t, "#edit");
  await sees(page, ".problems", "No mistakes.");
  await quota.fill();
  page.once("dialog", (question) => question.accept("another"));
  await press(page, "Rename");
  await sees(page, ".notice", "keeps its name");
  await noTrouble(page);
  assert.deepEqual(await keptKeys(page, /^draft/), ["draft/my-castle"]);
});

/** The page's connection is the first that begins a transaction. */
const noteConnection = (page) =>
  page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parts) {
      globalThis.connection ??= this;
      return transaction.apply(this, parts);
    };
  });

const CLOSINGS = {
  "is closed": (page) => page.evaluate(() => connection.close()),
  "the browser closes by force, dropping its rows,": async (page) => {
    const session = await page.context().newCDPSession(page);
    const data = { origin: "file://", storageTypes: "indexeddb" };
    await session.send("Storage.clearDataForOrigin", data);
  },
};

for (const [how, close] of Object.entries(CLOSINGS)) {
  test(`a connection that ${how} is opened again, and nothing is lost`, async (t) => {
    const page = await visit(browser, t, SIZES.desktop, linkOf(packOf("Ann")), noteConnection);
    await walk(page, "e");
    await turn(page, WON);
    await follow(page, HUNT);
    await walk(page, "w");
    await moves(page, 1);
    await close(page);
    await walk(page, "ww");
    await turn(page, WON);
    assert.equal(await page.locator(".notice").count(), 0);
    await toMenu(page);
    await page.reload();
    await sees(page, ".results", "won 1 of 1");
    await sees(page, ".world", /Ann.*1 of 2 won/);
  });
}

test("a database that will not open is told of, and no empty backup is written", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=none");
  await sees(page, ".failure", "no world");
  const other = await page.context().newPage();
  await other.goto(PAGE.replace("treasure.html", "licences.txt"));
  await page.goto("about:blank");
  // The browser refuses to open a database at an earlier version than it has.
  await other.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("treasure", 2).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
  const downloads = [];
  page.on("download", (file) => downloads.push(file));
  await page.goto(`${PAGE}#menu`);
  await sees(page, ".notice", "storage cannot be opened, so what you have kept");
  await press(page, "Save a backup");
  await sees(page, ".notice", "nothing here to back up");
  await follow(page, HUNT);
  await walk(page, "www");
  await turn(page, WON);
  assert.deepEqual(downloads, []);
  await follow(page, "#menu");
  assert.match((await downloaded(page, "Save a backup")).text, /Treasure Hunt/);
  await sees(page, ".notice", "keep any earlier one too");
  await other.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.deleteDatabase("treasure").onsuccess = () => resolve();
      }),
  );
  await follow(page, "#menu");
  await noTrouble(page);
  await isWonInAnotherTab(page);
});

test("Forget is seen in another tab, which goes on hearing of later games", async (t) => {
  const first = await visit(browser, t, SIZES.desktop, HUNT);
  await walk(first, "www");
  await turn(first, WON);
  await follow(first, "#world=expedition&seed=3");
  await walk(first, "s");
  await moves(first, 1);
  await toMenu(first);
  const second = await secondTab(first);
  await sees(second, "summary", "Past games (2)");
  await forget(first, "Expedition");
  await sees(second, "summary", "Past games (1)");
  await forget(second, "Treasure Hunt");
  await first.locator(".past").waitFor({ state: "detached" });
  await follow(first, HUNT);
  await walk(first, "www");
  await sees(second, ".results", "won 1 of 1");
});

test("Forget takes a world with its last game, and leaves every other world", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, linkOf(packOf("Ann")));
  const worlds = async () =>
    Object.entries(await stored(page))
      .filter(([key]) => /^file\/(?!state)/.test(key))
      .map(([, text]) => /^name: (.*)/m.exec(text)[1])
      .sort();
  await walk(page, "e");
  await press(page, "next level");
  await sees(page, "h1", "Ann Two");
  await walk(page, "e");
  await moves(page, 1);
  await follow(page, linkOf(packOf("Bob", "@XT")));
  await walk(page, "e");
  await turn(page, WON);
  await follow(page, linkOf(packOf("Unplayed")));
  await toMenu(page);
  await forget(page, "Ann One");
  assert.deepEqual(await worlds(), ["Ann", "Bob", "Unplayed"]);
  await forget(page, "Ann Two");
  assert.deepEqual(await worlds(), ["Bob", "Unplayed"]);
});

test("local storage is moved in once, and is not followed afterwards", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#menu");
  const leave = (texts) => page.evaluate((each) => void Object.assign(localStorage, each), texts);
  const drafts = async () => {
    await page.reload();
    await sees(page, ".card", "Treasure Hunt");
    return Object.entries(await stored(page)).filter(([key]) => key.startsWith("draft/"));
  };
  await leave({ "treasure/draft/old": "extends: dig" });
  assert.deepEqual(await drafts(), [["draft/old", "extends: dig"]]);
  await leave({ "treasure/draft/old": "extends: vault", "treasure/draft/new": "extends: caves" });
  assert.deepEqual(await drafts(), [["draft/old", "extends: dig"]]);
  assert.equal(await page.evaluate(() => localStorage["treasure/draft/old"]), "extends: vault");
});
