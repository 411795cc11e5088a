"""The generator, written again from docs/generator.md alone, must deal the program's maps."""

import json
import unittest
from fractions import Fraction

from harness import Case

MASK = 2**64 - 1


def words(seed):
    if seed.isdigit():
        state = int(seed)
    else:
        state = 0xCBF29CE484222325
        for byte in seed.encode():
            state = (state ^ byte) * 0x100000001B3 & MASK
    while True:
        state = state + 0x9E3779B97F4A7C15 & MASK
        z = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & MASK
        yield z ^ z >> 31


def fill_row(lands, width, stream):
    weights = {name: Fraction(str(lands[name].get("weight", 0))) for name in sorted(lands)}

    def land_of(number):
        so_far = 0
        for name, weight in weights.items():
            so_far += weight
            if number < 2**56 * so_far // sum(weights.values()):
                return name

    row, word = [], 0
    for x in range(width):
        word = next(stream) if x % 8 == 0 else word >> 8
        low = (word & 255) << 48
        settled = land_of(low) == land_of(low + 2**48 - 1)
        row.append(land_of(low if settled else low + (next(stream) >> 16)))
    return row


def draw(world, stream):
    lands, (x0, y0) = world["lands"], world["player"]["start"]
    width, height = world["map"]["width"], world["map"]["height"]
    cells = [fill_row(lands, width, stream) for _ in range(height)]
    ordinary = {name: land for name, land in lands.items() if "type" not in land}
    if cells[y0][x0] not in ordinary:
        cells[y0][x0] = fill_row(ordinary, 1, stream)[0]

    places = sorted((abs(x - x0) + abs(y - y0), y, x) for y in range(height) for x in range(width))
    taken = set()
    for name in sorted(lands, key=lambda name: (-lands[name].get("min_distance", 1), name)):
        count = lands[name].get("count", 0)
        near, far = lands[name].get("min_distance", 1), lands[name].get("max_distance", 9999)
        while len(set(pool := [p for p in places[1:] if near <= p[0] <= far]) - taken) < count:
            near, far = near - 1, far + 1
        free = [place for place in pool if place not in taken]
        if 2 * (len(free) - count) < len(pool):
            pool = free
        while count:
            place = pool[(next(stream) >> 32) * len(pool) >> 32]
            if place not in taken:
                taken.add(place)
                cells[place[1]][place[2]] = name
                count -= 1
    return cells


def can_win(world, cells):
    """Tries every position and energy."""
    player = world["player"]
    states = [(*player["start"], player["energy"])]
    for x0, y0, energy in states:
        for x, y in [(x0 - 1, y0), (x0 + 1, y0), (x0, y0 - 1), (x0, y0 + 1)]:
            if 0 <= y < len(cells) and 0 <= x < len(cells[0]):
                land = world["lands"][cells[y][x]]
                state = (x, y, min(energy + land.get("energy", 0), player["max_energy"]))
                if land.get("type") == "ruins":
                    return True
                if "type" not in land and state[2] > 0 and state not in states:
                    states.append(state)
    return False


def make_world(scale=1, text="x", **extra):
    lands = {
        "waste": {"weight": 45 * scale, "energy": -3},
        "wood": {"weight": 40.5 * scale, "energy": -1},
        "pool": {"weight": 0.125 * scale, "energy": 2, "count": 6, "max_distance": 1},
        "cliff": {"weight": 30 * scale, "type": "barrier"},
        "hut": {"count": 3, "max_distance": 1},
        "den": {"count": 2, "min_distance": 40, "energy": 1},
        "gold": {"count": 1, "min_distance": 7, "max_distance": 9, "type": "ruins"},
        **extra,
    }
    return {
        "map": {"width": 11, "height": 6},
        "player": {"start": [2, 3], "energy": 4, "max_energy": 7},
        "lands": {n: {"description": text, "outcome": text, **land} for n, land in lands.items()},
    }


class Generator(Case):
    def deal(self, world, seed):
        path = self.write("w.yaml", json.dumps(world))
        return self.json("map", "--world", path, "--seed", seed)["cells"]

    def test_the_documented_procedure_gives_the_same_maps(self):
        world = make_world()
        redraws = 0
        for seed in [*map(str, range(30)), str(MASK), "pirates", "2026-12-25", "château"]:
            stream = words(seed)
            while not can_win(world, cells := draw(world, stream)):
                redraws += 1
            self.assertEqual(self.deal(world, seed), cells, seed)
        self.assertGreater(redraws, 10)

    def test_texts_order_scale_and_absent_lands_change_no_map(self):
        other = make_world(scale=24, text="y", absent={"becomes": "wood"})
        other["lands"] = dict(reversed(other["lands"].items()))
        for seed in range(10):
            self.assertEqual(self.deal(other, seed), self.deal(make_world(), seed))


unittest.main()
