"""tune."""

import re
import unittest

from harness import CLASSIC, Case

QUICK = ("--bot=greedy", "--games=3000")


class Tune(Case):
    def rate(self, *world):
        found = self.json("simulate", *world, "--bot=greedy", "--seed=500000", "--games=6000")
        return 100 * found["bots"][0]["won"] / found["games"]

    def test_the_world_is_within_three_points_on_other_seeds_whatever_the_threads(self):
        for target in [30, 60]:
            call = ("tune", "--world", CLASSIC, f"--target={target}%", *QUICK)
            tuned = self.output(*call, "--threads=1")
            self.assertEqual(self.output(*call, "--threads=3"), tuned)
            self.assertRegex(tuned, r"^# Tuned .* greedy bot wins \d.*\nextends: .*classic")
            self.assertAlmostEqual(
                self.rate("--world", self.write("t.yaml", tuned)), target, delta=3
            )

    def test_only_what_may_vary_does_and_the_calls_changes_are_kept(self):
        call = ("tune", "--world", CLASSIC, "--target=50", *QUICK, "--size=9x9")
        tuned = self.output(*call, "--vary=lands.Desert.weight=0.5..9", "--set=lands.lake.energy=2")
        self.assertEqual(
            re.findall(r'(?m)^ +"?(\w+)', tuned),
            ["width", "height", "desert", "weight", "lake", "energy"],
        )
        self.assertAlmostEqual(self.rate("--world", self.write("t.yaml", tuned)), 50, delta=3)

    def test_a_level_or_a_world_with_something_taken_out_stands_alone(self):
        levels = self.write("l.yaml", "extends: default\nlevels: [{name: A}, {name: B}]")
        for world in [("--world", levels, "--level=2"), ("--set=lands.lake=null",)]:
            tuned = self.output("tune", *world, "--target=40", *QUICK)
            self.assertNotRegex(tuned, "extends|levels")
            self.assertAlmostEqual(self.rate("--world", self.write("t.yaml", tuned)), 40, delta=3)

    def test_a_target_out_of_reach_tells_the_nearest(self):
        call = ("tune", "--world", CLASSIC, "--target=5", *QUICK, "--vary=player.energy=4..6")
        out, err = self.call(*call, status=1)
        self.assertEqual(out, "")
        self.assertRegex(err, r"5% was not reached: the nearest found is [78]\d\.\d%")

    def test_a_setting_whose_draws_nearly_all_fail_is_passed_over(self):
        """The way is one cell wide and five long, so at a weight of 2, one draw in 243 is open."""
        lands = "{path: {weight: 1, description: a}, wall: {type: barrier, description: b}, "
        lands += "ruins: {count: 1, min_distance: 6, description: c}}"
        world = "map: {width: 7, height: 1}\nplayer: {start: [0, 0]}\nlands: " + lands
        call = ("tune", "--world", self.write("w.yaml", world), "--target=100", *QUICK)
        self.assertIn("weight: 0.5", self.output(*call, "--vary=lands.wall.weight=0.5..0.5"))
        self.assertIn("was not reached", self.refusal(*call, "--vary=lands.wall.weight=2..2"))

    def test_settings_that_are_passed_over_do_not_use_up_the_search(self):
        """On the way to 10%, several of the vault's settings fail in nearly every draw."""
        tuned = self.output("tune", "--world=vault", "--target=10", "--games=200")
        rate = float(re.search(r"wins ([\d.]+)%", tuned)[1])
        self.assertAlmostEqual(rate, 10, delta=3)

    def test_refusals(self):
        for vary, said in [
            ("name=1..2", "not a number"),
            ("text.won=1..2", "not a number"),
            ("player.enrgy=1..2", "did you mean"),
            ("player.energy=0..2", "from --vary"),
            ("player.energy=1.5..2", "from --vary"),
        ]:
            self.assertIn(said, self.refusal("tune", "--target=50", "--vary", vary))
        for call in [
            [],
            ["--target=101"],
            ["--target=5", "--vary=x"],
            ["--target=5", "--vary=x=2..1"],
        ]:
            self.assertIn("help: ", self.refusal("tune", *call, status=2))

    def test_a_terminal_is_shown_progress(self):
        terminal = self.on_terminal("tune", "--target=99.99", "--games=1000000000")
        terminal.wait_for("Tuning: ")
        terminal.process.kill()
        terminal.finish()


unittest.main()
