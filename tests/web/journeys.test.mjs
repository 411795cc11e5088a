// A player's place on the page, by journeys that cross a reload, a link, the menu and midnight.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after, test } from "node:test";
import {
  assertAccessible,
  downloaded,
  draftOf,
  fillStorage,
  launch,
  moves,
  PAGE,
  press,
  SIZES,
  say,
  sees,
  solution,
  stored,
  turn,
  typeWorld,
  upload,
  visit,
  WON,
  walk,
  write,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const SMALL = { ...SIZES.phone, viewport: { width: 375, height: 553 } };
const PACK = `extends: default
map: {fog: false}
player: {start_land: forest}
levels:
  - {name: One, map: {layout: "@X"}}
  - {name: Two, map: {layout: "@TX"}}
  - {name: Three, map: {layout: "@TTX"}}
`;
const today = () => new Date().toISOString().slice(0, 10);
const level = (page, number) => sees(page, ".heading", `Level ${number} of`);
const toMenu = (page) => page.getByRole("link", { name: "Play", exact: true }).click();

/** The engine's clock is in its worker, so each worker is told how far to put it forward. */
const withClock = (page) =>
  page.addInitScript(() => {
    const { createObjectURL } = URL;
    const clock = `let ahead = 0; const { now } = Date; const Real = Date;
      Date = class extends Real { constructor() { super(now() + ahead); } };
      addEventListener("message", ({ data }) => { ahead = data.ahead; });`;
    URL.createObjectURL = (blob) => createObjectURL(new Blob([clock, blob], { type: blob.type }));
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (data) {
      postMessage.call(this, { ...data, ahead: Number(sessionStorage.ahead ?? 0) });
    };
  });
const passMidnight = (page) => page.evaluate(() => sessionStorage.setItem("ahead", 86_400_000));

async function linkToPack(t) {
  const maker = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(maker, PACK);
  await maker.keyboard.press("Control+Enter");
  await walk(maker, "e");
  await press(maker, "next level");
  await level(maker, 2);
  await press(maker, "Share");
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
  await sees(page, ".world summary", "1 of 3 won · next: 2. Two");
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
  await page.getByText("Levels", { exact: true }).click();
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

test("a link that mends a level takes the place of the old one, by every way in", async (t) => {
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
  await sees(page, ".world summary", "2 of 3 won · next: 3. Mended");
  assert.equal(await page.getByText(/of 3 won/).count(), 1);
  await page.goto(old);
  await sees(page, "h1", "Mended");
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
    await sees(page, ".world h2", name);
  }
  await page.getByRole("link", { name: "Ann's" }).click();
  await press(page, "Edit this world");
  await sees(page, ".cm-content", "Ann's");
  const ids = Object.values(await stored(page)).flatMap(
    (text) => /^id: "?([\w-]+)/m.exec(text)?.[1] ?? [],
  );
  assert.equal(new Set(ids).size, 3);
});

test("a daily keeps its address through a restart, and its date opens its result", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#daily=labyrinth", withClock);
  const day = today();
  const route = solution("--world", "labyrinth", "--seed", day);
  await walk(page, route.slice(0, 1));
  await moves(page, 1);
  await press(page, "Start again");
  await moves(page, 0);
  assert.ok(page.url().endsWith("#daily=labyrinth"));
  await passMidnight(page);
  await page.reload();
  await turn(page, `This is the hunt of ${day}, and not today's.`);
  await walk(page, route);
  await turn(page, "That was the hunt");
  await toMenu(page);
  await sees(page, ".daily", "not yet played, streak 1");
  await page.goto(`${PAGE}#world=labyrinth&seed=${day}`);
  assert.match(await page.getByLabel("The line to share").inputValue(), /solved.*restarts 1/);
});

test("a puzzle that is started again counts, and a reload does not bring the old try back", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=glacier&level=4");
  const steps = solution("--world", "glacier", "--level", 4);
  await walk(page, steps.slice(0, 2));
  await moves(page, 2);
  await press(page, "Start again");
  await moves(page, 0);
  await page.reload();
  await moves(page, 0);
  await walk(page, steps);
  await turn(page, "Shortest route");
  await toMenu(page);
  await page.getByText("1 of 12 won").click();
  await sees(page, ".levels .won", `won, best ${steps.length}`);
  assert.equal(await page.getByText("Go on with").count(), 0);
});

test("a game that is gone on with can be shared and edited, whatever its world", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: default\nname: Mine\nplayer: {energy: 9}");
  await page.keyboard.press("Control+Enter");
  await walk(page, "n");
  await moves(page, 1);
  await toMenu(page);
  await page.getByRole("link", { name: "Go on with Mine" }).click();
  await press(page, "Share");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await sees(await visit(browser, t, SIZES.phone, link), ".banner", "Energy: 9 ");
  await press(page, "Close");
  await press(page, "Start again");
  await moves(page, 0);
  await page.reload();
  await sees(page, ".banner", "Energy: 9 | Moves: 0");
  await press(page, "Edit this world");
  await sees(page, ".cm-content", "Mine");
});

test("a daily that midnight interrupts is finished and shared, and Daily is today's", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#daily", withClock);
  const day = today();
  const [first, ...rest] = solution("--world", "dig", "--seed", day);
  await walk(page, [first]);
  await moves(page, 1);
  await passMidnight(page);
  await page.reload();
  await moves(page, 1);
  await walk(page, rest);
  await turn(page, `That was the hunt of ${day}.`);
  assert.match(await page.getByLabel("The line to share").inputValue(), RegExp(`${day}: won`));
  await page.getByRole("link", { name: "Daily" }).click();
  await moves(page, 0);
  assert.doesNotMatch(await page.title(), RegExp(day));
  await toMenu(page);
  await sees(page, ".daily", "not yet played, streak 1");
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

    const friend = await visit(browser, t, SIZES.phone, sent, withClock);
    const route = solution("--world", write("mine.yaml", yaml), "--seed", today());
    await walk(friend, route.slice(0, 1));
    await moves(friend, 1);
    await press(friend, "Start again");
    await moves(friend, 0);
    await walk(friend, route);
    await turn(friend, "Days won in a row: 1.");
    assert.equal(friend.url(), sent);
    await friend.reload();
    await turn(friend, "Days won in a row: 1.");
    await press(friend, "Share");
    await sees(friend, "dialog", "opens each day's map");
    await press(friend, "Close");
    await passMidnight(friend);
    if (way === "page") {
      await friend.reload();
    } else {
      await toMenu(friend);
      await friend.getByRole("link", { name: /Mine, daily.*not yet played, streak 1/ }).click();
    }
    await moves(friend, 0);
    const [, tomorrow] = (await friend.title()).match(/^Mine, seed (\S+)/);
    assert.ok(tomorrow > today());
    await walk(friend, solution("--world", write("mine.yaml", yaml), "--seed", tomorrow));
    await turn(friend, "Days won in a row: 2.");
    await press(friend, "new map");
    await moves(friend, 0);
    await friend.reload();
    await moves(friend, 0);
    assert.doesNotMatch(await friend.title(), RegExp(tomorrow));
  });
}

test("today's daily cannot be forgotten, and Daily leads back to it from a new map", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#daily");
  await walk(page, solution("--world", "dig", "--seed", today()));
  await press(page, "same map again");
  await turn(page, "This try is practice.");
  await page.getByRole("link", { name: "Daily" }).click();
  await press(page, "new map");
  await moves(page, 0);
  await page.getByRole("link", { name: "Daily" }).click();
  await turn(page, "Days won in a row: 1.");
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
  await turn(old, "Days won in a row: 1.");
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
  await sees(page, ".daily", "unfinished");
  await upload(page, "Open a backup", backup.path);
  await sees(page, ".daily", "won, streak 1");
  await sees(page, ".world summary", "1 of 3 won");
  await sees(page, "summary", "Past games (3)");
  const merged = await stored(page);
  assert.equal(Object.keys(merged).filter((key) => key.includes("draft/my-castle")).length, 2);
  await page.reload();
  await upload(page, "Open a saved game", write("bom.json", `\ufeff${backup.text}`));
  await sees(page, ".notice", "is merged");
  assert.deepEqual(await stored(page), merged);
  const full = await visit(browser, t, SIZES.desktop, "#menu", (it) =>
    it.addInitScript(fillStorage),
  );
  await upload(full, "Open a backup", backup.path);
  await sees(full, ".notice", "could not keep it");
  await sees(full, ".notice", /will lose the draft my-castle; .*The Dig, seed/);
});

test("on a small phone the goal, a warning and an answer are in view with the buttons", async (t) => {
  const page = await visit(browser, t, SMALL, "#world=caves&seed=1");
  const isSeen = (text) =>
    page
      .locator(".turn p", { hasText: text })
      .first()
      .evaluate((it) => {
        const { bottom } = it.getBoundingClientRect();
        const pad = document.querySelector(".pad").getBoundingClientRect();
        return (
          it.getBoundingClientRect().top >= 0 && bottom <= pad.top && pad.bottom <= innerHeight
        );
      });
  assert.ok(await isSeen("The Star Sapphire lies"));
  await walk(page, "eenens");
  assert.ok(await isSeen("A cold draught"));
  await sees(page, ".pad .south", "must be a pit");
  assert.equal(await page.locator(".grid .mark-peril").count(), 1);
  await assertAccessible(page);
  await page.goto(`${PAGE}#world=dig&seed=1`);
  await press(page, "2");
  assert.ok(await isSeen("Getting to 2"));
});

test("on a map that scrolls, the numbers stay and arrows show that it goes on", async (t) => {
  const page = await visit(browser, t, SMALL, "#world=expedition&seed=3");
  await moves(page, 0);
  const frame = await page.locator(".window").boundingBox();
  assert.equal((await page.locator(".columns").boundingBox()).y, frame.y);
  assert.equal((await page.locator(".rows").boundingBox()).x, frame.x);
  assert.equal(await page.locator(".more:visible").count(), 4);
});

test("a second tap on the winning step leaves the ending as it is", async (t) => {
  for (const [side, start] of Object.entries({
    north: "X\n    @",
    south: "@\n    X",
    west: "X@",
    east: "@X",
  })) {
    const page = await visit(browser, t, SIZES.desktop, "#edit");
    await upload(
      page,
      "Open",
      write(
        "w.yaml",
        `extends: default\nplayer: {start_land: forest}\nmap:\n  layout: |\n    ${start}\n`,
      ),
    );
    await sees(page, ".cm-content", "start_land: forest");
    await page.keyboard.press("Control+Enter");
    await page.setViewportSize(SMALL.viewport);
    const { x, y, width, height } = await page.locator(`.pad .${side}`).boundingBox();
    for (let tap = 0; tap < 2; tap++) {
      await page.mouse.click(x + width / 2, y + height / 2);
      await turn(page, WON);
    }
    await say(page, "look");
    await moves(page, 1);
  }
});

test("a second tap on the next level spends no hint", async (t) => {
  const page = await visit(browser, t, SMALL, "#world=glacier");
  await walk(page, solution("--world", "glacier"));
  await page.evaluate(() => Object.assign(performance, { now: () => 1 })); // both taps at one time
  await press(page, "next level");
  await press(page, "hint");
  await walk(page, solution("--world", "glacier", "--level", 2));
  await turn(page, "Shortest route");
  assert.equal(await page.getByText("An assisted game").count(), 0);
});

test("a word that is typed is one command, and its letters are no keys", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=default&seed=1");
  await say(page, "west");
  await moves(page, 1);
  await page.keyboard.press("Escape");
  await say(page, "help");
  await sees(page, "details[open]", "How to play");
  await walk(page, "ww");
  await turn(page, WON);
  assert.equal(await page.getByText("An assisted game").count(), 0);
});

test("with storage full, a draft is not renamed and not lost", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await sees(page, ".problems", "No mistakes.");
  await page.evaluate(fillStorage);
  page.once("dialog", (question) => question.accept("another"));
  await press(page, "Rename");
  await sees(page, ".notice", "keeps its name");
  assert.ok((await stored(page))["draft/my-castle"]);
});

test("a thing slides to its new cell, a wait lets it, and a reload keeps it there", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#world=citadel&level=4");
  const places = () =>
    page.$$eval(".grid > .tile", (tiles) =>
      tiles.flatMap((tile, index) => (tile.querySelector(".thing") ? [index] : [])),
    );
  await moves(page, 0);
  assert.deepEqual(await places(), [17, 19]);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.slides = [];
    Element.prototype.animate = function (frames, time) {
      window.slides.push(this.matches(".thing") && frames[0].translate);
      return animate.call(this, frames, time);
    };
  });
  await press(page, "wait");
  await moves(page, 1);
  await turn(page, "an east-facing sentry: 1 north 2 east");
  assert.deepEqual((await page.evaluate(() => window.slides)).filter(Boolean), [
    "calc(-1 * var(--tile)) calc(0 * var(--tile))",
    "calc(0 * var(--tile)) calc(-1 * var(--tile))",
  ]);
  await assertAccessible(page);
  await page.reload();
  await moves(page, 1);
  assert.deepEqual(await places(), [18, 26]);
  await press(page, "undo");
  await moves(page, 0);
  await page.locator(".turn").focus();
  await walk(page, solution("--world", "citadel", "--level", 4));
  await turn(page, "You are through, in 16 moves.");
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
