"""Sokoban files, as people save them."""

import json
import re
import unittest

from harness import Case

SHORT = "#####\n#@$.#\n#####\n"
SHED = "  ####\n###  #\n#+$  #\n#  * ##\n#     #\n#######\n"


class Sokoban(Case):
    def as_yaml(self, text, name="pack.xsb"):
        return self.output("worlds", self.write(name, text))

    def names(self, text):
        return re.findall(r'- name: "(.*)"', self.as_yaml(text))

    def test_a_board_plays_however_it_is_saved(self):
        clean = self.as_yaml(SHED)
        self.assertIn("__####_\n        ###--#_\n        #@$--#_\n", clean)
        for text in [
            "\ufeff" + SHED.replace("\n", "\r\n"),
            SHED.replace("\n", " \t\n"),
            SHED.replace(" ", "-"),
            SHED.replace(" ", "_"),
            SHED.replace(" ", "\u00a0"),
            re.sub("(?m)^", "    ", SHED),
            SHED.rstrip(),
        ]:
            self.assertEqual(self.as_yaml(text, "PACK.Sok"), clean)
        for world in [self.write("a.xsb", SHED), self.write("a.yaml", clean)]:
            self.assertEqual(self.json("solve", "--world", world)["moves"], 9)
        self.assertEqual(self.json("solve", "--world", self.write("b.xsb", SHORT))["route"], "e")

    def test_a_name_is_a_title_or_else_the_comment_above(self):
        for text, wanted in [
            (f"; Mine\n\n; One\n\n{SHORT}\n; Two\n{SHORT}", ["One", "Two"]),
            (f"Level 1\n{SHORT}\nLevel 2\n'Shed'\n{SHORT}", ["Level 1", "'Shed'"]),
            (f"Title: All\n{SHORT}Title: One\n\n{SHORT}TITLE: Two\n", ["One", "Two"]),
            (f"Title: One\n{SHORT}\n; Title: Two\nAuthor: B\n{SHORT}", ["One", "Two"]),
            (f"{SHORT}\n{SHORT}", ["1", "2"]),
        ]:
            self.assertEqual(self.names(text), wanted)

    def test_the_credit_is_shown(self):
        for text, credit in [
            (f"; Made by\n; a friend\n\n; 1\n{SHORT}", "Made by a friend\n"),
            (f"Author: A\n\n{SHORT}Title: One\n", "By A\n"),
            (f"Author: A\n\n{SHORT}Title: One\nAuthor: B\n", "By B\n"),
        ]:
            self.assertIn(credit, self.output("--world", self.write("a.xsb", text)))

    def test_a_bad_board_is_an_error_at_its_line(self):
        for row, words in [
            ("# $.#", ":5:1: error: this board has no player"),
            ("#@$+#", ":6:1: error: this board has a second player"),
            ("#@$..", ":5:1: error: this board has too few crates"),
        ]:
            world = self.write("a.xsb", SHORT + "\n" + SHORT.replace("#@$.#", row))
            self.assertIn(words, self.refusal("--world", world))
        self.assertIn("holds no board", self.refusal("--world", self.write("a.sok", "5#|#@$.#|5#")))
        leaky = self.write("a.xsb", SHORT.replace(".#", "."))
        self.assertIn("have a gap", self.call("check", leaky)[1])

    def test_another_file_with_a_board_is_told_to_be_renamed(self):
        for text in [SHORT, f"; Shed\n\n{SHED}", f"Title: A\n{SHED}"]:
            self.assertIn("ends in .xsb", self.refusal("--world", self.write("a.txt", text)))

    def test_a_pack_may_have_a_thousand_levels(self):
        world = self.write("a.xsb", "\n".join([SHORT] * 1000))
        start = json.loads(self.output("--world", world, "--level=1000", "--ui=json"))
        self.assertEqual((start["level"], start["levels"]), (1000, 1000))
        world = self.write("a.xsb", "\n".join([SHORT] * 1001))
        self.assertIn(":4001:1: error: too many levels", self.refusal("--world", world))


unittest.main()
