"""A search answers yes, no or unknown, and whatever is said of its result follows that answer."""

import json
import re
import unittest

from harness import CLASSIC, ROOT, Case

# The exit needs every tile to be trodden once, which most maps do not allow.
EVERY_TILE = """
map: {width: 4, height: 3, shortest: 8}
player: {start_land: first}
lands:
  first: {description: the start, when: {has: tile, is: hole}}
  tile: {weight: 1, gives: tile, becomes: hole, description: thin ice}
  hole: {type: barrier, description: a hole}
  rock: {type: barrier, count: 2, description: a rock}
  ruins: {count: 1, needs: {tile: 9}, description: the exit}
"""

# It is won by waiting, but that takes more positions than the dealer's budget allows.
LONG_WAIT = """
map: {width: 6, height: 6}
items: {hour: {each_move: 1, max: %(hours)d}}
lands:
  floor: {description: floor, weight: 1}
  ruins: {description: ruins, count: 1, needs: {hour: %(hours)d}}
"""


class Deals(Case):
    def test_a_puzzle_with_no_route_is_refused_and_check_warns(self):
        world = self.write("w.yaml", EVERY_TILE)
        for command in "play", "map", "solve":
            refusal = self.refusal(command, "--world", world, "--seed=2")
            self.assertIn("error: this seed's map cannot be won", refusal)
            self.assertNotIn("energy", refusal)
        self.assertIn("3 of the first 3 seeds cannot be played", self.call("check", world)[1])
        self.assertIn("hopeless", self.refusal("simulate", "--world", world))

    def test_a_map_that_the_dealer_gave_up_on_is_played_if_the_solver_wins_it(self):
        world = self.write("w.yaml", LONG_WAIT % {"hours": 1500})
        out, err = self.call("solve", "--json", "--world", world, "--seed=1")
        self.assertEqual((json.loads(out)["moves"], err), (1501, ""))

    def test_giving_up_is_not_told_as_cannot_and_its_advice_works(self):
        world = self.write("w.yaml", LONG_WAIT % {"hours": 1500})
        for said in self.call("check", world)[1], self.refusal("simulate", "--world", world):
            self.assertIn("no win was found", said)
            self.assertNotRegex(said, "hopeless|cannot|not winnable|energy")
            self.assertIn("'map.winnable: false'", said)
        untested = ["--world", world, "--set=map.winnable=false"]
        self.assertEqual(self.json("simulate", *untested, "--games=1")["games"], 1)

    def test_a_map_that_no_search_settles_says_so_in_play(self):
        world = self.write("w.yaml", LONG_WAIT % {"hours": 900000})
        out, err = self.call("--world", world, "--seed=1")
        self.assertIn("the search gave up", err)
        self.assertIn("No win was found on this map, so it may have none.", out)

    def test_too_few_games_give_no_verdict(self):
        verdicts = [self.json("simulate", "--world", CLASSIC, "--games", n) for n in (19, 20)]
        self.assertEqual([each["verdict"] for each in verdicts], [None, "too easy"])


class Hints(Case):
    def hint(self, world, seed, moves):
        typed = "\n".join([*moves, "hint"])
        out = self.output("--world", world, "--seed", seed, "--ui=json", typed=typed)
        return json.loads(out.splitlines()[len(moves) + 1])

    def test_a_lost_game_is_told_the_fewest_moves_to_take_back_and_no_move_to_make(self):
        hint = self.hint(ROOT / "data/island.yaml", 145, "wnwnewenesnewn")
        self.assertEqual(hint["text"], "This game can no longer be won. Take back 2 moves.")

    def test_a_number_that_is_not_proved_the_fewest_is_at_most(self):
        """After the sinking stone the ruins are out of reach, but for a very long wait."""
        lands = """
map: {fog: false, layout: ["X@s..D.O", "###.####", "###b####", "###.####"]}
items: {hour: {each_move: 1, max: 900000}}
lands:
  floor: {symbol: ., description: floor}
  wall: {type: barrier, symbol: "#", description: a wall}
  stone: {symbol: s, becomes: wall, description: a stone}
  bridge: {symbol: b, becomes: wall, description: a bridge}
  door: {symbol: D, needs: {hour: 900000}, description: a door}
  ruins: {symbol: X, description: ruins}
  other: {type: ruins, symbol: O, description: ruins}
"""
        hint = self.hint(self.write("w.yaml", lands), 1, "eesss")
        self.assertRegex(hint["text"], r"Take back at most \d moves")
        self.assertEqual(int(re.search(r"\d", hint["text"])[0]), hint["take_back"])


unittest.main()
