"""Options, settings, exit codes and output that fails."""

import os
import re
import signal
import unittest

from harness import CLASSIC, TOUR, Case


class Options(Case):
    def test_every_subcommand_has_help(self):
        commands = self.output("--help").split("Commands:")[1].split("Options")[0]
        names = re.findall(r"^  (\w+)", commands, re.MULTILINE)
        self.assertIn("map", names)
        for name in names:
            self.assertIn(f"Usage: treasure {name} ", self.output(name, "--help"))
        self.assertEqual(self.output("help", "map"), self.output("map", "-h"))
        self.assertRegex(self.output("--version"), r"^treasure \d+\.\d+\.\d+\n$")

    def test_a_wrong_call_exits_2_and_says_why(self):
        for args, message in [
            (["--sed", "1"], "did you mean '--seed'?"),
            (["mpa"], "did you mean 'map'?"),
            ([CLASSIC], "treasure --world "),
            (["--seed"], "--seed takes SEED"),
            (["--daily=1"], "takes no value"),
            (["--seed", "1", "--daily"], "only one"),
            (["--size", "0x5"], "from 1 to 1000"),
            (["--size", "5"], "20x12"),
            (["--set", "energy"], "KEY=VALUE"),
            (["--color", "nevr"], "did you mean 'never'?"),
            (["--json"], "'play' does not take --json"),
            (["map", "extra"], "does not expect 'extra'"),
            (["check"], "FILE..."),
        ]:
            with self.subTest(args):
                self.assertIn(message, self.refusal(*args, status=2))

    def test_a_world_that_cannot_be_read_is_named(self):
        self.assertIn("gone.yaml: error: no such file", self.refusal("--world", "gone.yaml"))
        self.assertIn(
            "home: error: cannot read", self.refusal("--world", self.write("home/x", "").parent)
        )
        self.write("mine.yaml", "name: [")
        self.assertIn("did you mean 'mine.yaml'?", self.refusal("--world", "mine"))
        self.assertIn("mine.yaml:1:7: error", self.refusal("--world", "mine.yaml"))

    def test_it_runs_with_no_home_in_a_read_only_folder(self):
        self.folder.chmod(0o555)
        self.addCleanup(self.folder.chmod, 0o755)
        del self.env["HOME"]
        self.assertIn("Goodbye", self.on_terminal("--world", TOUR).finish("e\nq\n"))
        self.assertEqual(list(self.folder.iterdir()), [])


class Settings(Case):
    def test_a_relative_world_starts_from_the_settings_folder(self):
        self.write("home/.config/treasure/w.yaml", TOUR.read_bytes())
        self.write("home/.config/treasure/config.ini", "[game]\nworld = w.yaml\n[display]\nmap=yes")
        self.assertRegex(self.output(), r"(?s)^Tour .*: treasure\?")

    def test_flags_win(self):
        self.env["XDG_CONFIG_HOME"] = str(self.folder)
        self.write("treasure/config.ini", f"[game]\nworld = {TOUR}\n[display]\ncolor = always")
        self.assertIn("\x1b[1mTour", self.output())
        self.assertRegex(self.output("--world", CLASSIC, "--color", "never"), "^Classic")

    def test_a_mistake_names_the_file_and_line(self):
        self.write("a.ini", "[display]\nmap = yes\ncolr = never\n".encode("utf-8-sig"))
        self.assertIn("a.ini:3:1: error: unknown key", self.refusal("--config", "a.ini"))
        self.write("b.ini", "[game]\nworld = gone.yaml\n")
        self.assertIn("b.ini:2:9: error: there is no file", self.refusal("--config", "b.ini"))
        self.assertIn("c.ini: error: cannot read", self.refusal("--config", "c.ini"))


class Output(Case):
    COMMANDS = (["--help"], ["--world", CLASSIC], ["map", "--world", CLASSIC, "--size", "300x300"])

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_failed_write_exits_1_with_a_message(self):
        for args in self.COMMANDS:
            with open("/dev/full", "wb") as full:
                self.assertIn("standard output: No space left", self.refusal(*args, stdout=full))

    def test_a_closed_pipe_ends_the_program_quietly(self):
        read, write = os.pipe()
        os.close(read)
        self.addCleanup(os.close, write)
        for args in self.COMMANDS:
            options = {"stdout": write, "restore_signals": False, "status": -signal.SIGPIPE}
            self.assertEqual(self.refusal(*args, **options), "")


unittest.main()
