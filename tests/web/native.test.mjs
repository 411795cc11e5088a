// The WebAssembly gives the maps, games and figures of the native program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { after, describe, test } from "node:test";
import { bareEngine, launch, native, nativeLines, PAGE, ROOT, write } from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const page = await bareEngine(browser);
const WORLDS = native(["worlds"]).match(/^[a-z-]+(?= )/gm);

/** Asks each request of one new engine, and returns the answers. */
const ask = (files, requests) =>
  page.evaluate(
    async ([files, requests]) => {
      const engine = new treasure.Engine(files, new AbortController().signal);
      const replies = await Promise.all(requests.map((request) => engine.ask(...request)));
      engine.stop();
      return replies.map(({ answer, problems }) => answer ?? problems);
    },
    [files, requests],
  );

/** The flags of every map that tools/catalogue prints, with the ones that it only sums. */
function catalogue() {
  const log = write("calls", "");
  const logger = write("logger.sh", `echo "$*" >>${log}; echo '"energy]]'`);
  execFileSync(`${ROOT}/tools/catalogue`, ["sh", logger]);
  const calls = readFileSync(log, "utf8").trim().split("\n");
  return calls.map((call) => call.replace(" --json", "").split(" ").slice(3));
}

test("the page is one file of less than 2.4 MB", () => {
  assert.ok(statSync(new URL(PAGE)).size < 2_400_000);
});

test("every map of the catalogue is the same", async () => {
  const calls = catalogue();
  assert.ok(calls.length >= 299);
  for (const flags of calls) {
    const flag = (name) => flags.find((_, index) => flags[index - 1] === `--${name}`);
    const [world, size, energy] = [
      flag("world"),
      flag("size")?.split("x"),
      flag("set")?.split("=")[1],
    ];
    const changes = { extends: world };
    Object.assign(
      changes,
      size && { map: { width: +size[0], height: +size[1] } },
      energy && { player: { energy: +energy } },
    );
    const files = { "changed.yaml": JSON.stringify(changes) };
    for (const name of ["harsh", "classic", "crumble", "lively"]) {
      files[`tests/worlds/${name}.yaml`] = readFileSync(
        `${ROOT}/tests/worlds/${name}.yaml`,
        "utf8",
      );
    }
    const deal = {
      world: size || energy ? "changed.yaml" : world, // A world that extends another has no week.
      seed: flag("seed"),
      level: Number(flag("level") ?? 0),
    };
    const [scene, record] = await ask(files, [
      ["deal", deal],
      ["record", {}],
    ]);
    const rows = [...record.split("\nmap:\n")[1].matchAll(/^ {2}- (".*")$/gm)].map(([, row]) =>
      JSON.parse(row),
    );
    const things = rows.splice(record.includes("\nthings:\n") ? rows.length / 2 : rows.length);
    const { cells, things: lying = [] } = /\n {6}(when|motion):/.test(record)
      ? JSON.parse(native(["map", "--json", ...flags]))
      : {};
    if (cells) {
      const symbolOf = (land) =>
        record.match(new RegExp(`\\n {4}"${land}":\\n.*?symbol: (".*?")\\n`, "s"))[1];
      const draw = (lands) =>
        lands.map((land) => (land ? JSON.parse(symbolOf(land)) : ".")).join("");
      const at = (x, y) => lying.find((thing) => thing.x === x && thing.y === y)?.land;
      assert.deepEqual(
        [rows, things],
        [
          cells.map(draw),
          lying.length > 0 ? cells.map((row, y) => draw(row.map((_, x) => at(x, y)))) : [],
        ],
        flags.join(" "),
      );
      continue;
    }
    const [x, y] = scene.picture.player;
    rows[y] = `${rows[y].slice(0, x)}@${rows[y].slice(x + 1)}`;
    assert.equal(rows.join("\n"), native(["map", ...flags]).split("\n\n")[1], flags.join(" "));
  }
});

const passage = (story, name) => story.find(({ part }) => part === name);

describe("whole games are the same, turn by turn and as records", () => {
  for (const world of WORLDS) {
    test(world, async () => {
      for (const seed of ["1", "2", "château"]) {
        const flags = ["--world", world, "--seed", seed];
        const { route } = JSON.parse(native(["solve", "--json", ...flags]));
        const steps = Array.isArray(route) ? route : route.split(/ ?/);
        const lines = [
          "hint",
          "n",
          "undo",
          "e",
          "undo",
          ...steps.flatMap((step) => ["hint", step]),
        ];
        const saved = `${write("saved", "")}-${world}-${seed}.yaml`;
        const [, ...turns] = nativeLines(
          [...flags, "--ui", "json", "--save", saved],
          lines.join("\n"),
        );
        const orders = lines.map((line) => ["command", { line }]);
        const [, ...scenes] = await ask({}, [["deal", { world, seed }], ...orders, ["record", {}]]);
        const timeless = (record) => record.replace(/^started: .*$/m, "");
        assert.equal(timeless(scenes.pop()), timeless(readFileSync(saved, "utf8")));
        for (const [index, { story, picture, words, hunt }] of scenes.entries()) {
          const { text, x, y } = turns[index];
          const changed =
            lines[index] !== "hint" &&
            turns[index].event !== "blocked" &&
            turns[index].event !== "error";
          const parts = ["news", "sights", "stirs", ...(changed ? ["warnings", "ending"] : [])];
          const told = parts
            .map((part) => words[part] ?? passage(story, part).text)
            .filter(Boolean);
          assert.deepEqual(picture.player, [x, y]);
          if (hunt === "logic" && lines[index] === "hint") {
            // The page's hint points at the board, where the terminal's names cells.
            assert.notDeepEqual(told, []);
          } else {
            assert.equal(told.join("\n"), text);
          }
        }
        const { story } = scenes.at(-1);
        assert.equal(passage(story, "ending").tone, "good");
        assert.ok(native(["replay", saved]).includes(`\n${passage(story, "review").text}\n`));
      }
    });
  }
});

test("the bots win the same games, and tuning finds the same world", async () => {
  for (const world of ["default", "vault", "dig"]) {
    const [{ rates }] = await ask({}, [["trial", { world, seed: "1" }]]);
    const bots = rates.bots.flatMap(({ bot }) => ["--bot", bot]);
    const theirs = JSON.parse(native(["simulate", "--json", "--world", world, ...bots]));
    assert.deepEqual(
      [rates.games, rates.verdict, rates.bots],
      [theirs.games, theirs.verdict, theirs.bots.map(({ bot, won }) => ({ bot, won }))],
    );
  }
  const [{ tuned }] = await ask({}, [["tune", { world: "default", target: 60, bot: "greedy" }]]);
  const theirs = native(["tune", "--world", "default", "--target", 60, "--bot", "greedy"]);
  assert.ok(theirs.includes(`wins ${tuned.rate.toFixed(1)}% of`));
  const figures = (...flags) =>
    JSON.parse(native(["simulate", "--json", "--games", 300, ...flags])).bots;
  assert.deepEqual(
    figures(...tuned.settings.flatMap((setting) => ["--set", setting])),
    figures("--world", write("tuned.yaml", theirs)),
  );
});
