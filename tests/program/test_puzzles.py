"""Dealt puzzles, land in patches, and the three worlds that are made of them."""

import json
import unittest
from collections import Counter
from statistics import mean

from harness import Case

MAZE = """
map: {width: 6, height: 5, shortest: 12}
lands:
  floor: {weight: 1, description: a floor}
  wall: {type: barrier, count: 8, description: a wall}
  ruins: {count: 1, description: the way out}
"""


def regions(cells):
    """Yields the land and the size of each connected region."""
    left = {(x, y) for y, row in enumerate(cells) for x in range(len(row))}
    while left:
        region = [left.pop()]
        land = cells[region[0][1]][region[0][0]]
        for x, y in region:
            for near in left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}:
                if cells[near[1]][near[0]] == land:
                    left.remove(near)
                    region.append(near)
        yield land, len(region)


class Puzzles(Case):
    def setUp(self):
        super().setUp()
        self.maze = ["--world", self.write("maze.yaml", MAZE), "--seed=1"]

    def test_the_mark_is_shown_from_the_start_and_after_resuming(self):
        self.assertIn("Shortest route: 12\n", self.output(*self.maze))
        first = self.json("solve", *self.maze)["route"][0]
        self.output(*self.maze, "--save=game.yaml", typed=first)
        start = json.loads(self.output("resume", "game.yaml", "--ui=json"))
        self.assertEqual((start["shortest"], start["fog"], start["moves"]), (12, False, 1))

    def test_the_banner_has_energy_only_if_that_can_change(self):
        self.assertNotIn("Energy", self.output(*self.maze))
        self.assertIn("Energy", self.output(*self.maze, "--set=lands.floor.energy=1"))

    def test_short_of_the_target_the_nearest_map_is_dealt_with_a_warning(self):
        far = [*self.maze, "--set=map.shortest=60"]
        out, err = self.call("solve", "--json", *far)
        moves = json.loads(out)["moves"]
        self.assertGreater(moves, 12)
        self.assertIn(f"shortest route has {moves} moves, and not 60", err)

    def test_check_says_how_often_the_target_is_reached_and_what_to_change(self):
        out, err = self.call("check", "maze.yaml")
        self.assertRegex(out, r"12 moves on 100 of 100 maps, with about \d+ twists")
        self.assertEqual(err, "")
        err = self.call("check", "maze.yaml", "--set=map.shortest=60")[1]
        self.assertRegex(
            err, r"(?s)only 0 of 3 maps reached 60 moves.*lower map.shortest to about \d+"
        )

    def test_what_would_spoil_a_puzzle_is_refused(self):
        mistakes = {
            "map.winnable=false": "is winnable",
            "map.winnable=fair": "a fair world cannot have 'shortest'",
            "map.width=81": "at most 400 cells, and this has 405",
            "lands.ruins.looks_like=floor": "cannot have 'looks_like'",
            "map.shortest=201": "too high",
        }
        for change, words in mistakes.items():
            self.assertIn(words, self.refusal("map", *self.maze, "--set", change))
        self.output("map", *self.maze, "--size=20x20")

    def test_simulate_and_tune_judge_a_puzzle_by_its_route(self):
        long = self.json("simulate", "--world=labyrinth", "--games=10")
        short = self.json("simulate", "--world=labyrinth", "--games=10", "--set=map.shortest=8")
        self.assertEqual(
            (long["verdict"], short["verdict"], long["on_target"], short["on_target"]),
            ("rewards skill", "too easy", 10, 10),
        )
        self.assertIn("no win rate to tune", self.refusal("tune", *self.maze, "--target=50"))


class Patches(Case):
    def test_shares_follow_the_weights_and_come_in_patches_of_about_that_size(self):
        weights = {"forest": 4, "desert": 2, "lake": 3, "orchard": 1}
        for patched in ["lake", "orchard"], list(weights):
            changes = [f"--set=lands.{land}.weight={weight}" for land, weight in weights.items()]
            changes += [f"--set=lands.{land}.patch=12" for land in patched]
            shares, sizes = Counter(), []
            for seed in range(20):
                cells = self.json("map", "--size=30x20", f"--seed={seed}", *changes)["cells"]
                shares.update(land for row in cells for land in row)
                sizes += [size for land, size in regions(cells) if land in ("lake", "orchard")]
            for land, weight in weights.items():
                self.assertAlmostEqual(shares[land] / (20 * 600), weight / 10, delta=0.01)
            self.assertAlmostEqual(mean(sizes), 12, delta=3)
            self.assertLess(sizes.count(1), len(sizes) / 10)


class Shipped(Case):
    def test_the_puzzles_meet_their_targets_and_their_things_matter(self):
        for world, harmless in (
            ("labyrinth", "lands.beast.type=plain"),
            ("quarry", "lands.gate.type=ruins"),
        ):
            met = changed = 0
            for seed in range(10):
                rows = self.output("map", "--world", world, "--seed", seed).split("\n\n")[1].split()
                drawn = ["solve", "--world", world, "--set", f"map.layout={json.dumps(rows)}"]
                moves = self.json(*drawn)["moves"]
                met += moves == {"labyrinth": 24, "quarry": 34}[world]
                changed += self.json(*drawn, "--set", harmless)["moves"] != moves
            self.assertGreaterEqual(min(met, changed), 9, world)
            casual = self.json("simulate", "--world", world, "--bot=casual", "--games=20")["bots"][
                0
            ]
            self.assertLess(casual["won"], 2, world)

    def test_the_island_rewards_care(self):
        _, greedy, scout = self.json("simulate", "--world=island", "--games=300")["bots"]
        self.assertLess(greedy["won"], 120)
        self.assertGreaterEqual(scout["won"], 180)

    def test_the_dailies_stay_in_view_in_a_text_menu_of_24_rows(self):
        whole = self.output("menu").splitlines()
        terminal = self.on_terminal("menu", "--ui=text")
        terminal.wait_for("Type a number")
        brief = terminal.finish("q\n").split("Type a number")[0].splitlines()
        self.assertLessEqual(len(brief), 22)
        self.assertIn("The Dunes, daily", brief[0])
        first = next(int(line.split()[0]) for line in whole if "citadel 1:" in line)
        self.assertRegex(brief[-1], f"The packs' levels are numbers .*{first} to {first + 11}")

    def test_each_of_the_four_dailies_has_its_own_streak_and_line(self):
        def dailies():
            menu = json.loads(self.output("menu", "--ui=json"))["menu"]
            return {entry["title"]: entry["results"] for entry in menu if "daily" in entry["title"]}

        route = self.json("solve", "--world=labyrinth", "--daily")["route"]
        out = self.output("daily", "labyrinth", typed="\n".join(route))
        moves = len(route)  # Each day has its own length.
        self.assertRegex(
            out, rf"Treasure The Labyrinth \S+: solved \| moves {moves} \| shortest {moves} \|"
        )
        unplayed = "not yet played, streak 0"
        self.assertEqual(list(dailies().values()), [unplayed, "won, streak 1", unplayed, unplayed])


unittest.main()
