"""The fixed date and the repeatable randomness, on which the other tests rely."""

import unittest

from harness import CLASSIC, TODAY, Case


class Harness(Case):
    def seeds(self):
        return [self.json("map", "--world", CLASSIC)["seed"] for _ in range(3)]

    def test_random_seeds_differ_between_runs_and_repeat_in_each_test(self):
        first = self.seeds()
        self.assertEqual(len(set(first)), 3)
        self.setUp()
        self.assertEqual(self.seeds(), first)

    def test_time_runs_on_across_runs_and_a_test_can_choose_the_day(self):
        for seed, day in enumerate([TODAY, TODAY, TODAY, "2031-05-06"]):
            self.env["TEST_DAY"] = day
            self.on_terminal("--world", CLASSIC, "--seed", seed).finish("n\ns\nq\n")
        games = self.json("history")["games"]
        self.assertEqual([game["seed"] for game in games], ["3", "2", "1", "0"])
        self.assertEqual([game["started"][:10] for game in games], ["2031-05-06", *[TODAY] * 3])


unittest.main()
