"""What `check` and `tune` advise must work when it is followed, and name the cause first."""

import re
import unittest

from harness import Case

DRAWN = "extends: default\nplayer: {start_land: forest}\n"


class Advice(Case):
    def problems(self, text, status=0):
        return self.call("check", self.write("w.yaml", text), status=status)[1]

    def test_a_mistake_gets_no_advice_that_leads_to_another(self):
        for text, advice in [
            ('extends: default\nmap: {layout: ["@█X"]}', "it can only be a land's 'icon'"),
            ("lands:\n  wall: {symbol: #, type: barrier}", "a bare # starts a comment"),
            ("lands:\n  wall: {type: wall, description: a}", "a wall is a barrier"),
            ("extends: [default, caves]", "name one world"),
            ('extends: default\nlevels:\n  - name: "half\n', "this quote is never closed"),
            (
                "extends: default\nlevels: [{odd: 1}]",
                "name, intro, outro, win, map, player, items, ",
            ),
            ("extends: default\nlands: {lake: {needs: {energy: 8}}}", "by its key 'energy'"),
            ('extends: default\ntext: {banner: ""}', "a phrase cannot be left out"),
        ]:
            self.assertIn(advice, self.problems(text, status=1))

    def test_a_first_edit_is_told_just_what_was_meant(self):
        problems = self.problems(
            "extends: default\nlands: {hill: {description: a, energy_delta: -3, spawn_weight: 2}}",
            1,
        )
        self.assertEqual(
            re.findall("help: (.*)", problems), ["did you mean 'energy'?", "did you mean 'weight'?"]
        )
        classic = self.output("worlds", "default")
        problems = self.problems(classic.replace("  ruins:", "  temple:"), 1)
        self.assertRegex(problems, r"\|   temple:\n +\|   \^\n help: if 'temple' is the treasure")
        signpost = "lands.signpost={count: 1, description: a signpost}"
        self.assertIn("if 'temple' is", self.refusal("check", "w.yaml", f"--set={signpost}"))
        self.problems(classic.replace("  ruins:", "  temple:\n    type: ruins"))
        self.write("data/default.yaml", classic)
        self.assertTrue(
            self.refusal("--world", "data/defualt.yaml").endswith("mean 'data/default.yaml'?\n")
        )

    def test_a_size_that_a_level_overrules_is_warned_of(self):
        world = self.write("w.yaml", 'extends: default\nlevels: [{map: {layout: ["@TX"]}}]')
        self.assertIn("size is not used", self.call("map", "--world", world, "--size", "9x9")[1])

    def test_a_level_is_offered_no_key_that_it_may_not_have(self):
        problems = self.problems("extends: default\nlevels: [{odd: 1}]", status=1)
        self.assertNotRegex(problems.split("help:")[1], "extends|levels")

    def test_an_item_called_energy_is_warned_of(self):
        problems = self.problems("extends: default\nlands: {lake: {gives: {energy: 5}}}")
        self.assertIn("gives an item called 'energy'", problems)

    def test_special_ground_that_nobody_chose_is_warned_of(self):
        problems = self.problems(
            'extends: default\nmap: {layout: ["@,TGX"]}\nlands:\n'
            '  dot: {symbol: ",", gives: dot, description: a dot}\n'
            "  ghost: {motion: still, symbol: G, description: a ghost}\n"
        )
        for what in "@", "ghost":
            self.assertIn(f"under '{what}' is 'dot', as no ordinary land is drawn more", problems)

    def test_forms_that_make_a_map_winnable_get_no_false_warning(self):
        clover = (
            'map: {layout: ["@TTX"], things: ["-c--"]}\n'
            "items: {t: {each_move: 1, max: 1, wraps: true}}\nlands:\n"
            "  clover: {motion: still, gives: leaf, when: {has: t, is: seed}, description: c}\n"
            "  seed: {motion: spread, description: s}\n  ruins: {needs: {leaf: 2}}\n"
        )
        sea = (
            'map: {layout: ["@bsX"]}\nlands:\n  boat: {gives: boat, description: b}\n'
            "  sea: {type: hazard, needs: boat, when: {has: boat, is: lake}, description: s}\n"
        )
        for world in clover, sea:
            self.assertNotRegex(self.problems(DRAWN + world), "never be met|is fatal")

    def test_a_hazard_with_needs_is_told_how_to_spare_the_player(self):
        world = (
            DRAWN + 'map: {layout: ["@fwX"]}\nlands:\n'
            "  fins: {symbol: f, gives: fins, becomes: forest, description: fins}\n"
            "  water: {type: hazard, symbol: w, description: water, outcome: Drowned, %s}\n"
        )
        problems = self.problems(world % "needs: fins")
        self.assertIn("write 'when: {has: fins, is: LAND}'", problems)
        self.assertRegex(problems, r"^\S+ warning: 'water' is fatal(.|\n)*layout cannot be won")
        self.assertNotIn("player.energy", problems)
        self.assertEqual(self.problems(world % "when: {has: fins, is: lake}"), "")

    def test_a_need_that_nothing_meets_is_not_blamed_on_the_energy(self):
        problems = self.problems(
            "extends: default\nlands:\n  ruins: {needs: key}\n"
            "  chest: {gives: key, becomes: forest, description: a chest}\n"
        )
        self.assertIn("'chest' gives it, and 'ruins' asks for it", problems)
        self.assertNotIn("player.energy", problems)

    def test_a_need_that_nothing_meets_does_not_hide_a_crowded_map(self):
        problems = self.problems(
            "extends: default\nmap: {width: 3, height: 3}\nlands:\n  ruins: {needs: {key: 2}}\n"
            "  chest: {gives: key, count: 1, becomes: forest, description: a chest}\n"
            "  crate: {motion: pushed, count: 8, description: a crate}\n"
        )
        self.assertIn("too few free cells", problems)

    def test_plates_need_things_enough_and_a_symbol_that_shows_them(self):
        world = (
            "map: {width: 5, height: 4, shortest: 8}\nlands:\n"
            "  floor: {weight: 1, description: a}\n  plate: {count: %d, description: b}\n"
            "  crate: {motion: pushed, count: 1, description: c%s}\n  ruins: {description: d}\n"
            "  seal: {type: barrier, count: 1, when: {covered: plate, is: ruins}, description: e}"
        )
        over = ', over: {plate: "*"}'
        self.assertRegex(
            self.problems(world % (2, over)),
            r"^\S+:7:\d+: warning: .*2 cells hold 'plate'(.|\n)*no win was found on any map\n$",
        )
        self.assertIn(f"such as '{over[2:]}'", self.problems(world % (1, "")))
        self.assertEqual(self.problems(world % (1, over)), "")

    def test_a_trade_with_no_needs_is_free(self):
        world = (
            DRAWN + 'map: {layout: ["$@wX"]}\nlands:\n'
            "  well: {symbol: w, takes: gold, gives: wish, description: a well%s}\n"
            "  purse: {symbol: $, gives: gold, becomes: forest, description: a purse}\n"
        )
        self.assertIn("'well' is free to a player who has no 'gold'", self.problems(world % ""))
        self.assertEqual(self.problems(world % ", needs: gold"), "")

    def test_chance_alone_does_not_make_tune_refuse(self):
        self.assertIn(
            "Tuned for 50%", self.output("tune", "--world=dig", "--bot=casual", "--target=50")
        )

    def test_a_pack_is_read_once_so_it_can_come_through_a_pipe(self):
        pack = DRAWN + 'levels: [{map: {layout: ["@X"]}}, {map: {layout: ["@TX"]}}]\n'
        self.assertIn("shortest route 2", self.output("check", "/dev/stdin", typed=pack))


if __name__ == "__main__":
    unittest.main()
