// Giving commands by touch and by key, as fast and as carelessly as people do.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  launch,
  moves,
  PAGE,
  pointAt,
  press,
  SIZES,
  say,
  sees,
  solution,
  turn,
  type,
  upload,
  visit,
  WON,
  walk,
  write,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const at = (page, place) => sees(page, ".banner", `Position: ${place}`);

async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Once this is answered, so is every order before it. */
async function catchUp(page) {
  await say(page, "xyzzy");
  await turn(page, "xyzzy");
}

async function playOwn(t, options, yaml) {
  const page = await visit(browser, t, options, "#edit");
  await upload(page, "Open", write("own.yaml", yaml));
  await sees(page, "h1", "own.yaml");
  await page.keyboard.press("Control+Enter");
  await moves(page, 0);
  return page;
}

const drawn = (...rows) =>
  JSON.stringify({
    extends: "default",
    player: { start_land: "forest", energy: 50 },
    map: { fog: false, layout: rows },
    lands: { pit: { type: "hazard", symbol: "O", description: "a pit", outcome: "You fall" } },
  });

/** Returns a function that sends a real touch event, with a point for each finger that is down. */
async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

async function swipe(page, { x, y }, east, south) {
  const touch = await fingersOn(page);
  await touch("touchStart", { x, y });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await touch("touchMove", { x: x + east * share, y: y + south * share });
  }
  await touch("touchEnd");
}

const MEADOW = drawn("TTTTT", "TTTTT", "TT@TT", "TTTTT", "TTTTX");

test("a swipe is one step however long it is, and scrolls nothing", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#world=default&seed=1");
  const middle = await middleOf(page, ".grid");
  for (const [east, south, place] of [
    [-150, 20, "4,5"],
    [5, -30, "4,4"],
    [120, 60, "5,4"],
    [0, 140, "5,5"],
  ]) {
    await swipe(page, middle, east, south);
    await at(page, place);
  }
  await catchUp(page);
  await moves(page, 4);
  assert.equal(await page.locator("main").evaluate((main) => main.scrollTop), 0);
});

test("swipes and taps go on after a swipe that ends off the board", async (t) => {
  const page = await playOwn(t, SIZES.phone, MEADOW);
  const middle = await middleOf(page, ".grid");
  const touch = await fingersOn(page);
  await touch("touchStart", middle);
  await touch("touchMove", { ...middle, y: middle.y + 40 });
  await at(page, "2,3");
  await touch("touchMove", await middleOf(page, ".four .again"));
  await touch("touchEnd");
  await swipe(page, middle, -60, 0);
  await at(page, "1,3");
  await pointAt(page, 1, 0);
  await at(page, "1,0");
});

test("a tap with two fingers does nothing, whichever lifts first", async (t) => {
  const page = await playOwn(t, SIZES.phone, MEADOW);
  const { x, y } = await middleOf(page, ".grid");
  const fingers = [-100, 100].map((east, id) => ({ x: x + east, y, id }));
  const touch = await fingersOn(page);
  for (const lifted of fingers) {
    await touch("touchStart", fingers[0]);
    await touch("touchStart", ...fingers);
    await touch("touchEnd", lifted);
    await touch("touchEnd");
  }
  await catchUp(page);
  await moves(page, 0);
  await pointAt(page, 2, 0);
  await at(page, "2,0");
});

test("a short flick is a step in its direction, and a shaky tap is a walk", async (t) => {
  const page = await playOwn(t, SIZES.phone, MEADOW);
  const corner = await middleOf(page, ".grid > .tile:first-child");
  await swipe(page, corner, 18, 0);
  await at(page, "3,2");
  await swipe(page, corner, 5, 5);
  await at(page, "0,0");
});

test("a swipe that begins off the board is a step, and a tap there is nothing", async (t) => {
  const page = await playOwn(t, SIZES.phone, MEADOW);
  await walk(page, "n");
  await at(page, "2,1");
  const { x, y, height } = await page.locator(".frame").boundingBox();
  const under = { x: x + 100, y: y + height + 2 };
  for (const [start, east, south, place] of [
    [under, 0, -60, "2,0"],
    [await middleOf(page, ".turn"), 0, 60, "2,1"],
    [await middleOf(page, ".status"), -60, 0, "1,1"],
  ]) {
    await swipe(page, start, east, south);
    await at(page, place);
    await page.touchscreen.tap(start.x, start.y);
  }
  await catchUp(page);
  await moves(page, 4);
});

test("a swipe scrolls words that do not fit, and a mouse selects them", async (t) => {
  const wordy = JSON.stringify({ ...JSON.parse(MEADOW), intro: "On and on. ".repeat(40) });
  const page = await playOwn(t, SIZES.phone, wordy);
  const words = await middleOf(page, ".turn");
  await swipe(page, words, 0, -60);
  await page.waitForFunction(() => document.querySelector(".turn").scrollTop > 0);
  await catchUp(page);
  await page.locator(".turn").dragTo(page.locator(".four"));
  assert.notEqual(await page.evaluate(() => String(getSelection())), "");
  await say(page, "plugh");
  await turn(page, "plugh");
  await moves(page, 0);
});

test("Restart acts on release, and not if the finger slides off it", async (t) => {
  const page = await playOwn(t, SIZES.phone, MEADOW);
  await walk(page, "n");
  await moves(page, 1);
  const restart = await middleOf(page, ".four .again");
  await swipe(page, restart, 0, -80);
  await catchUp(page);
  await moves(page, 1);
  await page.touchscreen.tap(restart.x, restart.y);
  await moves(page, 0);
});

test("keys that come all at once lose no move", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=quarry&seed=2");
  const route = solution("--world", "quarry", "--seed", 2);
  await moves(page, 0);
  await page.evaluate((steps) => {
    const codes = { n: "KeyW", s: "KeyS", w: "KeyA", e: "KeyD" };
    for (const step of steps) {
      dispatchEvent(new KeyboardEvent("keydown", { code: codes[step] }));
    }
  }, route);
  await sees(page, ".ending-card", "Perfect");
  await page.reload();
  await moves(page, route.length);
});

test("keys go by their letters, and by their places for W A S D or in another script", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=default&seed=1");
  await at(page, "5,5");
  for (const [event, place] of [
    [{ key: "8", code: "Numpad8" }, "5,4"],
    [{ key: "в", code: "KeyD" }, "6,4"],
    [{ key: "я", code: "KeyZ", ctrlKey: true }, "5,4"],
    [{ key: "Z", code: "KeyY", ctrlKey: true }, "5,5"],
    [{ key: "y", code: "KeyY", ctrlKey: true }, "5,4"],
    [{ key: "y", code: "KeyZ" }, "6,4"], // German
    [{ key: "z", code: "KeyY" }, "5,4"],
    [{ key: "z", code: "KeyW" }, "5,5"], // French
    [{ key: "w", code: "KeyZ" }, "5,5"],
    [{ key: "q", code: "KeyA" }, "4,5"],
    [{ key: ";", code: "KeyZ" }, "4,5"], // Dvorak
    [{ key: ",", code: "KeyW" }, "4,4"],
    [{ key: "я", code: "KeyZ" }, "4,5"], // Russian
    [{ key: "r", code: "KeyO" }, "5,5"],
  ]) {
    await page.locator("main").dispatchEvent("keydown", event);
    await at(page, place);
  }
});

test("after a dialog, the keys play on, unless it was the keyboard that opened it", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=citadel&level=3");
  const peek = async (name) => {
    await press(page, name);
    await press(page, "Close");
  };
  await walk(page, solution("--world", "citadel", "--level", 3));
  await peek("Details");
  await peek("More");
  await type(page, ["Enter"]);
  await sees(page, ".heading", "Level 4 of");
  await page.goto(`${PAGE}#world=island&seed=1`);
  await sees(page, "h1", "Island");
  for (const [index, name] of ["More", "How to play"].entries()) {
    await peek(name);
    await type(page, ["Space"]);
    await moves(page, index + 1);
  }
  await page.getByRole("button", { name: "More" }).focus();
  await type(page, ["Enter", "Escape"]);
  await sees(page, "button:focus", "⋯");
});

test("a word that is typed is one command, and the arrows go on after it", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=default&seed=1");
  await say(page, "west");
  await moves(page, 1);
  await say(page, "help");
  await sees(page, "dialog", "How to play");
  await type(page, ["Escape"]);
  await walk(page, "ww");
  await turn(page, WON);
  assert.equal(await page.getByText("An assisted game").count(), 0);
});

test("a key or a button that is held repeats, and stops before a fatal step", async (t) => {
  const page = await playOwn(t, SIZES.desktop, drawn("@TTTO", "TTTTX"));
  for (let times = 0; times < 8; times++) {
    await page.keyboard.down("ArrowRight");
    await page.locator("body:not(.working)").waitFor();
  }
  await page.keyboard.up("ArrowRight");
  await catchUp(page);
  await at(page, "3,0");
  await page.locator(".four .undo").hover();
  await page.mouse.down();
  await at(page, "0,0");
  await page.mouse.up();
});

test("a tap on a block that is far off pushes nothing", async (t) => {
  const yaml = 'extends: sokoban\nlevels: [{map: {layout: ["@--$-."]}}]\n';
  const page = await playOwn(t, SIZES.phone, yaml);
  await pointAt(page, 3, 0);
  await catchUp(page);
  await moves(page, 2);
  assert.equal(await page.locator(".grid > .tile").nth(3).locator(".block").count(), 1);
});

test("a second tap on the winning step leaves the ending as it is", async (t) => {
  const starts = { north: ["X", "@"], south: ["@", "X"], west: ["X@"], east: ["@X"] };
  for (const [side, rows] of Object.entries(starts)) {
    const page = await playOwn(t, SIZES.phone, drawn(...rows));
    const { x, y } = await middleOf(page, `.pad .${side}`);
    await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 })); // No time goes by.
    for (let tap = 0; tap < 2; tap++) {
      await page.touchscreen.tap(x, y);
      await turn(page, WON);
    }
    assert.equal(await page.locator("dialog").count(), 0);
    await catchUp(page);
    await moves(page, 1);
  }
});

test("a second tap on the next level spends no move", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#world=citadel&level=3");
  await walk(page, solution("--world", "citadel", "--level", 3));
  await page.locator(".below:not(.settling) .onward").waitFor();
  const { x, y } = await middleOf(page, ".pad .south");
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 })); // No time goes by.
  await press(page, "next level");
  await sees(page, ".heading", "Level 4 of");
  await page.touchscreen.tap(x, y);
  await catchUp(page);
  await moves(page, 0);
  await turn(page, "xyzzy");
});

test("the board fits and takes taps without CSS round(), and Safari has its prefix", async (t) => {
  const page = await playOwn(t, SIZES.phone, MEADOW);
  const rounded = await page.locator(".grid").boundingBox();
  const style = await page.locator("#treasure-style").evaluate((sheet) => {
    sheet.textContent = sheet.textContent.replaceAll("round(", "unknown(");
    return sheet.textContent;
  });
  const { width, height } = await page.locator(".grid").boundingBox();
  assert.ok(Math.abs(width - rounded.width) < 5 && Math.abs(height - rounded.height) < 5);
  await pointAt(page, 4, 0);
  await at(page, "4,0");
  assert.match(style, /-webkit-user-select:none/);
});

test("in a frame that neither scrolls nor allows forms, commands and the menu work", async (t) => {
  const frame = `<iframe src="${PAGE}#world=default&seed=1" width="960" height="600" scrolling="no"
    sandbox="allow-scripts allow-same-origin"></iframe>`;
  const page = await visit(browser, t, SIZES.desktop, `file://${write("site.html", frame)}`);
  const game = page.frameLocator("iframe");
  await press(game, "More");
  await game.getByLabel("Type a command").pressSequentially("2w\n");
  await moves(game, 2);
  await game.getByRole("link", { name: "Menu" }).click();
  await game.locator(".daily").first().hover();
  await page.mouse.wheel(0, 5000);
  const last = await game.getByRole("button", { name: "Save a backup" }).elementHandle();
  await (await last.ownerFrame()).waitForFunction(
    (it) => it.getBoundingClientRect().bottom < 600,
    last,
  );
});

test("a link is copied, or is left selected where there is no clipboard", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=glacier");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "More");
  await press(page, "Share this game");
  await press(page, "Copy");
  await sees(page, ".copy button", "Copied");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /#world=glacier/);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await press(page, "Copied");
  await sees(page, ".copy button", "Selected: now copy it");
});
