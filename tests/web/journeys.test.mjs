// A player's place on the page, by journeys that cross a reload, a link, the menu and midnight.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after, test } from "node:test";
import {
  assertAccessible,
  downloaded,
  draftOf,
  launch,
  more,
  moves,
  PAGE,
  press,
  SIZES,
  say,
  sees,
  setDay,
  sharedResult,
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

const PACK = `extends: default
map: {fog: false}
player: {start_land: forest}
levels:
  - {name: One, map: {layout: "@X"}}
  - {name: Two, map: {layout: "@TX"}}
  - {name: Three, map: {layout: "@TTX"}}
`;
const level = (page, number) => sees(page, ".heading", `Level ${number} of`);

const TOMORROW = "2026-12-31";

async function linkToPack(t) {
  const maker = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(maker, PACK);
  await maker.keyboard.press("Control+Enter");
  await walk(maker, "e");
  await press(maker, "next level");
  await level(maker, 2);
  await more(maker, "Share this game");
  const whole = await maker.getByLabel("Link", { exact: true }).inputValue();
  await maker.getByLabel("Start at level 2").check();
  await maker.waitForFunction((old) => document.querySelector(".ways input").value !== old, whole);
  return [whole, await maker.getByLabel("Link", { exact: true }).inputValue()];
}

test("a friend comes back to a pack by its link, the menu and a reload", async (t) => {
  const [link, linkToSecond] = await linkToPack(t);
  await level(await visit(browser, t, SIZES.phone, linkToSecond), 2);
  const page = await visit(browser, t, SIZES.phone, link);
  await level(page, 1);
  await walk(page, "e");
  await turn(page, WON);
  await page.goto(link);
  await level(page, 2);
  await walk(page, "e");
  await moves(page, 1);
  await toMenu(page);
  await sees(page, ".world .results", "1 of 3 won · next: 2. Two");
  await assertAccessible(page);
  await page.getByRole("link", { name: "my-castle", exact: true }).click();
  await moves(page, 1);
  await toMenu(page);
  await page.getByRole("link", { name: "Go on with Two" }).click();
  await walk(page, "e");
  await turn(page, WON);
  await page.reload();
  await press(page, "next level");
  await level(page, 3);
  await page.reload();
  await level(page, 3);
  await press(page, "More");
  await sees(page, ".levels .won", "won, best 2");
  await assertAccessible(page);
  await page.getByRole("link", { name: "1. One" }).click();
  await level(page, 1);
  await moves(page, 0);
});

async function linkTo(t, yaml) {
  const maker = await visit(browser, t, SIZES.desktop, "#edit");
  await sees(maker, "h1", "my-castle");
  const [id] = (await draftOf(maker)).match(/^id: .*\n/m);
  await typeWorld(maker, yaml.startsWith("id:") ? yaml : id + yaml);
  await press(maker, "Share");
  return maker.getByLabel("Link", { exact: true }).inputValue();
}

test("a link that mends a level goes on with its game, and the old link stays as it was", async (t) => {
  const old = await linkTo(t, `id: steps\n${PACK}`);
  const mended = await linkTo(t, `id: steps\n${PACK.replace("Three", "Mended")}`);
  const page = await visit(browser, t, SIZES.phone, old);
  await walk(page, "e");
  await press(page, "next level");
  await level(page, 2);
  await walk(page, "e");
  await moves(page, 1);
  await page.goto(mended);
  await level(page, 2);
  await moves(page, 1);
  await toMenu(page);
  await page.getByRole("link", { name: "Go on with Two" }).click();
  await walk(page, "e");
  await press(page, "next level");
  await sees(page, "h1", "Mended");
  await toMenu(page);
  await sees(page, ".world .results", "2 of 3 won · next: 3. Mended");
  assert.equal(await page.getByText(/of 3 won/).count(), 1);
  await page.goto(old);
  await sees(page, "h1", "Three");
});

test("two authors' packs from the first draft are two cards, and a copy is a third world", async (t) => {
  const page = await visit(browser, t, SIZES.desktop);
  for (const name of ["Ann's", "Bob's"]) {
    await page.goto(
      await linkTo(t, `name: ${name}\n${PACK.replace("@X", name < "B" ? "@X" : "@XT")}`),
    );
    await sees(page, "h1", "One");
    await walk(page, "e");
    await turn(page, WON);
    await toMenu(page);
    await sees(page, ".world h3", name);
  }
  await page.getByRole("link", { name: "Ann's" }).click();
  await more(page, "Edit this world");
  await sees(page, ".cm-content", "Ann's");
  const ids = Object.values(await stored(page)).flatMap(
    (text) => /^id: "?([\w-]+)/m.exec(text)?.[1] ?? [],
  );
  assert.equal(new Set(ids).size, 3);
});

test("a daily keeps its address through a restart, and its date opens its result", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#daily=labyrinth");
  const day = today();
  const route = solution("--world", "labyrinth", "--seed", day);
  await walk(page, route.slice(0, 1));
  await moves(page, 1);
  await press(page, "restart");
  await moves(page, 0);
  assert.ok(page.url().endsWith("#daily=labyrinth"));
  await setDay(page, TOMORROW);
  await page.reload();
  await turn(page, `This is the game of ${day}, and not today's.`);
  await walk(page, route);
  await turn(page, "That was the game");
  await toMenu(page);
  await sees(page, ".daily", /Streak 1.*Play/);
  await page.goto(`${PAGE}#world=labyrinth&seed=${day}`);
  assert.match(await sharedResult(page), /Perfect/);
});

test("a puzzle that is started again counts, and a reload does not bring the old try back", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=glacier&level=4");
  const steps = solution("--world", "glacier", "--level", 4);
  await walk(page, steps.slice(0, 2));
  await moves(page, 2);
  await press(page, "restart");
  await moves(page, 0);
  await page.reload();
  await moves(page, 0);
  await walk(page, steps);
  await sees(page, ".ending-card", "Perfect");
  await toMenu(page);
  await page.getByText("1 of 12 won").click();
  await sees(page, ".levels .won", `won, best ${steps.length}`);
  assert.equal(await page.getByText("Go on with").count(), 0);
});

test("a move that is answered just as the player leaves does not bring the game back", async (t) => {
  // The browser tells of a new address a moment late. Here it waits until the move has been answered.
  const late = (page) =>
    page.addInitScript(() =>
      addEventListener(
        "hashchange",
        (event) => event.isTrusted && event.stopImmediatePropagation(),
      ),
    );
  const page = await visit(browser, t, SIZES.desktop, "#world=default&seed=1", late);
  await toMenu(page);
  await walk(page, "n");
  await moves(page, 1);
  await page.evaluate(() => dispatchEvent(new HashChangeEvent("hashchange")));
  await sees(page, ".strip", "Go on with");
});

test("a game that is gone on with can be shared and edited, whatever its world", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: default\nname: Mine\nplayer: {energy: 9}");
  await page.keyboard.press("Control+Enter");
  await walk(page, "n");
  await moves(page, 1);
  await page.goto(`${PAGE}#menu`);
  await page.getByRole("link", { name: "Go on with Mine" }).click();
  await more(page, "Share this game");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await sees(await visit(browser, t, SIZES.phone, link), ".banner", "Energy: 9 ");
  await press(page, "Close");
  await press(page, "restart");
  await moves(page, 0);
  await page.reload();
  await sees(page, ".banner", "Energy: 9 | Moves: 0");
  await more(page, "Edit this world");
  await sees(page, ".cm-content", "Mine");
});

test("a daily that midnight interrupts is finished and shared, and leads to today's", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#daily");
  const day = today();
  const [first, ...rest] = solution("--world", "dig", "--seed", day);
  await walk(page, [first]);
  await moves(page, 1);
  await setDay(page, TOMORROW);
  await page.reload();
  await moves(page, 1);
  await walk(page, rest);
  await turn(page, `That was the game of ${day}.`);
  assert.match(await sharedResult(page), RegExp(day));
  await page.getByRole("link", { name: "Today’s" }).click();
  await moves(page, 0);
  assert.doesNotMatch(await page.title(), RegExp(day));
  await toMenu(page);
  await sees(page, ".daily", /Streak 1.*Play/);
});

for (const way of ["link", "page"]) {
  test(`a world that is sent as a daily ${way} has a new map each day, and a streak`, async (t) => {
    const yaml = "extends: default\nname: Mine\nmap: {width: 5, height: 5, shortest: 4}\n";
    const author = await visit(browser, t, SIZES.desktop, "#edit");
    await typeWorld(author, yaml);
    await sees(author, ".verdict", "Shortest route: 4 moves.");
    await press(author, "Share");
    await author.getByLabel("A new map each day").check();
    await sees(author, "dialog", "opens each day's map");
    const sent =
      way === "link"
        ? await author.getByLabel("Link").inputValue()
        : `file://${(await downloaded(author, "Download the page")).path}`;

    const friend = await visit(browser, t, SIZES.phone, sent);
    const route = solution("--world", write("mine.yaml", yaml), "--seed", today());
    await walk(friend, route.slice(0, 1));
    await moves(friend, 1);
    await press(friend, "restart");
    await moves(friend, 0);
    await walk(friend, route);
    await streak(friend, 1);
    assert.equal(friend.url(), sent);
    await friend.reload();
    await streak(friend, 1);
    await more(friend, "Share this game");
    await sees(friend, "dialog", "opens each day's map");
    await press(friend, "Close");
    await setDay(friend, TOMORROW);
    if (way === "page") {
      await friend.reload();
    } else {
      await toMenu(friend);
      await friend
        .locator(".daily", { hasText: /Mine.*Streak 1.*Play/ })
        .getByRole("link", { name: "Mine", exact: true })
        .click();
    }
    await moves(friend, 0);
    const [, tomorrow] = (await friend.title()).match(/^Mine, seed (\S+)/);
    assert.equal(tomorrow, TOMORROW);
    await walk(friend, solution("--world", write("mine.yaml", yaml), "--seed", tomorrow));
    await streak(friend, 2);
    await more(friend, "Another map");
    await moves(friend, 0);
    await friend.reload();
    await moves(friend, 0);
    assert.doesNotMatch(await friend.title(), RegExp(tomorrow));
  });
}

test("today's daily cannot be forgotten, and the menu leads back to it", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#daily");
  const comeBack = async () => {
    await toMenu(page);
    await page.locator(".daily").getByRole("link", { name: "The Dig" }).click();
    await streak(page, 1);
  };
  await walk(page, solution("--world", "dig", "--seed", today()));
  await press(page, "restart");
  await turn(page, "This try is practice.");
  await comeBack();
  await more(page, "Another map");
  await moves(page, 0);
  await comeBack();
  await toMenu(page);
  await page.getByText("Past games (1)").click();
  assert.equal(await page.getByRole("button", { name: "Forget" }).count(), 0);
});

test("a backup carries games, a streak and drafts to another browser, and merges", async (t) => {
  const old = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(old, PACK);
  await old.keyboard.press("Control+Enter");
  await walk(old, "e");
  await turn(old, WON);
  await old.goto(`${PAGE}#daily`);
  await sees(old, "h1", "The Dig");
  await say(old, "hint");
  await turn(old, "Hint:");
  await toMenu(old);
  const early = write("early.json", (await downloaded(old, "Save a backup")).text);
  await old.goto(`${PAGE}#daily`);
  await walk(old, solution("--world", "dig", "--seed", today()));
  await streak(old, 1);
  await toMenu(old);
  const backup = await downloaded(old, "Save a backup");

  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: vault");
  await page.goto(`${PAGE}#world=default&seed=1`);
  await walk(page, "www");
  await turn(page, WON);
  await toMenu(page);
  const before = await stored(page);
  await upload(page, "Open a backup", write("cut.json", backup.text.slice(0, -9)));
  await sees(page, ".notice", "not a backup of Treasure");
  assert.deepEqual(await stored(page), before);
  await upload(page, "Open a backup", early);
  await sees(page, ".daily", "Go on");
  await upload(page, "Open a backup", backup.path);
  await sees(page, ".daily", /Won in.*Streak 1/);
  await sees(page, ".world .results", "1 of 3 won");
  await sees(page, "summary", "Past games (3)");
  const merged = await stored(page);
  assert.equal(Object.keys(merged).filter((key) => key.includes("draft/my-castle")).length, 2);
  await page.reload();
  await upload(page, "Open a backup", write("bom.json", `\ufeff${backup.text}`));
  await sees(page, ".notice", "is merged");
  assert.deepEqual(await stored(page), merged);
  const full = await visit(browser, t, SIZES.desktop, "#menu", withNoRoom);
  await upload(full, "Open a backup", backup.path);
  await sees(full, ".notice", "could not keep it");
  await sees(full, ".notice", /will lose the draft my-castle; .*some saved games/);
});

test("an address that is cut off, or names a daily that there is not, says so", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#world=dig&seed=");
  await sees(page, ".failure", "This link is cut off");
  await page.goto(`${PAGE}#daily=glacier`);
  await sees(page, ".failure", /'glacier' has no daily, since its maps are drawn[^:]*$/);
});

test("an exported page holds nothing of an extension's, and plays from any host", async (t) => {
  const darken = (page) =>
    page.addInitScript(() => {
      new MutationObserver((_, observer) => {
        if (document.head) {
          document.head.append(Object.assign(document.createElement("style"), { id: "dark" }));
          observer.disconnect();
        }
      }).observe(document, { childList: true, subtree: true });
    });
  const page = await visit(browser, t, SIZES.desktop, "#edit", darken);
  await press(page, "Share");
  const { text } = await downloaded(page, "Download the page");
  assert.equal(await page.locator("#dark").count(), 1);
  assert.doesNotMatch(text, /id="dark"/);
  const host = createServer((_, response) =>
    response.writeHead(200, { "content-type": "text/html; charset=iso-8859-1" }).end(text),
  );
  await new Promise((resolve) => host.listen(0, "127.0.0.1", resolve));
  t.after(() => host.close());
  const friend = await browser.newPage();
  await friend.goto(`http://127.0.0.1:${host.address().port}/`);
  await sees(friend, ".grid", "🧱");
  await friend.close();
});

test("the browser is asked not to drop what is kept", async (t) => {
  const listen = (page) =>
    page.addInitScript(() => {
      navigator.storage.persist = async () => Object.assign(globalThis, { asked: true });
    });
  const page = await visit(browser, t, SIZES.phone, "#world=default&seed=1", listen);
  await walk(page, "n");
  await moves(page, 1);
  assert.equal(await page.evaluate(() => globalThis.asked), true);
});
