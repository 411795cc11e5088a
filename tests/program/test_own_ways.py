"""People's own languages, folders and slips."""

import json
import re
import unicodedata
import unittest
from pathlib import Path
from urllib.parse import unquote

from harness import CLASSIC, ROOT, TOUR, WORLDS, Case

SCHEMA = json.loads((ROOT / "data/world.schema.json").read_bytes())["properties"]
WALLED = (
    "extends: default\nlands:\n  wall: {type: barrier, description: d, outcome: o, symbol: '#'}\n"
)


class Slips(Case):
    def check(self, text, status=0):
        return self.call("check", self.write("w.yaml", text), status=status)[1]

    def test_a_row_lost_to_a_comment_is_told(self):
        for layout, line in [
            ("|\n      .@.X#\n    #.#.#\n", 7),
            ("|\n    .@.X#\n    .....\n  #####\n", 8),
            ("\n    #####\n    .@.X#\n", 6),
            ("\n    - .@.X#\n    #####\n    - .....\n", 7),
        ]:
            told = self.check(f"{WALLED}map:\n  layout: {layout}")
            self.assertRegex(told, rf"w.yaml:{line}:\d+: warning: this looks like a row")
        self.assertEqual(
            self.check(f"{WALLED}map:\n  layout: |\n    #####\n    .@.X#\n# end\n#"), ""
        )

    def test_an_odd_land_under_the_mark_and_an_idle_key_are_told(self):
        drawn = "map: {layout: '@TT.X'}\nlands: {forest: {%s}}"
        for keys, said in [
            (drawn % "energy: -5", "under '@' is 'forest'"),
            (drawn % "type: ice", "under '@' is 'forest'"),
            ("lands: {ruins: {becomes: desert}}", "'becomes' does nothing"),
            ("lands: {lake: {type: hazard, becomes: desert}}", "'becomes' does nothing"),
        ]:
            self.assertIn(said, self.check(f"extends: default\n{keys}"))

    def test_advice_to_quote_can_be_pasted_and_keeps_the_words(self):
        for typed, meant in [
            ("'You can't see'", "You can't see"),
            ("A sign: keep out  # of town", "A sign: keep out"),
            ('"Hi", it\'s me', '"Hi", it\'s me'),
            ("*crunch* " + "x" * 90, "*crunch* " + "x" * 90),
            ("{name} wins", "{name} wins"),
            ("C:\\ says: no", "C:\\ says: no"),
        ]:
            world = "extends: default\nintro: %s\n"
            example = re.search(r"put it in quotes: (.*)", self.check(world % typed, status=1))[1]
            self.assertIn(meant, self.output("--world", self.write("w.yaml", world % example)))

    def test_each_keys_example_can_be_pasted(self):
        places = {
            "%s": SCHEMA,
            "lands:\n  lake:\n    %s": SCHEMA["lands"]["additionalProperties"]["properties"],
        }
        places |= {f"{key}:\n  %s": SCHEMA[key]["properties"] for key in ["map", "player"]}
        places["items:\n  rope:\n    %s"] = SCHEMA["items"]["additionalProperties"]["properties"]
        self.write(
            "base.yaml",
            "extends: default\nitems: {key: {start: 1}, gold: {start: 3}, rope: {start: 1}}\n"
            "lands: {plate: {description: a}, guard_west: {description: b, motion: still}}",
        )
        types = {"radius": "lookout", "direction": "current", "to": "portal"}
        needs = {key: f"    type: {kind}" for key, kind in types.items()}
        thing = "    weight: null\n    motion: march\n    direction: east"
        needs |= dict.fromkeys(["speed", "turns", "keeps_to", "over"], thing)
        needs |= {"motion": "    weight: null", "things": '  layout: ["@.T", "o.X"]'}
        needs |= dict.fromkeys(["area", "from"], "    type: counter\n    counts: forest")
        needs["from"] += "\nmap: {fog: false}"
        needs["counts"] = "    type: counter"
        pasted = 0
        for place, keys in places.items():
            for key in keys.keys() - {"extends"}:
                base = WORLDS / "cairns.yaml" if key == "insights" else "base.yaml"
                world = f"extends: {base}\n{place}\n{needs.get(key, '')}"
                told = self.check(world % f"{key}: [[]]", status=1)
                for example in re.findall(r"write it like this: (.*)", told):
                    with self.subTest(example):
                        self.check(world % example)
                    pasted += 1
        self.assertGreater(pasted, 25)

    def test_twenty_are_shown_with_errors_first_and_the_rest_counted(self):
        idle = "".join(
            f"  l{i}: {{description: d, outcome: o, type: barrier, energy: 1, weight: 1}}\n"
            for i in range(25)
        )
        wrong = "".join(f"wrong{i}: 1\n" for i in range(30))
        told = self.check(f"extends: default\n{wrong}", status=1)
        self.assertEqual((told.count("error:"), told.count("and 10 more")), (20, 1))
        told = self.check(f"extends: default\nlands:\n{idle}name: [x]", status=1)
        self.assertEqual((told.count("error:"), told.count("warning:")), (1, 19))

    def test_a_row_is_measured_in_characters(self):
        told = self.check("extends: default\nmap: {layout: ['@.X', '.é.', 'é']}", status=1)
        self.assertEqual(re.findall(r"is (\d) wide", told), ["1"])

    def test_a_quoted_setting_keeps_its_semicolon(self):
        self.write("a ;b/w.yaml", "extends: default\nname: Found")
        for value in '"a ;b/w.yaml" ; mine', "'a ;b/w.yaml' ; it's mine":
            config = self.write("c.ini", f"[game]\nworld = {value}")
            self.assertIn("Found", self.output("--config", config))


class Languages(Case):
    def test_the_french_classic_is_whole_and_deals_the_same_maps(self):
        text = (ROOT / "data/default-fr.yaml").read_text("utf-8").split("\ntext:")[1]
        self.assertEqual(set(re.findall(r"(?m)^  (\w+):", text)), set(SCHEMA["text"]["properties"]))
        for seed in range(5):
            maps = [
                self.output("map", "--world", w, "--seed", seed) for w in ("default", "default-fr")
            ]
            self.assertEqual(maps[0].split("\n\n")[1], maps[1].split("\n\n")[1])

    def test_directions_and_numbers_take_their_own_forms(self):
        game = ("--world=default-fr", "--set=player.start_land=lac")
        out = self.output(*game, "--set=map.layout=@X", "--save=g.yaml", typed="est")
        self.assertRegex(out, r"(?s)au nord,.*à l'ouest,.*à l'est\..*en 1 coup\.")
        out = self.output(*game, "--set=map.layout=@~X", typed="indice\nest\nest")
        self.assertRegex(out, r"(?s)allez à l'est.*en 2 coups\..*1 indice, 0 annulation\.")

    def test_a_land_is_looked_for_in_the_plural_and_without_its_accent(self):
        game = ("--world=default-fr", "--set=map.layout=['@~X', '~T~']")
        out = self.output(*game, typed="e\nw\nregarder forets")
        self.assertIn("1 case au sud et 1 case à l'est", out)

    def test_a_worlds_own_word_beats_any_commands(self):
        words = [
            "--set=text.east=N",
            "--set=text.south=restart",
            "--set=map.layout=[TTT, T@T, TTX]",
        ]
        out = self.output(*words, typed="n\nrestart")
        self.assertIn("north -1  [s] restart -1", out.replace("[north] ", ""))
        self.assertIn("The treasure is yours", out)

    def test_typed_words_match_loosely_and_exactly_first(self):
        words = ["north=yukarı", "south=sûr", "east=sur", "west=Straße"]
        game = ("--world", CLASSIC, "--seed=1", *(f"--set=text.{word}" for word in words))
        for typed, place in [
            *((word, "5,4") for word in ["YUKARI", "yukari", "go YUKARİ"]),
            *((word, "5,6") for word in ["SÛR", unicodedata.normalize("NFD", "sûr")]),
            ("sur", "6,5"),
            ("STRASSE", "4,5"),
        ]:
            self.assertIn(f"Moves: 1 | Position: {place}", self.output(*game, typed=typed))


class OwnWorlds(Case):
    def test_one_that_extends_its_own_name_means_the_shipped_one(self):
        self.write("home/.local/share/treasure/worlds/default.yaml", "extends: default\nname: Mine")
        self.assertRegex(self.output(), "(?s)^Mine .* to the north")

    def test_they_are_found_and_listed_and_come_before_a_shipped_one(self):
        self.env["XDG_DATA_HOME"] = str(self.folder / "data")
        for name in ["fen", "caves"]:
            self.write(f"data/treasure/worlds/{name}.yaml", f"extends: {TOUR}\nname: Mine")
        self.write("data/treasure/worlds/broken.yaml", "nonsense")
        self.assertIn("Mine (from", self.output("--world=fen"))
        self.assertIn("Mine (from", self.output("--world=caves"))
        self.assertIn("6 by 3", self.output("check", self.write("child.yaml", "extends: fen")))
        listed = re.findall(r"(?m)^(\w+) +(Mine|It has mistakes)", self.output("worlds"))
        self.assertEqual(
            listed, [("broken", "It has mistakes"), ("caves", "Mine"), ("fen", "Mine")]
        )
        number = re.search(r"(\d+)\W+fen: Mine", self.output("menu"))[1]
        self.assertIn("Mine (from", self.output("menu", typed=number + "\n"))
        self.assertIn("did you mean 'fen'", self.refusal("--world=fem"))

    def test_a_printed_world_names_a_schema_that_is_there(self):
        path = re.match(r"# .*\$schema=file://(\S+)\n", self.output("worlds", "dig"))[1]
        self.assertEqual(json.loads(Path(unquote(path)).read_bytes())["properties"], SCHEMA)


unittest.main()
