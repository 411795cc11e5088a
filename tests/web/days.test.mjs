// A day's result: what wins it, what is practice, what is perfect, and the line that is shared.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import {
  deafen,
  follow,
  launch,
  linkOf,
  merge,
  moves,
  nativeLines,
  PAGE,
  press,
  ROOT,
  SIZES,
  secondTab,
  sees,
  sharedResult,
  solution,
  streak,
  today,
  toMenu,
  turn,
  visit,
  walk,
  write,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const routeOf = (world, day = today()) => solution("--world", world, "--seed", day);
const headline = (page) => page.locator(".ending-card h2").textContent();

/** The steps that the hints advise, which in a fair hunt never need luck. */
function hintedRoute(world) {
  const flags = ["--world", world, "--seed", today(), "--ui", "json"];
  const steps = [];
  for (;;) {
    const { hint } = nativeLines(flags, [...steps, "hint\n"].join("\n"))[steps.length + 1];
    if (!hint) {
      return steps;
    }
    steps.push(hint[0]);
  }
}

/** A result has a link only where the page has an address that others can open. */
async function hosted(t) {
  const text = readFileSync(new URL(PAGE));
  const host = createServer((_, reply) =>
    reply.writeHead(200, { "content-type": "text/html" }).end(text),
  );
  await new Promise((resolve) => host.listen(0, "127.0.0.1", resolve));
  const page = await browser.newPage();
  t.after(async () => {
    await page.close();
    host.close();
  });
  await page.goto(`http://127.0.0.1:${host.address().port}/`);
  return page;
}

const dailyOf = (yaml) => new URL(linkOf(yaml, { daily: true })).hash;

for (const first of ["the step", "the win"]) {
  test(`a step on one device and a win on another win the day, with ${first} first`, async (t) => {
    const route = routeOf("dig");
    const phone = await visit(browser, t, SIZES.phone, "#daily");
    const laptop = await visit(browser, t, SIZES.desktop, "#daily");
    const plays = [
      () => walk(phone, route[0]).then(() => moves(phone, 1)),
      () => walk(laptop, route).then(() => streak(laptop, 1)),
    ];
    for (const play of first === "the step" ? plays : plays.reverse()) {
      await play();
    }
    await merge(phone, laptop);
    await merge(laptop, phone);
    for (const page of [phone, laptop]) {
      await sees(page, ".daily", /The Dig.*Won in.*Streak 1/);
      await follow(page, "#daily");
      await streak(page, 1);
    }
  });
}

for (const command of ["restart", "undo"]) {
  test(`a won daily opens on its card after ${command} and more moves`, async (t) => {
    const route = routeOf("labyrinth");
    const page = await visit(browser, t, SIZES.phone, "#daily=labyrinth");
    const practise = async () => {
      await press(page, command);
      await sees(page, ".heading", "Practice");
      if (command === "restart") {
        await walk(page, route[0]);
        await moves(page, 1);
      }
    };
    await walk(page, route);
    await streak(page, 1);
    const result = await sharedResult(page);
    await practise();
    await page.reload();
    assert.equal(await sharedResult(page), result);
    await practise();
    await page.getByRole("link", { name: "Result" }).click();
    assert.equal(await sharedResult(page), result);
    await practise();
    await walk(page, command === "restart" ? route.slice(1) : route.slice(-1));
    assert.match(await headline(page), /^Solved.*\(practice\)$/);
    await toMenu(page);
    await page.locator(".past summary").click();
    await sees(page, ".past li", "practice");
    assert.equal(await page.locator(".past li", { hasNotText: "practice" }).count(), 1);
    await page.locator(".daily").getByRole("link", { name: "The Labyrinth" }).click();
    assert.equal(await sharedResult(page), result);
  });
}

for (const [state, before] of [["hears the news"], ["was asleep", deafen]]) {
  test(`a second tab on an unbegun daily that ${state} joins the day's game`, async (t) => {
    const route = routeOf("labyrinth");
    const first = await visit(browser, t, SIZES.desktop, "#daily=labyrinth");
    await moves(first, 0);
    const second = await secondTab(first, before);
    await moves(second, 0);
    await walk(first, route[0]);
    await moves(first, 1);
    if (before) {
      await press(second, "hint");
    }
    await moves(second, 1);
    await press(second, "hint");
    await turn(second, "Hint:");
    await first.reload();
    await walk(first, route.slice(1));
    assert.match(await sharedResult(first), /help x1/);
    await toMenu(first);
    await sees(first, "summary", "Past games (1)");
  });
}

test("the same hint three times is one help", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#daily=labyrinth");
  for (let times = 0; times < 3; times++) {
    await press(page, "hint");
    await turn(page, "Hint:");
  }
  await walk(page, routeOf("labyrinth"));
  assert.match(await sharedResult(page), /help x1/);
});

test("in the Dig a blind right guess gets no star, and a sure win does", async (t) => {
  const sure = hintedRoute("dig");
  const blind = await visit(browser, t, SIZES.phone, "#daily");
  await walk(blind, routeOf("dig"));
  assert.match(await headline(blind), /^Won/);
  assert.doesNotMatch(await sharedResult(blind), /Perfect/);
  const page = await visit(browser, t, SIZES.phone, "#daily");
  await walk(page, sure);
  assert.match(await headline(page), /^★ Perfect/);
  await press(page, "restart");
  await sees(page, ".heading", "Practice");
  await walk(page, sure);
  assert.match(await headline(page), /^Won.*\(practice\)$/);
});

test("a day that was won late looks different in the calendar", async (t) => {
  const page = await visit(browser, t, SIZES.phone);
  for (const day of [today(), "2026-12-29"]) {
    await follow(page, `#world=labyrinth&seed=${day}`);
    await walk(page, routeOf("labyrinth", day));
    await streak(page, 1);
  }
  await toMenu(page);
  await press(page, "Calendar of The Labyrinth");
  const fillOf = (name) =>
    page.getByRole("img", { name }).evaluate((day) => getComputedStyle(day).backgroundColor);
  assert.notEqual(
    await fillOf(/29 December: won, perfect, played late$/),
    await fillOf(/30 December: won, perfect$/),
  );
});

test("a result's link opens its own map after the world has changed", async (t) => {
  const world = (side) =>
    `id: mine\nextends: default\nname: Mine\nmap: {width: ${side}, height: ${side}, shortest: 4}\n`;
  const tiles = (page) => page.locator(".grid > .tile").count();
  const friend = await hosted(t);
  await follow(friend, dailyOf(world(5)));
  await walk(friend, routeOf(write("mine.yaml", world(5))));
  const { hash } = new URL((await sharedResult(friend)).split("\n").at(-1));
  const author = await visit(browser, t, SIZES.desktop, dailyOf(world(6)));
  await walk(author, routeOf(write("mine.yaml", world(6))));
  await streak(author, 1);
  await follow(author, hash);
  await moves(author, 0);
  assert.equal(await tiles(author), 25);
  await sees(author, ".heading", "Practice");
  await author.getByRole("link", { name: "Result" }).click();
  await streak(author, 1);
});

test("a result keeps a long link with a warning, or says why it has none", async (t) => {
  const notes = readFileSync(`${ROOT}/data/dig.yaml`, "utf8").replace(/^/gm, "# ");
  const vault = readFileSync(`${ROOT}/data/vault.yaml`, "utf8") + notes;
  const page = await hosted(t);
  await follow(page, dailyOf(vault));
  await walk(page, routeOf("vault"));
  await press(page, "Share");
  await sees(page, "dialog", "some chat apps will cut it");
  const link = (await page.getByLabel("The result to share").inputValue()).split("\n").at(-1);
  assert.ok(link.length > 2000);
  const friend = await visit(browser, t, SIZES.desktop, new URL(link).hash);
  await walk(friend, routeOf("vault"));
  await press(friend, "Share");
  await sees(friend, "dialog", "so the result has no link");
});
