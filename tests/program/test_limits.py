"""Each limit of forms, clocks, things and dealing takes its edge, and refuses what is past it."""

import json
import unittest

from harness import Case, limit_memory


def world(map_keys=None, clock=None, **keys):
    """A small world with a wolf, and with more keys for the map, the hour, the wolf or the moss."""
    lands = {
        "grass": {"weight": 3},
        "moss": {"weight": 1, **keys.get("moss", {})},
        "ruins": {"count": 1},
        "wolf": {"motion": "chase", "count": 1, **keys.get("wolf", {})},
    }
    return {
        "map": {"width": 5, "height": 4, **(map_keys or {})},
        "items": {"hour": {"max": 20, "each_move": 1, **(clock or {})}},
        "lands": {name: {"description": name, **lands[name]} for name in lands},
    }


def with_cases(count):
    return world(moss={"when": [{"has": {"hour": 20 - i}, "is": "grass"} for i in range(count)]})


# For each: how to make a world with a number, the edge, what is just past it, and the message then.
LIMITS = [
    (lambda n: world(wolf={"speed": n}), 4, 5, "from 1 to 4"),
    (lambda n: world(wolf={"speed": n}), 1, 0, "from 1 to 4"),
    (lambda n: world(clock={"each_move": n}), 1000, 1001, "from -1000 to 1000"),
    (lambda n: world(clock={"each_move": n}), -1000, -1001, "from -1000 to 1000"),
    (lambda n: world(clock={"max": n, "wraps": True}), 10**6, 10**6 + 1, "from 1 to 1000000"),
    (lambda n: world(moss={"patch": n}), 10_000, 10_001, "from 2 to 10000"),
    (lambda n: world(moss={"patch": n}), 2, 1, "from 2 to 10000"),
    (lambda n: world({"shortest": n}), 200, 201, "from 1 to 200"),
    (lambda n: world({"shortest": n}), 1, 0, "from 1 to 200"),
    (lambda n: world({"shortest": 3, "width": n, "height": 1}), 400, 401, "at most 400 cells"),
    (lambda n: world({"width": n, "height": 3}), 833, 834, "at most 2500 cells"),
    (with_cases, 8, 9, "the limit is 8"),
    (lambda n: world(moss={"when": {"lacks": {"hour": n}, "is": "grass"}}), 1, 0, "from 1 to"),
]


class Limits(Case):
    def solve(self, content, status):
        path = self.write("w.yaml", json.dumps(content, indent=1))
        call = ("solve", "--json", "--seed=1", "--world", path)
        return self.call(*call, status=status, preexec_fn=limit_memory)

    def test_the_edge_is_played_and_what_is_past_it_is_refused_at_its_line(self):
        for make, edge, past, message in LIMITS:
            with self.subTest(message, edge=edge):
                self.assertTrue(json.loads(self.solve(make(edge), 0)[0])["winnable"])
                errors = self.solve(make(past), 1)[1]
                self.assertRegex(errors, r"w\.yaml:\d+:\d+: error: ")
                self.assertIn(message, errors)

    def test_a_sokoban_file_of_too_many_lines_is_refused_in_little_memory(self):
        for lines, status in [(1_000_000, 0), (1_000_001, 1), (8_000_000, 1)]:
            path = self.write("a.xsb", "#####\n#@$.#\n#####\n" + ";\n" * (lines - 3))
            errors = self.call("check", path, status=status, preexec_fn=limit_memory)[1]
            self.assertEqual(":1000001:1: error: too many lines" in errors, status == 1)


unittest.main()
