"""solve and simulate."""

import json
import re
import signal
import unittest

from harness import CLASSIC, HARSH, TOUR, Case, limit_memory

HOPELESS = ("--set=lands.lake.energy=-1", "--set=lands.orchard.energy=-1", "--set=player.energy=2")


class Solve(Case):
    def test_the_route_wins_in_play(self):
        for seed in range(10):
            game = ("--world", HARSH, "--seed", seed)
            found = self.json("solve", *game)
            self.assertEqual((found["winnable"], found["optimal"]), (True, True))
            out = self.output(*game, typed="\n".join(found["route"]))
            self.assertIn(f"You found it on move {found['moves']}.", out)

    def test_no_route(self):
        game = ("solve", "--world", TOUR, "--seed=007", "--set=map.layout=b@.#X")
        expected = {"seed": "7", "winnable": False, "route": None, "moves": None, "optimal": False}
        self.assertEqual(self.json(*game), expected)
        self.assertIn("No route wins", self.output(*game))

    def test_a_spent_budget_is_owned_up_to(self):
        rows = ",".join(["c" * 10 + "..X"] * 10)
        game = ["solve", "--world", TOUR, f"--set=map.layout=[{rows}]", "--set=player.energy=1"]
        game.append("--set=player.start=[0, 0]")
        self.assertIsNone(self.json(*game, preexec_fn=limit_memory)["winnable"])

    def test_a_hopeless_deal_warns_and_says_what_to_change(self):
        _, err = self.call("map", "--world", CLASSIC, *HOPELESS)
        self.assertRegex(err, "warning: none of the 1000 maps .*\n help: raise player.energy")

    def test_check_warns_when_most_draws_fail(self):
        self.write("w.yaml", f"extends: {HARSH}\nplayer: {{energy: 1, max_energy: 3}}")
        self.assertIn("warning: most draws fail", self.refusal("check", "w.yaml", status=0))


class Simulate(Case):
    def sums(self, *args):
        found = self.json("simulate", "--world", HARSH, "--max-moves=60", *args)
        for bot in found["bots"]:
            self.assertEqual(bot["won"] + bot["lost"] + bot["stalled"], found["games"])
        fields = [b[key] for b in found["bots"] for key in ["won", "lost", "stalled", "moves"]]
        return [found["games"], found["redrawn"], *fields]

    def test_threads_change_nothing_and_seed_ranges_add_up(self):
        whole = self.sums("--games=500", "--threads=1")
        self.assertEqual(self.sums("--games=500", "--threads=5"), whole)
        parts = zip(self.sums("--games=123"), self.sums("--games=377", "--seed=124"))
        self.assertEqual([a + b for a, b in parts], whole)
        self.assertEqual(self.sums("--games=500", "--bot=scout")[2:], whole[-4:])

    def test_the_scout_wins_the_classic_game(self):
        scout = self.json("simulate", "--world", CLASSIC, "--bot=scout", "--games=2000")["bots"][0]
        self.assertGreaterEqual(scout["won"], 1980)

    def test_each_verdict(self):
        flat = [f"--set=lands.{name}.energy=-1" for name in ["desert", "lake", "orchard"]]
        signs = ["--set=lands.lake.type=signpost", "--set=player.energy=9"]
        for args, verdict in [
            ([], "too easy"),
            ([*flat, "--size=40x40", "--set=map.winnable=no"], "hopeless"),
            ([*flat, "--set=player.energy=4"], "decided by luck"),
            ([*flat, *signs], "rewards skill"),
        ]:
            out = self.output("simulate", "--world", CLASSIC, "--games=400", *args)
            self.assertIn(f"Verdict: {verdict}.", out)
            self.assertEqual("can be farmed" in out, not args)

    def test_food_that_runs_out_is_no_farm(self):
        self.assertNotIn("farmed", self.output("simulate", "--world", TOUR, "--games=5"))

    def test_a_hopeless_world_is_refused_with_advice(self):
        err = self.refusal("simulate", "--world", CLASSIC, *HOPELESS)
        self.assertRegex(err, "hopeless.*\n help: raise")

    def test_a_sweep_gives_a_line_for_each_value(self):
        run = ("simulate", "--world", CLASSIC, "--games=50", *HOPELESS)
        out = self.output(*run, "--sweep=player.energy=2..4", "--json")
        lines = [json.loads(line) for line in out.splitlines()]
        self.assertEqual([(o["value"], o["games"]) for o in lines], [(2, 0), (3, 50), (4, 50)])
        self.assertEqual(lines[2]["bots"], self.json(*run, "--set=player.energy=4")["bots"])
        out = self.output(*run[:4], "--sweep=lands.lake.weight=0.5,2")
        self.assertEqual(re.findall(r"(?m)^ +(\S+) .*% +#+", out), ["0.5", "2"])
        self.assertEqual(self.call(*run, "--sweep=player.energy=3,0", status=1)[0], "")

    def test_wrong_calls(self):
        sweeps = ["x", "x=", "x=1..", "x=1,,2", "x=1..5000"]
        for flag in ["--games=0", "--threads=x", "--bot=scuot", *(f"--sweep={s}" for s in sweeps)]:
            self.assertIn("help: ", self.refusal("simulate", flag, status=2))

    def test_a_long_run_shows_progress_and_ctrl_c_prints_what_is_done(self):
        terminal = self.on_terminal("simulate", "--world", CLASSIC, "--games=1000000000")
        terminal.wait_for("Ctrl-C")
        terminal.process.send_signal(signal.SIGINT)
        out = terminal.finish()
        done = re.search(r"Stopped after (\d+) of", out)[1]
        self.assertRegex(out, rf"(?s)Classic: {done} games .*Verdict")


unittest.main()
