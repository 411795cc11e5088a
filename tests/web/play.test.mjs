// Playing on the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import {
  assertAccessible,
  downloaded,
  launch,
  native,
  nativeLines,
  PAGE,
  pointAt,
  press,
  ROOT,
  SIZES,
  sees,
  upload,
  visit,
  write,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const WON = "The treasure is yours!";
const solution = (...flags) =>
  native(["solve", ...flags])
    .match(/moves?: ([nswe ]+)$/m)[1]
    .split(" ");
const turn = (page, text) => sees(page, "[role=status]", text);
const moves = (page, count) => sees(page, ".banner", `Moves: ${count} `);

async function type(page, keys) {
  await page.locator(".grid").waitFor();
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

for (const [size, options] of Object.entries(SIZES)) {
  describe(`on a ${size}`, () => {
    test("a game is won with keys, buttons and the map, across a reload", async (t) => {
      const page = await visit(browser, t, options);
      await sees(page, ".card", "Treasure Hunt");
      await assertAccessible(page);
      await page.goto(`${PAGE}#world=default&seed=1`);
      await type(page, ["ArrowLeft", "h"]);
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
      await turn(page, "Shortest route: 3");
      await turn(page, "An assisted game (hints: 1, undos: 1).");
      await assertAccessible(page);
      await press(page, "new map");
      await moves(page, 0);
      const title = await page.title();
      await page.reload();
      await moves(page, 0);
      assert.equal(await page.title(), title);
      assert.doesNotMatch(title, /seed 1 /);
      await page.getByRole("link", { name: "Play" }).click();
      await sees(page, ".results", "won 1 of 1");
    });

    test("the daily is played once, and its streak and share line last", async (t) => {
      const page = await visit(browser, t, options, "#daily");
      await sees(page, "h1", "The Dig, seed");
      const seed = (await page.locator("h1").textContent()).split(" ").pop();
      await press(page, "A");
      await turn(page, /Getting to A|cannot get to A/);
      await assertAccessible(page);
      const steps = solution("--world", "dig", "--seed", seed);
      await type(page, steps);
      await turn(page, "Days won in a row: 1.");
      await page.reload();
      await turn(page, "Days won in a row: 1.");
      assert.match(
        await page.getByLabel("The line to share").inputValue(),
        RegExp(`^Treasure ${seed}: won.* moves ${steps.length} `),
      );
      await assertAccessible(page);
      await press(page, "same map again");
      await moves(page, 0);
      await type(page, steps);
      await turn(page, "Shortest route");
      assert.equal(await page.getByLabel("The line to share").count(), 0);
      await page.getByRole("link", { name: "Play" }).click();
      await sees(page, ".daily", "won, streak 1");
    });

    test("a level leads to the next, which a reload keeps", async (t) => {
      const page = await visit(browser, t, options);
      await page.getByRole("link", { name: "glacier", exact: true }).click();
      await type(page, solution("--world", "glacier"));
      await turn(page, "Shortest route");
      await page.reload();
      await press(page, "next level");
      await sees(page, ".heading", "Level 2 of 12");
      await page.reload();
      await sees(page, ".heading", "Level 2 of 12");
      await page.getByRole("link", { name: "Play" }).click();
      await sees(page, ".levels .won", "1");
    });
  });
}

test("every shipped world opens with its lands, and can be seen without colour", async (t) => {
  const page = await visit(browser, t, { ...SIZES.phone, forcedColors: "active" });
  for (const world of native(["worlds"]).match(/^[a-z-]+(?= )/gm)) {
    await page.goto(`${PAGE}#world=${world}&seed=2`);
    const [{ text, width, height }] = nativeLines(["--ui", "json", "--world", world, "--seed", 2]);
    await turn(page, text.match(/^.*(north|nord).*,$/m)[0]);
    assert.equal(await page.locator(".grid .tile").count(), width * height);
  }
});

test("a carry is animated through each cell, unless motion is to be reduced", async (t) => {
  const [step] = solution("--world", "glacier");
  const [, { visited }] = nativeLines(["--ui", "json", "--world", "glacier"], step);
  for (const [reducedMotion, expected] of [
    ["no-preference", [visited.length + 1]],
    ["reduce", []],
  ]) {
    const page = await visit(browser, t, { ...SIZES.desktop, reducedMotion }, "#world=glacier");
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.frameCounts = [];
      Element.prototype.animate = function (frames, time) {
        frameCounts.push(frames.length);
        return animate.call(this, frames, time);
      };
    });
    await type(page, [step]);
    await turn(page, "You are carried");
    assert.deepEqual(await page.evaluate(() => frameCounts), expected);
  }
});

test("a clue narrows the shading to as many cells as look tells", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=expedition&seed=3");
  await moves(page, 0);
  const before = await page.locator(".grid .shaded").count();
  await type(page, ["s"]);
  await turn(page, "The treasure lies to the");
  await page.getByLabel("Type a command").fill("look");
  await page.keyboard.press("Enter");
  const after = await page.locator(".grid .shaded").count();
  await turn(page, `The treasure may be in ${after} places`);
  assert.ok(after < before / 2);
});

test("a record goes from the page to the terminal, and back", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=vault&seed=3");
  const steps = solution("--world", "vault", "--seed", 3);
  await type(page, steps.slice(0, 2));
  await moves(page, 2);
  const { path } = await downloaded(page, "Download");
  assert.match(native(["replay", path]), /Moves: 2 .*unfinished/s);
  native(["resume", path], steps[2]);
  const saved = readFileSync(path, "utf8").replaceAll("\n", "\r\n");
  await page.goto(`${PAGE}#menu`);
  await upload(
    page,
    "Open a saved game",
    write("windows.yaml", Buffer.from(`\ufeff${saved}`, "utf16le")),
  );
  await type(page, steps.slice(3));
  await turn(page, "Shortest route");
  await page.goto(`${PAGE}#menu`);
  await sees(page, "summary", "Past games (1)");
  await upload(page, "Open a saved game", path); // which is now behind, so it is kept beside
  await moves(page, 3);
  await page.goto(`${PAGE}#menu`);
  await sees(page, "summary", "Past games (2)");
  await upload(page, "Open a saved game", `${ROOT}/tests/records/classic_unfinished.yaml`);
  await turn(page, "You see,");
  await page.goto(`${PAGE}#menu`);
  await upload(page, "Open a saved game", `${ROOT}/data/default.yaml`);
  await sees(page, ".notice", "this is not a saved game");
});

test("two tabs on one game do not save over each other", async (t) => {
  const first = await visit(browser, t, SIZES.desktop, "#world=default&seed=1");
  await type(first, ["n"]);
  await moves(first, 1);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await type(second, ["e"]);
  await moves(first, 2);
  await type(first, ["e"]);
  await moves(second, 3);
});

const HINDRANCES = {
  "turned off": () =>
    Object.defineProperty(window, "localStorage", { get: () => window.nothing.here }),
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [state, hinder] of Object.entries(HINDRANCES)) {
  test(`with storage ${state}, the page says so and plays on`, async (t) => {
    const page = await visit(browser, t, SIZES.desktop, "#world=default&seed=1", (it) =>
      it.addInitScript(hinder),
    );
    await type(page, ["w", "w", "w"]);
    await turn(page, WON);
    await sees(page, ".notice", `storage is ${state}`);
    await page.getByRole("link", { name: "Play" }).click();
    await sees(page, ".results", "won 1 of 1");
  });
}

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

test("the README's picture is of a game that can be played", async (t) => {
  const page = await visit(
    browser,
    t,
    { viewport: { width: 1280, height: 800 } },
    "#world=dig&seed=pirates",
  );
  await type(page, ["g", "1", "Enter"]);
  await turn(page, "Ruled out");
  if (process.env.RENEW) {
    await page.keyboard.press("Escape");
    await page.screenshot({ path: `${ROOT}/docs/page.png`, animations: "disabled" });
  }
});
