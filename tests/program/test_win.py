"""Winning without ruins, twists, and a week."""

import datetime
import json
import re
import unittest

from harness import TODAY, Case

LANDS = """
player: {start_land: floor}
lands:
  floor: {symbol: ., description: a floor, weight: 1}
  wall: {type: barrier, symbol: "#", description: a wall}
  ruins: {symbol: X, description: the way out}
  plate: {symbol: _, description: a plate}
  crate: {motion: pushed, symbol: $, over: {plate: "*"}, description: a crate}
  dot: {symbol: o, becomes: floor, gives: gem, description: a dot}
  thorn: {symbol: t, becomes: floor, energy: -5, description: a thorn}
  coin: {motion: still, symbol: c, description: a coin}
  wolf: {type: hazard, motion: chase, symbol: W, description: a wolf}
  sheep: {motion: flee, symbol: s, over: {plate: S}, description: a sheep}
  door: {type: barrier, when: {gone: dot, is: ruins}, symbol: D, description: a door}
"""
MONDAY = datetime.date(2027, 1, 4)


class Worlds(Case):
    def world(self, text):
        self.write("lands.yaml", LANDS)
        return ["--world", self.write("w.yaml", f"extends: lands.yaml\n{text}")]

    def drawn(self, win, rows):
        return self.world(f"win: {win}\nmap: {{layout: {json.dumps(rows.split())}}}")

    def play(self, flags, keys):
        out = self.output(*flags, "--ui=json", typed="\n".join(keys))
        return [json.loads(line) for line in out.splitlines()]


class Win(Worlds):
    def test_it_is_judged_after_the_step_and_after_the_things(self):
        for win, rows, keys, status in [
            ("{covered: plate}", "@$_..", "e", "won"),
            ("{gone: dot}", "@oo..W", "e", "playing"),
            ("{gone: dot}", "@oW..", "e", "won"),
            ("{gone: coin}", "@c.", "e", "won"),
            ("{gone: thorn}", "@t.", "e", "lost"),
            ("{covered: plate}", "@.s_..", "e", "won"),
            ("{has: {gem: 2}, gone: coin}", "c@oo", "ee", "playing"),
            ("{has: {gem: 2}, gone: coin}", "c@oo", "eewww", "won"),
            ("{gone: dot}", "X@.o", "w", "won"),
            ("{gone: dot}", "@..", "", "playing"),
        ]:
            with self.subTest(rows):
                last = self.play(self.drawn(win, rows), keys)[-1]
                self.assertEqual(last["status"], status)

    def test_the_faces_tell_the_aim_the_progress_and_what_is_stuck(self):
        flags = self.drawn("{covered: plate, has: gem}", "....o @$_$. ...._")
        self.assertEqual(self.play(flags, "")[0]["win"]["covered"], "plate")
        out = self.output(*flags, "--map=yes", "--save=g.yaml", typed="help\ne\nn\ne\ne\ns\n")
        self.assertIn("To win, in as few moves as you can: cover every plate, hold gem x1.", out)
        self.assertIn("So far: plate 1 of 2 covered, gem 0 of 1", out)
        self.assertIn("plate 1 of 2", self.output("resume", "g.yaml"))
        out = self.output(*self.drawn("{covered: plate}", "_.@$."), "--map=yes", typed="e\nu\n")
        self.assertEqual(out.count("That crate can never reach any plate now."), 1)
        self.assertEqual(out.count("$!"), 1)
        out = self.output(*self.drawn("{gone: dot}", "@o."), typed="e\n")
        self.assertRegex(out, r"(?s)\[e\]ast wins!.*You have done it, in 1 move!")

    def test_gone_gives_a_form_where_there_is_no_fog(self):
        self.assertIn("no fog", self.refusal(*self.world("map: {layout: D@o.}")))
        flags = self.world("map: {layout: D@o., fog: false}")
        self.assertEqual(self.json("solve", *flags)["route"], "eww")

    def test_mistakes_are_told(self):
        for win, rows, words in [
            ("{}", "@o.", "'win' needs one or more"),
            ("{is: floor}", "@o.", "unknown key 'is'"),
            ("{gone: dott}", "@o.", "did you mean 'dot'"),
            ("{covered: crate}", "@$.", "must name ground"),
        ]:
            self.assertIn(words, self.refusal("check", self.drawn(win, rows)[1]))
        for win, rows, words in [
            ("{covered: plate}", "@*.", "holds before the first move"),
            ("{gone: wall}", "@.#", "nothing takes 'wall' away"),
            ("{has: {gem: 2}}", "@o.", "only 1 of 'gem'"),
            ("{covered: plate}", "@$__", "the land under 'crate' is 'plate'"),
        ]:
            self.assertIn(words, self.call("check", self.drawn(win, rows)[1])[1])
        masked = "--set=lands.dot.looks_like=floor"
        self.assertIn("hides nothing", self.refusal(*self.drawn("{gone: dot}", "@o."), masked))

    def test_a_child_replaces_it_whole(self):
        self.drawn("{covered: plate, gone: dot}", "@o$_..")
        child = self.write("child.yaml", "extends: w.yaml\nwin: {gone: dot}")
        self.assertEqual(self.json("solve", "--world", child)["route"], "e")

    def test_a_deal_can_be_won_and_never_begins_so(self):
        for lands, size in [("dot: {weight: 0.1}", 3), ("dot: {weight: 9}, wall: {count: 20}", 12)]:
            sides = f"map: {{width: {size}, height: {size}}}"
            flags = self.world(f"win: {{gone: dot}}\n{sides}\nlands: {{{lands}}}")
            for seed in range(12):
                out, errors = self.call("map", *flags, "--json", f"--seed={seed}")
                self.assertIn('"dot"', out)
                self.assertEqual(errors, "")


def twists_of(cells, start, route):
    """The definition in generator.md, for a map on which each step goes one cell."""

    def distances(anchor):
        found = {anchor: 0}
        queue = [anchor]
        for x, y in queue:
            for near in [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]:
                inside = 0 <= near[0] < len(cells[0]) and 0 <= near[1] < len(cells)
                if inside and near not in found and cells[near[1]][near[0]] != "wall":
                    found[near] = found[x, y] + 1
                    queue.append(near)
        return found

    here, away, count = start, distances(start), 0
    for step in route:
        began = here
        here = (here[0] + (step == "e") - (step == "w"), here[1] + (step == "s") - (step == "n"))
        if away[here] < away[began]:
            away, count = distances(began), count + 1
    return count


CHASE = "lands: {wall: {count: 9}, ruins: {count: 1}, wolf: {count: 2, min_distance: 3}}\n"


class Twists(Worlds):
    def test_a_puzzle_has_just_so_many_and_no_idle_thing(self):
        flags = self.world(f"{CHASE}map: {{width: 7, height: 6, twists: 2}}")
        for seed in range(8):
            solved = self.json("solve", *flags, f"--seed={seed}")
            dealt = self.json("map", *flags, f"--seed={seed}")
            self.assertEqual(solved["twists"], 2)
            self.assertEqual(twists_of(dealt["cells"], tuple(dealt["start"]), solved["route"]), 2)
            level = self.output("map", *flags, f"--seed={seed}", "--yaml")
            ground, things = level.split("things:")
            for kept, wolves in enumerate([things, things.replace("W", ".", 1)]):
                self.write("p.yaml", f"extends: w.yaml\nlevels:\n{ground}things:{wolves}")
                moves = self.json("solve", "--world=p.yaml")["moves"]
                self.assertEqual(moves == solved["moves"], kept == 0)
        self.assertIn("2 twists on ", self.output("check", flags[1]))

    def test_it_goes_with_shortest_and_a_miss_is_told(self):
        flags = self.world(f"{CHASE}map: {{width: 7, height: 6, twists: 2, shortest: 14}}")
        solved = self.json("solve", *flags, "--seed=1")
        self.assertEqual((solved["moves"], solved["twists"]), (14, 2))
        flags = self.world("lands: {ruins: {count: 1}}\nmap: {width: 3, height: 3, twists: 2}")
        self.assertIn("has 0 twists, and not 2", self.call("solve", *flags)[1])
        self.assertIn("1 to 30", self.refusal(*flags, "--set=map.twists=31"))

    def test_each_dealt_level_has_a_seed_of_its_own(self):
        dealt = "{map: {width: 2, height: 1}, player: {start: [0, 0]}}"
        levels = f"levels: [{dealt}, {dealt}, {{map: {{layout: '@X'}}}}, {dealt}]"
        flags = self.world(f"lands: {{ruins: {{count: 1}}}}\n{levels}")
        states = self.play([*flags, "--seed=a/b"], ["e", "next"] * 3)
        self.assertEqual(
            [state["seed"] for state in states[::2]], ["a/b", "a/b/2", "a/b/2", "a/b/4"]
        )


class Week(Worlds):
    def week(self, days=7, more=""):
        entries = ", ".join(f"{{map: {{width: {day + 3}}}}}" for day in range(days))
        return self.world(f"lands: {{ruins: {{count: 1}}}}\nweek: [{entries}]\n{more}")

    def test_a_date_gets_its_days_entry_and_keeps_the_id(self):
        seeds = [str(MONDAY + datetime.timedelta(day)) for day in range(8)] + ["5"]
        states = self.play(self.week(), [f"new {seed}" for seed in seeds])[1:]
        self.assertEqual([state["width"] for state in states], [3, 4, 5, 6, 7, 8, 9, 3, 10])
        self.output("daily", "w.yaml", typed="n\n")
        self.assertEqual(self.json("history")["games"][0]["id"], "w (w.yaml)")
        child = self.write("child.yaml", "extends: w.yaml")
        self.assertEqual(self.json("map", "--world", child, f"--seed={MONDAY}")["width"], 10)

    def test_another_is_an_earlier_day_that_is_as_hard(self):
        self.output("daily", self.week()[1], typed="n\n")
        terminal = self.on_terminal("resume", "--ui=screen")
        terminal.wait_for("quit")
        day = datetime.date.fromisoformat(re.findall(r"seed (\S+)\)", terminal.finish("mq"))[-1])
        today = datetime.date.fromisoformat(TODAY)
        self.assertTrue(day < today and day.weekday() == today.weekday())

    def test_the_shipped_weeks_grow_harder_each_day(self):
        for world, sunday in [("labyrinth", 6), ("quarry", 11)]:
            days = [f"--seed={MONDAY + datetime.timedelta(day)}" for day in range(7)]
            twists = [self.json("solve", "--world", world, day)["twists"] for day in days]
            self.assertEqual(twists, sorted(set(twists)))
            self.assertGreaterEqual(twists[-1], sunday)

    def test_check_checks_all_seven(self):
        self.assertIn("Sunday, w: 9 by 10", self.output("check", self.week()[1]))
        self.assertIn("has 7 days, and this has 6", self.refusal(*self.week(6)))
        self.assertIn("both 'week' and 'levels'", self.refusal(*self.week(more="levels: [{}]")))
        flags = self.week(more="player: {start: [3, 0]}")
        self.assertRegex(self.refusal("check", flags[1]), "(?s)outside the 3 by 10.*on Monday")


unittest.main()
