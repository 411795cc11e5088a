// One seeded journey through links, wins, backups and a full disk, checked after every step.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  follow,
  launch,
  linkOf,
  merge,
  SIZES,
  sees,
  solution,
  turn,
  visit,
  WON,
  walk,
  write,
} from "./harness.mjs";
import { limitStorage } from "./quota.mjs";

const browser = await launch();
after(() => browser.close());

const SEED = Number(process.env.JOURNEY ?? 1);
const LEVELS = [1, 2];

/** Every text has the same names and rules, so only an id or a link can tell whose a win is. */
function textOf(author, version, id) {
  const label = `By ${author}, ${version}.`;
  const yaml = `${id ? `id: ${id}\n` : ""}extends: default
name: My Castle
intro: ${label}
map: {width: 4, height: 4, shortest: 2}
levels: [{name: One}, {name: Two}]
`;
  return { label, yaml, world: id ?? label };
}

const TEXTS = ["Ann", "Bob"].flatMap((author) => [
  textOf(author, "bare"),
  textOf(author, "early", author),
  textOf(author, "late", author),
]);

const ROUTE = solution("--world", write("castle.yaml", TEXTS[0].yaml), "--seed", 1);

/** Shuffles by Fisher and Yates, with Lehmer's generator. */
function shuffler(seed) {
  let state = seed;
  return (items) => {
    const shuffled = [...items];
    for (let i = shuffled.length - 1; i > 0; i--) {
      state = (state * 48271) % 0x7fffffff;
      const other = state % (i + 1);
      [shuffled[i], shuffled[other]] = [shuffled[other], shuffled[i]];
    }
    return shuffled;
  };
}

/** A browser, with the levels that it should have won in each world. */
async function playerOf(t) {
  const player = { wins: new Map(), opened: [] };
  player.page = await visit(browser, t, SIZES.desktop, "#menu", async (page) => {
    player.quota = await limitStorage(page);
  });
  await sees(player.page, ".card", "Treasure Hunt");
  return player;
}

function note({ wins }, world, levels) {
  wins.set(world, new Set([...(wins.get(world) ?? []), ...levels]));
}

async function open(player, text, level, wins) {
  await follow(player.page, `${linkOf(text.yaml)}&level=${level}&seed=1`);
  await turn(player.page, text.label);
  player.opened.unshift(text.world);
  if (wins) {
    await walk(player.page, ROUTE);
    await turn(player.page, WON);
    note(player, text.world, [level]);
  }
}

async function bring(from, into) {
  await merge(from.page, into.page);
  for (const [world, levels] of from.wins) {
    note(into, world, levels);
  }
}

/**
 * The menu has one card for each world that was played, and each card has just the wins that were
 * made. One of the last three that were opened may have a card too, with no wins.
 */
async function assertWins({ page, wins, opened }) {
  await follow(page, "#menu");
  await sees(page, ".card", "Treasure Hunt");
  const shown = [];
  for (const card of await page.locator(".world", { hasText: "My Castle" }).all()) {
    await card.getByRole("button").dispatchEvent("click");
    const won = await page
      .locator("dialog:last-of-type .levels li")
      .evaluateAll((rows) => rows.map((row) => row.matches(".won")));
    const about = await card.textContent();
    const { world } = TEXTS.find(({ label }) => about.includes(label));
    shown.push(`${world}: ${LEVELS.filter((level) => won[level - 1])}`);
  }
  const expected = [...wins].map(([world, levels]) => `${world}: ${[...levels].sort()}`);
  const unplayed = [...new Set(opened.slice(0, 3))].filter((world) => !wins.has(world));
  expected.push(...unplayed.map((world) => `${world}: `).filter((card) => shown.includes(card)));
  assert.deepEqual(shown.sort(), expected.sort());
}

test(`on journey ${SEED}, each link shows its own text and no win vanishes`, async (t) => {
  const shuffle = shuffler(SEED);
  const players = [await playerOf(t), await playerOf(t)];
  const visits = shuffle(players.flatMap((player) => TEXTS.map((text) => [player, text])));
  const [unlucky, other] = shuffle(players);
  const step = async (player, act) => {
    await act;
    await assertWins(player);
  };
  const wander = async (count) => {
    for (const [player, text] of visits.splice(0, count)) {
      await step(player, open(player, text, shuffle(LEVELS)[0], shuffle([true, true, false])[0]));
    }
  };

  await wander(4);
  await step(other, bring(unlucky, other));
  await unlucky.quota.fill();
  await step(unlucky, open(unlucky, shuffle(TEXTS)[0], 2, true));
  await sees(unlucky.page, ".notice", "storage is full");
  await wander(4);
  await step(unlucky, bring(other, unlucky));
  await unlucky.quota.free();
  await wander(4);
  await step(other, bring(unlucky, other));
  await step(unlucky, bring(other, unlucky));
  for (const player of players) {
    assert.equal(await player.page.locator(".notice.lasting").count(), 0);
    await step(player, player.page.reload());
  }
});
