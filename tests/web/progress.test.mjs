// What you open is what you play: links, versions of a world, ids, and the maps of dealt levels.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  draftOf,
  follow,
  launch,
  linkOf,
  moves,
  press,
  SIZES,
  sees,
  solution,
  stored,
  toMenu,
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

const castle = (first, second, layout = "@TX") => `extends: default
name: My Castle
map: {fog: false}
player: {start_land: forest}
levels:
  - {name: ${first}, map: {layout: "@X"}}
  - {name: ${second}, map: {layout: "${layout}"}}
`;
const cards = (page) => page.locator(".world", { hasText: "My Castle" });
const idIn = (yaml) => /^id: ("[^"]*"|\S+)/m.exec(yaml)?.[1];

async function sharedLink(page, choice) {
  await press(page, "Share");
  const box = page.getByLabel("Link", { exact: true });
  const whole = await box.inputValue();
  if (choice) {
    await page.getByLabel(choice).check();
    await page.waitForFunction((old) => document.querySelector(".ways input").value !== old, whole);
  }
  const link = await box.inputValue();
  await press(page, "Close");
  return link;
}

test("two friends' packs with one name and no id are two worlds", async (t) => {
  const [ann, bob] = [
    castle("Ann One", "Ann Two"),
    castle("Bob One", "Bob Two").replace("@X", "@XT"),
  ];
  const page = await visit(browser, t, SIZES.phone, linkOf(ann));
  await walk(page, "e");
  await turn(page, WON);
  await follow(page, linkOf(bob));
  await sees(page, "h1", "Bob One");
  await walk(page, "e");
  await press(page, "next level");
  await sees(page, "h1", "Bob Two");
  await toMenu(page);
  await sees(page, ".world", "1 of 2 won · next: 2. Ann Two");
  await sees(page, ".world", "1 of 2 won · next: 2. Bob Two");
  assert.equal(await cards(page).count(), 2);
  await follow(page, linkOf(ann));
  await sees(page, "h1", "Ann Two");
});

test("each version's link shows its own text, and the card is of the last opened", async (t) => {
  const version = (name) => linkOf(`id: castle\n${castle("One", name)}`);
  const page = await visit(browser, t, SIZES.phone, version("Mended"));
  await walk(page, "e");
  await turn(page, WON);
  for (const name of ["Older", "Mended", "Older"]) {
    await follow(page, version(name));
    await sees(page, "h1", name);
    await toMenu(page);
    await page.reload();
    await sees(page, ".world", `1 of 2 won · next: 2. ${name}`);
    assert.equal(await cards(page).count(), 1);
  }
});

test("going on with a level that has since been mended says that it is an older version", async (t) => {
  const version = (layout) => linkOf(`id: castle\n${castle("One", "Two", layout)}`, { level: 2 });
  const page = await visit(browser, t, SIZES.phone, version("@TX"));
  await walk(page, "e");
  await moves(page, 1);
  await follow(page, version("@TTX"));
  await moves(page, 0);
  await toMenu(page);
  await page.getByRole("link", { name: "Go on with Two" }).click();
  await turn(page, "older version");
  await walk(page, "e");
  await sees(page, ".ending-card", "older version");
  await toMenu(page);
  await sees(page, ".world", "0 of 2 won");
});

for (const [act, shown] of [["Play", "bare.yaml"], ["Share"], ["Rename", "renamed.yaml"]]) {
  test(`a draft with no id gets one before ${act}, which Undo leaves`, async (t) => {
    const page = await visit(browser, t, SIZES.desktop, "#edit");
    await upload(page, "Open", write("bare.yaml", `intro: Hello.\n${castle("One", "Two")}`));
    await sees(page, "h1", "bare.yaml");
    await typeWorld(page, castle("One", "Mended"));
    assert.equal(idIn(await draftOf(page)), undefined);
    page.once("dialog", (question) => question.accept("renamed"));
    await page
      .getByRole("button", { name: RegExp(`^${act}`) })
      .first()
      .click();
    if (act === "Play") {
      await page.getByRole("link", { name: "Editor" }).click();
    }
    await (act === "Share" ? press(page, "Close") : sees(page, "h1", shown));
    await sees(page, ".cm-content", "id: ");
    const id = idIn(await draftOf(page));
    assert.match(id, /^\w+-\w+$/);
    await press(page, "Undo");
    const undone = await draftOf(page);
    assert.equal(idIn(undone), id);
    // A renamed draft is opened afresh, with nothing to undo.
    assert.ok(undone.endsWith(castle("One", "Two")) || act === "Rename");
  });
}

/** A backup as an earlier release wrote it, of a draft that has a win and no id. */
async function backupWithoutId(t, yaml) {
  const page = await visit(browser, t, SIZES.desktop, linkOf(yaml));
  await walk(page, "e");
  await turn(page, WON);
  const files = Object.entries(await stored(page))
    .filter(([key]) => key.startsWith("file/"))
    .map(([key, text]) => [key.slice("file".length), text]);
  const backup = {
    treasure_backup: 1,
    files: Object.fromEntries(files),
    drafts: { "my-castle": yaml },
  };
  return [page, write("old.json", JSON.stringify(backup))];
}

for (const name of ["my-castle", "my-castle-2"]) {
  test(`a played draft with no id, restored as ${name}, keeps its players' results`, async (t) => {
    const [friend, backup] = await backupWithoutId(t, castle("One", "Two"));
    const author = await visit(browser, t, SIZES.desktop, name === "my-castle" ? "#menu" : "#edit");
    await sees(author, "h1", /Choose|my-castle/);
    await follow(author, "#menu");
    await upload(author, "Open a backup", backup);
    await sees(author, ".notice", "is merged");
    await follow(author, `#edit=${name}`);
    await typeWorld(author, castle("One", "Mended"));
    author.once("dialog", (question) => question.accept("renamed"));
    await press(author, "Rename");
    await sees(author, "h1", "renamed.yaml");
    assert.equal(idIn(await draftOf(author)), '"My Castle (my-castle.yaml)"');
    await follow(friend, await sharedLink(author));
    await sees(friend, "h1", "Mended");
    await toMenu(friend);
    await sees(friend, ".world", "1 of 2 won · next: 2. Mended");
    assert.equal(await cards(friend).count(), 1);
  });
}

test("a pack's dealt level is one map for its author and for a friend", async (t) => {
  const yaml = `id: dealt
extends: default
map: {fog: false}
player: {start_land: forest}
levels:
  - {name: One, map: {layout: "@X"}}
  - {name: Two, map: {width: 6, height: 6, shortest: 5}}
`;
  const mapOf = async (page) => {
    await page.locator(".grid > .tile").nth(35).waitFor();
    const tiles = await page.locator(".grid > .tile").allTextContents();
    return tiles.join();
  };
  const route = solution("--world", write("dealt.yaml", yaml), "--level", 2, "--seed", "1/2");
  const author = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(author, yaml);
  await draftOf(author);
  await follow(author, "#edit=my-castle&level=2");
  await sees(author, ".verdict", "Shortest route: 5 moves.");
  const drawn = await mapOf(author);
  const [whole, second] = [await sharedLink(author), await sharedLink(author, "Start at level 2")];
  await author.keyboard.press("Control+Enter");
  await moves(author, 0);
  const map = await mapOf(author);
  assert.equal(drawn, map);
  await author.getByRole("link", { name: "Editor" }).click();
  await sees(author, ".verdict", "Shortest route: 5 moves.");
  assert.equal(await mapOf(author), drawn);

  const friend = await visit(browser, t, SIZES.desktop, whole);
  await walk(friend, "e");
  await press(friend, "next level");
  await sees(friend, "h1", "Two");
  assert.equal(await mapOf(friend), map);
  await follow(friend, whole);
  assert.equal(await mapOf(friend), map);
  await walk(friend, route.slice(0, 1));
  for (const link of [whole, second]) {
    await moves(friend, 1);
    await follow(friend, link);
  }
  await walk(friend, route.slice(1));
  await turn(friend, WON);
  await toMenu(friend);
  await sees(friend, "summary", "Past games (2)");
});

for (const first of ["the tab that went on", "the other tab"]) {
  test(`a tab that came by Next level and another follow each other, from ${first}`, async (t) => {
    const page = await visit(browser, t, SIZES.desktop, "#world=glacier");
    await walk(page, solution("--world", "glacier"));
    await press(page, "next level");
    await sees(page, ".heading", "Level 2 of 12");
    const other = await page.context().newPage();
    await other.goto(page.url().replace(/#.*/, "#world=glacier&level=2"));
    await moves(other, 0);
    const tabs = first === "the other tab" ? [other, page] : [page, other];
    const route = solution("--world", "glacier", "--level", 2);
    for (const count of [1, 2]) {
      await walk(tabs[count - 1], route[count - 1]);
      await Promise.all(tabs.map((tab) => moves(tab, count)));
    }
    await toMenu(page);
    await sees(page, "summary", "Past games (2)");
  });
}

test("Undo takes back a restart, even after a reload, and is then no help", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#world=default&seed=1");
  await walk(page, "ww");
  await moves(page, 2);
  await press(page, "restart");
  await moves(page, 0);
  await page.reload();
  await press(page, "undo");
  await turn(page, "You take back the restart.");
  await moves(page, 2);
  await walk(page, "w");
  await press(page, "Details");
  assert.doesNotMatch(await page.locator("dialog").textContent(), /assisted/);
});

test("a link that ends in the middle of a date says that it is cut off", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#world=labyrinth&seed=2027-01-0");
  await sees(page, ".failure", "This link is cut off");
  await page.getByRole("link", { name: "Play that seed as it is" }).click();
  await moves(page, 0);
  await page.reload();
  await moves(page, 0);
  assert.match(await page.title(), /seed 2027-01-0 /);
});
