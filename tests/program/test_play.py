"""The text front end, in pipes and on a terminal."""

import os
import re
import shlex
import signal
import subprocess
import unittest

from harness import CLASSIC, TODAY, TOUR, Case

GAME = ("--world", CLASSIC, "--seed", "1")


def banners(out):
    return re.findall(r"Energy: (\d+) \| Moves: (\d+)", out)


class Input(Case):
    def test_end_of_input_says_goodbye_once(self):
        for typed in ["", "s", "s\n", "help\n", "oops\n\n"]:
            self.assertEqual(self.output(*GAME, typed=typed).count("Goodbye"), 1)
        terminal = self.on_terminal(*GAME)
        terminal.wait_for("\n> ")
        self.assertEqual(terminal.finish("\x04").count("Goodbye"), 1)
        self.assertEqual(terminal.process.returncode, 0)

    def test_a_resize_is_not_the_end_of_input(self):
        terminal = self.on_terminal(*GAME)
        terminal.wait_for("> ")
        for number in [signal.SIGWINCH, signal.SIGSTOP, signal.SIGCONT]:
            terminal.process.send_signal(number)
        self.assertIn("You eat an apple", terminal.finish("s\nq\n"))

    def test_input_that_is_not_ready_is_not_the_end_of_input(self):
        read, write = os.pipe()
        os.set_blocking(read, False)
        process = self.start(*GAME, stdin=read, stdout=subprocess.PIPE)
        while b"[q]uit" not in process.stdout.readline():
            pass
        os.write(write, b"s\n")
        os.close(write)
        os.close(read)
        self.assertIn(b"You eat an apple", process.stdout.read())

    def test_slips_cost_nothing(self):
        slips = [b"nroth", b"", b"x" * 10**6, b"n" + b" " * 10**6 + b"x", b"n\0x", b"\xff\x1b[2J"]
        out = self.output(*GAME, typed=b"\r\n".join([*slips, b"s", b""]))
        self.assertEqual(banners(out), [("5", "0"), ("7", "1")])
        self.assertRegex(out, r'"nroth" is not a command\. Try n, s, w, e, .* q\.\n')
        self.assertLess(len(out), 5000)
        self.assertNotIn("\x1b", out)

    def test_each_edge_costs_nothing(self):
        for layout, typed in [("@TX", "n\ns\nw\n"), ("XT@", "e\n")]:
            out = self.output(*GAME, "--set", f"map.layout={layout}", typed=typed + "look\n")
            self.assertEqual(out.count("cannot go past the edge"), typed.count("\n"))
            self.assertEqual(banners(out), [("5", "0")] * 2)
            self.assertIn("the edge of the world to the north,\n", out)

    def test_the_last_energy_loses_or_wins(self):
        game = (*GAME, "--set", "map.layout=.@X", "--set", "player.energy=1")
        self.assertRegex(self.output(*game, typed="w\n"), r"Energy: 0 .*\n\nYour energy is gone")
        self.assertIn("The treasure is yours", self.output(*game, typed="e\n"))


class Colour(Case):
    def test_a_terminal_gets_colour_a_bar_and_the_map(self):
        terminal = self.on_terminal(*GAME)
        terminal.wait_for("[?] help")  # The echo of a key typed sooner could split a line.
        out = terminal.finish("q\n")
        self.assertIn("\x1b[32ma tropical dense forest to the west,\x1b[0m", out)
        self.assertIn("■" * 5 + "\x1b", out)
        self.assertIn(": treasure?", out)

    def test_the_words_of_a_turn_and_of_the_end_fit_a_short_terminal(self):
        out = self.on_terminal(*GAME, "--size=40x40", "--color=never").finish("n\nq\n")
        turn = out.rpartition("[?] help")[0].splitlines()[-12:]
        self.assertRegex("\n".join(turn), r"(?s)You \w+ .*Moves: 1 .*You see,")
        out = self.on_terminal(*GAME).finish("w\nw\nw\n")
        self.assertIn("The treasure is yours", "".join(out.splitlines()[-12:]))

    def test_no_escape_code_comes_unasked(self):
        self.assertNotIn("\x1b", self.output(*GAME, typed="s\nmap\n"))
        for name, value in [("NO_COLOR", "1"), ("TERM", "dumb")]:
            env = {**self.env, name: value}
            self.assertNotIn("\x1b", self.on_terminal(*GAME, env=env).finish("s\nq\n"))
            self.assertNotIn("\x1b", self.on_terminal("--world", "nowhere", env=env).finish())
            self.assertIn("\x1b[", self.output(*GAME, "--color", "always", env=env))
        self.assertNotIn("\x1b", self.on_terminal(*GAME, "--color=never").finish("q\n"))

    def test_terminfo_says_how_many_colours_there_are(self):
        orange = ["map", "--seed=1", "--set=lands.lake.colour='#ff8700'"]
        for kind, codes in [("xterm-256color", "256"), ("xterm", "16"), ("no-such-256color", "")]:
            env = {**self.env, "TERM": kind, "COLORTERM": "truecolor"}
            out = self.on_terminal(*orange, env=env).finish()
            self.assertEqual("256" if "[38;5;" in out else "16" if "\x1b[" in out else "", codes)


class Texts(Case):
    def test_a_worlds_text_stays_text(self):
        text = "100%s %n {energy} \\n!"
        changes = ["--set", f"lands.orchard.outcome={text}", "--set", f"intro={text}"]
        changes += ["--set", "text.goodbye=%n {{{energy}}} at {X},{y} in {name} {seed}"]
        out = self.output(*GAME, *changes, typed="s\n")
        self.assertEqual(out.count(f"\n{text}\n"), 2)
        self.assertIn("\n%n {7} at 5,6 in Classic 1\n", out)

    def test_a_translated_direction_is_shown_and_obeyed(self):
        out = self.output(*GAME, "--set", "text.west=ouest", typed="OUEST\n")
        self.assertIn("[w] ouest -1", out)
        self.assertIn("Position: 4,5", out)

    def test_a_signpost_with_no_ruins_points_nowhere(self):
        changes = ["ruins.count=0", "ruins.weight=0.000001", "signpost.weight=100000"]
        changes = [f"--set=lands.{change}" for change in changes]
        changes += ["--set=map.layout=null", "--set=map.winnable=no"]
        self.assertIn(
            "points nowhere", self.output("--world", TOUR, "--seed=1", *changes, typed="n")
        )

    def test_a_wide_view_is_cut_short(self):
        changes = ["lands.lake.type=lookout", "lands.lake.radius=1000", "map.width=99"]
        out = self.output(*GAME, *(f"--set={c}" for c in changes), typed="s\nw\nn\ne\ne\nn\nmap\n")
        self.assertRegex(out, r"and \d+ more\n")
        self.assertIn("This is the part from ", out)


class Help(Case):
    def test_following_the_hints_is_the_scouts_game(self):
        moves = ""
        while "Hint" in (out := self.output(*GAME, typed=f"{moves}hint\n")):
            moves += re.search(r"Hint: go (\w+), \w+", out)[1] + "\n"
        self.assertIn(f"Your moves: {len(moves.split())}\nShortest route: 3\n", out)
        self.assertIn(f"The scout bot: won in {len(moves.split())}\n", out)

    def test_a_loss_names_the_last_chance(self):
        game = (*GAME, "--set", "map.layout=TTTT@TTX")
        out = self.output(*game, typed="e\nw\nw\nw\nw\n")
        self.assertIn("could still have won until move 3, when you went west", out)
        out = self.output(*game, "--set", "player.energy=1", typed="w\n")
        self.assertIn("cannot be won", out)
        self.assertNotIn("still have won", out)


class Maps(Case):
    def test_the_player_starts_in_the_middle_of_any_size(self):
        for width, height in [(2, 1), (1, 2), (3, 3), (7, 4), (1000, 1), (1000, 1000)]:
            found = self.json("map", *GAME, "--size", f"{width}x{height}")
            self.assertEqual(found["start"], [width // 2, height // 2])
            self.assertEqual([len(row) for row in found["cells"]], [width] * height)
            self.assertEqual(sum(row.count("ruins") for row in found["cells"]), 1)

    def test_each_game_is_new(self):
        seeds = {self.json("map", "--world", CLASSIC)["seed"] for _ in range(3)}
        self.assertGreater(len(seeds), 1)

    def test_the_daily_seed_is_the_date_in_utc(self):
        found = self.json("map", "--world", CLASSIC, "--daily", env={**self.env, "TZ": "FAR-23"})
        self.assertEqual(found["seed"], TODAY)
        self.assertEqual(found, self.json("map", "--world", CLASSIC, "--seed", found["seed"]))

    def test_the_printed_command_plays_the_same_map(self):
        world = self.write("it's mine.yaml", CLASSIC.read_bytes())
        out = self.output("--world", world, "--size=6x4", "--set", "intro=a 'b' $c")
        command = re.search("To play this map again: (.*)", out)[1]
        self.assertEqual(self.output(*shlex.split(command)[1:]), out)

    def test_editing_the_file_changes_the_next_game(self):
        world = self.write("w.yaml", CLASSIC.read_text("utf-8").replace("energy: 2", "energy: 40"))
        self.assertIn("Energy: 45", self.output("--world", world, "--seed", "1", typed="s\n"))


unittest.main()
