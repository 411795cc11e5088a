"""Each YAML and INI example in the docs is a whole file that loads."""

import json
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


RECIPES = {
    re.match(r"# (\w+)", text)[1]: text
    for place, text in examples("yaml")
    if place.startswith("cookbook")
}

# For each recipe of a world that moves: the length of its shortest route, a change that takes its
# mechanism away, and the length then, or None if it can no longer be won.
MECHANISMS = {
    "levers": (9, "lands.gate.when=null", None),
    "flippers": (7, "lands.water.when=null", None),
    "hermit": (8, "lands.hermit.when=null", None),
    "sword": (7, "lands.troll.when=null", None),
    "lantern": (9, "items.oil.each_move=null", 7),
    "tide": (12, "lands.sand.when=null", 8),
    "fire": (10, "lands.fire.motion=still", 6),
    "crates": (8, "lands.crate.motion=still", None),
    "boulder": (7, "lands.hole.filled=null", None),
    "patrol": (16, "lands.guard.turns=null", None),
    "wolf": (9, "lands.wolf.when=null", None),
}

# For each recipe of a hunt by logic: words of a hint that only its idea can give.
REASONS = {"draughts": "Bear in mind the warning", "mines": "shared cells", "riddle": "must fit"}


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

    def test_every_recipe_is_solved_and_the_way_uses_its_idea(self):
        # What each recipe is about, which the shortest way of some seed must meet: a land that it
        # visits, a land that it is warned of, or the name of a level.
        ideas = {"door": "door", "shards": "shrine", "boat": "boatyard", "thirst": "desert"}
        ideas.update(pits="pit", rink="ice", gates="gate", chests="chest")
        ideas.update(slide="ice", country="meadow", dots="dot", tiles="tile")
        ideas.update(trials="The Drought")
        self.assertEqual(RECIPES.keys(), ideas.keys() | MECHANISMS.keys() | REASONS.keys())
        for name, idea in ideas.items():
            self.write("recipe.yaml", RECIPES[name])
            met = set()
            for seed in range(1, 25):
                level = [f"--level={seed % 3 + 1}"] if name == "trials" else []
                game = ["--world=recipe.yaml", f"--seed={seed}", *level]
                route = "\n".join(self.json("solve", *game)["route"])
                start, *moves = map(
                    json.loads, self.output(*game, "--ui=json", typed=route).splitlines()
                )
                self.assertEqual(moves[-1]["status"], "won", name)
                met.update(cell["land"] for move in moves for cell in move["visited"])
                met.update(land for move in moves for land in move.get("warnings", []))
                met.add(start["text"].split(" (")[0])
            self.assertIn(idea, met, name)
            scout = self.json("simulate", "--world=recipe.yaml", "--bot=scout", "--games=100")
            self.assertGreater(scout["bots"][0]["won"], 60, name)

    def test_every_recipe_that_moves_is_solved_and_needs_its_mechanism(self):
        for name, (moves, change, without) in MECHANISMS.items():
            with self.subTest(name):
                world = ["--world", self.write("recipe.yaml", RECIPES[name])]
                route = self.json("solve", *world)["route"]
                last = self.output(*world, "--ui=json", typed="\n".join(route)).splitlines()[-1]
                self.assertEqual((json.loads(last)["status"], len(route)), ("won", moves))
                self.assertEqual(self.json("solve", *world, "--set", change)["moves"], without)

    def follow_hints(self, *game):
        """Plays to the end, and returns the last object and all that the hints said."""
        typed, said = "", ""
        while True:
            *_, state, hint = map(
                json.loads, self.output(*game, "--ui=json", typed=typed + "hint\n").splitlines()
            )
            if state["status"] != "playing":
                return state, said
            typed += hint["hint"] + "\n"
            said += hint["text"]

    def test_hints_win_every_recipe_by_logic_with_its_idea(self):
        for name, reason in REASONS.items():
            with self.subTest(name):
                world = ["--world", self.write("recipe.yaml", RECIPES[name])]
                games = [self.follow_hints(*world, f"--seed={seed}") for seed in (1, 2, 3)]
                for last, _ in games:
                    self.assertEqual((last["status"], last["guesses"]), ("won", 0))
                self.assertIn(reason, "".join(said for _, said in games))

    def test_the_pictures_of_the_dunes_are_the_games(self):
        command, turn = list(examples("console"))[1][1].split("\n", 1)
        game = self.output(*command.split()[2:], "--map=yes", typed="w\nhint\n")
        board = next(text for place, text in examples("text") if place.startswith("hunts"))
        for picture in (turn, board):
            self.assertIn(" ".join(picture.split()), " ".join(game.split()))

    def test_the_readmes_turn_is_the_games(self):
        command, turn = next(examples("console"))[1].split("\n", 1)
        self.assertIn(turn, self.output(*command.split()[2:], cwd=ROOT))

    def test_every_settings_file_loads_with_no_warning(self):
        settings = list(examples("ini"))
        self.assertTrue(settings)
        for place, text in settings:
            with self.subTest(place):
                path = self.write("config.ini", text)
                self.assertEqual(self.call("map", "--config", path, "--seed", 1)[1], "")


unittest.main()
