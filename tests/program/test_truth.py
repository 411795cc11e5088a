"""What the game says is so, and what the player knows can be seen."""

import json
import re
import unittest

from harness import Case

LANDS = """
player: {energy: 9, start_land: sand}
lands:
  sand: {symbol: ., energy: -1, description: sand, outcome: You plod}
  rock: {symbol: "#", type: barrier, description: a rock, outcome: It is solid}
  ruins: {symbol: X, description: ruins, outcome: Gold}
  mimic: {symbol: M, looks_like: ruins, description: a false ruin, outcome: It is painted}
  crust: {symbol: c, becomes: rock, description: a crust, outcome: It gives way}
  chest: {symbol: k, gives: key, becomes: sand, description: a chest, outcome: A key}
  door: {symbol: D, needs: key, description: a door, outcome: Click}
  ice: {symbol: _, type: ice, description: ice, outcome: You slide}
  tower: {symbol: L, type: lookout, radius: 9, description: a tower, outcome: You climb}
  butler: {symbol: B, becomes: murderer, description: the butler, outcome: He bows}
  murderer: {symbol: m, description: the butler, outcome: He confesses}
  pit: {symbol: O, type: hazard, looks_like: sand, warning: A draught,
        description: a pit, outcome: You fall}
"""


class Truth(Case):
    def setUp(self):
        super().setUp()
        self.write("lands.yaml", LANDS)

    def game(self, layout, fog=False):
        rows = json.dumps(layout.split())
        return ["--world=lands.yaml", f"--set=map.layout={rows}", f"--set=map.fog={fog}"]

    def talk(self, layout, lines, fog=False):
        out = self.output(*self.game(layout, fog), "--ui=json", typed="\n".join(lines) + "\n")
        return [json.loads(line) for line in out.splitlines()]

    def story(self, layout, lines, fog=False):
        return self.output(*self.game(layout, fog), typed="\n".join(lines) + "\n")

    def test_ruins_that_may_be_false_are_still_possible(self):
        self.assertIn("may be in 3 places, from 0,0 to 3,0", self.story("M@X.", ["look"], True))

    def test_steps_that_end_in_a_bump_are_all_told(self):
        crate = "--set=lands.crate={motion: pushed, symbol: $, description: a crate}"
        quiet = "--set=lands.sand.outcome=null"
        out = self.output(*self.game("@$..# ....X"), crate, quiet, "--map=no", typed="e s 2s")
        told = out.split("e s 2s\n")[1]
        self.assertRegex(told, "past the edge.*\nMoved, and now at:\n  a crate: 1 north 1 east")
        self.assertIn("Moves: 2 | Position: 1,1", told)

    def test_a_step_that_a_thing_may_punish_through_the_fog_says_so(self):
        wolf = "--set=lands.wolf={type: hazard, motion: chase, speed: 2, description: a wolf}"
        for layout, ending in ("X.@..w", "Game over"), ("X.@.#w", "Goodbye"):
            out = self.output(*self.game(layout, fog=True), wolf, typed="2e\ne")
            self.assertIn("[w]est -1  [e]ast -1 may be deadly", out)
            self.assertIn("You stop, for the next step may be deadly.", out)
            self.assertIn(ending, out)

    def test_a_crate_with_fog_behind_it_is_not_called_a_trap(self):
        crate = "--set=lands.crate={motion: pushed, symbol: $, description: a crate}"
        game = [*self.game("@Lc.$.. X######", fog=True), crate, "--set=lands.tower.radius=3"]
        self.assertNotRegex(self.output(*game, typed="e\ne").split("Moves: 2")[1], "deadly|fatal")

    def test_a_run_stops_before_it_would_be_trapped(self):
        out = self.story("X@cc", ["2e"])
        self.assertIn("You stop, for the next step would be fatal.", out)
        self.assertIn("[e]ast 0 fatal!", out)

    def test_a_slide_that_ends_as_its_preview_said_does_not_stop_a_run(self):
        self.assertIn("found it on move 3", self.story("@__# ##_# ##_X", ["e s e"]))

    def test_a_hint_in_a_puzzle_is_on_a_shortest_route_whatever_was_asked_before(self):
        level = ["--world=glacier", "--level=3", "--ui=json"]
        for asked in ["", "hint\n"]:
            typed = "".join(f"{asked}{step}\n" for step in "newse")
            counts = []
            while not counts or counts[-1] > 1:
                last = json.loads(self.output(*level, typed=typed + "hint\n").splitlines()[-1])
                counts.append(int(re.search(r"with (\d+) moves? to go", last["text"])[1]))
                typed += last["hint"] + "\n"
            self.assertEqual(counts, list(range(counts[0], 0, -1)))
            self.assertIn('"status": "won"', self.output(*level, typed=typed))

    def test_a_hint_that_leads_away_from_the_treasure_gives_its_reason(self):
        self.assertIn("go west, to fetch what you need", self.talk("k..@DX", ["hint"])[-1]["text"])

    def test_a_hint_in_a_dead_game_says_how_far_to_go_back(self):
        for fog in [True, False]:
            *_, dead = self.talk("X@c...", ["e", "e", "e", "w", "hint"], fog)
            self.assertEqual(dead["take_back"], 3)
            self.assertRegex(dead["text"], "^This game can no longer be won. Take back 3 moves.")
            *_, alive = self.talk("X@c...", ["e", "hint"], fog)
            self.assertNotIn("take_back", alive)
        *_, never = self.talk("X#@..", ["hint"])
        self.assertIsNone(never["take_back"])
        self.assertIn("even from its start", never["text"])

    def test_warnings_are_marked_on_the_map_on_the_step_and_in_words(self):
        layout = "@.O. .... ...X"
        doubted = self.story(layout, ["e", "map"], True)
        self.assertIn("[s]outh -1 (may be a pit)  [w]est -1  [e]ast -1 (may be a pit)", doubted)
        self.assertRegex(doubted, r'0 \.\)@"\.\?.*\n 1 \. \.\?')
        certain = self.story(layout, ["s", "e", "n", "look", "2e", "s", "map"], True)
        self.assertIn("[e]ast deadly! (must be a pit)", certain)
        self.assertIn("to be hidden, in steps:\n  a pit: 1 east\n", certain)
        self.assertIn("You stop, for the next step would be fatal.", certain)
        self.assertRegex(certain, r'(?s)0 \.\)\."\.!.*! must be pit +" warning told')

    def test_a_land_that_is_only_become_is_not_in_the_legend_until_it_is_seen(self):
        terminal = self.on_terminal(*self.game("@B.X"), "--ui=screen")
        terminal.wait_for("butler")
        terminal.wait_for("quit")
        self.assertNotIn(b"murderer", terminal.seen)
        self.assertIn("murderer", terminal.finish("eeq"))

    def test_a_lookout_tells_only_of_what_matters_or_is_rare(self):
        out = self.story("@L.......#. ..........X", ["e"], True)
        self.assertIn("in steps:\n  a rock: 8 east\nAlso in view: sand.", out)

    def test_a_persons_undo_takes_back_a_walk_and_the_record_keeps_its_steps(self):
        game = [*self.game("@.....X"), "--save=g.yaml"]
        out = self.output(*game, typed="e\n3e\nundo\n")
        self.assertIn("You take back 3 moves.\n======== Energy: 8 | Moves: 1 ", out)
        self.assertTrue(
            (self.folder / "g.yaml").read_text().endswith("  e\n  undo\n" + "  undo more\n" * 2)
        )

    def test_a_turn_fits_a_terminal_with_its_map(self):
        for world, lines in [("dig", ["go 1"]), ("caves", "eenen"), ("default", "nwwsse")]:
            game = [f"--world={world}", "--seed=1", "--color=never", "--set=player.max_energy=99"]
            game += ["--set=player.energy=50"] * (world == "default")
            terminal = self.on_terminal(*game)
            out = terminal.finish("".join(f"{line}\n" for line in [*lines, "q"]))
            turn = out.rpartition("[?] help")[0]
            axis = [match.start() for match in re.finditer(r"(?m)^ +0 +[12] ", turn)][-1]
            self.assertLessEqual(turn[axis:].count("\n") + 2, 24, turn[axis:])


unittest.main()
