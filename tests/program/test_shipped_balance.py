"""The shipped worlds that were tuned with the simulator, or proved with the solver."""

import json
import unittest

from harness import Case


class Balance(Case):
    def test_expedition_rewards_skill(self):
        found = self.json("simulate", "--world=expedition")
        random, greedy, scout = found["bots"]
        self.assertEqual(found["games"], 10000)
        self.assertLess(random["won"], 500)
        self.assertLess(greedy["won"], 4000)
        self.assertTrue(7000 <= scout["won"] <= 9000, scout)
        self.assertTrue(20 <= scout["moves"] / 10000 <= 50, scout)
        self.assertNotIn("farmed", self.output("simulate", "--world=expedition", "--games=1"))

    def test_vault_and_caves_reward_skill(self):
        for world in ["vault", "caves"]:
            found = self.json("simulate", "--world", world)
            random, greedy, scout = (bot["won"] / found["games"] for bot in found["bots"])
            self.assertTrue(random < 0.1 and greedy < 0.45 and scout >= 0.65, found)

    def test_glacier_grows_harder_and_every_level_can_be_won(self):
        found = [self.json("solve", "--world=glacier", "--level", n + 1) for n in range(12)]
        moves = [level["moves"] for level in found if level["optimal"]]
        self.assertEqual(moves, sorted(level["moves"] for level in found))
        self.assertTrue(moves[0] <= 6 and moves[-1] >= 15)

    def test_crossing_needs_a_plan_and_its_energy_only_just_lasts(self):
        found = self.json("simulate", "--world=crossing", "--games=20", "--bot=greedy")
        self.assertEqual(found["on_target"], 20)
        self.assertLessEqual(found["bots"][0]["won"], 3)
        for seed in range(8):
            game = ("--world=crossing", f"--seed={seed}")
            route = self.json("solve", *game)["route"]
            turns = self.output(*game, "--ui=json", typed="\n".join(route)).splitlines()
            self.assertEqual(min(json.loads(turn)["energy"] for turn in turns[:-1]), 1)
            self.assertGreaterEqual(len(route), 13)

    def test_causeway_can_be_won_but_not_straight(self):
        found = self.json("solve", "--world=causeway")
        self.assertTrue(found["optimal"])
        self.assertIn("w", found["route"])
        scout = self.json("simulate", "--world=causeway", "--bot=scout", "--games=1")["bots"][0]
        self.assertEqual((scout["won"], scout["moves"]), (1, found["moves"]))
        self.assertIn("is yours", self.output("--world=causeway", typed="\n".join(found["route"])))
        self.assertIn("energy is gone", self.output("--world=causeway", typed="e\n" * 20))


unittest.main()
