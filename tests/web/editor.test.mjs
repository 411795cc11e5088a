// Modding on the page, and handing the result to a friend.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertAccessible,
  downloaded,
  draftOf,
  launch,
  more,
  native,
  PAGE,
  packed,
  pointAt,
  press,
  ROOT,
  SIZES,
  sees,
  toMenu,
  typeWorld,
  upload,
  visit,
  walk,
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

const shown = async (page) => [
  await page.locator("main .heading").innerText(),
  await page.locator(".turn").innerText(),
  await page.locator(".grid").innerHTML(),
];

async function chooseDraft(page, name) {
  await press(page, "Drafts");
  await page.getByRole("link", { name }).click();
}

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
      await page.getByRole("button", { name: "Level 2 route: dealt" }).click();
      await page.getByLabel("Seed").fill("a&b #1");
      await page.getByRole("button", { name: "Level 1 route: 2" }).click();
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
        await sees(player, ".heading", "Level 2 of");
        assert.match(await player.title(), /seed a&b #1/);
        await player.keyboard.press("ArrowUp");
        await sees(player, ".banner", "Moves: 1");
        await player.reload();
        await sees(player, ".banner", "Moves: 1");
        games.push(await shown(player));
        await assertInert(player);
      }
      assert.deepEqual(games, [games[0], games[0], games[0]]);
      const friend = await friends[1];
      await toMenu(friend);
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
  await press(page, "New world");
  await page.getByText("A patrol").click();
  await sees(page, ".recipe[open]", "A guard's heading is which land it is");
  await assertAccessible(page);
  const count = await page.locator(".recipe button").count();
  const worlds = await page.locator("dialog h3 + .tools button").allTextContents();
  assert.equal(count, cookbook.match(/```yaml/g).length);
  assert.deepEqual(worlds, native(["worlds"]).match(/^[a-z-]+(?= )/gm));
  for (let index = 0; index < count + worlds.length; index++) {
    const before = await page.title();
    await page
      .locator(".recipe button, dialog h3 + .tools button")
      .nth(index)
      .dispatchEvent("click");
    await page.waitForFunction((old) => ![old, "Treasure"].includes(document.title), before);
    await sees(page, ".problems", "No mistakes.");
    await page.locator(".grid .tile").first().waitFor();
    await press(page, "New world");
  }
});

async function tune(page, bot, target) {
  await page.getByLabel("Wins, in %").fill(String(target));
  await page.getByRole("combobox", { name: "Bot" }).selectOption(bot);
  await press(page, "Tune");
}

test("tuning changes a level of the draft itself, as one undo", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit&level=2");
  const pack =
    'extends: default # mine\nlevels:\n  - map: {layout: ["@TX"]}\n  - name: Wild # too\n';
  await typeWorld(page, pack);
  await page.getByRole("button", { name: "Level 1 route: 2" }).click();
  await sees(page, "form", "A drawn map is the same in every game");
  await page.getByRole("button", { name: "Level 2 route: dealt" }).click();
  await tune(page, "greedy", 60);
  await sees(page, "form", "Tuned: greedy wins");
  await sees(page, ".rates li", /greedy(5[789]|6[012])\./);
  assert.ok((await draftOf(page)).startsWith(`${pack}    `));
  await press(page, "Undo");
  assert.equal(await draftOf(page), pack);
});

test("a tuning that changes nothing offers no undo", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: default\n");
  await tune(page, "greedy", 60);
  await sees(page, "form", "Undo takes that back");
  const tuned = await draftOf(page);
  await press(page, "Tune");
  await sees(page, "form", "with no change");
  assert.doesNotMatch(await page.locator("form").innerText(), /Undo/);
  assert.equal(await draftOf(page), tuned);
});

test("tuning says why it failed, in the page's terms", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: dig");
  await tune(page, "scout", 75);
  await sees(page, "form", /75% was not reached.*Try casual, since the scout wins a fair world/);
  assert.doesNotMatch(await page.locator("form").innerText(), /--/);
  await typeWorld(page, "extends: default\nintro: a #b\nplayer: {enrgy: 3}");
  await press(page, "Tune");
  await sees(page, "form", "unknown key 'enrgy'");
});

test("tuning never changes a text that has moved on, and lasts through a game", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: default\n");
  await page.getByLabel("Wins, in %").fill("60");
  await page.locator(".cm-content").focus();
  const begin = (then) =>
    page.evaluate((script) => {
      document.querySelector("form").requestSubmit();
      script === "type"
        ? document.execCommand("insertText", false, "# more")
        : location.assign("#menu");
    }, then);
  await begin("type");
  await sees(page, "form", "The text has changed since the tuning began");
  assert.equal(await draftOf(page), "extends: default\n# more");
  await begin("leave");
  await sees(page, ".notice", "The tuning of my-castle.yaml has ended");
  await page.getByRole("link", { name: "Make your own" }).click();
  await sees(page, "form", "Tuned: scout wins");
  assert.match(await draftOf(page), /energy: \d|weight: \d/);
});

test("slow work can be stopped and run again, and leaves no stale figure", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: default");
  await sees(page, ".rates", "scout");
  await typeWorld(page, "extends: default\nnme: x");
  await sees(page, ".problems", "unknown key");
  await typeWorld(page, "extends: vault\nmap: {width: 1000, height: 1000}");
  await press(page, "Tune");
  await press(page, "Stop tuning");
  await press(page, "Stop");
  await sees(page, "section", "Stopped.");
  assert.doesNotMatch(await page.locator(".editor").innerText(), /unknown key|\d%/);
  await Promise.all(
    page.workers().map((worker) => new Promise((done) => worker.once("close", done))),
  );
  assert.equal(page.workers().length, 0);
  await press(page, "Run again");
  await sees(page, "section", "Working…");
});

test("the keys do what they do in other editors, and a mark is on its line", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, 'extends: default\nintro: "a\u2028 b"\nplayer:\n');
  await page.keyboard.press("Tab");
  await page.keyboard.insertText("enrgy: 3\nname: x");
  await sees(page, ".problems button", "Line 4");
  await sees(page, ".cm-lintRange-error", /^enrgy/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(".cm-content:focus").count(), 0);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.keyboard.press("Control+s"),
  ]);
  assert.match(readFileSync(await file.path(), "utf8"), /player:\n {2}enrgy: 3/);
});

test("keys, types, motions, lands and items are completed and explained", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  const start =
    "extends: citadel\nitems: {rope: {start: 1}}\nlevels:\n  - lands:\n      bat:\n        ";
  await typeWorld(page, "extends: citadel");
  await sees(page, ".proof", "Shortest route");
  for (const [typed, offered, explained] of [
    ["mot", ["motion"], "Makes the land a thing"],
    ["motion: fl", ["flee"], "straight away from the player"],
    ["type: haz", ["hazard"], "Loses the game"],
    ["keeps_to: [floor, stra", ["straw"]],
    ["when: {lacks: pul", ["pulled"]],
    ["gives: {ro", ["rope"]],
    ["type: coun", ["counter"]],
    ["counts", ["counts"], "The ground that a counter counts"],
    ["counts: [floor, stra", ["straw"]],
    ["are", ["area"], "Where a counter counts"],
    ["area: [row, col", ["column"], "column"],
    ["fro", ["from"], "The centre of a counter's area"],
    ["from: tre", ["treasure"], "treasure"],
    ["\n    map:\n      winnable: lo", ["logic"], /logic|guess/],
    ["\n    map:\n      ins", ["insights"], "clues must be put together"],
    ["\n    map:\n      dep", ["depth"], "the most clues"],
  ]) {
    await typeWorld(page, start + typed.slice(0, -1));
    await page.keyboard.type(typed.at(-1));
    await sees(page, ".cm-tooltip-autocomplete li", offered[0]);
    assert.equal(await page.locator(".cm-completionLabel").first().innerText(), offered[0]);
    if (explained) {
      await page.waitForTimeout(100); // The list takes no keys for a moment after it opens.
      await page.keyboard.press("ArrowDown");
      await sees(page, ".cm-completionInfo", explained);
    }
    await page.keyboard.press("Escape");
  }
  await typeWorld(page, "extends: default\nmap: {shortest: 8}");
  await sees(page, ".meaning", "shortest: Deal puzzles");
  await page.locator(".cm-line").getByText("extends").hover();
  await sees(page, ".explanation", "extends: The world that this one changes");
});

test("an address that names nothing says so, and one with a full stop after it opens", async (t) => {
  const page = await visit(browser, t, SIZES.desktop);
  const link = packed({ name: "w", yaml: "extends: default", seed: "7", level: 0 });
  for (const [fragment, selector, words] of [
    ["#edit=nosuch", ".failure", "a draft that is not in this browser"],
    ["#pac", ".failure", "may have been cut off"],
    ["#world=", ".failure", "This link is cut off"],
    ["#world=glac", ".failure", /no world called 'glac'.*glacier/s],
    ["#daily=quary", ".failure", "did you mean 'quarry'"],
    [`#pack=${link}.`, "dialog", /seed 7\n/],
    ["#world=default&seed=5).", "dialog", /seed 5\n/],
    ["#world=glacier&level=3.", ".heading", "Level 3 of"],
    ["#world=default&seed=Mr.", "dialog", /seed Mr\.\n/],
  ]) {
    await page.goto(PAGE + fragment);
    if (selector === "dialog") {
      await press(page, "More");
    }
    await sees(page, selector, words);
    await page.goto(`${PAGE}#menu`);
  }
});

test("a file goes where it belongs, whichever button opens it", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: default\nname: Sent");
  await press(page, "Share");
  const exported = await downloaded(page, "Download the page");
  await page.goto(`${PAGE}#world=default&seed=1`);
  await walk(page, "n");
  await sees(page, ".banner", "Moves: 1");
  await press(page, "More");
  const record = await downloaded(page, "Download");
  const other = await visit(browser, t, SIZES.desktop);
  for (const [screen, name] of [
    ["#edit", "Open"],
    ["#menu", "Open a game"],
    ["#menu", "Open a backup"],
  ]) {
    for (const [path, selector, words] of [
      [exported.path, ".cm-content", "name: Sent"],
      [`${ROOT}/data/caves.yaml`, "h1", "caves.yaml"],
      [record.path, ".banner", "Moves: 1"],
      [write("other.html", "<html><script>1</script>"), ".notice", "holds no world"],
    ]) {
      await other.goto("about:blank");
      await other.goto(PAGE + screen);
      await upload(other, name, path);
      await sees(other, selector, words);
    }
  }
});

test("a file opens as the terminal reads it, beside the draft of the same name", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: dig");
  const text = "extends: default\nname: Château\n";
  await upload(page, "Open", write("my-castle.yaml", `\ufeff${text.replaceAll("\n", "\r\n")}`));
  await sees(page, ".cm-content", "Château");
  assert.equal((await downloaded(page, "Download")).text, text);
  await upload(page, "Open", write("old.yaml", Buffer.from(text, "latin1")));
  await sees(page, ".notice", "save it as UTF-8");
  await upload(page, "Open", write("huge.yaml", Buffer.alloc(17 << 20, " ")));
  await sees(page, ".notice", "too large");
  await chooseDraft(page, "my-castle.yaml");
  await sees(page, ".cm-content", "extends: dig");
});

test("a world with a mistake is neither played nor shared", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  for (const act of [() => page.keyboard.press("Control+Enter"), () => press(page, "Share")]) {
    await typeWorld(page, "extends: default\nplayer: {enrgy: 4}\nname: Mine\n");
    await act();
    await sees(page, ".notice", "Mend the mistakes first.");
    await sees(page, ".cm-activeLine", "enrgy");
    assert.equal(await page.locator("dialog").count(), 0);
  }
});

test("playing and coming back keeps the cursor and undo, and a draft can be renamed", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: default\nname: Heist");
  await page.keyboard.press("Control+Enter");
  await page.keyboard.press("."); // too early for the game, and not for the text
  await sees(page, ".game h1", "Heist");
  await page.keyboard.press("Control+Enter");
  await page.locator(".cm-content:focus").waitFor();
  await page.keyboard.type("s");
  await sees(page, ".cm-content", "name: Heists");
  const played = (await draftOf(page)).replace(/s$/, "");
  for (const keys of ["Control+z", "Control+z", "Control+y"]) {
    await page.keyboard.press(keys);
  }
  assert.equal(await draftOf(page), played);
  await page.keyboard.press("Control+z");
  page.once("dialog", (question) => question.accept("My heist"));
  await press(page, "Rename");
  await sees(page, "h1", "My-heist.yaml");
  const { text } = await downloaded(page, "Download");
  const first = readFileSync(`${ROOT}/src/web/editor/first.yaml`, "utf8");
  assert.equal(text.replace(/^id: .*\n/m, ""), first);
  await press(page, "Drafts");
  assert.equal(await page.locator(".drafts").innerText(), "My-heist.yaml");
});

test("a stranger's world never replaces a draft", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: dig");
  await page.goto(
    `${PAGE}#pack=${packed({ name: "../my-castle", yaml: MINE, seed: "1", level: 0 })}`,
  );
  await more(page, "Edit this world");
  await sees(page, ".cm-content", "<b>bog");
  await sees(page, ".problems", "No mistakes.");
  await assertInert(page);
  await chooseDraft(page, "my-castle.yaml");
  await sees(page, ".cm-content", /^extends: dig$/);
});

test("a link that is cut off, too long or not a world says so", async (t) => {
  const page = await visit(browser, t, SIZES.desktop);
  const link = (yaml) => packed({ name: "w", yaml, seed: "1", level: 0 });
  const whole = link(MINE);
  const noise = `extends: default\n# ${createHash("shake256", { outputLength: 20_000 }).digest("hex")}`;
  for (const [pack, cause] of [
    ...[0, 1, 30, whole.length - 9, whole.length - 1].map((end) => [
      whole.slice(0, end),
      "cut off",
    ]),
    [packed({ yaml: 7 }), "damaged"],
    [link(noise), "too long"],
    [link(`extends: default\n#${"a".repeat(5_000_000)}`), "the limit is 1100000"],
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

test("an exported page carries the licence of every library in it", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#edit");
  await press(page, "Share");
  const { path } = await downloaded(page, "Download the page");
  const friend = await visit(browser, t, SIZES.phone, `${pathToFileURL(path).href}#menu`);
  await press(friend, /their licences/);
  const notices = await friend.locator("dialog p").textContent();
  const { packages } = JSON.parse(readFileSync(`${ROOT}/src/web/package-lock.json`, "utf8"));
  const bundled = Object.keys(packages).filter((name) => name && !packages[name].dev);
  for (const name of [...bundled, "libyaml", "jansson", "utf8proc", "wasi-libc"]) {
    const notice = notices.split(`== ${name.replace("node_modules/", "")} ==`)[1];
    assert.match(notice?.split("\n== ")[0] ?? "", /copyright/i, name);
  }
});

test("Enter begins a line after a whole word, and indents under a key", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await typeWorld(page, "extends: default\nlands:\n  ");
  await page.keyboard.type("swamp:\ntype: lake", { delay: 20 });
  await sees(page, ".cm-tooltip-autocomplete li", "lake");
  await page.keyboard.type("\ncount: 2", { delay: 20 });
  assert.equal(
    await draftOf(page),
    "extends: default\nlands:\n  swamp:\n    type: lake\n    count: 2",
  );
});

test("Enter after a comment keeps the indent", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  for (const [text, indent] of [
    ["lands:\n  wall: { icon: 🧱 } # Try 🌲.", 2],
    ["lands:\n  bog: # wet", 4],
    ["lands:\n  bog:\n    weight: 2 # as in:", 4],
    ["levels:\n  - name: a # first", 4],
    ["levels:\n  - {name: a} # first", 2],
    ["map:\n  # alone", 2],
  ]) {
    await typeWorld(page, text);
    await page.keyboard.press("Enter");
    assert.equal(await draftOf(page), `${text}\n${" ".repeat(indent)}`);
  }
});

test("on a phone, every file button and the reason for not playing are in view", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#edit");
  const assertInView = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    const { viewport } = SIZES.phone;
    assert.ok(x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height);
  };
  await sees(page, ".proof", "Shortest route");
  for (const each of await page.locator(".files button").all()) {
    await assertInView(each);
  }
  await typeWorld(page, `extends: default\n${"\n".repeat(40)}nme: x`);
  await page.getByRole("button", { name: /^Play/ }).click();
  await sees(page, ".notice", "unknown key 'nme'");
  await page.waitForTimeout(200); // The text scrolls to the mistake in a later frame.
  await assertInView(page.locator(".notice"));
  await assertInView(page.locator(".cm-activeLine"));
});

test("the editor comes back on the level that was played, or that it was left on", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  const level = '  - map: {layout: ["@XT"]}\n';
  const isOnThird = () => sees(page, ".levels-row [aria-pressed=true]", "Level 3");
  await typeWorld(page, `extends: default\nlevels:\n${level.repeat(3)}`);
  await page.getByRole("button", { name: "Level 3 route: 1" }).waitFor();
  await press(page, "Play Ctrl+Enter");
  for (const next of [2, 3]) {
    await walk(page, "e");
    await press(page, "next level");
    await sees(page, ".heading", `Level ${next} of 3`);
  }
  await page.getByRole("link", { name: "Editor" }).click();
  await isOnThird();
  await page.goto(`${PAGE}#menu`);
  await page.getByRole("link", { name: "Make your own" }).click();
  await isOnThird();
});

test("the tutorial is one press away", async (t) => {
  const page = await visit(browser, t, SIZES.phone, "#edit");
  await press(page, "Tutorial");
  await sees(page, "dialog h3", "A new land in five minutes");
  await sees(page, "dialog pre", "# marsh.yaml");
  await assertAccessible(page);
});
