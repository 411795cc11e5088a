// Playing on the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import {
  assertAccessible,
  launch,
  moves,
  native,
  nativeLines,
  PAGE,
  pointAt,
  press,
  ROOT,
  SIZES,
  say,
  sees,
  solution,
  turn,
  type,
  typeWorld,
  visit,
  WON,
  walk,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

for (const [size, options] of Object.entries(SIZES)) {
  describe(`on a ${size}`, () => {
    test("a game is won with keys, buttons and the map, across a reload", async (t) => {
      const page = await visit(browser, t, options);
      await sees(page, ".card", "Treasure Hunt");
      await assertAccessible(page);
      await page.goto(`${PAGE}#world=default&seed=1`);
      await walk(page, "w");
      await say(page, "h");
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
      await sees(page, ".questions :focus", "A");
      await assertAccessible(page);
      const steps = solution("--world", "dig", "--seed", seed);
      await walk(page, steps);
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
      await walk(page, steps);
      await turn(page, "Shortest route");
      assert.equal(await page.getByLabel("The line to share").count(), 0);
      await page.getByRole("link", { name: "Play" }).click();
      await sees(page, ".daily", "won, streak 1");
    });

    test("a level leads to the next, which a reload keeps", async (t) => {
      const page = await visit(browser, t, options);
      await page.getByRole("link", { name: "Glacier", exact: true }).click();
      await walk(page, solution("--world", "glacier"));
      await sees(page, "button", "next level");
      await page.reload();
      await press(page, "next level");
      await sees(page, ".heading", "Level 2 of 12");
      await page.reload();
      await sees(page, ".heading", "Level 2 of 12");
      await page.getByRole("link", { name: "Play" }).click();
      await sees(page, ".world summary", "1 of 12 won · next: 2. In Passing");
    });
  });
}

test("every shipped world opens, and no two signs of its legend look alike without colour", async (t) => {
  const page = await visit(browser, t, { ...SIZES.phone, forcedColors: "active" });
  for (const world of native(["worlds"]).match(/^[a-z-]+(?= )/gm)) {
    await page.goto(`${PAGE}#world=${world}&seed=2`);
    const [{ text, width, height }] = nativeLines(["--ui", "json", "--world", world, "--seed", 2]);
    await sees(page, ".neighbors", text.match(/^.*(north|nord).*,$/m)[0]);
    assert.equal(await page.locator(".grid > .tile").count(), width * height);
    const looks = [];
    for (const sign of await page.$$(".legend li > span")) {
      await sign.evaluate((it) =>
        it.setAttribute("style", "position: fixed; inset: 0; z-index: 9; background: Canvas"),
      );
      looks.push((await sign.screenshot()).toString("base64"));
      await sign.evaluate((it) => it.remove());
    }
    assert.equal(new Set(looks).size, looks.length, world);
  }
});

test("on a map wider than the phone, a tap and the routes keep to their tiles", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#world=expedition&seed=3");
  await moves(page, 0);
  await pointAt(page, 10, 8);
  await sees(page, ".banner", "Position: 10,8");
  const { x, y, width, height } = await page.locator(".grid svg").boundingBox();
  const last = await page.locator(".grid .tile").last().boundingBox();
  assert.ok(width > SIZES.phone.viewport.width);
  assert.deepEqual([x + width, y + height], [last.x + last.width, last.y + last.height]);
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
    await walk(page, [step]);
    await turn(page, "You are carried");
    assert.deepEqual(await page.evaluate(() => frameCounts), expected);
  }
});

test("a command needs no click, arrows still step, and a map can be begun again", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=default&seed=1");
  await say(page, "2w");
  await moves(page, 2);
  await press(page, "Start again");
  await moves(page, 0);
  await type(page, [..."2w", "Enter", "ArrowLeft"]);
  await turn(page, WON);
  await page.getByRole("link", { name: "expedition" }).click();
  await sees(page, "h1", "Expedition");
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

test("the README's world is proved in the editor, as its picture shows", async (t) => {
  const page = await visit(browser, t, { viewport: { width: 1280, height: 640 } }, "#edit");
  await typeWorld(page, readFileSync(`${ROOT}/README.md`, "utf8").match(/```yaml\n(.*?)```/s)[1]);
  page.once("dialog", (dialog) => dialog.accept("beast"));
  await press(page, "Rename");
  await sees(page, "h1", "beast.yaml");
  await sees(page, ".verdict", "Shortest route: 20 moves.");
  await sees(page, ".problems", "No mistakes.");
  if (process.env.RENEW) {
    const clip = { x: 0, y: 0, width: 1280, height: 622 };
    await page.screenshot({ path: `${ROOT}/docs/page.png`, animations: "disabled", clip });
  }
});

test("the number pad steps, and so do the keys of a Cyrillic layout", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#world=default&seed=1");
  await sees(page, ".banner", "Position: 5,5");
  for (const [key, code, position] of [
    ["8", "Numpad8", "5,4"],
    ["у", "KeyE", "6,4"],
  ]) {
    await page.locator("main").dispatchEvent("keydown", { key, code });
    await sees(page, ".banner", `Position: ${position}`);
  }
});
