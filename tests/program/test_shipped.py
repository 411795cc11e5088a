"""The worlds of data/. Users edit default.yaml, so nothing here depends on its values."""

import json
import re
import subprocess
import unittest

from harness import BUILD, ROOT, Case

DATA = ROOT / "data"
SHIPPED = sorted(DATA.glob("*.yaml"))
# The worlds as the last build took them in. Those of data/ may have been edited since.
BUILT_IN = sorted((BUILD / "src" / "embedded").glob("*.yaml"))
SCHEMA = DATA / "world.schema.json"

CLASSIC_WORDS = re.compile(
    r"\b(treasure|energy|ruin|land|world|forest|desert|orchard|lake|apple|gold|hunt)(s|ed|ing)?\b",
    re.IGNORECASE,
)


class Shipped(Case):
    def setUp(self):
        super().setUp()
        self.assertIn("default", [path.stem for path in BUILT_IN])

    def test_each_passes_check_with_no_warning(self):
        for path in SHIPPED:
            with self.subTest(path.name):
                out, err = self.call("check", path)
                self.assertIn(f"{path}: ok\n", out)
                self.assertEqual(err, "")

    def test_each_description_reads_rightly_before_a_direction(self):
        """It is followed by "to the north", which must not seem to be a part of it."""
        leads_on = r"(, \w+|\b(north|south|west|east|out|up|down|move))$"
        for path in DATA.glob("*.yaml"):
            for text in re.findall(r"(?m)^ +description: (.*)", path.read_text("utf-8")):
                self.assertNotRegex(text, leads_on, path.name)

    def test_each_is_listed(self):
        listing = self.output("worlds")
        for path in BUILT_IN:
            self.assertRegex(listing, rf"(?m)^{re.escape(path.stem)}")
        self.assertRegex(listing, r"(?m)^glacier +12 levels, from First Steps$")

    def test_each_is_printed_as_it_is_written(self):
        for path in BUILT_IN:
            with self.subTest(path.name):
                printed = self.output("worlds", path.stem).split("\n")
                self.assertEqual(printed[1:], path.read_bytes().decode().split("\n")[1:])

    def test_each_deals_the_same_map_by_name_as_from_its_file(self):
        for path in BUILT_IN:
            with self.subTest(path.name):
                by_name = self.json("map", "--world", path.stem, "--seed", 1)
                self.assertEqual(by_name, self.json("map", "--world", path, "--seed", 1))

    def test_a_bare_call_plays_the_default(self):
        bare = self.output(typed="q\n")
        seed = re.search(r"--seed (\d+)", bare)[1]
        named = self.output("--world", "default", "--seed", seed, typed="q\n")
        self.assertEqual(bare.split("--")[0], named.split("--")[0])

    def test_each_names_the_schema(self):
        for path in SHIPPED:
            with self.subTest(path.name):
                comment = f"# yaml-language-server: $schema={SCHEMA.name}"
                self.assertIn(comment.encode(), path.read_bytes())

    def test_the_schema_is_the_one_that_the_key_table_gives(self):
        self.assertEqual(
            SCHEMA.read_text(encoding="utf-8"),
            subprocess.check_output([BUILD / "tests" / "write_schema"], encoding="utf-8"),
            "renew it: build/tests/write_schema > data/world.schema.json",
        )


class Derelict(Case):
    COMMANDS = ["help", "look", "map", "hint", "undo", "xyzzy", ""]

    def play(self, layout, moves, *changes):
        """Plays a drawn station with every command after every move, and returns the story."""
        options = ["--world", "derelict", "--seed", 1]
        for change in [f"map.layout={json.dumps(layout)}", *changes]:
            options += ["--set", change]
        lines = list(self.COMMANDS)
        for move in moves:
            lines += [move, *self.COMMANDS, move]  # the second makes up for the undo
        story = self.output(*options, typed="\n".join(lines) + "\n")
        self.assert_in_theme(story)
        return story

    def assert_in_theme(self, story):
        # A command to type has to name the program and its options.
        story = re.sub(r"treasure (--world|resume|replay).*", "", story)
        self.assertEqual([line for line in story.splitlines() if CLASSIC_WORDS.search(line)], [])

    def test_the_escape_past_every_kind_of_section_is_in_theme(self):
        story = self.play(
            ["@P.%*OO+CS...L", "##############"], "nse" + "e" * 12, "player.energy=16"
        )
        self.assertIn("You are going home", story)

    def test_running_out_of_oxygen_is_in_theme(self):
        self.assertIn("The gauge reads zero", self.play(["@****L"], "eee"))

    def test_being_trapped_is_in_theme(self):
        self.assertIn("Every way out is sealed", self.play(["@#L"], ""))

    def test_quitting_is_in_theme(self):
        self.assertIn("Signing off", self.play(["@.L"], "q"))

    def test_a_dealt_station_is_in_theme_from_its_file_and_on_a_terminal(self):
        self.write("derelict.yaml", (DATA / "derelict.yaml").read_bytes())
        terminal = self.on_terminal("--world", "derelict.yaml", "--seed", 1, "--color", "never")
        self.assert_in_theme(terminal.finish("n\ne\nlook\nq\n"))

    def test_it_replaces_every_phrase_that_has_a_classic_word(self):
        """Covers the phrases that no game above reaches."""
        schema = json.loads(subprocess.check_output([BUILD / "tests" / "write_schema"]))
        forms = schema["properties"]["text"]["properties"]
        phrases = [(key, form["default"]) for key, form in forms.items()]
        classic = [key for key, text in phrases if CLASSIC_WORDS.search(re.sub(r"{\w+}", "", text))]
        replaced = self.output("worlds", "derelict").split("\ntext:")[1]
        self.assertIn("banner", classic)
        self.assertEqual([key for key in classic if f"\n  {key}:" not in replaced], [])


unittest.main()
