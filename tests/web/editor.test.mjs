// Modding on the page, and handing the result to a friend.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import {
  assertAccessible,
  downloaded,
  launch,
  native,
  PAGE,
  pointAt,
  press,
  ROOT,
  SIZES,
  sees,
  typeWorld,
  upload,
  visit,
  write,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const MARKUP = '</script><img src="x" onerror="alert(1)"><!--<script>';
const MINE = `extends: default
name: '${MARKUP}'
intro: '${MARKUP} é🌲'
map: {width: 7, height: 5}
lands:
  '<b>bog': {description: '${MARKUP}', outcome: '${MARKUP}', weight: 2, icon: "<"}
levels:
  - map: {layout: ["@TX"], width: 3, height: 1}
  - {}
`;

const packed = (parcel) => gzipSync(JSON.stringify(parcel)).toString("base64url");
const shown = async (page) => [
  await page.locator("main .heading").innerText(),
  await page.locator(".turn").innerText(),
  await page.locator(".grid").innerHTML(),
];

async function assertInert(page) {
  assert.equal(await page.locator("img, script").count(), 1);
}

for (const [size, options] of Object.entries(SIZES)) {
  describe(`on a ${size}`, () => {
    test("the editor marks a mistake, and shows the map and rates once it is mended", async (t) => {
      const page = await visit(browser, t, options, "#edit");
      await typeWorld(page, 'extends: default\nplayer: {start_land: "🌲", enrgy: 3}\n');
      await sees(page, ".problems", "did you mean 'energy'");
      await sees(page, ".problems button", "Line 2");
      await sees(page, ".cm-lintRange-error", /^enrgy/);
      await assertAccessible(page);
      const mended = "extends: default\nmap: {width: 6, height: 4}\nplayer: {energy: 3}\n";
      await typeWorld(page, mended);
      await page.reload();
      const theirs = JSON.parse(
        native(["simulate", "--json", "--world", write("mended.yaml", mended)]),
      );
      await sees(page, "section", `Wins in ${theirs.games} games`);
      await sees(
        page,
        ".rates li",
        `random${((100 * theirs.bots[0].won) / theirs.games).toFixed(1)}%`,
      );
      await sees(page, ".verdict", theirs.verdict);
      await sees(page, ".problems", "No mistakes.");
      assert.equal(await page.locator(".grid .tile:not(.fog)").count(), 24);
      await assertAccessible(page);
      assert.equal((await downloaded(page, "Download")).text, mended);
      await page.keyboard.press("Control+Enter");
      await sees(page, ".banner", "Energy: 3 ");
      await page.keyboard.press("Control+Enter");
      await sees(page, ".cm-content", "energy: 3");
    });

    test("a link and an exported page play as in the editor, and markup stays text", async (t) => {
      const page = await visit(browser, t, options, "#edit");
      await typeWorld(page, MINE);
      await page.getByLabel("Seed").fill("a&b #1");
      await press(page, "Share");
      const link = await page.getByLabel("Link", { exact: true }).inputValue();
      await assertAccessible(page);
      const exported = await downloaded(page, "Download the page");
      assert.ok(!exported.text.includes('onerror="alert'));
      await press(page, "Close");
      await page.getByRole("button", { name: /^Play/ }).click();
      const friends = [link, pathToFileURL(exported.path).href].map((url) =>
        visit(browser, t, options, url),
      );
      const games = [];
      for (const player of [page, ...(await Promise.all(friends))]) {
        await sees(player, ".news", `${MARKUP} é🌲`);
        await pointAt(player, 1, 0);
        await sees(player, ".banner", "Moves: 1");
        await pointAt(player, 2, 0);
        await press(player, "next level");
        await sees(player, ".heading", "seed a&b #1");
        await player.keyboard.press("ArrowUp");
        await sees(player, ".banner", "Moves: 1");
        await player.reload();
        await sees(player, ".banner", "Moves: 1");
        games.push(await shown(player));
        await assertInert(player);
      }
      assert.deepEqual(games, [games[0], games[0], games[0]]);
      const friend = await friends[1];
      await friend.getByRole("link", { name: "Play" }).click();
      await sees(friend, ".card", MARKUP);
      await assertInert(friend);
      await friend.goto("about:blank");
      await friend.goto(pathToFileURL(exported.path).href);
      await sees(friend, ".heading", "Level 2 of 2");
    });
  });
}

test("every recipe and shipped world is a start with no mistakes", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  const cookbook = readFileSync(`${ROOT}/docs/cookbook.md`, "utf8");
  await page.locator(".cm-content").waitFor();
  const recipes = await page.locator("optgroup[label*=recipe] option").allTextContents();
  const worlds = await page.locator("optgroup[label*=shipped] option").allTextContents();
  assert.equal(recipes.length, cookbook.match(/```yaml/g).length);
  assert.deepEqual(worlds, native(["worlds"]).match(/^[a-z-]+(?= )/gm));
  for (const label of [...recipes, ...worlds]) {
    const before = await page.title();
    await page.getByLabel("New world").selectOption({ label });
    await page.waitForFunction((old) => ![old, "Treasure"].includes(document.title), before);
    await sees(page, ".problems", "No mistakes.");
    await page.locator(".grid .tile").first().waitFor();
  }
});

test("tuning makes a new draft, and can be stopped", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await page.getByLabel("Wins, in %").fill("60");
  await page.getByRole("combobox", { name: "Bot" }).selectOption("greedy");
  await press(page, "Tune");
  await sees(page, ".cm-content", "Tuned for 60%. The greedy bot wins");
  await sees(page, ".notice", "What it changes: ");
  await sees(page, ".rates li", /greedy(5[789]|6[012])\./);
  assert.deepEqual(await page.locator("optgroup[label*=drafts] option").allTextContents(), [
    "my-default.yaml",
    "my-default-tuned.yaml",
  ]);
  await typeWorld(page, "extends: dig");
  await press(page, "Tune");
  await sees(page, "form", "75% is out of reach");

  await typeWorld(page, "extends: vault\nmap: {width: 1000, height: 1000}");
  await press(page, "Tune");
  await press(page, "Stop tuning");
  await press(page, "Stop");
  await sees(page, "section", "Stopped.");
  await Promise.all(
    page.workers().map((worker) => new Promise((done) => worker.once("close", done))),
  );
  assert.equal(page.workers().length, 0);
});

test("a file opens as the terminal reads it, beside the draft of the same name", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: dig");
  for (const encoding of ["utf16le", "latin1"]) {
    const text = `extends: default\nname: Château ${encoding}\n`;
    await upload(
      page,
      "Open",
      write("my-default.yaml", Buffer.from(text.replaceAll("\n", "\r\n"), encoding)),
    );
    await sees(page, ".cm-content", `Château ${encoding}`);
    assert.equal((await downloaded(page, "Download")).text, text);
  }
  await sees(page, ".notice", "reading it as Windows-1252");
  await upload(page, "Open", write("huge.yaml", Buffer.alloc(17 << 20, " ")));
  await sees(page, ".notice", "too large");
  await page.getByLabel("Choose a draft").selectOption("my-default.yaml");
  await sees(page, ".cm-content", "extends: dig");
  assert.equal(await page.getByText("Windows-1252").count(), 0);
});

test("a world with a mistake is neither played nor shared", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  for (const act of [() => page.keyboard.press("Control+Enter"), () => press(page, "Share")]) {
    await typeWorld(page, "extends: default\nplayer: {enrgy: 4}\nname: Mine\n");
    await act();
    await sees(page, ".bar", "Mend the mistakes first.");
    await sees(page, ".cm-activeLine", "enrgy");
    assert.equal(await page.locator("dialog").count(), 0);
  }
});

test("playing and coming back keeps the cursor and undo, and a draft can be renamed", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: default\nname: Heist");
  await page.keyboard.press("Control+Enter");
  await page.keyboard.press("."); // too early for the game, and not for the text
  await sees(page, "h1", "Heist, seed");
  await page.keyboard.press("Control+Enter");
  await page.locator(".cm-content:focus").waitFor();
  await page.keyboard.type("s");
  await sees(page, ".cm-content", "name: Heists");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  page.once("dialog", (question) => question.accept("My heist"));
  await press(page, "Rename");
  await sees(page, "select", "My-heist.yaml");
  const { text } = await downloaded(page, "Download");
  assert.equal(text, readFileSync(`${ROOT}/data/default.yaml`, "utf8"));
  assert.doesNotMatch(await page.getByLabel("Choose a draft").innerText(), /my-default/);
});

test("a stranger's world never replaces a draft", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: dig");
  await page.goto(
    `${PAGE}#pack=${packed({ name: "../my-default", yaml: MINE, seed: "1", level: 0 })}`,
  );
  await press(page, "Edit this world");
  await sees(page, ".cm-content", "<b>bog");
  await sees(page, ".problems", "No mistakes.");
  await assertInert(page);
  await page.getByLabel("Choose a draft").selectOption("my-default.yaml");
  await sees(page, ".cm-content", /^extends: dig$/);
});

test("a link that is cut off, too long or not a world says so", async (t) => {
  const page = await visit(browser, t, SIZES.desktop);
  const link = (yaml) => packed({ name: "w", yaml, seed: "1", level: 0 });
  const whole = link(MINE);
  const noise = `extends: default\n# ${randomBytes(20_000).toString("hex")}`;
  for (const [pack, cause] of [
    ...[0, 1, 30, whole.length - 9, whole.length - 1].map((end) => [
      whole.slice(0, end),
      "cut off",
    ]),
    [packed({ yaml: 7 }), "damaged"],
    [link(noise), "too long"],
    [link(`<img src=x>: ${MARKUP}`), "<img src=x>"],
  ]) {
    await page.goto(`${PAGE}#pack=${pack}`);
    await sees(page, ".failure", cause);
    await assertInert(page);
    await page.goto(`${PAGE}#menu`);
  }
  await page.goto(`${PAGE}#edit`);
  await typeWorld(page, noise);
  await press(page, "Share");
  await sees(page, "dialog", "too large for a link");
  const { path } = await downloaded(page, "Download the page");
  await sees(
    await visit(browser, t, SIZES.phone, pathToFileURL(path).href),
    ".banner",
    "Energy: 5 ",
  );
});
