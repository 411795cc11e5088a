"""Counters: what they count, where they tell it, and what is refused."""

import json
import unittest

from harness import Case

WORLD = """map: {fog: false, winnable: false, layout: [%s]}
player: {energy: 9, start_land: sand}
lands:
  sand: {symbol: ., description: sand}
  lake: {symbol: "~", description: a lake}
  ruins: {symbol: X, description: the ruins}
  cairn: {symbol: c, type: counter, description: a cairn, counts: lake}
"""
LAKES = WORLD % '"X~~.~", "~~~~.", "~@c.~", ".~.~.", "..~.."'
FAIR = """map: {width: 6, height: 6, winnable: fair}
lands:
  sand: {symbol: ., description: sand, energy: -1, weight: 1}
  lake: {symbol: "~", description: a lake, energy: -1, count: 10}
  mound: {symbol: m, description: a mound, energy: -3, count: 3}
  ruins: {symbol: X, description: the ruins, looks_like: mound, count: 1}
  scroll: {symbol: s, type: counter, description: a scroll, counts: lake, from: treasure, count: 1}
"""


class Counters(Case):
    def game(self, world, changes):
        return ["--world", self.write("w.yaml", world), *(f"--set={c}" for c in changes)]

    def states(self, typed, *changes, world=LAKES):
        out = self.output(*self.game(world, changes), "--seed=1", "--ui=json", typed=typed)
        return [json.loads(line) for line in out.splitlines()]

    def test_each_area_counts_its_own_cells_once(self):
        for area, count, words in [
            ("around", 5, "5 cells round you are lake."),
            ("beside", 1, "1 cell beside you is lake."),
            ("row", 2, "2 cells in the same row as you are lake."),
            ("column", 3, "3 cells in the same column as you are lake."),
            ("[row, column]", 5, "5 cells in the same row or column as you are lake."),
            ("[around, column]", 7, "7 cells round you or in the same column as you are lake."),
        ]:
            with self.subTest(area):
                state = self.states("e\n", f"lands.cairn.area={area}")[1]
                self.assertEqual(state["count"], count)
                self.assertIn(words, state["text"])

    def test_the_centre_is_never_counted(self):
        for area in ["around", "beside", "row", "column"]:
            state = self.states("e\n", "lands.cairn.counts=cairn", f"lands.cairn.area={area}")[1]
            self.assertEqual(state["count"], 0)

    def test_from_treasure_centres_the_area_there(self):
        start, moved = self.states("e\n", "lands.cairn.from=treasure", "lands.cairn.area=beside")
        self.assertEqual(moved["count"], 2)
        self.assertIn("2 cells beside the treasure are lake.", moved["text"])
        keys = {
            name: (land["counts"], land["area"], land["from"])
            for name, land in start["lands"].items()
        }
        self.assertEqual(keys["cairn"], (["lake"], ["beside"], "treasure"))
        self.assertEqual(keys["lake"], ([], [], None))

    def test_each_visit_adds_the_energy_and_tells_the_number(self):
        states = self.states("e\ne\nw\n", "lands.cairn.energy=-2")
        self.assertEqual([state.get("count") for state in states], [None, 5, None, 5])
        self.assertEqual([state["energy"] for state in states], [9, 7, 7, 5])

    def test_a_game_that_starts_on_one_is_told_at_once_and_look_repeats_it(self):
        start, _, look = self.states("e\nlook\n", "player.start_land=cairn")
        self.assertEqual(start["count"], 5)
        self.assertIn("5 cells round 1,2 are lake.", look["text"])

    def test_it_counts_true_lands_as_they_were_dealt(self):
        hidden = ["lands.lake.looks_like=sand", "lands.lake.becomes=sand"]
        self.assertEqual(self.states("n\ns\ne\n", *hidden)[3]["count"], 5)

    def test_a_fair_world_may_count_from_the_treasure_but_not_from_here(self):
        self.assertTrue(self.json("solve", *self.game(FAIR, []), "--seed=1")["winnable"])
        self.assertEqual(self.states("", world=FAIR)[0]["lands"]["scroll"]["from"], "treasure")
        told = self.refusal("map", *self.game(FAIR, ["lands.scroll.from=here"]))
        self.assertIn("a fair world cannot have the type counter", told)
        self.assertIn("counters with 'from: treasure'", told)

    def test_each_fault_is_refused_by_name(self):
        afar = "lands.cairn.from=treasure"
        crate = "lands.crate={symbol: $, description: a crate, motion: pushed}"
        for *changes, words in [
            ("lands.cairn.counts=null", "'cairn' is a counter, but counts nothing"),
            ("lands.cairn.counts=lakes", "'lakes'"),
            ("lands.cairn.area=ring", "'area' cannot be 'ring'"),
            ("lands.cairn.from=there", "'from' cannot be 'there'"),
            ("lands.sand.counts=lake", "'sand' has 'counts', but its type is"),
            ("lands.sand.area=row", "'sand' has an area, but its type is"),
            ("lands.sand.from=treasure", "'sand' has a 'from', but its type is"),
            (crate, "lands.cairn.counts=crate", "cannot count 'crate', which is a thing"),
            (afar, "map.fog=true", "needs a map with no fog"),
            (afar, "map.layout=X@c~X", "needs just one cell of ruins"),
            (afar, "lands.lake.looks_like=sand", "cannot count 'lake', which has or is a"),
            (afar, "lands.ruins.looks_like=lake", "cannot count 'lake', which has or is a"),
        ]:
            with self.subTest(changes):
                told = self.refusal("map", *self.game(LAKES, changes))
                self.assertRegex(told, f"error: .*{words}")


unittest.main()
