"""A kind of clue that only the outside program in tests/client knows of."""

import json
import unittest

from harness import BUILD, Case

CLIENT = BUILD / "tests" / "client.program"
LANDS = """
lands:
  sand: {symbol: ., description: sand, energy: %d}
  barrow: {type: plain, symbol: o, description: a barrow, energy: %d}
  ember: {type: ember, symbol: "*", description: an ember}
  ruins: {symbol: X, description: ruins, looks_like: %s}
"""
OPEN = 'map: {fog: false, layout: ["@*.....X.."]}' + LANDS % (0, 0, "sand")
FAIR = 'map: {winnable: fair, layout: ["X..@*..o"]}\nplayer: {max_energy: 40}' + LANDS % (
    -1,
    -5,
    "barrow",
)


class Ember(Case):
    def play(self, world, *args, typed):
        path = self.write("world.yaml", world)
        return self.output("--world", path, *args, typed=typed, executable=CLIENT)

    def test_look_and_the_marks_follow_its_answer(self):
        out = self.play(OPEN, typed="e\nlook\nmap\n")
        self.assertIn("It tells you: colder.", out)
        self.assertIn("At 1,0 you were told: colder.", out)
        self.assertRegex(out, r"5 .*5,0.*9,0")

    def test_the_scout_leaves_the_cells_that_it_rules_out(self):
        world = 'map: {fog: false, layout: ["X....@*.."]}' + LANDS % (0, 0, "sand")
        out = self.play(world, "--ui=json", typed="e\nhint\n").splitlines()
        self.assertEqual(json.loads(out[-1])["hint"], "west")

    def test_a_fair_world_asks_it_and_crosses_off_by_it(self):
        out = self.play(FAIR, typed="ask 1\ne\n")
        self.assertRegex(out, r"colder.*A.*\n.*warmer.*B")
        out = self.play(FAIR, "--ui=json", typed="e\n").splitlines()
        self.assertEqual(json.loads(out[-1])["sites"], [[0, 0]])


if __name__ == "__main__":
    unittest.main()
