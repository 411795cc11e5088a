// The screen of a game: what is in view, what keeps its place, and what a turn shows.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  assertAccessible,
  launch,
  moves,
  native,
  nativeLines,
  PAGE,
  packed,
  pointAt,
  pointAtLabel,
  press,
  SIZES,
  say,
  sees,
  solution,
  turn,
  visit,
  walk,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const WORLDS = native(["worlds"]).match(/^[a-z-]+(?= )/gm);
const SMALL = { ...SIZES.phone, viewport: { width: 375, height: 553 } };
const LEAST_TILE = 14;

/** Where the board and each of the buttons is, and how much of the map and the page is out of view. */
const layoutOf = (page) =>
  page.evaluate(() => {
    const parts = document.querySelectorAll(
      ".frame, :is(.four, .pad:not([hidden])) button:not([hidden])",
    );
    const map = document.querySelector(".window");
    const words = [...document.querySelectorAll(".four button:not([hidden]) .word")];
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      boxes: [...parts].map((part) => part.getBoundingClientRect().toJSON()),
      tile: document.querySelector(".grid .tile").offsetWidth,
      cutShort: words.some((word) => word.scrollWidth > word.clientWidth),
      mapScrolls: map.scrollWidth > map.clientWidth || map.scrollHeight > map.clientHeight,
      pageScrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
    };
  });

for (const [width, height] of [
  [375, 553],
  [390, 720],
  [667, 331],
  [960, 600],
  [1280, 800],
]) {
  test(`at ${width} by ${height} the board and the buttons are in view, and never move`, async (t) => {
    const page = await visit(browser, t, { viewport: { width, height }, reducedMotion: "reduce" });
    for (const world of WORLDS) {
      const route = solution("--world", world, "--seed", 2);
      await page.goto("about:blank");
      await page.goto(`${PAGE}#world=${world}&seed=2`);
      await page.locator(".game .tile").first().waitFor();
      const first = await layoutOf(page);
      // A hunt by logic has five buttons and no arrows.
      assert.ok(first.boxes.length >= (world === "dunes" ? 6 : 9) && !first.pageScrolls, world);
      assert.ok(!first.cutShort || world === "default-fr", world);
      assert.ok(first.mapScrolls ? first.tile === LEAST_TILE : first.tile >= LEAST_TILE, world);
      for (const { left, top, right, bottom } of first.boxes) {
        assert.ok(left >= 0 && top >= 0 && right <= width && bottom <= height, world);
      }
      await walk(page, route.slice(0, 1));
      const state = world === "dunes" ? "attached" : "visible"; // Its moves do not count.
      await page.locator(".status .moves", { hasText: /^1 move/ }).waitFor({ state });
      assert.deepEqual(await layoutOf(page), first, world);
      await walk(page, route.slice(1));
      const card = await page.locator(".ending-card:has(h2.good)").boundingBox();
      assert.deepEqual(await layoutOf(page), first, world);
      const [board] = first.boxes;
      assert.ok(card.y >= board.bottom || card.x >= board.right, world);
    }
  });
}

test("the whole of each daily, and of the largest hunt, fits the smallest phone, either way up", async (t) => {
  const page = await visit(browser, t, SMALL);
  for (const world of ["dunes", "labyrinth", "quarry", "dig", "expedition"]) {
    await page.goto(`${PAGE}#world=${world}&seed=2026-03-01`); // It is a Sunday.
    await moves(page, 0);
    for (const viewport of [SMALL.viewport, { width: 667, height: 331 }]) {
      await page.setViewportSize(viewport);
      assert.equal((await layoutOf(page)).mapScrolls, false, world);
    }
    await page.goto("about:blank");
  }
});

/** How light an element is as drawn, from 0 to 255. */
async function lightnessOf(page, selector) {
  const shot = await page.locator(selector).first().screenshot();
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      const greens = data.filter((_, at) => at % 4 === 1);
      return greens.reduce((sum, green) => sum + green, 0) / greens.length;
    },
    [...shot],
  );
}

test("fog is much darker than a dark passage, in the light and in the dark", async (t) => {
  const page = await visit(browser, t, SMALL, "#world=caves&seed=3");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const fog = await lightnessOf(page, ".grid .fog:not(.mark-possible)");
    const passage = await lightnessOf(page, ".grid .tile:has(.hides)");
    assert.ok(passage > fog + 45, `${colorScheme}: ${passage} against ${fog}`);
  }
});

test("the island's sands are seen to fill as the tide comes in", async (t) => {
  const yaml = "extends: island\nmap: {layout: ['@::X'], width: 4, height: 1}";
  const link = `#pack=${packed({ name: "shore", level: 0, seed: "", yaml })}`;
  const page = await visit(browser, t, { ...SMALL, reducedMotion: "reduce" }, link);
  let last = 0;
  for (let tide = 0; tide < 4; tide++) {
    await moves(page, tide);
    const { height } = await page.locator(".grid .flood").boundingBox();
    assert.ok(height > last);
    last = height;
    await walk(page, "z");
  }
  await moves(page, 4);
  assert.equal(await page.locator(".grid .flood").count(), 0);
});

test("no two signs of a shipped world's legend look alike without colour", async (t) => {
  const page = await visit(browser, t, SIZES.desktop);
  for (const world of WORLDS) {
    await page.goto(`${PAGE}#world=${world}&seed=2`);
    const [{ text, width, height }] = nativeLines(["--ui", "json", "--world", world, "--seed", 2]);
    await sees(page, ".neighbors", text.match(/^.*(north|nord).*,$/m)[0]);
    assert.equal(await page.locator(".grid > .tile").count(), width * height);
    await press(page, "How to play");
    const looks = [];
    for (const sign of await page.$$(".legend li > span")) {
      // Every tint becomes one grey, so that only the shapes are left to differ.
      await sign.evaluate((it) => {
        it.setAttribute("style", "position: fixed; inset: 0; z-index: 9");
        for (const shape of it.querySelectorAll(".shape")) {
          shape.style.setProperty("--tint", "gray");
        }
      });
      looks.push((await sign.screenshot()).toString("base64"));
      await sign.evaluate((it) => it.remove());
    }
    assert.equal(new Set(looks).size, looks.length, world);
  }
});

test("on a map that scrolls, a tap and the routes keep to their tiles, and arrows show more", async (t) => {
  const narrow = { ...SMALL, viewport: { width: 260, height: 460 } };
  const page = await visit(browser, t, narrow, "#world=expedition&seed=3");
  await moves(page, 0);
  const frame = await page.locator(".window").boundingBox();
  assert.equal((await page.locator(".columns").boundingBox()).y, frame.y);
  assert.equal((await page.locator(".rows").boundingBox()).x, frame.x);
  assert.equal(await page.locator(".more:visible").count(), 4);
  await pointAt(page, 10, 8);
  await sees(page, ".banner", "Position: 10,8");
  const { x, y, width, height } = await page.locator(".grid svg").boundingBox();
  const last = await page.locator(".grid .tile").last().boundingBox();
  assert.deepEqual([x + width, y + height], [last.x + last.width, last.y + last.height]);
  for (const [side, scroll] of [
    ["north", "scrollTop"],
    ["west", "scrollLeft"],
  ]) {
    const before = await page.locator(".window").evaluate((it, key) => it[key], scroll);
    await press(page, `Look ${side}`);
    await page.waitForFunction(
      ([key, old]) => document.querySelector(".window")[key] < old,
      [scroll, before],
    );
  }
  await sees(page, ".banner", "Position: 10,8");
});

test("on a small phone the goal, a warning and an answer are in view", async (t) => {
  const page = await visit(browser, t, SMALL, "#world=caves&seed=1");
  const isSeen = (text) =>
    page
      .locator(".turn p", { hasText: text })
      .first()
      .evaluate((it) => {
        const [line, room] = [it, it.closest(".turn")].map((part) => part.getBoundingClientRect());
        return line.top >= room.top - 1 && line.top + 30 <= room.bottom;
      });
  assert.ok(await isSeen("The Star Sapphire lies"));
  await walk(page, "eenens");
  await moves(page, 6);
  assert.ok(await isSeen("A cold draught"));
  await sees(page, ".pad .south", "must be a pit");
  assert.equal(await page.locator(".grid .mark-peril").count(), 1);
  await assertAccessible(page);
  await page.goto(`${PAGE}#world=dig&seed=1`);
  await pointAtLabel(page, "2");
  assert.ok(await isSeen("Reading it costs"));
});

test("a clock is a dial, the goal stays, and a beast that catches you is still there", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#world=citadel&level=6");
  await walk(page, "e");
  await sees(page, ".status .item:has(.dial)", "tide 1");
  await page.goto(`${PAGE}#world=labyrinth&seed=2026-12-31`);
  const route = solution("--world", "labyrinth", "--seed", "2026-12-31");
  await walk(page, route.slice(0, 12));
  await moves(page, 12);
  await sees(page, ".turn .goal", "The beast takes two steps");
  await walk(page, route.slice(0, 12));
  await turn(page, "Game over.");
  assert.equal(await page.locator(".mark-you .foe").count(), 1);
  await assertAccessible(page);
});

test("a clue narrows the shading to as many cells as look tells", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=expedition&seed=3");
  await moves(page, 0);
  const before = await page.locator(".grid .mark-possible").count();
  await walk(page, "s");
  await turn(page, "The treasure lies to the");
  await say(page, "look");
  const after = await page.locator(".grid .mark-possible").count();
  await turn(page, `The treasure may be in ${after} places`);
  assert.ok(after < before / 2);
});

/** Returns a function that gives what has been animated since: its class, frames and timing. */
async function watchMotion(page) {
  await moves(page, 0);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.motions = [];
    Element.prototype.animate = function (frames, timing) {
      motions.push({ kind: this.className, frames, timing });
      return animate.call(this, frames, timing);
    };
  });
  return (kind) => page.evaluate((it) => motions.filter(({ kind }) => kind.includes(it)), kind);
}

test("a carry is animated through each cell, unless motion is to be reduced", async (t) => {
  const [step] = solution("--world", "glacier");
  const [, { visited }] = nativeLines(["--ui", "json", "--world", "glacier"], step);
  for (const [reducedMotion, expected] of [
    ["no-preference", [visited.length + 1]],
    ["reduce", []],
  ]) {
    const page = await visit(browser, t, { ...SIZES.desktop, reducedMotion }, "#world=glacier");
    const motionsOf = await watchMotion(page);
    await walk(page, [step]);
    await moves(page, 1);
    assert.deepEqual(
      (await motionsOf("token")).map(({ frames }) => frames.length),
      expected,
    );
  }
});

test("things slide after the player has moved, and a reload keeps them there", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#world=citadel&level=4");
  const places = () =>
    page.$$eval(".grid > .tile", (tiles) =>
      tiles.flatMap((tile, index) => (tile.querySelector(".thing") ? [index] : [])),
    );
  const motionsOf = await watchMotion(page);
  assert.deepEqual(await places(), [17, 19]);
  await press(page, "wait");
  await moves(page, 1);
  await turn(page, "an east-facing sentry: 1 north 2 east");
  const [{ timing: player }] = await motionsOf("token");
  assert.deepEqual(
    (await motionsOf("thing")).map(({ frames, timing }) => [frames[0].translate, timing.delay]),
    [
      ["calc(-1 * var(--tile)) calc(0 * var(--tile))", player],
      ["calc(0 * var(--tile)) calc(-1 * var(--tile))", player],
    ],
  );
  await assertAccessible(page);
  await page.reload();
  await moves(page, 1);
  assert.deepEqual(await places(), [18, 26]);
});

test("a hint rings its button, and a question shows each site's answer on the board", async (t) => {
  const page = await visit(browser, t, SMALL, "#world=glacier");
  await press(page, "hint");
  await sees(page, ".hinted", "east");
  await page.goto(`${PAGE}#world=dig&seed=2`);
  await pointAtLabel(page, "2");
  await turn(page, "Reading it costs");
  const [, { text: told }] = nativeLines(["--ui", "json", "--world", "dig", "--seed", 2], "ask 2");
  const drawn = await page.$$eval(".tile .answer", (answers) =>
    answers.map((it) => [it.previousSibling.textContent, Number.parseInt(it.textContent, 10)]),
  );
  assert.equal(drawn.length, 8);
  for (const [label, steps] of drawn) {
    assert.match(told, RegExp(`distance ${steps}:.*${label}\\s\\(`));
  }
});
