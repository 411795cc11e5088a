"""The generator, written again from docs/generator.md alone, must deal the program's maps."""

import json
import unittest
from fractions import Fraction
from math import inf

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


def below(stream, count):
    return (next(stream) >> 32) * count >> 32


def neighbours(cells, x, y):
    beside = [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]
    return [(x, y) for x, y in beside if 0 <= y < len(cells) and 0 <= x < len(cells[0])]


def take(items, index):
    item, items[index] = items[index], items[-1]
    items.pop()
    return item


def grow_patches(lands, cells, stream):
    pool = [(x, y) for y in range(len(cells)) for x in range(len(cells[0]))]
    size_of_map, claimed = len(pool), set()
    weights = {name: Fraction(str(land.get("weight", 0))) for name, land in lands.items()}
    for name in sorted(name for name in lands if "patch" in lands[name]):
        share = 2**32 * weights[name] // sum(weights.values())
        left = share * size_of_map + (next(stream) >> 32) >> 32
        usual, earlier = lands[name]["patch"], set()
        while left > 0:
            size = usual - usual // 4 + below(stream, usual // 2 + 1)
            size = left if left <= size + size // 2 else size
            turned_down = 0
            while True:
                index = below(stream, len(pool))
                seed = pool[index]
                crowded = earlier.intersection(neighbours(cells, *seed))
                if seed in claimed:
                    take(pool, index)
                elif not crowded or turned_down == 15:
                    break
                else:
                    turned_down += 1
            patch, frontier = set(), [seed]
            while len(patch) < size and frontier:
                some = below(stream, len(frontier))
                recent = len(frontier) - 1 - below(stream, min(len(frontier), 12))
                snug = [
                    len(patch.intersection(neighbours(cells, *frontier[i]))) for i in (some, recent)
                ]
                cell = take(frontier, some if snug[0] > snug[1] else recent)
                if cell not in claimed and (
                    crowded or earlier.isdisjoint(neighbours(cells, *cell))
                ):
                    patch.add(cell)
                    claimed.add(cell)
                    cells[cell[1]][cell[0]] = name
                    frontier += [next for next in neighbours(cells, *cell) if next not in claimed]
            left -= len(patch)
            earlier |= patch


def measure(world, cells, limit):
    """The shortest route among walls and plain floors, or None; and what the search cost."""
    kept = [(*world["player"]["start"], 0)]
    met = {kept[0][:2]}
    for x0, y0, moves in kept:
        for x, y in neighbours(cells, x0, y0) if moves < limit else []:
            if cells[y][x] == "gold":
                return moves + 1, len(kept)
            if cells[y][x] != "wall" and (x, y) not in met:
                met.add((x, y))
                kept.append((x, y, moves + 1))
    return None, len(kept)


def make_puzzle(world, stream):
    cells, target = draw(world, stream), world["map"]["shortest"]
    places = [[x, y] for y in range(len(cells)) for x in range(len(cells[0]))]
    places.remove(world["player"]["start"])

    def within(name, x, y):
        land, (x0, y0) = world["lands"][name], world["player"]["start"]
        distance = abs(x - x0) + abs(y - y0)
        return land.get("min_distance", 1) <= distance <= land.get("max_distance", inf)

    moves, spent = measure(world, cells, inf)
    miss = abs(moves - target) if moves else inf
    while miss > 0 and spent < 3_000_000:
        (x, y), (u, v) = (places[below(stream, len(places))] for _ in range(2))
        spent += 10
        allowed = within(cells[y][x], u, v) and within(cells[v][u], x, y)
        if cells[y][x] != cells[v][u] and allowed:
            cells[y][x], cells[v][u] = cells[v][u], cells[y][x]
            moves, cost = measure(world, cells, target + miss)
            spent += cost
            if (new := abs(moves - target) if moves else inf) <= miss:
                miss = new
            else:
                cells[y][x], cells[v][u] = cells[v][u], cells[y][x]
    return cells


def draw(world, stream):
    lands, (x0, y0) = world["lands"], world["player"]["start"]
    width, height = world["map"]["width"], world["map"]["height"]
    specks = {name: land for name, land in lands.items() if "patch" not in land}
    cells = [fill_row(specks, width, stream) for _ in range(height)]
    grow_patches(lands, cells, stream)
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
            place = pool[below(stream, len(pool))]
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

    def test_the_documented_patches_are_the_same(self):
        world = make_world(fen={"weight": 70, "patch": 5}, mere={"weight": 33.5, "patch": 17})
        world["map"] |= {"width": 16, "height": 12, "winnable": False}
        for seed in map(str, range(20)):
            self.assertEqual(self.deal(world, seed), draw(world, words(seed)), seed)

    def test_the_documented_puzzles_are_the_same_even_when_the_budget_runs_out(self):
        lands = {
            "floor": {"weight": 1},
            "wall": {"type": "barrier", "count": 9},
            "gold": {"type": "ruins", "count": 1, "min_distance": 4, "max_distance": 5},
        }
        lands = {name: {"description": name, **land} for name, land in lands.items()}
        for seed, target in [*((seed, 15) for seed in range(10)), (1, 40)]:
            world = {
                "map": {"width": 6, "height": 5, "shortest": target},
                "player": {"start": [1, 2]},
                "lands": lands,
            }
            self.assertEqual(self.deal(world, seed), make_puzzle(world, words(str(seed))), seed)

    def test_texts_order_scale_and_absent_lands_change_no_map(self):
        other = make_world(scale=24, text="y", absent={"becomes": "wood"})
        other["lands"] = dict(reversed(other["lands"].items()))
        for seed in range(10):
            self.assertEqual(self.deal(other, seed), self.deal(make_world(), seed))


unittest.main()
