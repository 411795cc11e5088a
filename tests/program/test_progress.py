"""A player keeps their place: in a pack, in a puzzle, and in each daily."""

import json
import re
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

    def test_a_game_leads_on_in_its_own_pack_and_the_menu_has_the_last_opened(self):
        text = "id: p" + LANDS + "levels: [{map: {layout: '@.X'}}, {name: %s, map: {layout: '@X'}}]"
        self.play("e\nq\n", "--world", self.write("old.yaml", text % "Broken"))
        self.play("e\n", "--world", self.write("new.yaml", text % "Mended"), "--level=2")
        self.assertEqual((self.entries("old"), len(self.entries("new"))), ([], 2))
        self.assertIn("Broken (from", self.play("e\n\nq\n", "resume"))

    def test_two_files_of_one_name_are_two_worlds_and_a_moved_one_keeps_its_results(self):
        text = "extends: default\nmap: {width: 2, height: 1}\nlevels: [{name: A}, {name: %s}]"
        self.play("w\nq\n", "--world", self.write("a/p.yaml", text % "Ann"))
        self.assertIn(
            "Level 1 of 2", self.play("q\n", "--world", self.write("b/p.yaml", text % "Bo"))
        )
        self.play("w\nq\n", "--world=b/p.yaml")
        self.assertCountEqual([e["title"] for e in self.entries("p 2")], ["p 2: Ann", "p 2: Bo"])
        (self.folder / "a").rename(self.folder / "c")
        self.assertIn("Level 2 of 2", self.play("q\n", "--world=c/p.yaml"))

    def test_two_packs_that_share_a_map_each_keep_their_game(self):
        for name, keys in [("a", "w\nq\n"), ("b", "w\nw\nq\n")]:
            pack = self.write(f"{name}.yaml", LANDS + "levels: [{map: {layout: '..@.X'}}]")
            self.play(keys, "--world", pack)
        self.assertIn("Moves: 1 ", self.play("q\n", "--world=a.yaml"))

    def test_a_dealt_level_keeps_its_win_by_its_name_or_its_rules(self):
        def won(name, *levels):
            text = f"name: {name}\nextends: default\nlevels: [{', '.join(levels)}]"
            self.write("home/.local/share/treasure/worlds/pack.yaml", text)
            return ["won 1" in entry["results"] for entry in self.entries("pack")]

        easy, hard = "{map: {width: 2, height: 1}}", "{map: {width: 9}}"
        named = "{name: Last, map: {width: 1, height: 2}}"
        won("Old", easy, hard, named)
        self.play("w\nq\n", "--world=pack")
        self.play("n\n", "--world=pack", "--level=3")
        self.assertEqual(won("Old", hard, easy, named), [False, True, True])
        self.assertEqual(won("New", "{name: Last}", hard, easy), [True, False, True])

    def test_a_pack_with_a_seed_opens_on_the_map_that_going_on_gave(self):
        self.write("p.yaml", "extends: default\nlevels: [{map: {width: 2, height: 1}}, {}]")
        self.assertIn("seed s/2)", self.play("w\n\nq\n", "--world=p.yaml", "--seed=s"))
        self.assertIn("seed s/2)", self.play("n\nq\n", "--world=p.yaml", "--seed=s"))
        self.assertIn("Moves: 1 ", self.play("q\n", "--world=p.yaml", "--seed=s"))
        self.assertIn("seed s)", self.play("q\n", "--world=p.yaml", "--seed=s", "--level=2"))

    def test_a_game_of_a_level_that_has_been_mended_says_so(self):
        self.write_pack("Two", "One")
        self.play("w\nq\n", "--world=pack")
        self.assertNotIn("older version", self.play("q\n", "resume"))
        self.write_pack("Three", "One")
        self.assertEqual(self.play("e\ne\ne\nq\n", "resume").count("an older version"), 2)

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

    def test_undo_takes_back_a_restart_and_straight_after_one_is_no_help(self):
        def after(name, typed):
            out = self.output(
                "--seed=1", "--ui=json", "--save", self.kept(name), typed=f"{typed}map\n"
            )
            game = self.json("history")["games"][0]
            return json.loads(out.splitlines()[-1]), game["undos"], game["restarts"]

        shown = after("a", "n\nw\nw\nundo\n")[0]
        self.assertEqual(after("b", "n\nw\nw\nundo\nrestart\nundo\n"), (shown, 1, 0))
        self.assertEqual(after("c", "n\nw\nw\nundo\nrestart\ns\nundo\nundo\n"), (shown, 3, 1))
        self.assertIn("> undo\n\nYou take back the restart.", self.output("replay"))

    def test_redo_makes_a_whole_walk_again_even_after_leaving(self):
        field = ("--set=map.layout=@~~~~~X", "--set=map.fog=false", "--save=g.yaml")
        self.output(*field, typed="e\n3e\nundo\n")
        banners = re.findall(r"Moves: (\d)", self.output("resume", "g.yaml", typed="redo\nundo\n"))
        self.assertEqual(banners, ["1", "4", "1"])

    def test_the_same_hint_counts_once_and_an_unproved_one_is_none(self):
        self.output("--seed=1", "--save", self.kept("a"), typed="n\nhint\nhint\nlook\nhint\n")
        self.assertEqual(self.json("history")["games"][0]["hints"], 1)
        room = ["#" * 14, *[f"#{row:12}#" for row in ["", " $ $ $ $", "", "  $ $ $ $", ""]]]
        self.write("big.xsb", "\n".join([*room, "######  ######", "#........  @ #", "#" * 14]))
        out = self.output(
            "--world=big.xsb", "--ui=json", "--save", self.kept("b"), typed="e\nhint\n"
        )
        told = json.loads(out.splitlines()[-1])
        self.assertEqual((told["hint"], told["text"][:8]), (None, "No hint:"))
        self.assertFalse(self.json("history")["games"][0]["assisted"])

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
        idle, busy = self.on_terminal("daily"), self.on_terminal("daily")
        for terminal in (idle, busy):
            terminal.wait_for("[?] help")
        busy.finish(self.route())
        self.assertIn("To share", idle.finish(self.route()[:2]))
        told = self.told()
        self.assertEqual((told["result"], told["streak"], told["world"]), ("won", 1, "dig"))
        self.assertEqual(len(self.json("history")["games"]), 1)

    def test_a_second_window_is_told_that_the_day_is_open_and_then_joins_it(self):
        first, second = self.on_terminal("daily"), self.on_terminal("daily")
        for terminal in (first, second):
            terminal.wait_for("[?] help")
        first.type(self.route()[:2])
        first.wait_for("Moves: 1 ")
        second.type("hint\n")
        second.wait_for("already being played")
        first.finish("q\n")
        self.assertRegex(second.finish("hint\nq\n"), "in another window(?s:.*)Moves: 1 ")
        self.assertEqual(len(self.json("history")["games"]), 1)

    def test_a_win_on_another_device_wins_the_day(self):
        self.output("daily", typed=self.route()[:2])
        self.output(
            "daily", typed=self.route(), env={**self.env, "XDG_STATE_HOME": str(self.folder)}
        )
        (won,) = self.folder.glob("treasure/*.yaml")
        won.rename(self.folder / "home/.local/state/treasure/won.yaml")
        told = self.told()
        self.assertEqual((told["result"], told["streak"], told["restarts"]), ("won", 1, 1))

    def test_a_won_puzzle_opens_on_its_card_whatever_was_played_afterwards(self):
        route = self.route("labyrinth")
        out = self.output(
            "daily", "labyrinth", "--ui=json", typed=f"{route}restart\nhint\n{route[:2]}"
        )
        self.assertTrue(json.loads(out.splitlines()[-3])["practice"])
        told = self.told("labyrinth")
        self.assertEqual((told["result"], told["hints"], told["restarts"]), ("won", 0, 0))
        self.assertIn(
            "\npractice: true\n",
            (self.folder / self.json("history")["games"][0]["file"]).read_text(),
        )
        self.assertIn("To share", self.on_terminal("--world=labyrinth", "--daily").finish())
        self.assertIn("Go on with The Labyrinth (practice)", self.output("menu"))

    def test_a_game_on_todays_map_that_is_not_kept_says_so(self):
        self.assertIn("does not count", self.output("--world=labyrinth", "--daily"))
        saved = self.on_terminal("--world=labyrinth", "--daily", "--save=s.yaml").finish("q\n")
        self.assertIn("does not count", saved)
        self.assertNotIn("does not count", self.output("daily", "labyrinth"))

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
        self.assertIn(f"Today has its own.\nTo share: Treasure {day}: won", out)
        self.assertIn("not yet played, streak 1", self.output("menu"))


unittest.main()
