// The fixed date and the repeatable randomness, on which the other tests rely.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  draftOf,
  launch,
  more,
  moves,
  native,
  PAGE,
  SIZES,
  sees,
  setDay,
  today,
  visit,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

async function anotherSeed(page) {
  const old = await page.title();
  await more(page, "Another map");
  await page.waitForFunction((title) => document.title !== title, old);
  return page.title();
}

let firstDraws;

for (const round of ["first", "second"]) {
  test(`random numbers differ within a test, and are the same in the ${round} test`, async (t) => {
    const draws = [];
    for (let tab = 0; tab < 2; tab++) {
      const page = await visit(browser, t, SIZES.desktop, "#world=default&seed=1");
      await moves(page, 0);
      draws.push(await anotherSeed(page));
      await page.reload();
      await moves(page, 0);
      draws.push(await anotherSeed(page));
      await page.goto(`${PAGE}#edit`);
      await sees(page, "h1", "my-castle");
      draws.push(await draftOf(page), native(["map"]));
    }
    assert.equal(new Set(draws).size, draws.length);
    firstDraws ??= draws;
    assert.deepEqual(draws, firstDraws);
  });
}

test("the page, its workers and the program agree on the day, which a test can move", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#menu");
  await sees(page, "h2", /Wednesday,? 30 December$/);
  assert.equal(JSON.parse(native(["map", "--daily", "--json"])).seed, today());
  await setDay(page, "2031-05-06");
  await page.reload();
  const second = await page.context().newPage();
  await second.goto(`${PAGE}#menu`);
  for (const tab of [page, second]) {
    await sees(tab, "h2", /Tuesday,? 6 May$/);
  }
  assert.equal(
    JSON.parse(native(["map", "--daily", "--json"], "", "2031-05-06")).seed,
    "2031-05-06",
  );
});
