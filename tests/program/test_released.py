"""The save folders that the releases made. The files in tests/records/ are never renewed."""

import json
import unittest

from harness import ROOT, Case

MADE_ON = "2026-12-31"


class Released(Case):
    def unpack(self, release):
        """Puts a folder in place, and goes to the day on which it was made."""
        made = json.loads((ROOT / f"tests/records/folder_{release}.json").read_text("utf-8"))
        self.env["TEST_DAY"] = MADE_ON
        self.write("home/steps.yaml", made["pack"])
        for name, text in made["files"].items():
            text = text.replace("/home/player", str(self.folder.resolve() / "home"))
            self.write(f"home/.local/state/treasure/{name}", text)
        menu = json.loads(self.output("menu", "--ui=json"))["menu"]
        self.assertEqual(len(self.json("history")["games"]), len(made["files"]))
        return {entry["title"]: entry["results"] for entry in menu}

    def test_every_win_streak_and_unfinished_game_is_still_there(self):
        wanted = {"default: Treasure Hunt": "won 1 of 1, best 3, at move 2"}
        for release, more in {
            "214e5e8": {},
            "afef2aa": {
                "The Dig, daily": "not yet played, streak 2",
                "glacier 1: First Steps": "won, best 3",
                "steps 1: One": "won, best 1",
                "steps 2: Two": "at move 1",
            },
            "513b533": {"The Labyrinth, daily": "not yet played, streak 2"},
        }.items():
            with self.subTest(release):
                self.setUp()
                wanted |= more
                found = self.unpack(release)
                self.assertEqual({title: found[title] for title in wanted}, wanted)

    def test_a_pack_goes_on_and_a_day_of_several_records_adds_up(self):
        self.unpack("513b533")
        self.assertIn("Moves: 1 ", self.on_terminal("--world=home/steps.yaml").finish("q\n"))
        day = "2026-12-30"
        told = self.on_terminal("--world=labyrinth", f"--seed={day}").finish()
        self.assertRegex(told, f"To share: Treasure The Labyrinth {day}: solved (?s:.*) restarts 1")


unittest.main()
