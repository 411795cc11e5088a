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
            SHED.translate(str.maketrans("+$*", "PbB")),
            "2-4#|3#2-#|#+$2-#|#2-*-2#|#5-#|7#|",
            "2-4#\n3#2-#|#+$2-#\n#  * 2#\n#2(2-)-#\n7#",
            f"{'-' * 20}\n{SHED}{'*' * 20}\n",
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
            (f"{SHORT}-------\n{SHORT}", ["1", "2"]),
            (f"#1\n{SHORT}\n### Two ###\n{SHORT}", ["#1", "### Two ###"]),
            (f"; Mine\n\n; Some\n; words\n\n{SHORT}; One\n\n{SHORT}; Two\n", ["One", "Two"]),
            (f"{SHORT}\n; One\n\n{SHORT}\n; Two\n", ["One", "Two"]),
            (f"; One\n\n{SHORT}; hard\n\n; Two\n\n{SHORT}", ["One", "Two"]),
            (f"{SHORT}Title: A\n\n{SHORT}Title: B\n\n{SHORT}Author: C\n", ["A", "B", "3"]),
            (f"{SHORT}Title: A\n{SHORT}Title: B\n{SHORT}", ["A", "B", "3"]),
            (f"Title: A\n\n{SHORT}\nTitle: B\n\n{SHORT}", ["A", "B"]),
            (f"Title: All\n\nOne\n\n{SHORT}\nTwo\n\n{SHORT}", ["One", "Two"]),
            (
                f"One\n\n{SHORT}\nSolution\nR\n\n{SHORT}\nSolution: \nrR\n\n{SHORT}",
                ["One", "2", "3"],
            ),
            (f"{SHORT}Comment:\nlong\nComment-End:\n\n{SHORT}", ["1", "2"]),
        ]:
            self.assertEqual(self.names(text), wanted)

    def test_the_credit_is_shown(self):
        for text, credit in [
            (f"; Made by\n; a friend\n\n; 1\n{SHORT}", "Made by a friend\n"),
            (f"Author: A\n\n{SHORT}Title: One\n", "By A\n"),
            (f"Author: A\n\n{SHORT}Title: One\nAuthor: B\n", "By B\n"),
        ]:
            self.assertIn(credit, self.output("--world", self.write("a.xsb", text)))

    def test_a_pack_is_named_by_its_head_and_shows_that_beside_a_bare_number(self):
        for head in ["Title: Barn\n\n", "Collection: Barn\nTitle: Other\n\n"]:
            world = self.write("a.sok", f"{head}; 3\n{SHORT}\n; 5\n{SHORT}")
            self.assertIn("Barn 5 (from", self.output("--world", world, "--level=2"))

    def test_rows_with_no_wall_are_part_of_their_board(self):
        chimney = self.as_yaml(f"_#_#_\n_#_#_\n_____\n{SHORT}")
        self.assertIn("_#_#_\n        _____\n        #####\n", chimney)
        starred = self.write("a.xsb", "*****\n*@$.*\n*****\n")
        out, err = self.call("check", starred)
        self.assertEqual((err, out.count("5 by 3, drawn")), ("", 1))

    def test_a_bad_board_gets_a_warning_at_its_line_and_spoils_only_itself(self):
        for board, words in [
            ("#####\n# $.#\n#####\n", ":5:1: warning: this board has no player"),
            ("#####\n#@$+#\n#####\n", ":5:1: warning: this board has a second player"),
            ("#####\n#@$..\n#####\n", ":5:1: warning: this board has too few crates"),
            ("#####\n#@x$.#\n#####\n", ":6:1: warning: this row has a character"),
            ("#####\n#@$.#  hello\n#####\n", ":6:1: warning: this row has a character"),
            ("51#|#@$.46-#|48(#49-#|)51#\n", ":5:1: warning: this board has more than 2500"),
            ("#@$.#|999999(999999(999999#))\n", ":5:1: warning: this board has more than 2500"),
        ]:
            world = self.write("a.xsb", f"{SHORT}\n{board}\n{SHED}")
            out, err = self.call("--world", world, "--ui=json", typed="e\nnext\n")
            _, won, third = map(json.loads, out.splitlines())
            self.assertEqual((won["next_level"], third["level"], third["width"]), (3, 3, 7))
            self.assertEqual(err.count(words), 1)
            self.assertIn("level 2 is left out", self.refusal("--world", world, "--level=2"))
        first_bad = self.write("a.xsb", f"#####\n#@..#\n#####\n\n{SHORT}")
        self.assertIn("Level 2 of 2", self.output("--world", first_bad))
        self.assertRegex(self.output("check", first_bad), r"a.xsb: ok\n  Level 2, .* route 1\n$")

    def test_nothing_like_a_board_is_passed_over_in_silence(self):
        for text, words in [
            (SHORT.replace(".#", "."), "have a gap"),
            (f"{SHORT}\n#@$.#\n", "have a gap"),
            (f"####\n#  #\n####\n\n{SHORT}", "is empty, so it is taken for a note"),
        ]:
            self.assertIn(words, self.call("check", self.write("a.xsb", text))[1])
        self.assertIn("holds no board", self.refusal("--world", self.write("a.sok", "# Hello\n")))
        self.assertIn("none of the boards", self.refusal("--world", self.write("a.sok", "#@.#\n")))

    def test_a_file_that_holds_boards_and_is_no_world_opens_whatever_its_name(self):
        for name, text in [
            ("a.txt", SHORT),
            ("screen.1", SHORT),
            ("a.yaml", f"Levels: 1\n\n{SHORT}"),
        ]:
            self.assertEqual(self.json("solve", "--world", self.write(name, text))["route"], "e")
        broken = self.write("b.txt", f"extends: sokoban\nmap: [\n{SHORT}")
        self.assertIn("b.txt:", self.refusal("--world", broken))
        xml = self.write(
            "a.slc", '<?xml version="1.0"?>\n<SokobanLevels><L>#@$.#</L></SokobanLevels>'
        )
        self.assertIn("Sokoban collection in XML", self.refusal("--world", xml))

    def test_notes_that_are_not_utf8_are_replaced_with_a_warning(self):
        world = self.write("a.xsb", f"Author: Zoë\n\n{SHORT}\x1a".encode("latin-1"))
        out, err = self.call("--world", world)
        self.assertIn("By Zo\ufffd\n", out)
        self.assertIn("a.xsb:1:11: warning: this is not UTF-8", err)
        self.assertIn("UTF-8", self.refusal("--world", self.write("a.xsb", SHORT.encode("utf-16"))))

    def test_check_speaks_of_the_users_own_line(self):
        world = self.write("a.xsb", f"{SHORT}\n; Corner\n#####\n#$@.#\n#####\n")
        out, err = self.call("check", world)
        self.assertIn("a.xsb:6:1: warning: this layout cannot be won\n    6 | #####\n", err)
        self.assertRegex(out, r"Level 2, Corner: .*cannot be won")

    def test_a_pack_may_have_ten_thousand_levels(self):
        levels = [
            f"{width + 5}#|#@$.{'-' * width}#|{width + 5}#\nTitle: T\nAuthor: A\n"
            for width in range(400)
        ]
        world = self.write("a.xsb", "\n".join(levels * 25))
        start = json.loads(self.output("--world", world, "--level=10000", "--ui=json"))
        self.assertEqual((start["level"], start["levels"]), (10000, 10000))
        self.on_terminal("--world", world).finish("e\n\ne\n\nq\n")
        self.write("a.xsb", "\n".join([SHED, *levels]))
        menu = json.loads(self.output("menu", "--ui=json"))["menu"]
        won = [entry["title"] for entry in menu if entry["results"].startswith("won")]
        self.assertEqual(won, ["a.xsb 2: T", "a.xsb 3: T"])
        world = self.write("a.xsb", "\n".join([SHORT] * 10001))
        self.assertIn(":40001:1: error: too many levels", self.refusal("--world", world))


unittest.main()
