"""The daily hunt, the menu, numbered games, and what a line at the prompt can do."""

import json
import os
import signal
import subprocess
import termios
import unittest

from harness import CLASSIC, TOUR, Case, date

GAME = ("--world", TOUR, "--seed=1")


class ComingBack(Case):
    def records(self):
        return sorted(self.folder.glob("home/.local/state/treasure/*.yaml"))

    def route(self, seed):
        return "\n".join(self.json("solve", "--world=dig", "--seed", seed)["route"]) + "\n"

    def play_on(self, days_ago, typed=None):
        """Leaves the record of a daily played on an earlier day."""
        path = self.folder / f"home/.local/state/treasure/{days_ago}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        day = date(days_ago)
        game = ("--world=dig", "--seed", day, "--save", path)
        self.output(*game, typed=typed or self.route(day), env={**self.env, "TEST_DAY": day})

    def test_the_daily_is_resumed_and_then_only_told(self):
        start = json.loads(self.output("daily", "--ui=json"))
        same = json.loads(self.output("--world=dig", "--daily", "--ui=json"))
        self.assertEqual(start["revealed"], same["revealed"])
        route = self.route(date())
        self.output("daily", typed="hint\nq\n")
        self.output("daily", typed=route[:2] + "undo\n" + route[:2])
        out = self.output("daily", typed=route[2:])
        self.assertIn("Moves: 1 ", out.split(">")[0])
        self.assertRegex(out, rf"To share: Treasure {date()}: won.* hints 1 \| undos 1\n$")
        told = self.output("daily", typed="n\n")
        self.assertRegex(told, r"^You have won.*\nDays won in a row: 1. .* in \d+ h \d+ min")
        self.assertEqual(len(self.records()), 1)
        self.assertEqual(json.loads(self.output("daily", "--ui=json"))["streak"], 1)

    def test_the_streak_runs_back_to_a_day_not_won(self):
        for days_ago in [1, 2, 4]:
            self.play_on(days_ago)
        self.play_on(3, self.route(date(3))[:2])
        self.assertIn("not yet played, streak 2", self.output("menu"))
        self.assertIn("in a row: 3.", self.output("daily", typed=self.route(date())))

    def test_quitting_never_shows_a_map_that_will_be_played_again(self):
        self.assertNotIn("whole map", self.output("--world", CLASSIC, "--daily", typed="q\n"))
        self.assertNotIn("whole map", self.output("--world", CLASSIC, "--daily", typed="n\nq\n"))
        self.assertNotIn("whole map", self.on_terminal(*GAME).finish("q\n"))

    def test_the_menu_lists_levels_with_results_and_goes_on(self):
        self.on_terminal("--world=glacier").finish("e\ns\ne\n\ne\nq\n")
        out = self.output("menu", typed="0\n1\n")
        self.assertRegex(out, r"  1  Go on with In Passing +\[at move 1\]\n  2  The Dunes, daily")
        self.assertRegex(out, r"glacier 1: First Steps +\[won, best 3\] Slide")
        self.assertIn("glacier 12: ", out)
        self.assertIn("Moves: 1 ", out)

    def test_the_menu_offers_the_daily_of_a_file_while_that_is_there(self):
        world = self.write("mine.yaml", "extends: default\nname: Mine\n")
        self.assertNotIn("Mine, daily", self.output("menu"))
        self.output("daily", "mine.yaml", typed="n\ns\nq\n")
        self.assertEqual(self.output("menu").count("Mine, daily"), 1)
        os.remove(world)
        self.assertNotIn("Mine, daily", self.output("menu"))

    def test_games_are_opened_by_number_and_the_command_keeps_the_face(self):
        self.on_terminal(*GAME).finish("e\nq\n")
        out = self.on_terminal(*GAME, "--ui=text", "--map=no").finish("s\nq\n")
        self.assertIn("To go on: treasure resume --ui text --map no\n", out)
        self.assertEqual([game["number"] for game in self.json("history")["games"]], [2, 1])
        self.assertIn("Position: 2,1", self.output("resume", 1))
        self.assertIn("Position: 1,2", self.output("replay", 2))
        self.assertIn("no game 3", self.refusal("resume", 3))

    def test_history_remembers_an_ending_that_was_undone(self):
        path = self.folder / "home/.local/state/treasure/g.yaml"
        path.parent.mkdir(parents=True)
        self.output(*GAME, "--set=player.energy=1", "--ui=json", "--save", path, typed="n\nundo\n")
        found = self.json("history")
        self.assertEqual((found["games"][0]["result"], found["worlds"][0]["played"]), ("lost", 1))
        self.assertIn("Energy: 1 | Moves: 0", self.output("resume"))

    def test_a_file_deleted_during_play_is_written_again(self):
        for last in ["n\nq\n", "q\n"]:
            terminal = self.on_terminal(*GAME)
            terminal.type("e\n")
            terminal.wait_for("Moves: 1 ")
            (record,) = self.records()
            record.unlink()
            record.parent.rmdir()
            self.assertIn("is saved", terminal.finish(last))
            self.assertIn(f"Moves: {len(last) // 2} ", self.output("resume").split(">")[0])
            record.unlink()


class Prompt(Case):
    def last_banner(self, layout, line, *args):
        out = self.output(*GAME, f"--set=map.layout={layout}", *args, typed=line + "\n")
        return [row for row in out.splitlines() if row.startswith("====")][-1], out

    def test_several_steps_stop_at_a_block_at_news_and_before_a_fatal_one(self):
        for layout, line, moves in [
            ("@.....X", "eee", 3),
            ("@.....X", "3E", 3),
            ("@.....X", "e e w", 3),
            ("@.....X", " 2e 2w ", 4),
            ("@.....X", "e, e. w", 3),
            ("@..#..X", "eeeee", 2),
            ("@.S...X", "eeee", 2),
            ("@...X..", "9e", 3),
            ("@........X", "9e", 5),
            *(("@.....X", word, 0) for word in ["see", "ew", "0e", "e3", "3ee", "e east"]),
        ]:
            with self.subTest(line):
                self.assertIn(f"Moves: {moves} ", self.last_banner(layout, line)[0])
        self.assertIn("would be fatal", self.last_banner("@........X", "9e")[1])
        out = self.output(*GAME, "--ui=json", typed="ee\n").splitlines()
        self.assertEqual(json.loads(out[1])["event"], "error")

    def test_a_line_of_too_many_steps_is_refused_with_the_limit(self):
        self.assertIn("Moves: 2 ", self.last_banner("@..#..X", "1000e")[0])
        banner, out = self.last_banner("@..#..X", "500e 501e")
        self.assertIn("Moves: 0 ", banner)
        self.assertIn("up to 1,000 steps", out)

    def test_steps_that_are_run_together_get_advice(self):
        self.assertIn("put spaces between them", self.output(*GAME, typed="wwnnw\n"))
        self.assertNotIn("put spaces", self.output(*GAME, typed="wander\n"))

    def typed_at_the_prompt(self, keys, **env):
        terminal = self.on_terminal(*GAME, "--ui=text", env={**self.env, **env})
        terminal.wait_for("> ")
        terminal.type(keys + "\n")
        terminal.wait_for("is not a command")
        return terminal.finish("q\n")

    def test_no_key_types_its_sequence(self):
        keys = "one two\033[1;5Dx\033[5~\033[1;2D\033[6;5~y"
        self.assertIn('"one xytwo" is not', self.typed_at_the_prompt(keys))

    def test_the_users_own_bindings_are_read(self):
        path = self.write("editrc", 'bind -s "^T" "mine"\n')
        self.assertIn('"mine" is not', self.typed_at_the_prompt("\x14", EDITRC=str(path)))

    def test_an_unknown_terminal_or_locale_loses_nothing(self):
        self.assertNotIn("terminal", self.typed_at_the_prompt("xx", TERM="nosuch"))
        self.assertIn('"forêt" is not', self.typed_at_the_prompt("forêt", LANG="xx_XX.UTF-8"))

    def test_a_letter_is_a_command_unless_the_world_has_taken_it(self):
        out = self.output(*GAME, typed="h\ne\nu\nl\nm\n")
        for words in ["Hint: go", "You take back", "The treasure may be", "@ you"]:
            self.assertIn(words, out)
        self.assertIn("Moves: 1 ", self.last_banner("@..X", "h", "--set=text.east=h")[0])

    def test_look_is_short_and_can_be_asked_of_one_land(self):
        lines = "e\nn\nlook\nlook Berries\nl tower\nlook gold\n"
        *_, look, berries, _, none = map(
            json.loads, self.output(*GAME, "--ui=json", typed=lines).splitlines()
        )
        self.assertTrue(look["text"].startswith("The treasure may be"))
        self.assertLess(len(look["text"].split()), 70)
        self.assertTrue(berries["text"].endswith(":\n  berries: 2 south 1 west"))
        self.assertEqual(none["text"], 'You know of no "gold".')

    def test_a_hint_names_no_move_where_every_step_is_fatal(self):
        out = self.last_banner(".@.X", "hint", "--set=player.energy=1")[1]
        self.assertIn("This map cannot be won, even from its start.", out)
        self.assertNotIn("Hint: go", out)

    def test_with_the_map_off_nothing_is_drawn(self):
        out = self.on_terminal(*GAME, "--map=no").finish("n\ne\ne\ne\ne\n")
        self.assertIn("Shortest route", out)
        for drawn in ["@", "■"]:
            self.assertNotIn(drawn, out)

    def test_a_line_can_be_edited_and_recalled(self):
        terminal = self.on_terminal(*GAME)
        for keys, shown in [("", "> "), ("é\x7fe\n", "Moves: 1 "), ("\x1b[A\n", "Moves: 2 ")]:
            terminal.seen = b""
            terminal.type(keys)
            terminal.wait_for(shown)
            terminal.wait_for("> ")
        self.assertNotIn("not a command", terminal.finish("q\n"))

    def test_what_was_typed_ahead_does_not_reach_the_shell(self):
        for face in ["text", "screen"]:
            terminal = self.on_terminal(*GAME, "--ui", face)
            with open(terminal.name, "rb", buffering=0) as shell:
                terminal.wait_for("Moves: 0")
                terminal.type("q\nrm x\nrm y\n")
                terminal.wait_for("Goodbye")
                terminal.process.wait()
                os.set_blocking(shell.fileno(), False)
                self.assertIsNone(shell.read(99))
                self.assertTrue(termios.tcgetattr(shell)[3] & termios.ICANON)

    def test_a_signal_at_the_prompt_restores_the_terminal_and_goes_no_further(self):
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE, preexec_fn=os.setpgrp) as neighbour:
            terminal = self.on_terminal(*GAME, preexec_fn=lambda: os.setpgid(0, neighbour.pid))
            with open(terminal.name, "rb", buffering=0) as shell:
                terminal.wait_for("> ")
                terminal.process.terminate()
                self.assertEqual(terminal.process.wait(), -signal.SIGTERM)
                self.assertTrue(termios.tcgetattr(shell)[3] & termios.ICANON)
        self.assertEqual(neighbour.returncode, 0)

    def test_a_terminal_with_no_colours_gets_none(self):
        self.env["TERM"] = "vt100"
        self.assertNotRegex(self.on_terminal(*GAME).finish("e\nq\n"), r"\x1b\[[\d;]+m")


unittest.main()
