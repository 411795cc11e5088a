"""Items, disguises, carries and levels, as the front ends and the loader show them."""

import json
import unittest

from harness import Case

LANDS = """
player: {energy: 9, start_land: sand}
items: {water: {start: 2, max: 3, label: flask, runs_out: You are parched}}
lands:
  sand: {symbol: ., energy: -1, description: sand, outcome: You plod}
  dune: {symbol: d, takes: water, description: a dune, outcome: You drink}
  well: {symbol: w, gives: [water, key], description: a well, outcome: You fill up}
  door: {symbol: D, needs: key, takes: key, becomes: sand, description: a door, outcome: Click}
  pit: {symbol: O, type: hazard, looks_like: sand, warning: A draught, color: red,
        description: a pit, outcome: You fall}
  bog: {symbol: b, looks_like: sand, energy: -3, description: a bog, outcome: You sink}
  ice: {symbol: _, type: ice, energy: -1, description: ice, outcome: You slide}
  river: {symbol: <, type: current, direction: West, description: a river, outcome: You float}
  gate: {symbol: G, type: portal, description: a gate, outcome: You blink}
  stone: {symbol: m, type: milestone, description: a stone, outcome: You read}
  ruins: {symbol: X, description: ruins, outcome: Gold}
"""

LEVELS = """
name: Steps
outro: Farewell.
lands:
  sand: {symbol: ., description: sand, outcome: You plod}
  ruins: {symbol: X, description: ruins, outcome: Gold}
levels:
  - map: {layout: "@X."}
  - {name: Second, map: {layout: "X@."}}
  - map: {layout: "@.X"}
"""


class Lands(Case):
    def world(self, layout):
        self.write("lands.yaml", LANDS + f"map: {{layout: {json.dumps(layout)}}}\n")
        return ["--world", self.write("world.yaml", "extends: lands.yaml\n").name, "--seed=1"]

    def talk(self, layout, lines, *args):
        out = self.output(*self.world(layout), "--ui=json", *args, typed="\n".join(lines) + "\n")
        return [json.loads(line) for line in out.splitlines()]

    def story(self, layout, lines, *args):
        return self.output(*self.world(layout), *args, typed="\n".join(lines) + "\n")

    def test_a_door_is_shut_until_its_key_is_held_and_undo_gives_it_back(self):
        start, shut, well, _, door, undone = self.talk("w@DX", [*"ewee", "undo"])
        self.assertEqual(start["lands"]["door"]["needs"], {"key": 1})
        self.assertEqual(start["item_rules"]["water"]["max"], 3)
        self.assertEqual((shut["event"], shut["moves"]), ("blocked", 0))
        self.assertEqual(shut["text"], "You cannot enter without key x1.")
        self.assertEqual(well["items"], {"water": 3, "key": 1})
        self.assertEqual(door["items"], {"water": 3, "key": 0})
        self.assertEqual(door["visited"], [{"x": 2, "y": 0, "land": "door"}])
        self.assertEqual((undone["items"]["key"], undone["around"]["east"]), (1, "door"))

    def test_a_turn_tells_what_is_held_and_what_each_step_would_do(self):
        story = self.story("w@DX", "e", "--set=lands.door.refusal=Locked")
        self.assertIn("\nHolding: flask x2\n", story)
        self.assertIn("[w]est 0 (flask +1, key +1)  [e]ast shut (needs key x1)", story)
        self.assertIn("\nLocked.\n", story)

    def test_a_vital_item_running_out_loses_after_energy_does(self):
        last = self.talk("@ddX", "ee")[-1]
        self.assertEqual((last["reason"], last["item"]), ("ran_out", "water"))
        self.assertIn("You are parched. Game over.", last["text"])
        last = self.talk("@ddX", "ee", "--set=lands.dune.energy=-5")[-1]
        self.assertEqual(last["reason"], "exhausted")

    def test_nothing_tells_a_disguise_before_it_is_visited(self):
        lines = ["look", "map", "hint", "e", "look", "map", "hint"]
        maps = [["@.b.OX", ".....b"], ["@....X", ".....b"]]
        for fog in ["true", "false"]:
            args = [f"--set=map.fog={fog}", "--color=always"]
            masked, plain = (self.talk(rows, lines, *args) for rows in maps)
            self.assertEqual(masked, plain)
            masked, plain = (self.story(rows, lines, *args) for rows in maps)
            self.assertEqual(masked.split("Goodbye")[0], plain.split("Goodbye")[0])

    def test_a_hazard_warns_kills_and_stays_unmasked(self):
        start, near, dead, undone = self.talk("@.OX", ["e", "e", "undo"])
        self.assertEqual((start["warnings"], near["warnings"]), ([], ["pit"]))
        self.assertEqual((near["around"]["east"], undone["around"]["east"]), ("sand", "pit"))
        self.assertIn("A draught.", near["text"])
        self.assertEqual((dead["reason"], dead["text"]), ("hazard", "You fall. Game over."))

    def test_the_scout_keeps_off_a_warned_cell_while_it_has_a_safe_choice(self):
        layout = ["..OX", "....", "@..."]
        found = self.json("simulate", *self.world(layout), "--set=player.energy=20", "--games=1")
        self.assertEqual(found["bots"][2]["won"], 1)
        self.assertIn("at a risk", self.talk(["X.@O"], ["hint"])[-1]["text"])

    def test_a_slide_is_one_move_and_one_undo_and_shows_what_it_passes(self):
        _, slid, undone = self.talk(["@__m.X", ".d...."], ["e", "undo"])
        self.assertEqual([cell["land"] for cell in slid["visited"]], ["ice", "ice", "stone"])
        self.assertEqual((slid["x"], slid["moves"], slid["energy"], slid["distance"]), (3, 1, 7, 2))
        self.assertIn({"x": 1, "y": 1, "land": "dune"}, slid["glimpsed"])
        self.assertEqual(slid["text"].count("You slide."), 1)
        self.assertIn("carried to 3,0: 3 east from", slid["text"])
        self.assertEqual((undone["x"], undone["energy"]), (0, 9))

    def test_a_preview_goes_only_by_known_cells(self):
        self.assertIn("[e]ast -1 (leads on, out of sight)", self.story("@__.X", ""))
        self.assertIn("[e]ast -3 (ends at 3,0)", self.story("@__.X", "", "--set=map.fog=false"))

    def test_a_current_pushes_back_and_a_portal_is_learnt(self):
        self.assertIn("carried back", self.talk("@<X", "e")[-1]["text"])
        self.assertEqual(self.talk("@G..GX", "e")[-1]["x"], 4)
        self.assertIn("[e]ast 0 (leads on", self.story("@G..GX", ""))
        self.assertIn("[e]ast 0 (ends at 4,0)", self.story("@G..GX", ["e", "undo"]))

    def test_a_shut_exit_teaches_nothing_of_a_portal(self):
        shut = ["--set=lands.gate.to=door", "--set=map.fog=true"]
        self.assertIn("[e]ast 0 (leads on", self.story("w@G..DX", "ew", *shut).split("Moves: 2")[1])

    def test_a_saved_game_replays_as_it_was_played(self):
        lines = ["w", "e", "e", "undo", "e", "e", "e"]
        played = self.talk("w@D_X", lines, "--save=g.yaml")
        replayed = self.output("replay", "g.yaml", "--ui=json").splitlines()
        self.assertEqual([json.loads(line) for line in replayed[1:]], played[1:-1])

    def test_a_world_may_use_the_name_of_a_type_or_a_command_for_something_else(self):
        plain = "lands: {ice: {weight: 1, description: d, outcome: o},\n  ruins: {count: 1, "
        self.write("old.yaml", plain + "description: d, outcome: o}}\ntext: {north: next}")
        out, err = self.call("--world=old.yaml", "--ui=json", "--save=o.yaml", typed="next\n")
        self.assertEqual(json.loads(out.splitlines()[1])["y"], 4)
        self.assertIn("'ice' is named like a type", err)

    def test_each_mistake_is_located_and_says_how_to_mend_it(self):
        self.world("@.X")
        for text, status, *words in [
            ("lands: {door: {needs: kye}}", 1, ":2:23: error", "did you mean 'key'?"),
            ("lands: {door: {needs: 'key, water'}}", 1, "not the name of one", "{key: 1, gold: 3}"),
            ("lands: {door: {needs: [key, key]}}", 1, ":2:29: error", "repeated"),
            ("lands: {door: {needs: {key: 0}}}", 1, "too low"),
            ("lands: {well: {gives: [a, b, c, d, e, f, g, h]}}", 1, "too many items"),
            ("lands: {ice: {type: current}}", 1, ":2:21: error", "direction: east"),
            ("lands: {river: {direction: up}}", 1, "north, south, west or east"),
            ("lands: {ice: {direction: east}}", 1, "give it 'type: current'"),
            ("lands: {ice: {to: sand}}", 1, "give it 'type: portal'"),
            ("lands: {gate: {to: pit}}", 1, "cannot lead to 'pit'"),
            ("lands: {bog: {looks_like: pit}}", 1, "has looks_like itself"),
            ("lands: {bog: {looks_like: door}}", 1, "their needs differ"),
            ("lands: {bog: {type: barrier, energy: 0}}", 1, "is a barrier"),
            ("player: {start_land: door}", 1, "which has needs"),
            ("items: {water: {start: 0}}", 1, "before the first move"),
            ("items: {water: {start: 4}}", 1, "above its max"),
            ("items: {kee: {start: 1}}", 0, "warning", "did you mean 'key'?"),
            ("map: {layout: '@GX'}", 0, "warning: 'gate' leads nowhere"),
            ("map: {layout: 'w@X'}\nlands: {ruins: {needs: {key: 3}}}", 0, "give it 'becomes'"),
            ("map: {layout: '.@DX'}", 0, "a map has only 0 of 'key'"),
            ("map: {layout: '.@DwX'}", 0, "cannot be won"),
        ]:
            with self.subTest(text):
                self.write("bad.yaml", "extends: lands.yaml\n" + text)
                err = self.refusal("check", "bad.yaml", status=status)
                for word in words:
                    self.assertIn(word, err)


class Levels(Case):
    def setUp(self):
        super().setUp()
        self.write("steps.yaml", LEVELS)

    def test_a_level_is_laid_over_the_world_and_set_over_the_level(self):
        self.assertEqual(self.json("map", "--world=steps.yaml")["start"], [0, 0])
        self.assertEqual(self.json("map", "--world=steps.yaml", "--level=2")["start"], [1, 0])
        out = self.output("--world=steps.yaml", "--level=2", "--set=name=Mine", typed="w\n")
        self.assertRegex(out, r"^Mine .*\nLevel 2 of 3\n")
        self.assertIn("--world steps.yaml --level 3 --set name=Mine\nFarewell.", out)
        self.assertIn("no level 4", self.refusal("map", "--world=steps.yaml", "--level=4"))

    def test_check_finds_a_mistake_in_any_level(self):
        self.assertIn("Level 3, Steps: 3 by 1", self.output("check", "steps.yaml"))
        self.write("bad.yaml", LEVELS.replace('"@.X"', '"@.Y"'))
        self.assertRegex(self.refusal("check", "bad.yaml"), r"(?s)^bad.yaml:10:22: .*in level 3")
        self.write("bad.yaml", LEVELS + "  - extends: default\n")
        self.assertIn("level 4 cannot have 'extends'", self.refusal("check", "bad.yaml"))

    def test_winning_offers_the_next_and_the_next_sitting_starts_after_it(self):
        first = self.on_terminal("--world=steps.yaml").finish("e\n\nw\nq\n")
        self.assertIn("Level 2 of 3", first)
        self.assertNotIn("Level 3 of 3", first)
        self.assertIn("Level 3 of 3", self.on_terminal("--world=steps.yaml").finish("q\n"))
        self.assertEqual([game["level"] for game in self.json("history")["games"]], [2, 1])

    def test_a_resumed_level_leads_on_in_json(self):
        self.output("--world=steps.yaml", "--level=2", "--save=g.yaml", typed="e\n")
        out = self.output("resume", "g.yaml", "--ui=json", typed="next\nw\nw\nnext\n")
        _, early, _, won, start = map(json.loads, out.splitlines())
        self.assertEqual((early["event"], won["next_level"], start["level"]), ("error", 3, 3))


unittest.main()
