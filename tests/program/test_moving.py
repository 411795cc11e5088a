"""Forms, clocks and things, as the front ends, the saves and the loader show them."""

import json
import re
import unittest

from harness import Case

LANDS = """
map: {fog: false}
player: {start_land: floor}
lands:
  floor: {symbol: ., description: a floor}
  wall: {type: barrier, symbol: "#", description: a wall}
  ruins: {symbol: X, description: the way out}
  plate: {symbol: _, description: a plate}
  crate: {motion: pushed, symbol: $, over: {plate: "*"}, description: a crate, outcome: Stuck}
  seal: {type: barrier, when: {covered: plate, is: ruins}, symbol: S, description: a seal}
  wolf: {type: hazard, motion: chase, symbol: W, label: beast, description: a wolf, outcome: Bitten}
  lever: {gives: red, symbol: l, description: a lever}
  gate: {type: barrier, when: {has: red, is: floor}, symbol: G, description: a gate}
  lock: {needs: red, symbol: K, description: a lock}
  sand: {when: {has: {hour: 2}, is: sea}, symbol: ":", description: sand}
  sea: {type: hazard, symbol: "~", description: the sea, outcome: Drowned}
items:
  red: {max: 1, hidden: true}
  hour: {start: 1, max: 3}
"""
CLOCK = "items: {hour: {start: 0, each_move: 1, wraps: true}}"


class Moving(Case):
    def world(self, rows, more=""):
        self.write("lands.yaml", LANDS)
        text = f"extends: lands.yaml\nmap: {{layout: {json.dumps(rows.split())}}}\n{more}"
        return ["--world", self.write("w.yaml", text)]

    def play(self, world, *lines):
        out = self.output(*world, "--ui=json", typed="\n".join(lines))
        return [json.loads(line) for line in out.splitlines()]


class Faces(Moving):
    def test_json_tells_things_forms_and_rules(self):
        start, push, undo = self.play(self.world("@$_ ..S"), "e", "undo")
        self.assertEqual(start["things"], [{"x": 1, "y": 0, "land": "crate"}])
        self.assertEqual(start["around"]["east"], "crate")
        self.assertEqual((start["forms"]["seal"], push["forms"]["seal"]), ("seal", "ruins"))
        self.assertEqual(push["things"], [{"x": 2, "y": 0, "land": "crate"}])
        self.assertEqual((undo["things"], undo["forms"]), (start["things"], start["forms"]))
        self.assertEqual(start["lands"]["crate"]["over"], {"plate": "*"})
        self.assertEqual(start["lands"]["gate"]["when"][0]["has"], {"red": 1})
        self.assertTrue(start["item_rules"]["red"]["hidden"])
        drawn = self.json("map", *self.world("@*. ..S"))
        self.assertEqual((drawn["cells"][0][1], drawn["things"]), ("plate", start["things"]))

    def test_a_meeting_is_a_visit_and_a_wait_has_none(self):
        _, first, second = self.play(self.world("X#@.W"), "z", "wait")
        self.assertEqual((first["event"], first["visited"], first["moves"]), ("moved", [], 1))
        self.assertEqual(second["visited"], [{"x": 2, "y": 0, "land": "wolf"}])
        self.assertEqual((second["reason"], second["things"]), ("hazard", []))
        self.assertIn("Bitten. Game over.", second["text"])

    def test_the_tide_drowns_whoever_stands_on_the_sand(self):
        last = self.play(self.world("@:.X", CLOCK), "e", "z")[-1]
        self.assertEqual(last["reason"], "hazard")
        self.assertIn("Drowned. Game over.", last["text"])

    def test_waiting_exists_only_where_something_would_come_of_it(self):
        for line in "z", "wait":
            self.assertEqual(self.play(self.world("@$.X"), line)[-1]["event"], "error")
        self.assertNotIn("wait", self.output(*self.world("@$.X"), typed="help"))

    def test_a_worlds_own_word_beats_waiting(self):
        world = self.world("X.@.", CLOCK + "\ntext: {west: z}")
        self.assertEqual([turn["x"] for turn in self.play(world, "z", "wait")], [2, 1, 1])
        self.assertIn("[wait]", self.output(*world))

    def test_a_hint_may_be_to_wait(self):
        world = self.world("@::X", CLOCK)
        world += [
            "--set",
            "items.hour.start=2",
            "--set",
            "lands.sand.when={has: {hour: 3}, is: sea}",
        ]
        hint = self.play(world, "hint")[-1]
        self.assertEqual(hint["hint"], "wait")
        self.assertIn("Hint: wait", hint["text"])
        self.assertEqual(self.json("solve", *world)["route"], "zzeee")

    def test_a_preview_takes_in_the_turns_of_things(self):
        out = self.output(*self.world("X..@.W"))
        self.assertIn("[w]est  [e]ast deadly!  [z] wait  [q]uit", out)

    def test_with_no_map_each_turn_tells_what_moved_or_changed(self):
        out = self.output(*self.world("@lG..X ###### ...W.."), typed="e\nlook\nlook beast")
        self.assertIn("Moved, and now at:\n  a wolf: 2 south 1 east\n", out)
        self.assertIn("Changed, and now:\n  a floor: 1 east\n", out)
        self.assertEqual(out.count("On the map, in steps:\n  a wolf: 2 south 1 east\n"), 2)

    def test_the_map_draws_a_thing_over_its_ground_and_through_the_fog(self):
        out = self.output(*self.world("@..*$W ..X..."), "--set=map.fog=true", "--map=yes")
        self.assertRegex(out, r"0 @ \. . \$.\$.W")
        out = self.output(*self.world("@..*$W ..X..."), "--map=yes")
        self.assertIn("0 @ . . * $ W", out)
        self.assertIn("W beast", out)
        self.assertIn("* crate on plate", out)

    def test_a_thing_that_only_changes_its_form_has_not_moved(self):
        still = "lands: {wolf: {motion: still, when: {has: red, is: crate}}}"
        self.assertIn(
            "Changed, and now:\n  a crate: 2 east\n",
            self.output(*self.world("@l.WX", still), typed="e"),
        )

    def test_a_preview_gives_no_verdict_on_a_move_that_ends_out_of_sight(self):
        world = self.world(
            "@OW..#.OX", "lands: {o: {type: portal, symbol: O, description: an arch}}"
        )
        self.assertIn("[e]ast (leads on, out of sight)", self.output(*world, "--set=map.fog=true"))

    def test_a_preview_notes_a_refill_of_a_clock_but_not_its_tick(self):
        air = "items: {hour: {start: 2, each_move: -1}}\nlands: {lever: {gives: [red, hour]}}"
        self.assertIn("[w]est  [e]ast (hour +1)  [z] wait", self.output(*self.world(".@lX", air)))

    def test_a_run_of_waits_is_told_once_and_a_silent_hazard_is_named(self):
        self.assertEqual(self.output(*self.world("@X", CLOCK), typed="3z").count("You wait."), 1)
        out = self.output(*self.world("X@W"), "--set=lands.wolf.outcome=null", typed="z")
        self.assertIn("You have met a wolf. Game over.", out)

    def test_a_hidden_item_is_never_shown(self):
        out = self.output(*self.world("K@lX"), typed="w\ne\nlook")
        self.assertIn("That way is shut.", out)
        self.assertNotIn("red", out)

    def test_in_a_hunt_a_walk_stops_for_what_stirs_nearby(self):
        def walk(rows, more=""):
            return self.output(*self.world(rows, more), "--set=map.fog=true", typed="4e")

        def moves(rows, more=""):
            return re.findall(r"Moves: (\d+)", walk(rows, more))[-1]

        self.assertEqual(moves("@.l...X ##G####"), "2")
        self.assertEqual(moves("@.....X ####### ......W"), "3")
        self.assertEqual(moves("@.....X", CLOCK), "4")
        self.assertEqual(walk("@.....X ####### ......W").count("something has stirred"), 1)

    def test_in_a_puzzle_a_route_is_one_word_and_stops_only_before_its_death(self):
        self.assertIn("is yours", self.output(*self.world("@.l. ###G ###X"), typed="eeess"))
        self.assertRegex(self.output(*self.world("@..~X"), typed="EEe"), r"fatal\.\n=+ Moves: 2 ")
        route = self.json("solve", "--world=labyrinth", "--seed=3")["route"]
        self.assertIn("You are out", self.output("--world=labyrinth", "--seed=3", typed=route))

    def test_a_terminal_shows_a_plate_underfoot_and_leaves_out_the_neighbours(self):
        out = self.on_terminal(*self.world("@_$. ...S"), "--color=never").finish("e\nlook\nq\n")
        self.assertRegex(out, r"(?s)\. @_\$ \..*You are standing on a plate\.")
        self.assertNotIn("to the north", out)


class Saves(Moving):
    def test_a_game_with_things_and_waits_resumes_and_replays(self):
        world = self.world("@$_.. ###.S W....", CLOCK)
        played = self.play([*world, "--save=game.yaml"], "z", "e", "z")[-1]
        record = (self.folder / "game.yaml").read_text()
        self.assertTrue(record.endswith("moves: |\n  z\n  e\n  z\n"))
        (self.folder / "lands.yaml").unlink()
        resumed = self.play(["resume", "game.yaml"])[0]
        replayed = self.play(["replay", "game.yaml"])[-1]
        for key in "things", "forms", "items", "moves":
            self.assertEqual((resumed[key], replayed[key]), (played[key], played[key]))

    def test_history_tells_rules_apart_that_differ_only_in_a_new_key(self):
        changes = [
            "name=w",
            "lands.wolf.speed=2",
            "lands.wolf.motion=flee",
            "items.hour.each_move=1",
        ]
        changes += [
            "lands.wolf.keeps_to=floor",
            "lands.gate.when={lacks: red, is: floor}",
            "lands.sea.filled=floor",
        ]
        for number, change in enumerate(changes):
            save = self.folder / f"home/.local/state/treasure/{number}.yaml"
            save.parent.mkdir(parents=True, exist_ok=True)
            self.output(*self.world("@X#WG~"), "--set", change, "--save", save, typed="e")
        self.assertEqual(
            len({game["rules"] for game in self.json("history")["games"]}), len(changes)
        )


class Dealing(Moving):
    def test_things_are_dealt_on_free_cells_and_every_map_can_be_won(self):
        self.write("lands.yaml", LANDS)
        dealt = """
            extends: lands.yaml
            map: {width: 5, height: 5}
            lands: {floor: {weight: 4}, wall: {weight: 1}, plate: {count: 2}, crate: {count: 2},
                seal: {count: 1}}
        """
        world = ["--world", self.write("w.yaml", dealt)]
        for seed in range(20):
            drawn = self.json("map", *world, "--seed", seed)
            under = [drawn["cells"][thing["y"]][thing["x"]] for thing in drawn["things"]]
            self.assertEqual(len(under), 2)
            self.assertLessEqual(set(under), {"floor", "plate"})
            self.assertNotIn(
                drawn["start"], [[thing["x"], thing["y"]] for thing in drawn["things"]]
            )
            self.assertTrue(self.json("solve", *world, "--seed", seed)["optimal"])

    def test_things_that_do_not_fit_get_a_warning_of_their_own(self):
        crates = (
            "extends: default\n"
            "lands: {c: {motion: pushed, count: 90, keeps_to: lake, description: c}}"
        )
        path = self.write("w.yaml", crates)
        for command in ["map", "--world", path, "--seed=1"], ["check", path]:
            self.assertIn("too few free cells for all its things", self.call(*command)[1])

    def test_a_label_or_a_hidden_item_changes_no_map(self):
        vault = ["map", "--world=vault", "--seed=3"]
        self.assertEqual(
            self.json(*vault),
            self.json(*vault, "--set=lands.mirror.label=x", "--set=items.seal.hidden=true"),
        )

    def test_the_rows_of_things_put_them_on_any_ground(self):
        world = [*self.world("@:#X"), "--set", 'map.things=["·$W."]']
        drawn = self.json("map", *world)
        self.assertEqual(drawn["cells"], [["floor", "sand", "wall", "ruins"]])
        self.assertEqual([thing["land"] for thing in drawn["things"]], ["crate", "wolf"])


class Mistakes(Moving):
    def told(self, change, status):
        path = self.world("@$_lGS", change)[1]
        said = self.call("check", path, status=status)[1]
        self.assertRegex(said, r"\.yaml:\d+:\d+: .*\n.*\n.*\^\n help: ")
        return said

    def test_each_gets_a_located_error_with_help(self):
        mistakes = {
            "lands: {gate: {when: {has: red, is: sand}}}": "'sand' is a form of 'gate', so",
            "lands: {wolf: {weight: 1}}": "'wolf' is a thing, so it cannot have 'weight'",
            "lands: {wolf: {motion: march}}": "is a thing that marches, but has no direction",
            "lands: {gate: {when: {has: rad, is: floor}}}": "no land gives 'rad'",
            "lands: {gate: {when: {is: floor}}}": "a case needs 'is', and one or more",
            "lands: {gate: {when: {has: red, is: wolf}}}": "'is' must name ground here",
            "lands: {wolf: {when: {has: red, is: floor}}}": "'is' must name a thing here",
            "lands: {wolf: {motion: chace}}": "did you mean 'chase'?",
            "lands: {wolf: {type: ice}}": "so its type cannot be ice",
            "lands: {crate: {type: hazard}}": "so its type cannot be hazard",
            "lands: {crate: {speed: 2}}": "has a speed, but its motion is pushed",
            "lands: {crate: {over: {floor: W}}}": "both have the symbol 'W'",
            "lands: {lever: {becomes: seal}}": "which has a form that is ruins",
            "lands: {lever: {becomes: crate}}": "'becomes' must name ground here",
            "lands: {lever: {looks_like: sand}}": "which has forms",
            "lands: {sand: {warning: Wet}}": "has forms, so it cannot have 'warning'",
            "items: {hour: {each_move: 1, wraps: true, runs_out: Late}}": "so it cannot run out",
        }
        for change, words in mistakes.items():
            with self.subTest(change):
                self.assertIn(words, self.told(change, 1))

    def test_the_map_must_suit_its_things(self):
        mistakes = {
            "map.fog=true": "'covered' is only for a world with no fog",
            'map.things=["W....."]': "a thing lies on the start",
            'map.things=[".W...."]': "has put 'crate' on this cell already",
            'map.things=["..W"]': "must be 1 rows of 6",
            "map.winnable=fair": "a fair world cannot have 'motion'",
        }
        for change, words in mistakes.items():
            self.assertIn(words, self.refusal("map", *self.world("@$_lGS"), "--set", change))
        wolf = [
            "--set=lands.w.description=w",
            "--set=lands.w.motion=chase",
            "--set=lands.w.count=1",
        ]
        self.output("map", *wolf, "--size=50x50")
        self.assertIn("at most 2500 cells", self.refusal("map", *wolf, "--size=41x61"))

    def test_a_case_that_is_never_reached_gets_a_warning(self):
        cases = {
            "[{has: red, is: floor}, {has: [red, hour], is: plate}]": "so does case 1",
            "{has: red, lacks: red, is: floor}": "both has and lacks",
            "{has: {red: 2}, is: floor}": "the max of 'red' is 1",
            "{has: {hour: 2}, is: floor}": "a map has only 1 of 'hour'",
        }
        for when, words in cases.items():
            self.assertIn(words, self.told(f"lands: {{gate: {{when: {when}}}}}", 0))


class Citadel(Case):
    # For each level, changes that each take away one of its mechanisms.
    LEVER = "lands.blue_gate.when=null"
    SENTRY = [f"lands.sentry_{way}.type=plain" for way in ("north", "south", "west", "east")]
    TIDE = ["lands.sand.when=null", "lands.weir.when=null"]
    NEEDS = [
        [[LEVER]],
        [["lands.seal.when={lacks: pulled, is: stairs}"]],
        [["lands.pit.filled=null"]],
        [SENTRY],
        [["lands.hound.motion=still"]],
        [TIDE],
        [["lands.fire.motion=still"], ["lands.crate.motion=still", "lands.crate.type=barrier"]],
        [["lands.hound.motion=still"]],
        [[LEVER], ["lands.hound.motion=still"]],
        [SENTRY, ["lands.seal.when={lacks: pulled, is: stairs}"]],
        [TIDE, ["lands.pit.filled=null"]],
        [[LEVER], ["lands.hound.type=plain"], ["lands.seal.when={lacks: pulled, is: stairs}"]],
    ]

    def shortest(self, level, changes=()):
        changes = [f"--set={change}" for change in changes]
        return self.json("solve", "--world=citadel", f"--level={level}", *changes)["moves"]

    def test_the_levels_run_from_short_to_long_and_each_needs_its_mechanisms(self):
        lengths = [self.shortest(level) for level in range(1, len(self.NEEDS) + 1)]
        self.assertLessEqual(lengths[0], 10)
        self.assertGreaterEqual(lengths[-1], 30)
        for level, mechanisms in enumerate(self.NEEDS, 1):
            for changes in mechanisms:
                with self.subTest(level=level, changes=changes):
                    without = self.shortest(level, changes)
                    self.assertTrue(without is None or without <= lengths[level - 1] - 4, without)

    def test_the_obvious_way_is_wrong(self):
        for level in range(2, len(self.NEEDS) + 1):
            game = ["--world=citadel", f"--level={level}", "--bot=casual", "--games=200"]
            bot = self.json("simulate", *game, f"--max-moves={self.shortest(level) + 4}")["bots"][0]
            self.assertLess(bot["won"], 20, level)

    def test_it_does_not_hide_a_users_own_world_of_that_name(self):
        self.write("home/.local/share/treasure/worlds/citadel.yaml", "extends: default\nname: Mine")
        self.write("child.yaml", "extends: citadel")
        self.assertIn("Mine (from", self.output("map", "--world=citadel"))
        self.assertEqual(self.json("map", "--world=child.yaml")["width"], 10)
        self.assertIn("citadel: Mine", self.output("menu", "--ui=json"))


unittest.main()
