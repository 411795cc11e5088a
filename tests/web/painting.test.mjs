// Painting a map in the editor, and seeing it proved.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  assertAccessible,
  draftOf,
  launch,
  native,
  PAGE,
  pointAt,
  press,
  ROOT,
  SIZES,
  sees,
  solution,
  turn,
  typeWorld,
  upload,
  visit,
  walk,
  write,
} from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const ready = (page) => page.locator(".painting:not(.stale) button").first().waitFor();
const proved = (page, moves) => sees(page, ".proof", `Shortest route: ${moves} move`);
const flagsOf = async (page) => ["--world", write("painted.yaml", await draftOf(page))];

async function open(t, yaml, keys = "") {
  const page = await visit(browser, t, SIZES.desktop, `#edit${keys}`);
  await typeWorld(page, yaml);
  await ready(page);
  return page;
}

async function dab(page, land, ...cells) {
  await ready(page);
  if ((await page.getByRole("button", { name: land, exact: true }).count()) === 0) {
    await press(page, "More brushes");
  }
  await press(page, land);
  for (const cell of cells) {
    await pointAt(page, ...cell);
  }
}

/** Returns the question that was asked. */
async function removeLevel(page, answer) {
  const asked = page.waitForEvent("dialog").then(async (question) => {
    await question[answer]();
    return question.message();
  });
  await press(page, "Remove level");
  return asked;
}

for (const [size, options] of Object.entries(SIZES)) {
  test(`on a ${size}, three levels are painted, proved and sent to a friend`, async (t) => {
    const page = await visit(browser, t, options, "#edit");
    await proved(page, 8);
    await dab(page, "blue gate", [3, 2]);
    await sees(page, ".proof", "No route");
    await dab(page, "lever", [0, 2]);
    await proved(page, 8);
    await press(page, "Add level");
    await dab(page, "sentry north", [4, 2]);
    await press(page, "Add level");
    await dab(page, "start", [2, 0]);
    const flags = await flagsOf(page);
    const routes = [1, 2, 3].map((level) => solution(...flags, "--level", level));
    for (const [index, { length }] of routes.entries()) {
      await page.getByRole("button", { name: `Level ${index + 1} route: ${length}` }).waitFor();
    }
    assert.equal(new Set(routes.map(String)).size, 3);
    await assertAccessible(page);
    await press(page, "Share");
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    const friend = await visit(browser, t, SIZES.phone, link);
    for (const [index, route] of routes.entries()) {
      await sees(friend, ".heading", `Level ${index + 1} of 3`);
      await walk(friend, route);
      await turn(friend, `You are through, in ${route.length} moves`);
      await friend.keyboard.press("Enter");
    }
  });
}

test("a stroke is one undo, and changes nothing but the map", async (t) => {
  const citadel = readFileSync(`${ROOT}/data/citadel.yaml`, "utf8");
  const page = await open(t, citadel);
  await dab(page, "straw");
  const centre = async (index) => {
    const { x, y, width } = await page.locator(".grid > .tile").nth(index).boundingBox();
    return [x + width / 2, y + width / 2];
  };
  await page.mouse.move(...(await centre(15)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(18)));
  await page.mouse.up();
  const painted = citadel.replace("@.#.#\n        ....#", "@.#.#\n        ,,,,#");
  assert.equal(await draftOf(page), painted);
  await page.keyboard.press("Control+z");
  assert.equal(await draftOf(page), citadel);
  await press(page, "Redo");
  assert.equal(await draftOf(page), painted);
});

test("the keyboard paints, and rows and columns come and go at the cursor", async (t) => {
  const page = await open(t, "extends: citadel\nlevels:\n  - map:\n      layout: |\n        @.X\n");
  const rows = async () => (await draftOf(page)).split("layout: |\n")[1].trim().split(/\s+/);
  await press(page, "+ Row");
  await page.locator(".window").focus();
  for (const key of ["#", "ArrowRight", "Space", "ArrowUp", "$"]) {
    await page.keyboard.press(key);
  }
  assert.deepEqual(await rows(), ["@.X", "##.", "things:", "|", ".$.", "..."]);
  await sees(page, ".side [aria-live]", "1,0: crate on floor");
  await press(page, "+ Column");
  assert.deepEqual(await rows(), ["@..X", "###.", "things:", "|", ".$..", "...."]);
  await press(page, "− Row");
  assert.deepEqual(await rows(), ["@##.", "things:", "|", "...."]);
  await press(page, "− Column");
  await press(page, "− Row");
  assert.deepEqual(await rows(), ["@#.", "things:", "|", "..."]);
  await press(page, "+ Top");
  await press(page, "+ Left");
  assert.deepEqual((await rows()).slice(0, 2), ["..#.", ".@#."]);
});

test("a map with its ruins painted over can be painted on, even after a reload", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await dab(page, "floor", [5, 1]);
  await sees(page, ".problems", "no ruins to find");
  await page.reload();
  await sees(page, ".problems", /no ruins to find.*'stairs' is one/s);
  await dab(page, "stairs", [1, 0]);
  await proved(page, 1);
});

test("however a layout is written, its comments and its neighbours are kept", async (t) => {
  const start = "extends: default\nplayer: {start_land: forest}\n";
  const page = await open(t, start);
  for (const [before, painted] of [
    [
      'Map:\n  # above\n  Layout: # beside\n    - "@TX" # north\n    - TTT\n\n# below\nname:   Odd\n',
      'Map:\n  # above\n  Layout: # beside\n    - "@~X" # north\n    - TTT\n\n# below\nname:   Odd\n',
    ],
    [
      'map: {fog: false, layout: "@TX"} # flow\nname: x',
      'map: {fog: false, layout: ["@~X"]} # flow\nname: x',
    ],
    [
      "levels:\n- map:\n    width: 3 # wide\n    height: 1\n    layout: | # head\n      @TX\n  # last\n- name: b\n",
      "levels:\n- map:\n    # wide\n    layout: | # head\n      @~X\n  # last\n- name: b\n",
    ],
    [
      'map: &m {layout: ["@TX"]}\nlevels: [{map: *m}]\n',
      'map: {layout: ["@TX"]}\nlevels: [{map: {layout: ["@~X"]}}]\n',
    ],
  ]) {
    await typeWorld(page, start + before);
    await dab(page, "lake", [1, 0]);
    assert.equal(await draftOf(page), start + painted);
    await sees(page, ".problems", "No mistakes.");
  }
});

test("levels are added and removed, and a world's own map becomes the first", async (t) => {
  const world = 'extends: default\n# the map\nmap: {layout: ["@TX"]}\nplayer: {energy: 9} # kept\n';
  const page = await open(t, world);
  await press(page, "Add level");
  await dab(page, "ruins", [1, 0]);
  await page.getByRole("button", { name: "Level 2 route: 1" }).waitFor();
  await page.getByRole("button", { name: "Level 1 route: 2" }).click();
  assert.equal(await removeLevel(page, "dismiss"), "Remove level 1 from my-castle.yaml?");
  assert.match(await draftOf(page), /@TX/);
  await removeLevel(page, "accept");
  await proved(page, 1);
  assert.equal(
    await draftOf(page),
    "extends: default\nplayer: {energy: 9} # kept\nlevels:\n" +
      '  - map:\n      layout: ["@XX"]\n    player:\n      start_land: forest\n',
  );
  const pack = (...names) =>
    `extends: default\nlevels:\n${names.map((name) => `  # ${name}\n  - name: ${name}\n`).join("")}`;
  await typeWorld(page, pack("a", "b", "c"));
  await page.getByRole("button", { name: "Level 2 route: dealt" }).click();
  await removeLevel(page, "accept");
  assert.equal(await draftOf(page), pack("a", "c"));
  await typeWorld(page, "extends: glacier");
  await dab(page, "start", [1, 1]);
  await sees(page, ".notice", "These levels belong to the world that this one extends");
  assert.equal(await draftOf(page), "extends: glacier");
});

test("Add level, pressed at once or on a draft with a typo, erases no level", async (t) => {
  const pack = "extends: default\nlevels:\n  - name: a\n  - name: b\n";
  const page = await open(t, pack);
  await page.goto(`${PAGE}#menu`);
  await page.goto(`${PAGE}#edit`);
  await press(page, "Add level");
  assert.equal(await draftOf(page), pack.replace("a\n  -", "a\n  - {}\n  -"));
  await typeWorld(page, `${pack}nmae: typo\n`);
  await page.reload();
  await press(page, "Add level");
  await sees(page, ".notice", "It has a mistake, which must be mended first: unknown key 'nmae'");
  assert.equal(await draftOf(page), `${pack}nmae: typo\n`);
});

test("a refusal goes when the text is mended, and stays out of the next draft", async (t) => {
  const pack = "extends: default\nlevels: [{}, {}]\n";
  const page = await open(t, pack);
  const refuse = async () => {
    await typeWorld(page, pack.replace("levels", "levles"));
    await press(page, "Add level");
    await sees(page, ".notice", "unknown key 'levles'");
  };
  await refuse();
  await typeWorld(page, pack);
  assert.equal(await page.locator(".notice").count(), 0);
  await refuse();
  await press(page, "New world");
  await press(page, "quarry");
  await sees(page, "h1", "quarry");
  assert.equal(await page.locator(".notice").count(), 0);
  await press(page, "Add level");
  await sees(page, ".notice", "a world cannot have both 'week' and 'levels'");
});

test("one button deals a puzzle from the draft's rules, and keeps the drawing", async (t) => {
  const rooms = "levels:\n  - map:\n      layout: ['#######', '#@-$-.#', '#--$-.#', '#######']\n";
  const page = await open(t, `extends: sokoban\n${rooms}`);
  await press(page, "Deal a puzzle");
  await sees(page, ".cm-content", "twists: 3");
  await sees(page, ".verdict", "Shortest route");
  assert.ok((await draftOf(page)).includes(rooms));
  await press(page, "Play Ctrl+Enter");
  await sees(page, ".heading", "Level 2 of 2");
});

test("a drawing of bare walls deals a real puzzle, whose seed is kept through a game", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await press(page, "Deal a puzzle");
  await sees(page, ".cm-content", "twists: 3");
  await press(page, "Deal another");
  await sees(page, ".verdict", /Shortest route: \d\d moves/);
  await press(page, "Play Ctrl+Enter");
  await page.getByRole("link", { name: "Editor" }).click();
  assert.equal(await page.getByLabel("Seed").inputValue(), "2");
});

test("the undo button leaves the page where it is", async (t) => {
  const page = await visit(browser, t, { viewport: { width: 375, height: 553 } }, "#edit");
  const place = () => page.getByRole("button", { name: "Undo" }).boundingBox();
  await press(page, "wall");
  await page.locator(".grid .tile").nth(7).click();
  await sees(page, ".cm-content", ".#.#.X");
  const before = await place();
  await press(page, "Undo");
  await sees(page, ".cm-content", "...#.X");
  await sees(page, ".verdict", "Shortest route");
  assert.deepEqual(await place(), before);
});

test("a Sokoban file opens as a pack", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#menu");
  await upload(page, "Open a game", write("Shed.XSB", "; Shed\r\n#####\r\n#@$.#\r\n#####"));
  await walk(page, "e");
  await turn(page, "Every crate is in its place");
});

test("the start stands on the ground that it is painted on, and leaves it behind", async (t) => {
  const page = await open(t, 'extends: citadel\nlevels: [{map: {layout: ["@._$S"]}}]');
  const cells = async () => JSON.parse(native(["map", "--json", ...(await flagsOf(page))])).cells;
  const drawn = await cells();
  for (const x of [2, 1]) {
    await dab(page, "start", [x, 0]);
    assert.deepEqual(await cells(), drawn);
  }
});

test("Ctrl+Z in a box takes back what was typed there, and no edit of the draft", async (t) => {
  const page = await open(t, "extends: default");
  await page.getByLabel("Wins, in %").pressSequentially("1");
  await page.keyboard.press("Control+z");
  assert.equal(await page.getByLabel("Wins, in %").inputValue(), "75");
  assert.equal(await draftOf(page), "extends: default");
});

test("a map that is kept is the very map that was dealt", async (t) => {
  const page = await open(t, "extends: default", "&seed=4");
  for (const world of ["default", "dig", "caves", "labyrinth", "quarry", "island"]) {
    await typeWorld(page, readFileSync(`${ROOT}/data/${world}.yaml`, "utf8"));
    await ready(page);
    await press(page, "Keep this map");
    await page.locator(".palette").waitFor();
    await sees(page, ".problems", "No mistakes.");
    const dealt = (...flags) => {
      const { cells, things, start, energy } = JSON.parse(native(["map", "--json", ...flags]));
      return { cells, things, start, energy };
    };
    assert.deepEqual(dealt(...(await flagsOf(page))), dealt("--world", world, "--seed", 4), world);
  }
});

test("a route can be stepped through, and what a level does not need is named", async (t) => {
  const rows = ["@lB.X", "##r##", ",#<.#"];
  const page = await open(
    t,
    `extends: citadel\nlevels: [{map: {layout: ${JSON.stringify(rows)}}}]`,
  );
  await proved(page, 4);
  assert.equal(await page.locator(".rates").count(), 0);
  await press(page, "Step");
  await sees(page, ".proof", /Position: 1,0.*You pull the lever down/s);
  await page.getByLabel("Moves shown").fill("4");
  await sees(page, ".proof", "Position: 4,0");
  await press(page, "Back");
  await sees(page, ".proof", "Position: 3,0");
  await press(page, "What is not needed?");
  await sees(page, ".proof", "Could be floor: wall, blue gate, open red gate, straw.");
  await sees(page, ".proof", "Could go: sentry west.");
  await typeWorld(page, "extends: labyrinth");
  await proved(page, 24);
  await press(page, "What is not needed?");
  await sees(page, ".proof", "It needs every kind");
});

test("a hunt by logic is measured by its insights, and can be kept and painted", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await press(page, "New world");
  await press(page, "dunes");
  const { insights, depth } = JSON.parse(native(["solve", "--json", "--world=dunes", "--seed=1"]));
  const verdict = `No guess is needed: ${insights} insights, depth ${depth}.`;
  await sees(page, ".verdict", verdict);
  await sees(page, ".problems", "No mistakes.");
  await sees(page, "form", "raise map.insights");
  assert.doesNotMatch(await page.locator(".side").innerText(), /route|scout|puzzle/i);
  await press(page, "Keep this map");
  await page.locator(".palette").waitFor();
  await sees(page, ".verdict", verdict);
  await sees(page, ".problems", "'tower' never appears"); // Only the week dealt it.
  assert.doesNotMatch(await page.locator(".problems").innerText(), /error|size/);
  const cells = (...flags) => JSON.parse(native(["map", "--json", ...flags])).cells;
  assert.deepEqual(cells(...(await flagsOf(page))), cells("--world=dunes", "--seed=1"));
  assert.match(await draftOf(page), /^week: null$/m);
  await dab(page, "cairn");
  await sees(page, ".does", /counts (quicksand, counts ruins|ruins, counts quicksand)/);
  await dab(page, "quicksand", [0, 0]);
  await sees(page, ".does", "costs 2 energy, looks like sand");
  assert.equal(cells(...(await flagsOf(page)))[0][0], "quicksand");
  await typeWorld(page, 'extends: dunes\nweek: null\nlevels: [{map: {layout: ["@.X", "..O"]}}]');
  await page.getByRole("button", { name: /^Level 1 insights: / }).waitFor();
  await dab(page, "quicksand", [1, 1]);
  await sees(page, ".verdict", "needs a guess");
  await page.getByRole("button", { name: "Level 1 insights: a guess" }).waitFor();
});

test("a mistake on one day of the week is found", async (t) => {
  const week = "week: [{}, {}, {map: {depth: 1}}, {}, {}, {}, {}]";
  const page = await open(t, `extends: dunes\n${week}`);
  await sees(page, ".problems", /takes a depth of 2 or 3.*Wednesday/s);
});

test("a puzzle is as hard as the box asks, or is refused with the text left alone", async (t) => {
  const cookbook = readFileSync(`${ROOT}/docs/cookbook.md`, "utf8");
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await page.getByLabel("Twists").fill("2");
  await press(page, "Deal a puzzle");
  await sees(page, ".cm-content", "twists: 2");
  await press(page, "Undo");
  assert.doesNotMatch(await draftOf(page), /twists|layout[\s\S]*layout/);
  await page.getByLabel("Twists").fill("3");
  for (const [name, reason] of [
    ["pits", "a puzzle hides nothing"],
    ["chests", "a puzzle hides nothing"],
    ["gates", /only \d+ of \d+ maps reached 3 twists/],
  ]) {
    const [recipe] = RegExp(`# ${name}.yaml[^\`]*`).exec(cookbook);
    await typeWorld(page, recipe);
    await press(page, "Deal a puzzle");
    await sees(page, ".notice", reason);
    assert.equal(await draftOf(page), recipe);
  }
});

test("brushes stay in view, and say what their lands do", async (t) => {
  const page = await visit(browser, t, SIZES.desktop, "#edit");
  await dab(page, "floor", [5, 1]);
  await sees(page, ".problems", "no ruins to find");
  await sees(page, ".palette button", "stairs");
  await typeWorld(
    page,
    (await draftOf(page)).replace("lands:", "lands:\n  moss: {description: moss}"),
  );
  await sees(page, ".palette button", "moss");
  await dab(page, "lever");
  await sees(page, ".does", /gives 1 pulled.*changes blue gate/);
});

test("a map that is kept is a picture, even where the map's keys were on one line", async (t) => {
  const page = await open(t, "extends: default\nmap: {width: 4, height: 3, fog: false} # small\n");
  await press(page, "Keep this map");
  assert.match(
    await draftOf(page),
    /^map: # small\n {2}fog: false\n {2}layout: \|\n( {4}\S{4}\n){3}/m,
  );
});
