"""World files as people save and type them, and past their limits."""

import re
import unittest

from harness import CLASSIC, Case, limit_memory

CLEAN = """\
extends: classic.yaml
name: Fen

player:
  energy: 8

lands:
  bog:
    description: a bog near the château
    outcome: You sink to the knees
    energy: -3
    weight: 2
    symbol: "%"
    color: magenta
"""


def edit(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new)


SAME_GAME = {
    "bom and crlf": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr only": CLEAN.replace("\n", "\r"),
    "tab on a blank line": edit("\n\nlands", "\n\t\nlands"),
    "spaces at the ends": CLEAN.replace("\n", " \n").replace("8 ", "8\u00a0"),
    "capitals": edit("player", "Player").replace("bog:", "BOG:").replace("color: m", "Colour: M"),
    "numbers": edit("8", "+08").replace("-3", "\u22123").replace("2", '"2.0"'),
    "folded": edit("You sink to", ">\n      You sink\n      to"),
    "merge": edit("  bog:", "  desert: &dear\n    energy: -2\n  bog:\n    <<: *dear"),
    "document markers": f"%YAML 1.2\n---\n{CLEAN}---\n",
    "tags": edit("    energy: -3", "    !!merge <<: {energy: -3}") + "intro: !!null null\n",
    "exponents": edit("8", "0.8e1").replace("-3", "-3.0e+00").replace("2", "200E-2"),
    "comment after a number": edit("-3", "-3 #dear"),
}

# The text to replace, its replacement, and the line and column and the words of the diagnostic.
ERRORS = [
    ("energy: -3", "enrgy: -3", "11:5", "did you mean 'energy'?"),
    ("outcome", "outcom", "10:5", "did you mean 'outcome'?"),
    ("  bog:", "  dessert: {energy: 1}\n  bog:", "8:3", "did you mean 'desert'?"),
    ("magenta", "magenta\n    Energy: 1", "15:5", "already on line 11"),
    ("magenta", "magenta\n  Bog: {energy: 1}", "15:3", "already on line 8"),
    ("  energy: 8", "\tenergy: 8", "5:1", "use spaces"),
    ("  energy: 8", "\u00a0\u00a0energy: 8", "5:1", "no-break spaces"),
    ("energy: 8", "energy:\u00a08", "5:10", "no-break space"),
    ("energy: 8", "energy:8", "5:10", "put a space after the colon"),
    ("energy: -3", "energy:-3", "11:12", "put a space after the colon"),
    ("energy: -3", "energy -3", "11:5", "no colon"),
    ("    weight", "   weight", "12:4", "check the indentation"),
    ("  bog:", "  desert: {weight: 1}\nbog:", "9:1", "belongs under 'lands'"),
    ("name: Fen", "width: 5", "2:1", "may belong under 'map'"),
    ("energy: 8", "name: x", "5:3", "top level"),
    ("You sink", "A sign: sink", "10:14", 'in quotes: "A sign: sink to the knees"'),
    ("You sink", '"Help" you sink', "10:14", "in quotes: '\"Help\" you sink to the knees'"),
    ("You sink", '"You sink', "10:14", "never closed"),
    ("You sink to the knees", '"C:\\dig"', "10:14", "backslash"),
    ("You sink", "*squelch* You sink", "10:14", "in quotes"),
    ("You sink to the knees", "*squelch", "10:14", "in quotes"),
    ("You sink", "!Danger", "10:14", "in quotes"),
    ("You sink to the knees", "{name}", "10:14", "in quotes"),
    ("You sink to the knees", '"\\e[2J"', "10:14", "control character (U+001B)"),
    ("You sink to the knees", '"a\\0b"', "10:14", "control character (U+0000)"),
    ("You sink", "You\x1b[2J", "10:17", "control character (U+001B)"),
    ("You sink", "x" * 4096, "10:14", "the limit is 4096"),
    ("You sink to the knees", '" "', "10:14", "white space"),
    (" You sink to the knees", "", "10:13", "has no value"),
    ("Fen", '"a\\nb"', "2:7", "one line"),
    ("  bog:", "  desert: {outcome: hot, dry}\n  bog:", "8:26", "a comma ends a text"),
    ("magenta", "#ff8800", "14:12", 'in quotes: "#ff8800"'),
    ("magenta", "magneta", "14:12", "did you mean 'magenta'?"),
    *(('"%"', bare, "13:13", "in quotes") for bare in "*#!>|@%-&`"),
    ('"%"', "\u201c%\u201d", "13:13", "straight"),
    ('"%"', "森", "13:13", "use 'icon'"),
    ('"%"', "ab", "13:13", "single character"),
    ('"%"', '"?"', "13:13", "another symbol"),
    ('"%"', "T", "13:13", "'forest' and 'bog' both have the symbol 'T'"),
    ("weight: 2", "weight: 0,5", "12:13", "write 0.5"),
    ("weight: 2", "weight: 25%", "12:13", "ratios, not percentages: write 25"),
    ("weight: 2", "weight: 0.0000001", "12:13", "at most 6 decimals"),
    ("energy: 8", "energy: 1,000", "5:11", "only digits"),
    ("energy: 8", "energy: 1.000", "5:11", "whole number"),
    ("energy: 8", "energy: 0x10", "5:11", "whole number"),
    ("energy: 8", "energy: " + "9" * 30, "5:11", "from 1 to 1000000"),
    ("energy: 8", "energy: 8\n  max energy: 7", "6:15", "above max_energy"),
    ("energy: 8", "start: [10, 0]", "5:10", "outside the 10 by 10 map"),
    ("energy: 8", "start: 1, 2", "5:10", "[x, y]"),
    ("energy: 8", "start_land: ruins", "5:15", "cannot start on 'ruins'"),
    ("color: magenta", "type: barier", "14:11", "did you mean 'barrier'?"),
    ("color: magenta", "becomes: forrest", "14:14", "did you mean 'forest'?"),
    ("color: magenta", "becomes: ruins", "14:14", "cannot become"),
    ("color: magenta", "radius: 2", "14:13", "type: lookout"),
    ("color: magenta", "count: 99", "14:12", "too small for its counts"),
    ("  bog:", "  ruins: {max_distance: 2}\n  bog:", "8:25", "above max_distance"),
    ("  bog:", "  ruins: {count: 0}\n  bog:", "8:18", "no ruins"),
    ("  bog:", "  ruins: {type: plain}\n  bog:", "8:17", "no ruins"),
    ("  bog:\n", "  - name: bog\n", "8:3", "'swamp:'"),
    ("energy: -3", "energy: - 3", "11:13", "remove the space"),
    ("name: Fen", "text: {won: '{moves|step}'}", "2:13", "two words, or three"),
    ("  bog:", "  lake: ~\n  bog:", "8:9", "to remove it, write null"),
    ("weight: 2", "weight: 1e-7", "12:13", "at most 6 decimals"),
    ("weight: 2", "weight: 1e99999", "12:13", "from 0 to"),
    ("weight: 2", "weight: 1e", "12:13", "takes a number"),
    ("name: Fen", "map:\n  layout: |\n    @ . X", "4:6", "remove the spaces"),
    ("name: Fen", "map:\n  layout: |\n    @. X", "4:7", "give the floor one"),
    ("name: Fen", "text: {won: a: b}", "2:7", "each text in quotes of its own"),
    ("name: Fen", "text: {won: {name}, lost_to: b}", "2:13", "each text in quotes of its own"),
    ("name: Fen", "text: {won: '{to_direction}'}", "2:13", "no placeholder"),
    ("name: Fen", "map: {winnable: maybe}", "2:17", "true or false"),
    ("name: Fen", "map:\n  layout: |\n    @.X\n    .z.", "5:6", "no land has the symbol 'z'"),
    ("name: Fen", "map:\n  layout: |\n    @.X\n    ..", "5:7", "2 wide, but the first is 3"),
    ("name: Fen", "map:\n  layout:\n    T.X\n    ...", "4:5", "'layout: |'"),
    ("name: Fen", "map:\n  layout:\n    @.X\n    ...", "4:5", "'|' after 'layout:'"),
    ("classic.yaml", "default.yaml", "1:10", "did you mean 'default'?"),
    ("name: Fen", "map: {layout: ['@.X', '.@.']}", "2:25", "a second '@'"),
    ("name: Fen", "map: {layout: '@..'}", "2:15", "no ruins"),
    ("name: Fen", "map: {layout: .X.}", "2:15", "mark another cell"),
    ("name: Fen", "map: {layout: '@X'}", "2:16", "start_land"),
    ("player:", "map: {layout: '@.X'}\nplayer:\n  start: [1, 0]", "6:10", "'@' is at [0, 0]"),
    ("name: Fen", "text: {wonn: x}", "2:8", "did you mean 'won'?"),
    ("name: Fen", "text: {won: '{enrgy}'}", "2:13", "did you mean 'energy'?"),
    ("name: Fen", "map: &m {<<: *m}", "2:14", "inside the value"),
    ("name: Fen", "<<: 3", "2:5", "only a mapping"),
    ("name: Fen", "[a]: b", "2:1", "plain word"),
    ("extends", "```yaml\nextends", "1:1", "code fence"),
    ("extends", "%TAG ! x\n---\nextends", "1:1", "%TAG"),
    ("classic.yaml", "gone.yaml", "1:10", "no file 'gone.yaml'"),
    ("classic.yaml", "./w.yaml", "1:10", "loop"),
    ("magenta", "magenta\n---\nname: x", "16:1", "second YAML document"),
]

WARNINGS = [
    ("color: magenta", "icon: ab", "14:11", "the symbol is drawn"),
    ("name: Fen", "text: {east: x, west: X}", "2:23", "will mean west, and not east"),
    ("name: Fen", "text: {east: '{x}'}", "2:14", "with no placeholder"),
    ("color: magenta", "min_distance: 2", "14:19", "apply only to 'count'"),
    ("weight: 2", "weight: 0.1\n    type: barrier", "11:13", "never visited"),
    ("name: Fen", "map: {layout: '@%%%X'}", "2:15", "cannot be won"),
    ("You sink to the knees", "You reach hut #3", "10:28", "in quotes"),
    ("You sink", "&then you sink", "10:14", "in quotes"),
    ("    weight: 2\n", "", "8:3", "never appears"),
    ("  bog:", "  dessert: null\n  bog:", "8:3", "did you mean 'desert'?"),
    ("name: Fen", "map: {layout: '@%X', width: 9}", "2:29", "size is not used"),
]


class Worlds(Case):
    def setUp(self):
        super().setUp()
        self.write("classic.yaml", CLASSIC.read_bytes())

    def check(self, content, status=1):
        self.write("w.yaml", content)
        return self.refusal("check", "w.yaml", status=status, preexec_fn=limit_memory)

    def places(self, messages):
        return re.findall(r"^(\S+): (?:error|warning): ", messages, re.MULTILINE)


class AsPeopleWriteThem(Worlds):
    def play(self, content):
        self.write("w.yaml", content)
        return self.output("--world=w.yaml", "--seed=3", "--color=always", typed="n\ne\ns\nw\nw\n")

    def test_these_are_all_the_same_game(self):
        expected = self.play(CLEAN)
        for part in ["Energy: 8", "a bog near the château", "You sink to the knees.", "% bog -3"]:
            self.assertIn(part, re.sub("\x1b.*?m", "", expected))
        for name, content in SAME_GAME.items():
            with self.subTest(name):
                self.assertEqual(self.play(content), expected)

    def test_each_mistake_gets_one_diagnostic_with_its_place_and_its_mend(self):
        for cases, kind, status in [(ERRORS, "error", 1), (WARNINGS, "warning", 0)]:
            for old, new, place, words in cases:
                with self.subTest(new[:50]):
                    messages = self.check(edit(old, new), status)
                    self.assertEqual(self.places(messages), [f"w.yaml:{place}"], messages)
                    self.assertRegex(messages, rf"^\S+ {kind}: .*\n +\d+ \| .*\n +\| +\^\n help: ")
                    self.assertIn(words, messages)

    def test_any_other_encoding_is_refused_at_its_place(self):
        text = "extends: default\nname: Лес\n"
        for encoding, place in ("koi8-r", "2:7"), ("cp1251", "2:7"), ("utf-16", "1:1"):
            refusal = self.refusal("check", self.write("w.yaml", text.encode(encoding)))
            self.assertRegex(refusal, f"(?s)w.yaml:{place}: error.*save it as UTF-8")

    def test_all_mistakes_come_in_one_run_even_after_bad_syntax(self):
        content = edit("8", "lots").replace("You", "A: b").replace('"%"', "*").replace("mag", "")
        lines = [place.split(":")[1] for place in self.places(self.check(content))]
        self.assertEqual(lines, ["5", "10", "13", "14"])

    def test_an_inherited_mistake_points_into_the_parent(self):
        self.write("up/parent.yaml", "extends: ../classic.yaml\nmap: {width: 0}\n")
        messages = self.check("extends: up/parent.yaml\nplayer: {energy: 0}\n")
        self.assertEqual(self.places(messages), ["up/parent.yaml:2:14", "w.yaml:2:18"])

    def test_the_name_is_not_inherited(self):
        self.write("w.yaml", "extends: classic.yaml\nlands: {desert: {weight: 0}}")
        out, err = self.call("check", "w.yaml")
        self.assertIn("  w: 10 by 10", out)
        self.assertEqual(err, "")

    def test_worlds_that_cannot_be_dealt_say_why(self):
        zeros = [f"--set=lands.{n}.weight=0" for n in ["desert", "forest", "orchard", "lake"]]
        for args, words in [
            (zeros, "all the weights are 0"),
            ([*zeros, "--set=lands.ruins.weight=1"], "there is no start"),
            (["--set=lands.ruins=null"], "no ruins"),
            (["--set=lands=null"], "no lands"),
            (["--size=1x1"], "too small"),
            (["--set=player.enrgy=1"], "--set:1:8: error: unknown key"),
            (["--set=extends=x"], "--world"),
        ]:
            self.assertIn(words, self.refusal("map", "--world=classic.yaml", *args))

    def test_what_is_no_world_says_so(self):
        for content, words in [("", "empty"), ("# hi", "empty"), ("hello", "not a world")]:
            self.assertIn(words, self.check(content))

    def test_one_bad_file_does_not_stop_the_others(self):
        out, _ = self.call("check", "gone.yaml", "classic.yaml", status=1)
        self.assertIn("classic.yaml: ok", out)

    def test_control_characters_in_names_never_reach_the_terminal(self):
        name = "\x1b]0;x\x07\u009b.yaml"
        self.write(name, "extends: classic.yaml")
        shown = self.output("--world", name, "--seed", name) + self.output("check", name)
        shown += self.refusal("check", name + "x") + self.refusal(name, status=2)
        shown += self.refusal("--world", name, "--set", f"intro={name}", "--set", f"{name}=1")
        self.assertIn("\\x1b]0;x", shown)
        self.assertNotRegex(shown, "[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Limits(Worlds):
    def test_an_endless_file(self):
        self.assertIn("16 MiB", self.refusal("--world", "/dev/zero", preexec_fn=limit_memory))

    def test_an_alias_bomb(self):
        levels = (f"k{i}: &k{i} [{f'*k{i - 1}, ' * 9}]\n" for i in range(1, 20))
        self.assertIn("limit is 200,000", self.check("k0: &k0 x\n" + "".join(levels)))

    def test_too_many_values_or_anchors(self):
        self.assertIn(
            "limit is 200,000", self.check("".join(f"- &a{i} x\n" for i in range(200_000)))
        )

    def test_deep_nesting(self):
        self.assertIn("limit is 32", self.check("[" * 10**6))
        self.assertNotIn("limit is 32", self.check("[" * 32 + "]" * 32))

    def test_a_huge_text(self):
        self.assertIn("too long", self.check(b"name: " + b"a" * (15 << 20)))

    def test_a_flood_of_mistakes(self):
        self.assertIn("and 39980 more", self.check("".join(f"k{i}: 1\n" for i in range(40000))))

    def test_64_lands_and_no_more(self):
        def world(count):
            lands = (f"  l{i}: {{description: d, outcome: o, weight: 1}}\n" for i in range(count))
            return "extends: classic.yaml\nlands:\n" + "".join(lands)

        self.assertEqual(self.check(world(59), status=0), "")
        self.assertEqual(self.check(world(60) + "  lake: null\n", status=0), "")
        for count in [60, 5000]:
            self.assertIn("limit is 64", self.check(world(count)))

    def test_a_chain_of_16_and_no_more(self):
        for i in range(1, 17):
            self.write(f"{i}.yaml", f"extends: {i - 1}.yaml" if i > 1 else "extends: classic.yaml")
        self.assertIn("ok", self.output("check", "16.yaml"))
        self.assertIn("limit is 16", self.check("extends: 16.yaml"))

    def test_a_chain_of_huge_files(self):
        for i in range(3):
            self.write(f"{i}.yaml", f"extends: {i + 1}.yaml\n#" + "-" * (15 << 20))
        self.write("3.yaml", "extends: classic.yaml")
        self.assertIn("passed 32 MiB", self.check("extends: 0.yaml"))

    def test_the_largest_layout(self):
        def world(rows):
            return "extends: classic.yaml\nmap:\n  layout: |\n" + f"    X{'o' * 999}\n" * rows

        self.assertNotIn("error", self.check(world(1000), status=0))
        self.assertIn("too large", self.check(world(1001)))


unittest.main()
