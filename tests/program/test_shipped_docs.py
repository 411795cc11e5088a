"""Each YAML and INI example in the docs is a whole file that loads."""

import re
import textwrap
import unittest

from harness import CLASSIC, ROOT, Case

PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]


def examples(language):
    """Yields where each fenced block of one language is, and its text."""
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for block in re.finditer(rf"(?ms)^ *```{language}\n(.*?)^ *```$", text):
            line = text.count("\n", 0, block.start()) + 1
            yield f"{page.name}:{line}", textwrap.dedent(block[1])


class Docs(Case):
    def setUp(self):
        super().setUp()
        # A file wins over a shipped name, so a user's edits to data/ cannot clash with an example.
        self.write("default", CLASSIC.read_bytes())

    def test_every_world_passes_check_with_no_warning(self):
        worlds = list(examples("yaml"))
        self.assertTrue(worlds)
        for place, text in worlds:
            with self.subTest(place):
                # An example that opens with its file's name can be extended by a later one.
                named = re.match(r"# ([\w-]+\.yaml)\n", text)
                path = self.write(named[1] if named else "example.yaml", text)
                self.assertEqual(self.call("check", path)[1], "")

    def test_every_settings_file_loads_with_no_warning(self):
        for place, text in examples("ini"):
            with self.subTest(place):
                path = self.write("config.ini", text)
                self.assertEqual(self.call("map", "--config", path, "--seed", 1)[1], "")


unittest.main()
