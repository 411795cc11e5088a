"""Whole seeded games, which read like play.

A transcript's first line is the command, run in tests/worlds, and its "> " lines are what is typed.
To renew them all, run this with RENEW=1 in the environment, and then read the changes.
"""

import os
import shlex
import unittest

from harness import ROOT, WORLDS, Case


class Transcripts(Case):
    def test_each_game_goes_as_written(self):
        paths = sorted((ROOT / "tests" / "transcripts").glob("*.txt"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                command, _, expected = path.read_text("utf-8").partition("\n")
                typed = [line[2:] + "\n" for line in expected.splitlines() if line[:2] == "> "]
                out = self.output(*shlex.split(command)[2:], typed="".join(typed), cwd=WORLDS)
                if os.environ.get("RENEW"):
                    path.write_text(f"{command}\n{out}", "utf-8")
                else:
                    self.assertEqual(out, expected)


unittest.main()
