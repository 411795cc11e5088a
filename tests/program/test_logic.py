"""Hunts by logic: their stages, hints, guesses and notes, and what is refused."""

import json
import re
import subprocess
import unittest

from harness import WORLDS, Case, limit_memory

MAPS = WORLDS / "logic_maps.yaml"
CAIRNS = WORLDS / "cairns.yaml"

# The game starts on the cairn at 2,2. O is quicksand and X the ruins, and both look like sand.
LAYOUT = [".!c#c", "#O.O.", "O.cc.", "..c.c", "O...X"]
DRAWN = ("--world", MAPS, "--level=2", "--seed=1")

PIT = "lands.pit={symbol: P, type: hazard, description: a pit, looks_like: sand, count: 2%s}"
COUNTER = "lands.%s={symbol: %s, type: counter, description: a clue, count: %d, %s}"
MIXES = {
    "cairns": [],
    "insights": ["map.insights=2", "map.width=6"],
    "areas": [
        COUNTER % ("tower", "t", 2, "counts: [quicksand, ruins], area: [row, column]"),
        COUNTER % ("post", "p", 2, "counts: quicksand, area: beside"),
        "map.depth=3",
    ],
    "scrolls": [
        COUNTER % ("scroll", "s", 1, "counts: lake, from: treasure"),
        COUNTER % ("chart", "h", 1, "counts: lake, from: treasure, area: row"),
        "lands.signpost=null",
    ],
    "two traps": [PIT % "", "lands.quicksand.count=2", "lands.cairn.counts=[quicksand, pit]"],
    "warnings": [PIT % ", warning: A draught", "lands.quicksand.count=2"],
    "fog": ["map.fog=true"],
    "fog and warnings": ["map.fog=true", PIT % ", warning: A draught", "lands.quicksand.count=1"],
}


def changed(changes):
    return [f"--set={change}" for change in changes]


def noted(state):
    return {(note["x"], note["y"]): note["note"] for note in state["notes"]}


TOWERS = """map: {width: 12, height: 12, fog: false, insights: 2}
player: {energy: 99, start_land: cairn}
lands:
  sand: {weight: 1, description: sand}
  quicksand: {count: 22, looks_like: sand, energy: -2, description: quicksand}
  ruins: {count: 1, looks_like: sand, description: ruins}
  cairn: {type: counter, counts: [quicksand, ruins], count: 14, description: a cairn}
  signpost: {count: 1, description: a signpost}
  milestone: {type: milestone, count: 1, description: a milestone}
  t: {type: counter, counts: [quicksand, ruins], area: [row, column], count: 10, description: t}
"""


class Logic(Case):
    def states(self, lines, *game):
        out = self.output(*(game or DRAWN), "--ui=json", typed=lines.replace("; ", "\n") + "\n")
        return [json.loads(line) for line in out.splitlines()]

    def text(self, lines, *game):
        return self.output(*(game or DRAWN), typed=lines.replace("; ", "\n") + "\n")

    def drawn(self, layout):
        """Writes w.yaml, which has the lands of the drawn maps and this layout."""
        self.write("base.yaml", MAPS.read_text().split("levels:")[0])
        self.write("w.yaml", f"extends: base.yaml\nmap: {{layout: {json.dumps(layout)}}}")
        return "--world=w.yaml", "--seed=1"


class Stages(Logic):
    def test_each_drawn_map_has_the_stages_that_it_is_named_for(self):
        names = re.findall(r"name: Depths (.*)", MAPS.read_text())
        self.assertEqual(len(names), 7)
        for level, name in enumerate(names, start=1):
            game = ("solve", "--world", MAPS, "--level", level)
            depths = [int(depth) for depth in name.split()]
            insights = sum(depth > 1 for depth in depths)
            told = f"takes {len(depths)} stages, of depth {name}. Insights: {insights}\n"
            self.assertIn(told, self.output(*game))
            solved = self.json(*game)
            self.assertEqual((solved["insights"], solved["depth"]), (insights, max(depths)))

    def test_a_dealt_map_has_the_insights_and_depth_that_were_asked_for(self):
        for insights, depth in [(0, 1), (1, 2), (2, 2), (1, 3)]:
            asked = changed([f"map.insights={insights}", f"map.depth={depth}", "map.width=6"])
            solved = self.json("solve", "--world", CAIRNS, "--seed=1", *asked)
            self.assertEqual((solved["insights"], solved["depth"]), (insights, depth))

    def test_check_tells_the_insights_or_where_a_guess_is_needed(self):
        self.assertRegex(self.output("check", MAPS), "Level 6, .* 4 insights, depth 3\n")
        self.assertRegex(self.output("check", CAIRNS), r"no guess on (\d+) of \1 maps")
        game = self.drawn(["O@cc.X"])
        out, err = self.call("check", "w.yaml")
        self.assertIn("needs a guess", out)
        self.assertRegex(err, "warning: this layout needs a guess after .* been to 3,0")
        self.assertIn("needs a guess after", self.output("solve", *game))
        self.assertIsNone(self.json("solve", *game)["insights"])

    def test_tune_points_to_insights(self):
        self.assertIn("map.insights", self.refusal("tune", "--world", CAIRNS, "--target=50"))

    def test_a_deal_that_misses_its_aim_gets_a_warning(self):
        tiny = ["map.width=3", "map.height=3", "lands.cairn.count=2", "lands.quicksand.count=1"]
        asked = changed([*tiny, "lands.lake=null", "map.insights=12"])
        _, err = self.call("map", "--world", CAIRNS, "--seed=1", *asked)
        self.assertRegex(err, "warning: .*misses its aim of 12 insights at depth 2\n.*map.insights")

    def test_an_aim_that_is_missed_for_want_of_a_trap_says_so(self):
        harmless = changed(["lands.quicksand.energy=0", "map.insights=12"])
        _, err = self.call("map", "--world", CAIRNS, "--seed=1", *harmless)
        self.assertIn("no land is a trap", err)

    def test_a_hopeless_world_is_refused_with_advice(self):
        blind = changed(["lands.cairn.counts=lake", "lands.signpost=null"])
        told = self.refusal("map", "--world", CAIRNS, "--seed=1", *blind, preexec_fn=limit_memory)
        self.assertRegex(told, "error: .*guess")
        self.assertIn("use fewer traps or more clues", told)

    def test_what_the_reasoner_does_not_cover_is_refused_by_name(self):
        for *changes, words in [
            ("lands.lake.energy=1", "no land may add energy, as 'lake' does"),
            ("lands.lake.energy=-1", "only a trap may cost energy, and 'lake' is none"),
            ("lands.ruins.energy=-1", "only a trap may cost energy, and 'ruins' is none"),
            ("lands.lake.type=ice", "cannot have the type ice, as 'lake' does"),
            ("lands.lake.type=lookout", "cannot have the type lookout, as 'lake' does"),
            ("lands.lake.becomes=sand", "cannot have 'becomes', as 'lake' does"),
            ("lands.ruins.count=2", "has just one cell of ruins"),
            ("map.width=81", "at most 400 cells, and this has 405"),
            ("map.insights=1", "map.winnable=false", "with insights is winnable by logic"),
            ("map.insights=1", "map.depth=1", "takes a depth of 2 or 3"),
            ("map.insights=13", "13 is too high"),
            ("map.depth=4", "4 is too high"),
        ]:
            with self.subTest(changes):
                told = self.refusal("map", "--world", CAIRNS, *changed(changes))
                self.assertRegex(told, f"error: .*{words}")


class Hints(Logic):
    def dealt_games(self):
        for name, changes in MIXES.items():
            for seed in range(4):
                yield f"{name} {seed}", ("--world", CAIRNS, f"--seed={seed}", *changed(changes))

    def converse(self, *args):
        process = self.start(*args, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        return process, lambda line: process.stdin.write(f"{line}\n".encode())

    def test_following_json_hints_wins_with_no_guess(self):
        for name, game in self.dealt_games():
            with self.subTest(name):
                process, send = self.converse(*game, "--ui=json")
                state = json.loads(process.stdout.readline())
                self.assertTrue(state["logic"])
                while state["status"] == "playing" and state["moves"] < 300:
                    send("hint")
                    send(json.loads(process.stdout.readline())["hint"])
                    state = json.loads(process.stdout.readline())
                self.assertEqual((state["status"], state["guesses"]), ("won", 0))
                self.assertEqual((state["energy"], state["notes"]), (5, []))

    def test_following_a_persons_hints_wins_and_sets_only_true_notes(self):
        kinds = set()
        for name, game in self.dealt_games():
            with self.subTest(name):
                cells = self.json("map", *game)["cells"]
                self.assertIn("No step was a guess.", self.follow_hints(game, name))
                record = (self.folder / name).read_text()
                for kind, x, y in re.findall(r"^  (flag|safe) (\d+),(\d+)$", record, re.MULTILINE):
                    hides = cells[int(y)][int(x)] in {"quicksand", "pit", "ruins"}
                    self.assertEqual(hides, kind == "flag", (x, y))
                    kinds.add(kind)
        self.assertEqual(kinds, {"flag", "safe"})

    def test_a_step_into_a_trap_is_a_guess_even_where_the_search_gives_up(self):
        route = "snwwnwnwnnnewssseeeeeeeewwwwswwwwswwssnnnneenneewssswsse"
        world = self.write("towers.yaml", TOWERS)
        *_, before, after = self.states("; ".join(route), "--world", world, "--seed=1")
        self.assertEqual(after["energy"], before["energy"] - 2)
        self.assertEqual(after["guesses"], before["guesses"] + 1)

    def test_one_hint_notes_every_cell_that_its_argument_settles(self):
        out = self.text("w; hint; look", "--world=dunes", "--seed=2027-01-06")
        self.assertIn("So each of 1,2; 1,3; 1,4 is safe.", out)
        self.assertIn("1,2; 1,3; 1,4", out.split("> look")[1])
        self.assertIn("hints: 1,", out)

    def test_a_treasure_that_is_proved_before_its_way_is_flagged_and_the_hints_go_on(self):
        game = ("--world", CAIRNS, "--seed=15")
        self.assertIn("No step was a guess.", self.follow_hints(game, "g.yaml"))
        self.assertRegex((self.folder / "g.yaml").read_text(), r"(?s)flag 0,1\n.*safe 0,0\n")

    def follow_hints(self, game, save):
        """Walks wherever a hint says that it is safe to, and returns the ending."""
        process, send = self.converse(*game, "--save", save)

        def answer(line=None):
            if line:
                send(line)
            told = b""
            while not told.endswith(b"\n> ") and (chunk := process.stdout.read(65536)):
                told += chunk
            return told.decode()

        told = answer()
        for _ in range(300):
            if "is yours" in told:
                break
            hint = " ".join(answer("hint").split())
            self.assertNotRegex(hint, "is wrong|No hint|No way on")
            if goal := re.search(r"safe to (\d+,\d+)", hint):
                told = answer(f"go {goal[1]}")
                told = answer(f"go {goal[1]}") if "choose it again" in told else told
                self.assertNotIn("no safe way", told)
        return told

    def test_a_wrong_note_is_pointed_out_first_and_put_right(self):
        game = self.drawn(["c@..X", "...OO"])
        out = self.text("w; flag 1,1; hint; look", *game)
        self.assertRegex(out, r"(?s)Your note on 1,1 is wrong.*So 1,1 is safe.*Safe: [^\n]*1,1")
        self.assertNotIn("is wrong", self.text("w; flag 3,1; hint", *game))

    def test_because_lists_the_clues_that_were_used(self):
        hint = self.states("w; hint", *self.drawn(["c@#", "..X", "!#O"]))[-1]
        self.assertEqual((hint["hint"], hint["because"]), ("south", [[0, 0]]))

    def test_with_no_proved_way_on_the_hint_counts_back_to_the_first_guess(self):
        *_, hint = self.states("e; e; hint", *self.drawn(["@...OX"]))
        self.assertEqual((hint["hint"], hint["take_back"], hint["guesses"]), (None, 2, 2))
        self.assertIn("Take back 2 moves", hint["text"])

    def test_maps_that_cannot_be_told_apart_play_alike_until_the_ending(self):
        """The cairns at 2,2, 3,2, 2,3 and 4,3 count the same on all three."""
        twins = [
            LAYOUT,
            [".!c#c", "#O.O.", "X.cc.", "..c.c", "O...O"],
            ["X!c#c", "#O.O.", "O.cc.", "..c.c", "....O"],
        ]
        lines = "hint; e; hint; look; look 3,2; flag 4,4; safe 0,0; w; s; hint; e; e"
        lines += "; hint; hint; hint; look; look 2,3; go 4,0; undo; help; again; hint"
        plays = []
        for layout in twins:
            game = self.drawn(layout)
            text = self.text(lines, *game, "--map=yes").partition("The whole map")[0]
            plays.append([text, self.states(lines, *game)])
        self.assertIn("So ", plays[0][0])
        self.assertEqual(plays[0], plays[1])
        self.assertEqual(plays[0], plays[2])


class Guesses(Logic):
    def test_a_step_is_a_guess_even_if_it_turns_out_well_and_the_count_never_falls(self):
        states = self.states("e; w; w; undo; w; n; again; undo")
        self.assertEqual([state["guesses"] for state in states], [0, 0, 0, 1, 1, 1, 2, 2, 2])

    def test_the_review_names_the_first_guess_and_what_could_have_been_proved(self):
        out = self.text("e; e; s; s")
        self.assertRegex(out, r"Guesses: \d\. The first was move 2, on to 4,2\.")
        self.assertIn("You could have proved the way to 2,3 safe instead.", out)


class Notes(Logic):
    def test_a_note_is_set_changed_and_cleared_for_nothing(self):
        states = self.states("flag 1,1; safe 2,1; safe 1,1; safe 1,1")
        self.assertEqual(
            [noted(state) for state in states[1:]],
            [
                {(1, 1): "flag"},
                {(1, 1): "flag", (2, 1): "safe"},
                {(1, 1): "safe", (2, 1): "safe"},
                {(2, 1): "safe"},
            ],
        )
        self.assertEqual((states[-1]["moves"], states[-1]["energy"]), (0, 5))

    def test_a_note_needs_a_cell_that_can_hide_something(self):
        for line, words in [
            ("flag 3,2", "Nothing can be hidden there."),
            ("safe 5,0", "That is not on the map."),
            ("flag", "Which cell?"),
            ("flag 1,1,1", "Which cell?"),
        ]:
            state = self.states(line)[1]
            self.assertIn(words, state["text"])
            self.assertEqual(state["notes"], [])

    def test_notes_outlive_an_undo_go_with_a_restart_and_come_back_when_that_is_undone(self):
        states = self.states("e; e; flag 1,1; undo; again; undo")
        flag = {(1, 1): "flag"}
        self.assertEqual([noted(state) for state in states[3:]], [flag, flag, {}, flag])
        self.assertEqual([state["moves"] for state in states[3:]], [2, 1, 0, 1])

    def test_notes_and_guesses_are_saved_and_resumed(self):
        self.text("flag 1,1; w; safe 2,1; flag 0,0; flag 0,0", *DRAWN, "--save=g.yaml")
        self.assertIn("  flag 1,1\n  w\n  safe 2,1\n", (self.folder / "g.yaml").read_text())
        state = self.states("look", "resume", "g.yaml")[0]
        self.assertEqual((noted(state), state["guesses"]), ({(1, 1): "flag", (2, 1): "safe"}, 1))

    def test_a_game_resumed_after_an_undo_tells_the_count_underfoot(self):
        stayed = self.states("e")[1]["count"]
        self.assertNotEqual(stayed, self.states("e; w")[2]["count"])
        self.text("e; w; undo", *DRAWN, "--save=g.yaml")
        self.assertRegex(self.text("quit", "resume", "g.yaml"), rf"\n{stayed} cells? round you")

    def test_a_counter_that_a_walk_passes_is_named_by_its_place(self):
        told = self.text("go 4,2").split("[h]int")[1]
        self.assertIn("round 3,2", told)
        self.assertNotIn("round you", told)

    def test_a_step_on_to_a_flag_is_asked_twice_but_not_in_json(self):
        once = self.text("flag 1,2; w")
        self.assertIn("That cell is flagged.", once)
        self.assertNotIn("Moves: 1", once)
        self.assertIn("Moves: 1 | Position: 1,2", self.text("flag 1,2; w; w"))
        self.assertNotIn("Position: 1,2", self.text("flag 1,2; w; e; w; w"))
        self.assertEqual(self.states("flag 1,2; w")[2]["x"], 1)

    def test_go_risks_only_its_last_step_unless_the_way_is_noted_as_safe(self):
        self.assertIn("Moves: 2 | Position: 4,2", self.text("go 4,2"))
        refused = self.text("go 2,0")
        self.assertIn("You know of no safe way there yet.", refused)
        self.assertNotIn("Moves: 1", refused)
        self.assertIn("Moves: 2 | Position: 2,0", self.text("safe 2,1; go 2,0"))

    def test_look_at_a_cell_repeats_only_a_clue_that_was_read(self):
        _, read, unread = self.states("look 2,2; look 3,2")
        self.assertEqual(
            read["text"],
            "2 cells round 2,2 are quicksand or ruins.\nStill open: 1,1; 2,1; 3,1; 1,2; 1,3; 3,3",
        )
        self.assertNotRegex(unread["text"], r"\d cells? round")


unittest.main()
