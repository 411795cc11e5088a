"""--ui json."""

import json
import re
import subprocess
import sys
import unittest

from harness import CLASSIC, PROGRAM, ROOT, TOUR, Case

FIELDS = {"event", "status", "seed", "x", "y", "energy", "moves", "around", "text"}


class JsonFace(Case):
    def talk(self, lines, *args):
        typed = b"\n".join(line if isinstance(line, bytes) else line.encode() for line in lines)
        out = self.output("--world", TOUR, "--seed=1", "--ui=json", *args, typed=typed + b"\n")
        objects = [json.loads(line) for line in out.splitlines()]
        for found in objects:
            self.assertLessEqual(FIELDS, set(found))
        return objects

    def test_each_line_gets_one_object_until_quit(self):
        script = [
            ("", "info"),
            ("w", "blocked"),
            (b"\xff\x00", "error"),
            ("undo", "error"),
            *((command, "info") for command in ["look", "map", "help", "hint"]),
            *((step, "moved") for step in "neeee"),
            ("e", "error"),
            ("hint", "error"),
            ("undo", "info"),
            (b"NEW \xff", "start"),
            ("newt", "error"),
            ("q", "info"),
        ]
        objects = self.talk([line for line, _ in script] + ["n"])
        self.assertEqual([o["event"] for o in objects], ["start"] + [e for _, e in script])
        statuses = [o["status"] for o in objects[12:]]
        self.assertEqual(statuses, ["playing", *["won"] * 3, *["playing"] * 3, "quit"])
        self.assertEqual(objects[8]["hint"], "south")  # where the berries are

    def test_the_start_gives_the_rules_and_not_the_map(self):
        start = self.talk([])[0]
        self.assertEqual((start["width"], start["height"], start["max_energy"]), (6, 3, 8))
        self.assertEqual(start["lands"]["berries"]["becomes"], "sand")
        around = {"north": "sand", "south": "berries", "west": "wall", "east": "signpost"}
        self.assertEqual(start["around"], around)
        moved = "--set=map.layout=['X.L...', '#@S.#.', '.bc##.']"
        self.assertEqual(
            self.talk(["map", "look", "hint"], moved), self.talk(["map", "look", "hint"])
        )

    def test_signposts_lookouts_and_losses(self):
        _, sign, tower = self.talk("en", "--set=text.east=est")
        self.assertEqual(sign["bearing"], "east")
        self.assertIsNone(tower["around"]["north"])
        self.assertEqual(len(tower["revealed"]), 9)
        self.assertIn({"x": 2, "y": 2, "land": "crust"}, tower["revealed"])
        self.assertEqual(self.talk("n", "--set=player.energy=1")[-1]["reason"], "exhausted")
        trapped = self.talk("ww", "--set=map.layout=.c@X")[-1]
        self.assertEqual((trapped["status"], trapped["reason"]), ("lost", "trapped"))

    def test_a_lookout_on_the_last_move_shows_the_lands_as_they_are(self):
        changes = ["map.layout=@bLX", "lands.lookout.energy=-9", "lands.lookout.radius=1"]
        last = self.talk("ee", *(f"--set={change}" for change in changes))[-1]
        self.assertEqual(last["status"], "lost")
        self.assertIn({"x": 1, "y": 0, "land": "sand"}, last["revealed"])

    def test_new_deals_the_map_of_its_seed(self):
        first, other, fresh, again = self.talk(["new a b", "new", "new 1"], "--world", CLASSIC)
        self.assertEqual(first, again)
        self.assertEqual(other["seed"], "a b")
        self.assertNotIn(fresh["seed"], ["1", "a b"])

    def test_the_example_bot_plays(self):
        command = [sys.executable, ROOT / "tools/example_bot.py", "40", PROGRAM, "--world", CLASSIC]
        out = subprocess.check_output(command, env=self.env, text=True)
        self.assertGreater(int(re.match(r"Won (\d+) of 40", out)[1]), 30)


unittest.main()
