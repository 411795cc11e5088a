"""solve and simulate."""

import json
import re
import signal
import subprocess
import unittest

from harness import CLASSIC, HARSH, TOUR, WORLDS, Case, limit_memory

HOPELESS = ("--set=lands.lake.energy=-1", "--set=lands.orchard.energy=-1", "--set=player.energy=2")


class Solve(Case):
    def test_the_route_wins_in_play(self):
        for seed in range(10):
            game = ("--world", HARSH, "--seed", seed)
            found = self.json("solve", *game)
            self.assertEqual((found["winnable"], found["optimal"]), (True, True))
            out = self.output(*game, typed="\n".join(found["route"]))
            self.assertIn(f"You found it on move {found['moves']}.", out)

    def test_where_the_search_gives_up_the_scouts_win_counts(self):
        game = ("--world", WORLDS / "corridor.yaml")
        found = self.json("solve", *game)
        self.assertEqual((found["winnable"], found["optimal"]), (True, False))
        out = self.output(*game, typed="\n".join(found["route"]))
        self.assertRegex(out, rf"(?s)is yours.*: {found['moves']}\b.*won in {found['moves']}")
        self.assertNotIn("too hard", out)

    def test_no_route(self):
        game = ("solve", "--world", TOUR, "--seed=007", "--set=map.layout=b@.#X")
        expected = {
            "seed": "7",
            "winnable": False,
            "route": None,
            "moves": None,
            "optimal": False,
            "twists": None,
            "insights": None,
            "depth": None,
        }
        self.assertEqual(self.json(*game), expected)
        self.assertIn("No route wins", self.output(*game))

    def test_a_spent_budget_is_owned_up_to(self):
        rows = ",".join(["c" * 10 + "..X"] * 10)
        game = ["solve", "--world", TOUR, f"--set=map.layout=[{rows}]", "--set=player.energy=1"]
        game.append("--set=player.start=[0, 0]")
        self.assertIsNone(self.json(*game, preexec_fn=limit_memory)["winnable"])

    def test_a_hopeless_deal_is_refused_with_what_to_change(self):
        err = self.refusal("map", "--world", CLASSIC, *HOPELESS)
        self.assertRegex(
            err, "(?s)error: this seed's map cannot be won.* help: raise player.energy"
        )
        self.call("map", "--world", CLASSIC, *HOPELESS, "--set=map.winnable=false")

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
            ([*flat, *signs, "--max-moves=5"], "too long"),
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
        self.assertEqual(
            [(o["values"]["player.energy"], o["games"]) for o in lines], [(2, 0), (3, 50), (4, 50)]
        )
        self.assertEqual(lines[2]["bots"], self.json(*run, "--set=player.energy=4")["bots"])
        out = self.output(*run[:4], "--sweep=lands.lake.weight=0.5,2")
        self.assertEqual(re.findall(r"(?m)^ +(\S+) .*% +#+", out), ["0.5", "2"])

    def test_sweeps_combine_and_a_refused_value_costs_only_its_rows(self):
        run = ("simulate", "--world", CLASSIC, "--games=20", "--json")
        sweeps = ("--sweep=player.energy=0..6:3", "--sweep=lands.lake.weight=1.1..0.9")
        out, err = self.call(*run, *sweeps, status=1)
        lines = [json.loads(line) for line in out.splitlines()]
        expected = [(energy, weight) for energy in (3, 6) for weight in (1.1, 1, 0.9)]
        self.assertEqual([tuple(o["values"].values()) for o in lines], expected)
        self.assertIn("player.energy=0 and lands.lake.weight=0.9", err)
        alone = self.json(*run[:-1], "--set=player.energy=6", "--set=lands.lake.weight=0.9")
        self.assertEqual(lines[-1]["bots"], alone["bots"])
        self.assertEqual(
            self.call(*run, "--sweep=player.enrgy=1..9", status=1)[1].count("error"), 1
        )

    def test_casual_lies_between_greedy_and_scout_and_plays_only_if_asked(self):
        run = ("simulate", "--world=expedition", "--games=300")
        bots = self.json(*run, "--bot=greedy", "--bot=casual", "--bot=scout")["bots"]
        self.assertLess(bots[0]["won"] + 50, bots[1]["won"])
        self.assertLess(bots[1]["won"] + 50, bots[2]["won"])
        self.assertEqual([b["bot"] for b in self.json(*run)["bots"]], ["random", "greedy", "scout"])

    def test_check_takes_set(self):
        self.assertIn("start energy 8", self.output("check", CLASSIC, "--set=player.energy=8"))

    def test_ctrl_c_is_heard_in_the_middle_of_a_game(self):
        endless = ["--set=map.layout=@b#X", "--set=lands.berries.becomes=null"]
        run = ("simulate", "--world", TOUR, *endless, "--max-moves=1000000", "--bot=casual")
        terminal = self.on_terminal(*run)
        terminal.wait_for("Ctrl-C")
        terminal.process.send_signal(signal.SIGINT)
        self.assertIn("Stopped after", terminal.finish())
        self.assertEqual(terminal.process.returncode, 0)

    def test_wrong_calls(self):
        sweeps = ["x", "x=", "x=1..", "x=1,,2", "x=1..5000", "x=1..2:0"]
        for flag in ["--games=0", "--threads=x", "--bot=scuot", *(f"--sweep={s}" for s in sweeps)]:
            self.assertIn("help: ", self.refusal("simulate", flag, status=2))

    def test_a_long_run_shows_progress_and_ctrl_c_prints_what_is_done(self):
        terminal = self.on_terminal("simulate", "--world", CLASSIC, "--games=1000000000")
        terminal.wait_for("Ctrl-C")
        terminal.process.send_signal(signal.SIGINT)
        out = terminal.finish()
        done = re.search(r"Stopped after (\d+) of", out)[1]
        self.assertRegex(out, rf"(?s)Classic: {done} games .*A verdict takes a whole run")


class Hints(Case):
    def follow(self, *args, moves):
        """Takes every hint, and returns the last state."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        with self.start(*args, "--ui=json", **pipes) as game:
            state = json.loads(game.stdout.readline())
            while state["status"] == "playing" and state["moves"] < moves:
                game.stdin.write("hint\n")
                game.stdin.write(json.loads(game.stdout.readline())["hint"] + "\n")
                state = json.loads(game.stdout.readline())
            game.communicate()
        return state

    def test_following_them_wins_and_a_resume_changes_none(self):
        games = [("--world", CLASSIC, "--size=25x25", f"--seed={seed}") for seed in range(5, 15)]
        games += [("--world", world, "--seed=1") for world in ("vault", "caves", "expedition")]
        for index, game in enumerate([*games, ("--world", WORLDS / "spur.yaml")]):
            whole = self.follow(*game, moves=1000)
            self.follow(*game, f"--save={index}.yaml", moves=whole["moves"] // 2)
            state = self.follow("resume", f"{index}.yaml", moves=1000)
            self.assertEqual((state["status"], state["moves"]), ("won", whole["moves"]), game)


unittest.main()
