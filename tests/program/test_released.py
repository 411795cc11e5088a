"""The save folders that the releases made. The files in tests/records/ are never renewed."""

import json
import os
import unittest

from harness import ROOT, Case

SAVES = "home/.local/state/treasure"

# How each game of a folder stood, from the earliest: its world, its result and its moves.
HUNTS = ["Treasure Hunt won 3", "Treasure Hunt unfinished 2"]
DIGS = ["The Dig won 4", "The Dig won 6"]
LEVELS = ["First Steps won 3", "One won 1", "Two unfinished 1"]
LABYRINTH = ["The Labyrinth unfinished 1", "The Labyrinth won 24"]
GAMES = {
    "214e5e8": HUNTS,
    "afef2aa": [*DIGS, *HUNTS, *LEVELS],
    "513b533": [DIGS[0], *LABYRINTH, DIGS[1], *LABYRINTH, *HUNTS, *LEVELS],
    "e067eb8": [
        *["The Dig lost 21", "The Dig won 6"],
        *["The Dig won 5", "The Labyrinth won 7"],
        *["The Dig won 4", "The Labyrinth won 20", "Mine won 4", "The Labyrinth won 50"],
        *["Mine won 4", "The Labyrinth unfinished 3"],
        *["One won 1", "Two unfinished 1"] * 2,
        *["Small won 3", "Large unfinished 1"] * 2,
        *HUNTS,
    ],
}

# What the menu said of them.
FIRST = {"default: Treasure Hunt": "won 1 of 1, best 3, at move 2"}
SINCE_SECOND = FIRST | {
    "The Dig, daily": "not yet played, streak 2",
    "steps 1: One": "won, best 1",
    "steps 2: Two": "at move 1",
}
SECOND = SINCE_SECOND | {"glacier 1: First Steps": "won, best 3"}
MENUS = {
    "214e5e8": FIRST,
    "afef2aa": SECOND,
    "513b533": SECOND | {"The Labyrinth, daily": "not yet played, streak 2"},
    # Neither the Dig that was won in practice nor the Labyrinth that was played late adds a day.
    "e067eb8": SINCE_SECOND
    | {
        "The Labyrinth, daily": "unfinished, streak 2",
        "Mine, daily": "won, streak 2",
        "dig: The Dig": "won 2 of 3, best 4",
        "labyrinth: The Labyrinth": "won 3 of 3, best 7",
        "mine: Mine": "won 2 of 2, best 4",
        "stairs 1: One": "won, best 1",
        "stairs 2: Two": "at move 1",
        "fields 1: Small": "won 1 of 1, best 3",
        "fields 2: Large": "at move 1",
        "meadows 1: Small": "won 1 of 1, best 3",
        "meadows 2: Large": "at move 1",
    },
}


class Released(Case):
    def unpack(self, release):
        """Puts a folder in a new home, and goes to the day on which it was left."""
        self.setUp()
        made = json.loads((ROOT / f"tests/records/folder_{release}.json").read_text("utf-8"))
        self.env["TEST_DAY"] = made.get("day", "2026-12-31")
        for name, text in (made.get("worlds") or {"steps.yaml": made["pack"]}).items():
            self.write(f"home/{name}", text)
        for order, (name, text) in enumerate(made["files"].items()):
            text = text.replace("/home/player", str(self.folder.resolve() / "home"))
            os.utime(self.write(f"{SAVES}/{name}", text), (order, order))

    def games(self):
        return self.json("history")["games"][::-1]

    def menu(self):
        entries = json.loads(self.output("menu", "--ui=json"))["menu"]
        return {entry["title"]: entry["results"] for entry in entries}

    def assert_all_is_there(self, release):
        menu = self.menu()
        self.assertEqual({title: menu.get(title) for title in MENUS[release]}, MENUS[release])
        games = ["{world} {result} {moves}".format(**game) for game in self.games()]
        self.assertEqual(games, GAMES[release])

    def test_every_win_streak_and_unfinished_game_is_still_there(self):
        for release in GAMES:
            with self.subTest(release):
                self.unpack(release)
                self.assert_all_is_there(release)

    def test_every_game_resumes_at_its_move_and_nothing_is_lost_by_that(self):
        for release in GAMES:
            with self.subTest(release):
                self.unpack(release)
                for game in self.games():
                    out = self.output("resume", game["file"], "--ui=json")
                    self.assertEqual(json.loads(out.splitlines()[0])["moves"], game["moves"])
                self.assert_all_is_there(release)

    def test_a_pack_goes_on_and_can_be_finished(self):
        for release in list(GAMES)[1:]:
            with self.subTest(release):
                self.unpack(release)
                out = self.on_terminal("--world=home/steps.yaml").finish("e\ne\nq\n")
                self.assertIn("Moves: 1 ", out.split(">")[0])
                self.assertEqual(self.menu()["steps 2: Two"], "won, best 3")

    def test_a_day_of_several_records_adds_up(self):
        self.unpack("513b533")
        day = "2026-12-30"
        told = self.on_terminal("--world=labyrinth", f"--seed={day}").finish()
        self.assertRegex(told, f"To share: Treasure The Labyrinth {day}: solved (?s:.*) restarts 1")

    def test_a_pack_of_dealt_levels_goes_on_with_the_map_that_it_dealt(self):
        self.unpack("e067eb8")
        for pack, seed in [("fields", "5/2"), ("meadows", "6/2")]:
            out = self.on_terminal(f"--world=home/{pack}.yaml", "--color=never").finish("q\n")
            self.assertRegex(out, rf"seed\s+{seed}(?s:.*)Moves: 1 ")

    def test_a_pack_with_an_id_keeps_its_results_under_another_name(self):
        self.unpack("e067eb8")
        for pack in ["stairs", "meadows"]:
            moved = (self.folder / f"home/{pack}.yaml").rename(self.folder / f"new-{pack}.yaml")
            self.assertIn("Moves: 1 ", self.on_terminal("--world", moved).finish("q\n"))

    def test_streaks_go_on(self):
        self.unpack("e067eb8")
        for world, day, made in [("dig", 30, 0), ("labyrinth", 30, 3), ("home/mine.yaml", 31, 0)]:
            self.env["TEST_DAY"] = f"2026-12-{day}"
            route = self.json("solve", "--world", world, "--daily")["route"][made:]
            self.assertIn("in a row: 3.", self.output("daily", world, typed="\n".join(route)))

    def test_help_and_practice_are_counted_as_they_were(self):
        self.unpack("e067eb8")
        games = self.games()
        counts = [(game["hints"], game["undos"], game["restarts"]) for game in games]
        helped = {index: count for index, count in enumerate(counts) if any(count)}
        self.assertEqual(helped, {5: (0, 2, 1), 19: (1, 4, 1)})  # A walk's undo counts once.
        self.assertEqual([index for index, game in enumerate(games) if game["practice"]], [1])


unittest.main()
