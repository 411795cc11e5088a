"""A player keeps their place: in a pack, in a puzzle, and in each daily."""

import json
import os
import unittest

from harness import ROOT, TODAY, Case, date

LANDS = """
map: {fog: false}
player: {energy: 3, start_land: sand}
lands:
  sand: {symbol: ., energy: -1, description: sand, outcome: You plod}
  ruins: {symbol: X, description: ruins, outcome: Gold}
"""
MORE_LANDS = """
  chest: {symbol: k, gives: key, description: a chest, outcome: A key}
"""
LEVELS = {"One": "@X.", "Two": "..@.X", "Three": "k@X"}


class Place(Case):
    def write_pack(self, *names, lands=""):
        levels = "".join(f'  - {{name: {n}, map: {{layout: "{LEVELS[n]}"}}}}\n' for n in names)
        self.write(
            "home/.local/share/treasure/worlds/pack.yaml", f"{LANDS}{lands}levels:\n{levels}"
        )

    def play(self, keys, *args):
        return self.on_terminal("--color=never", *args).finish(keys)

    def kept(self, name):
        return self.write("home/.local/state/treasure/.keep", "").with_name(f"{name}.yaml")

    def entries(self, start):
        menu = json.loads(self.output("menu", "--ui=json"))["menu"]
        return [entry for entry in menu if entry["title"].startswith(start)]

    def test_a_pack_goes_on_with_its_unfinished_game_or_its_first_level_not_won(self):
        self.write_pack("One", "Two")
        self.play("e\nq\n", "--world=pack")
        self.assertIn("Level 2 of 2", self.play("e\nq\n", "--world=pack"))
        self.assertEqual([entry["next"] for entry in self.entries("pack")], [False, True])
        self.assertIn("Level 1 of 2", self.output("--world=pack"))
        self.assertIn("Moves: 0 ", self.play("q\n", "--world=pack", "--level=2"))
        self.assertIn("found it on move 2", self.play("e\n", "--world=pack"))
        self.assertIn("Level 1 of 2\nYou have won every level.", self.play("q\n", "--world=pack"))

    def test_levels_stay_won_when_they_are_moved_or_lands_are_added(self):
        self.write_pack("One", "Two")
        self.play("e\n\ne\ne\n", "--world=pack")
        self.write_pack("Three", "Two", "One", lands=MORE_LANDS)
        results = [entry["results"] for entry in self.entries("pack")]
        self.assertEqual(results, ["", "won, best 2", "won, best 1"])
        self.write_pack("One", "Two", lands="  wall: {type: barrier, description: d, outcome: o}\n")
        self.assertEqual(len([e for e in self.entries("pack") if "won" in e["results"]]), 2)

    def test_an_unfinished_level_that_has_moved_leads_on_from_where_it_is_now(self):
        self.write_pack("One", "Two")
        self.play("e\nq\n", "--world=pack", "--level=2")
        self.write_pack("Two", "One")
        self.assertRegex(self.play("e\n\nq\n", "--world=pack"), "(?s)Moves: 1 .*One .*Level 2 of 2")

    def test_a_lost_puzzle_offers_undo_and_restart_and_every_win_counts(self):
        self.write_pack("Two")
        out = self.play("w\nw\ne\nundo\ne\nnonsense\nrestart\ne\nr\ne\ne\n", "--world=pack")
        self.assertEqual(out.count("Type undo to take back a move, restart"), 3)
        self.assertIn("found it on move 2", out)
        self.assertEqual(self.entries("pack")[0]["results"], "won, best 2")
        self.assertEqual(self.entries("Go on"), [])
        (game,) = self.json("history")["games"]
        self.assertEqual((game["restarts"], game["undos"], game["assisted"]), (2, 1, False))

    def test_a_lost_puzzle_keeps_its_route_secret_and_goes_on(self):
        self.write_pack("Two")
        out = self.play("w\nw\ne\nq\n", "--world=pack")
        self.assertIn("Shortest route: 2", out)
        self.assertNotRegex(out, "The shortest:|could still have won")
        self.assertIn("The shortest: e e", self.play("r\ne\ne\n", "--world=pack"))
        self.assertEqual(len(self.json("history")["games"]), 1)

    def test_a_win_that_was_undone_stays_won(self):
        self.write_pack("One", "Two")
        self.output("--world=pack", "--ui=json", "--save", self.kept("g"), typed="e\nu\nw\n")
        found = [(entry["results"], entry["next"]) for entry in self.entries("pack")]
        self.assertEqual(found, [("won, best 1", False), ("", True)])

    def test_a_level_is_won_only_while_its_route_still_wins(self):
        self.write_pack("Two")
        self.play("e\ne\n", "--world=pack")
        path = self.folder / "home/.local/share/treasure/worlds/pack.yaml"
        text = path.read_text()
        for energy, results in [(1, ""), (9, "won, best 2")]:
            path.write_text(text.replace("energy: 3", f"energy: {energy}") + f"name: N{energy}\n")
            self.assertEqual(self.entries("pack")[0]["results"], results)

    def test_a_world_is_known_by_its_id(self):
        shipped = (ROOT / "data/default.yaml").read_text("utf-8")
        self.write("parent.yaml", "extends: default\nid: parent")
        for number, (text, flags, wanted) in enumerate(
            [
                (shipped, [], "default"),
                (shipped + "# Mine\n", [], "Treasure Hunt (w.yaml)"),
                ("extends: parent.yaml\nlevels: [{name: One}]", [], "w (w.yaml)"),
                ("extends: default\nid: mine", [], "mine"),
                ("extends: dig\nid: fair", [], "fair"),
                ("extends: default\nid: mine", ["--size=9x9"], "mine --size 9x9"),
            ]
        ):
            world = self.write("w.yaml", text)
            self.output("--world", world, *flags, "--save", self.kept(number), typed="n\ns\nw\n")
            self.assertEqual(self.json("history")["games"][0]["id"], wanted)
        world = self.write("w.yaml", "extends: default\nlevels: [{id: x}]")
        self.assertIn("cannot have 'id'", self.refusal("check", world))

    def test_the_next_level_comes_from_the_latest_version(self):
        text = "id: p" + LANDS + "levels: [{map: {layout: '@.X'}}, {name: %s, map: {layout: '@X'}}]"
        old = self.write("old.yaml", text % "Broken")
        os.utime(old, (1, 1))
        self.play("e\nq\n", "--world=old.yaml")
        self.play("e\n", "--world", self.write("new.yaml", text % "Mended"), "--level=2")
        self.assertEqual((self.entries("old"), len(self.entries("new"))), ([], 2))
        self.assertIn("Mended (from", self.play("e\n\nq\n", "resume"))

    def test_two_copies_of_a_game_are_one_and_the_cache_can_go(self):
        self.output("--seed=1", "--save", self.kept("a"), typed="n\n")
        self.kept("b").write_text(self.kept("a").read_text() + "  s\n")
        found = self.json("history")
        self.assertEqual([game["moves"] for game in found["games"]], [2])
        cache = self.folder / "home/.cache/treasure/summaries"
        for damage in [cache.read_text().replace("Hunt", "Hint"), "", "x\n\t\t"]:
            cache.write_text(damage)
            self.assertEqual(self.json("history"), found)

    def test_redo_makes_undone_moves_again_until_another_is_made(self):
        lines = ["redo", "n", "w", "u", "u", "redo", "hint", "redo", "u", "s", "redo"]
        out = self.output("--seed=1", "--ui=json", "--save=g.yaml", typed="\n".join(lines))
        states = [json.loads(line) for line in out.splitlines()[1:]]
        redone = [(s["event"], s["moves"]) for s, line in zip(states, lines) if line == "redo"]
        self.assertEqual(redone, [("error", 0), ("moved", 1), ("moved", 2), ("error", 2)])
        moves = (self.folder / "g.yaml").read_text().partition("moves: |")[2].split()
        self.assertEqual(moves, ["n", "w", "undo", "undo", "n", "hint", "w", "undo", "s"])

    def test_restart_gives_start_in_json_and_yields_to_a_worlds_own_word(self):
        out = self.output("--seed=1", "--ui=json", typed="n\nrestart\n")
        first, _, again = map(json.loads, out.splitlines())
        self.assertEqual(again, first)
        out = self.output("--seed=1", "--ui=json", "--set=text.north=r", typed="r\n")
        self.assertEqual(json.loads(out.splitlines()[-1])["event"], "moved")

    def test_a_level_whose_pack_is_gone_says_that_it_is_needed(self):
        self.write_pack("Two", "One")
        self.output("--world=pack", "--save=g.yaml", typed="e\n")
        (self.folder / "home/.local/share/treasure/worlds/pack.yaml").unlink()
        out = self.output("resume", "g.yaml", "--ui=json", typed="e\nnext\n")
        refusal = json.loads(out.splitlines()[-1])
        words = "The next level needs its pack, pack.yaml, which is not here."
        self.assertEqual((refusal["event"], refusal["text"]), ("error", words))
        self.assertIn(words, self.output("replay", "g.yaml"))

    def test_a_world_that_cannot_be_read_is_reported_by_the_menu(self):
        self.write_pack("One")
        (self.folder / "home/.local/share/treasure/worlds/gone.yaml").symlink_to("nowhere")
        self.assertEqual(self.entries("gone")[0]["results"], "cannot be read")
        number = [entry["title"] for entry in self.entries("")].index("gone") + 1
        self.assertIn("gone.yaml: error", self.call("menu", typed=f"{number}\n", status=1)[1])

    def test_history_fits_and_keeps_a_packs_levels_together(self):
        self.write_pack("Two", "One")
        self.play("e\ne\n\ne\n", "--world=pack")
        self.play("n\nq\n", f"--set=name=Q{'ü' * 50}", f"--seed={'s' * 60}")
        table = self.output("history").partition("The records are in")[0]
        self.assertLessEqual(max(map(len, table.splitlines())), 80)
        self.assertRegex(table, r"Longest\npack 1: Two .*\npack 2: One .*\nQü")


class Daily(Case):
    def route(self, world="dig"):
        return "\n".join(self.json("solve", f"--world={world}", "--daily")["route"]) + "\n"

    def told(self, *world):
        return json.loads(self.output("daily", *world, "--ui=json"))

    def test_an_idle_window_cannot_take_the_daily_away(self):
        for idle_keys in ["", "hint\n"]:
            self.env["XDG_STATE_HOME"] = str(self.folder / f"state{len(idle_keys)}")
            idle, busy = self.on_terminal("daily"), self.on_terminal("daily")
            for terminal in (idle, busy):
                terminal.wait_for("[?] help")
            idle.type(idle_keys)
            idle.wait_for("Hint" if idle_keys else "help")
            busy.finish(self.route())
            idle.finish(self.route()[:2] + "q\n")
            told = self.told()
            self.assertEqual((told["result"], told["streak"], told["world"]), ("won", 1, "dig"))
            games = self.json("history")["games"]
            self.assertEqual([game["practice"] for game in games], [True, False])

    def test_a_loss_stands_and_what_follows_it_is_practice(self):
        back = {"n": "s", "s": "n", "w": "e", "e": "w"}[self.route()[0]]
        pacing = f"{self.route()[0]}\n{back}\n" * 60
        out = self.output("daily", "--ui=json", typed=pacing + "undo\n" * 120 + self.route())
        self.assertEqual(json.loads(out.splitlines()[-1])["status"], "won")
        self.assertEqual((self.told()["result"], self.told()["streak"]), ("lost", 0))
        self.assertEqual([g["practice"] for g in self.json("history")["games"]], [True, False])
        self.assertNotIn("every move", self.output("replay", 2))

    def test_a_restart_is_in_the_days_one_record_and_is_help(self):
        self.output("daily", typed=f"{self.route()[:2]}restart\n")
        out = self.on_terminal("--world=dig", "--daily").finish(self.route())
        self.assertRegex(out, r"restarts: 1\)(?s:.*): won \| .*\s.*\srestarts 1\n")
        self.assertEqual(len(self.json("history")["games"]), 1)
        self.assertIn("> restart\n", self.output("replay"))

    def test_a_copy_with_other_words_is_another_daily(self):
        self.write("mine.yaml", "extends: dig\nname: The Dig")
        self.output("daily", "mine.yaml", typed=self.route())
        self.assertEqual((self.told("mine.yaml")["streak"], self.told()["event"]), (1, "start"))

    def test_a_finished_daily_is_told_while_it_is_still_open_elsewhere(self):
        terminal = self.on_terminal("daily", "--ui=screen")
        terminal.wait_for("quit")
        terminal.type(self.route().replace("\n", ""))
        terminal.wait_for("Shortest route")
        self.assertEqual(self.told()["result"], "won")
        self.assertIn("To share: Treasure", terminal.finish("q"))

    def test_any_dealt_world_has_a_daily_with_a_streak_of_its_own(self):
        self.assertIn("| world The Caves", self.output("daily", "caves", typed=self.route("caves")))
        self.assertEqual(self.told("caves")["streak"], 1)
        self.assertEqual(self.told()["event"], "start")
        self.assertIn("the same every day", self.refusal("daily", "glacier"))

    def test_a_puzzles_daily_is_over_only_when_it_is_won_and_counts_every_try(self):
        self.write("p.yaml", "extends: default\nname: P\nmap: {fog: false}")
        route = self.route("p.yaml")
        self.output("daily", "p.yaml", "--ui=json", typed=f"hint\n{route[:2]}undo\n{route[:2]}")
        self.assertEqual(self.told("p.yaml")["event"], "start")
        self.output("daily", "p.yaml", "--ui=json", typed=f"restart\n{route}")
        moves = route.count("\n")
        line = f"solved | moves {moves} | shortest {moves} | hints 1 | undos 1 | restarts 1"
        self.assertEqual(self.told("p.yaml")["share"], f"Treasure P {TODAY}: {line}")

    def test_a_day_with_only_a_hint_in_it_cannot_be_won_later(self):
        day = date(days_ago=1)
        self.output("daily", typed="hint\n", env={**self.env, "TEST_DAY": day})
        (path,) = self.folder.glob("home/.local/state/treasure/*.yaml")
        route = "\n".join(self.json("solve", "--world=dig", "--seed", day)["route"])
        self.output("--world=dig", "--seed", day, "--save", path.parent / "g.yaml", typed=route)
        self.assertIn("not yet played, streak 0", self.output("menu"))

    def test_yesterdays_daily_can_be_finished_and_shared(self):
        day = date(days_ago=1)
        first, *rest = self.json("solve", "--world=dig", "--seed", day)["route"]
        self.output("daily", typed=f"{first}\n", env={**self.env, "TEST_DAY": day})
        self.assertRegex(self.output("menu"), rf"Finish The Dig of {day} +\[for a streak of 1\]")
        out = self.output("resume", typed="\n".join(rest) + "\n")
        self.assertIn(f"a new one today.\nTo share: Treasure {day}: won", out)
        self.assertIn("not yet played, streak 1", self.output("menu"))


unittest.main()
