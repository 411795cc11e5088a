// Random edits of texts in many styles. The native program reads each result, and a model says what
// it must find: every level as it was, but for what was asked. No comment may be lost.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { bareEngine, launch, native, nativeLines, write } from "./harness.mjs";

const browser = await launch();
const page = await bareEngine(browser);
after(() => browser.close());

const LANDS = `lands:
  floor: {symbol: ., description: boards, weight: 2} # the floor
  bog: &wet {description: a bog, weight: 1, energy: -1}
  fen: {<<: *wet, description: a fen}
  mud: {description: mud}
  crate: {motion: pushed, symbol: $, description: a crate}
  ruins: {symbol: X, description: the way out}
`;

const STYLES = {
  block: `# heading\n${LANDS}levels:
  # about one
  - name: 007
    map:
      # above the rows
      layout: | # beside the bar
        @...
        ...X
      # under the rows
  # about two
  - name: Two # beside two
    map:
      fog: false
      layout:
        - "@..." # north
        - "...X" # south
# the end
`,
  "four spaces": `${LANDS}levels:
    -   name: One
        map:
            width: 4 # wide
            layout: |
                @...
                ...X
            # under the rows
    -   map:
            layout: "@..X"
                # deep
`,
  flow: `${LANDS}levels: [
  # about one
  {name: 007, map: {layout: ["@...", "...X"], width: 4}}, # beside one
  {name: "Two, too", map: {fog: false, layout: ["@..X"]}}
]
`,
  json: JSON.stringify(
    {
      lands: {
        floor: { symbol: ".", description: "boards", weight: 2 },
        bog: { description: "a bog", weight: 1, energy: -1 },
        fen: { description: "a fen", weight: 1, energy: -1 },
        mud: { description: "mud" },
        crate: { motion: "pushed", symbol: "$", description: "a crate" },
        ruins: { symbol: "X", description: "the way out" },
      },
      map: { layout: ["@...", "...X"] },
    },
    null,
    2,
  ),
  anchors: `${LANDS}levels:
  - &one
    name: One # first
    map: &m
      fog: false # clear
      layout: |
        @...
        ...X
  - <<: *one
    name: Two
  - name: Three
    map: *m # the same
  - *one
`,
  "no levels": `${LANDS}# about the map
map:
  # about the fog
  fog: false
  # about the rows
  layout: | # beside the bar
    @...
    ...X
  # under the rows
player: {energy: 9} # last
---
`,
};

/** Mulberry32: a number below a bound. */
function dice(seed) {
  return (bound) => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % bound;
  };
}

/** What the native program makes of each level. */
function levelsOf(text) {
  const world = ["--world", write("world.yaml", text), "--seed", 1];
  const count = nativeLines([...world, "--ui=json"])[0].levels ?? 0;
  return Array.from({ length: Math.max(count, 1) }, (_, index) => {
    const flags = count > 0 ? [...world, "--level", index + 1] : world;
    const { cells, things = [], start } = JSON.parse(native(["map", "--json", ...flags]));
    const [{ lands, fog, text: opening }] = nativeLines([...flags, "--ui=json"]);
    const energies = Object.fromEntries(Object.entries(lands).map(([k, v]) => [k, v.energy]));
    assert.equal(typeof fog, "boolean");
    return { name: opening.split(" (")[0], cells, things, start, fog, energies };
  });
}

/** Returns the new text. With a brush, the changes are those of painting one cell. */
const edit = (text, asked, brush, place) =>
  page.evaluate(
    async ([text, asked, brush, place]) => {
      const { askOnce, changesOf, edited, paint } = globalThis.treasure;
      const { signal } = new AbortController();
      let canvas;
      if (brush) {
        const deal = { world: "world.yaml", level: asked.level, seed: "1" };
        await askOnce({ "world.yaml": text }, signal, "trial", deal, ({ answer }) => {
          canvas ??= answer.canvas;
        });
        const index = canvas.lands.findIndex(({ name }) => name === brush);
        paint(canvas, index < 0 ? brush : index, place);
      }
      return edited(text, { changes: canvas ? changesOf(canvas) : [], ...asked }, signal);
    },
    [text, asked, brush, place],
  );

const commentsOf = (text) => (text.match(/# .*/g) ?? []).sort();

/** Makes one random edit, both of the text and of the model. */
async function editAtRandom(roll, text, model, hasLevels) {
  const index = roll(model.length);
  const [level, chosen] = [hasLevels ? index + 1 : 0, model[index]];
  const what = roll(8);
  if (what === 0) {
    model.splice(index + 1, 0, { ...structuredClone(chosen), name: "world" });
    return edit(text, { kind: "addLevel", level });
  }
  if (what === 1 && model.length > 1) {
    model.splice(index, 1);
    return edit(text, { kind: "removeLevel", level });
  }
  if (what === 2) {
    chosen.energies.bog = -2 - roll(2);
    const changes = [{ path: ["lands", "bog", "energy"], value: chosen.energies.bog }];
    return edit(text, { kind: "keys", level, changes });
  }
  const [x, y] = [roll(3), roll(chosen.cells.length)];
  const brush = ["start", "crate", "mud", "fen", "floor"][roll(5)];
  const isThere = (thing) => thing.x === x && thing.y === y;
  chosen.things = chosen.things.filter((thing) => !isThere(thing));
  if (brush === "start") {
    chosen.start = [x, y];
  } else if (brush !== "crate") {
    chosen.cells[y][x] = brush;
  } else if (String(chosen.start) !== String([x, y])) {
    chosen.things.push({ x, y, land: "crate" });
    chosen.things.sort((a, b) => a.y - b.y || a.x - b.x);
  }
  return edit(text, { kind: "keys", level }, brush, [x, y]);
}

for (const [style, first] of Object.entries(STYLES)) {
  test(`random edits of a text with ${style} change only what was asked`, async () => {
    for (let seed = 1; seed <= Number(process.env.SEEDS ?? 4); seed++) {
      const [roll, model] = [dice(seed), levelsOf(first)];
      let text = first;
      for (let count = 0; count < 8; count++) {
        const [before, size] = [text, model.length];
        const story = () => `seed ${seed}, from\n${before}\nto\n${text}`;
        text = await editAtRandom(roll, text, model, /levels"?:/.test(text)).catch((error) =>
          assert.fail(`${error.message}\n${story()}`),
        );
        assert.deepEqual(levelsOf(text), model, story());
        if (model.length >= size) {
          assert.deepEqual(commentsOf(text), commentsOf(before), story());
        }
        assert.ok(style !== "json" || JSON.parse(text), story());
      }
    }
  });
}

test("a text with a typo is never edited", async () => {
  for (const text of Object.values(STYLES)) {
    for (const typo of [text.replace("description", "descripton"), text.replace("{", "{{")]) {
      for (const level of [0, 1]) {
        await assert.rejects(edit(typo, { kind: "addLevel", level }), /The text is left as it is/);
      }
    }
  }
});

test("every kind of edit is refused for the true reason", async () => {
  const changes = [{ path: ["map", "fog"], value: false }];
  for (const [text, reason] of [
    [STYLES.block.replace("levels", "levles"), /mended first: unknown key 'levles'/],
    ["extends: glacier\n", /These levels belong to the world that this one extends/],
  ]) {
    for (const kind of ["addLevel", "removeLevel", "keys"]) {
      for (const level of [0, 2]) {
        await assert.rejects(edit(text, { kind, level, changes }), reason);
      }
    }
  }
});

test("a level's comments go with it, when it is made and when it is removed", async () => {
  const pack = await edit(STYLES["no levels"], { kind: "addLevel", level: 0 });
  const [world, levels] = pack.split("levels:");
  assert.deepEqual(commentsOf(levels), [
    "# about the rows",
    "# beside the bar",
    "# under the rows",
  ]);
  const rest = await edit(pack, { kind: "removeLevel", level: 1 });
  assert.deepEqual(commentsOf(rest), commentsOf(world));
});

test("a tuned land does not reach one that merges it", async () => {
  const changes = [{ path: ["lands", "bog", "weight"], value: 0.5 }];
  assert.equal(
    await edit(STYLES["no levels"], { kind: "keys", level: 0, changes }),
    STYLES["no levels"].replace("weight: 1", "weight: 0.5").replace("a fen}", "a fen, weight: 1}"),
  );
});

test("painting writes the symbol that it relies on", async () => {
  const painted = await edit(STYLES["no levels"], { kind: "keys", level: 0 }, "mud", [1, 0]);
  const mined = painted.replace("  mud:", "  mine: {type: hazard, description: a mine}\n  mud:");
  assert.equal(levelsOf(mined)[0].cells[0][1], "mud");
});

test("a text that only the loader can read is painted, or the true reason is given", async () => {
  const text = `intro: "one\ntwo"\n${STYLES.block}`;
  const result = await edit(text, { kind: "keys", level: 1 }, "mud", [1, 0]).catch(String);
  assert.match(result, /@m\.\.|The editor cannot read all of it: .* at line \d/);
});

test("the rough figures of a trial, at which it may be stopped, have no verdict", async () => {
  const verdicts = await page.evaluate(async () => {
    const heard = [];
    const hear = ({ answer }) => answer.rates && heard.push(answer.rates.verdict);
    const files = { "w.yaml": "extends: default\nmap: {width: 3, height: 3}" };
    const deal = { world: "w.yaml", level: 0, seed: "1" };
    hear(
      await globalThis.treasure.askOnce(files, new AbortController().signal, "trial", deal, hear),
    );
    return heard;
  });
  assert.deepEqual(verdicts, [null, "too easy"]);
});
