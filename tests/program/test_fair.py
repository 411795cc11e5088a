"""The fair hunt, against a minimax that takes one step at a time."""

import heapq
import json
import subprocess
import unittest

from harness import CLASSIC, ROOT, Case

STEPS = {"north": (0, -1), "south": (0, 1), "west": (-1, 0), "east": (1, 0)}
COSTS = {"heath": 1, "road": 0, "bog": 3, "sign": 1, "stone": 2, "site": 3}
NEVER = 10**6
FAIR = """
map: {width: 6, height: 5, winnable: fair}
player: {start_land: heath}
lands:
  heath: {weight: 6, energy: -1, symbol: ., description: d, outcome: You walk}
  road: {weight: 2, symbol: _, description: d, outcome: You stroll}
  bog: {weight: 2, energy: -3, symbol: "~", description: d, outcome: You wade}
  rock: {weight: 2, type: barrier, symbol: "#", description: d, outcome: "No"}
  sign: {count: 1, type: signpost, energy: -1, symbol: "!", description: d, outcome: You read}
  stone: {count: 1, type: milestone, energy: -2, symbol: "=", description: d, outcome: You count}
  site: {count: 4, energy: -3, symbol: ^, description: d, outcome: Nothing}
  ruins: {count: 1, looks_like: site, symbol: X, description: d, outcome: Gold}
"""


def answer(land, at, site):
    dx, dy = site[0] - at[0], site[1] - at[1]
    if land == "stone":
        return abs(dx) + abs(dy)
    if land == "sign":
        parts = [(dx, dy), (dy, dx)]
        return tuple((a > 0) - (a < 0) if 2 * abs(a) > abs(b) else 0 for a, b in parts)
    return None


class Minimax:
    def __init__(self, cells):
        self.lands = {
            (x, y): "site" if land == "ruins" else land
            for y, row in enumerate(cells)
            for x, land in enumerate(row)
            if land != "rock"
        }
        self.sites = frozenset(cell for cell in self.lands if self.lands[cell] == "site")
        self.known = {}

    def needs(self, sites):
        """For each cell, the least energy that is sure to win from it."""
        if sites not in self.known:
            self.known[sites] = need = dict.fromkeys(self.lands, NEVER)
            while True:
                before = dict(need)
                for x, y in need:
                    steps = [(x + dx, y + dy) for dx, dy in STEPS.values()]
                    costs = [self.enter(sites, to) for to in steps if to in need]
                    need[x, y] = min([NEVER, *costs])
                if need == before:
                    break
        return self.known[sites]

    def enter(self, sites, to):
        land, worst = self.lands[to], 1
        for site in sites - {to}:
            told = answer(land, to, site)
            left = frozenset(s for s in sites - {to} if answer(land, to, s) == told)
            worst = max(worst, COSTS[land] + self.needs(left)[to])
        return worst


class Fair(Case):
    def setUp(self):
        super().setUp()
        self.write("fair.yaml", FAIR)

    def talk(self, lines, *args):
        typed = "\n".join(lines) + "\n"
        out = self.output("--world=fair.yaml", "--ui=json", "--seed=1", *args, typed=typed)
        return [json.loads(line) for line in out.splitlines()]

    def test_the_energy_is_par_plus_the_spare_and_the_map_is_the_same(self):
        for seed in range(60):
            game = ["map", "--world=fair.yaml", "--seed", seed]
            dealt = self.json(*game)
            minimax = Minimax(dealt["cells"])
            self.assertEqual(dealt["energy"], minimax.needs(minimax.sites)[tuple(dealt["start"])])
            spare = self.json(*game, "--set=player.spare_energy=2")
            self.assertEqual(spare, {**dealt, "energy": dealt["energy"] + 2})

    def test_the_scout_wins_wherever_the_treasure_is(self):
        rows = ["S.~.!S", "_#@.._", "S.=#.S"]
        seen = []
        for place in range(4):
            symbols = iter("X" if i == place else "^" for i in range(4))
            drawn = ["".join(next(symbols) if c == "S" else c for c in row) for row in rows]
            game = ["--world=fair.yaml", f"--set=map.layout={json.dumps(drawn)}"]
            self.assertEqual(self.json("simulate", *game, "--games=1")["bots"][2]["won"], 1)
            shown = self.talk(["hint", "look", "map", "ask 1", "ask a"], game[1])
            seen.append(shown)
        self.assertEqual(seen, [seen[0]] * 4)
        found = self.json("simulate", "--world=fair.yaml", "--bot=scout")
        self.assertEqual(found["bots"][0]["won"], found["games"])

    def test_sites_hints_and_the_slip_agree_with_the_minimax(self):
        slips = 0
        for seed in range(40):
            cells = self.json("map", "--world=fair.yaml", "--seed", seed)["cells"]
            minimax = Minimax(cells)
            steps = [list(STEPS)[(seed + i * i // 3) % 4] for i in range(60)]
            lines = [line for step in steps for line in ("hint", step)]
            states = self.talk(lines, f"--seed={seed}")
            last_sure, sites = 0, minimax.sites
            ruins = next(site for site in sites if cells[site[1]][site[0]] == "ruins")
            for state in states:
                at = state["x"], state["y"]
                if state["event"] == "moved" and state["status"] != "won":
                    told = answer(minimax.lands[at], at, ruins)
                    sites = frozenset(
                        s for s in sites - {at} if answer(minimax.lands[at], at, s) == told
                    )
                if state["status"] == "playing":
                    self.assertEqual(
                        state["sites"], [list(s) for s in sorted(sites, key=lambda s: s[::-1])]
                    )
                if "hint" in state:
                    sure = state["energy"] >= minimax.needs(sites)[at]
                    last_sure = state["moves"] + 1 if sure else last_sure
                    dx, dy = STEPS[state["hint"]]
                    kept = state["energy"] >= minimax.enter(sites, (at[0] + dx, at[1] + dy))
                    self.assertEqual((kept, "stays sure" in state["text"]), (sure, sure))
            if states[-1]["status"] == "lost":
                self.assertEqual(states[-1]["slip"], last_sure)
                slips += 1
        self.assertGreater(slips, 10)

    def test_the_verdict_on_a_win_agrees_with_the_minimax_on_every_move(self):
        """Each game goes straight to the treasure, which only sometimes leaves nothing to luck."""
        verdicts = []
        for seed in range(60):
            dealt = self.json("map", "--world=fair.yaml", "--seed", seed)
            cells, minimax = dealt["cells"], Minimax(dealt["cells"])
            ruins = next(site for site in minimax.sites if cells[site[1]][site[0]] == "ruins")
            game = ["--world=fair.yaml", "--seed", seed]
            shortest = self.json("solve", *game)["route"]
            at, sites, energy, slips = tuple(dealt["start"]), minimax.sites, dealt["energy"], []
            for move, letter in enumerate(shortest, start=1):
                dx, dy = next(STEPS[name] for name in STEPS if name[0] == letter[0])
                at = at[0] + dx, at[1] + dy
                slips += [move] * (energy < minimax.enter(sites, at))
                told = answer(minimax.lands[at], at, ruins)
                sites = frozenset(
                    s for s in sites - {at} if answer(minimax.lands[at], at, s) == told
                )
                energy -= COSTS[minimax.lands[at]]
            out = self.output(*game, typed="\n".join(shortest) + "\n")
            self.assertEqual("sure at every move" in out, not slips, seed)
            if slips:
                self.assertIn(f"You were lucky. Move {slips[0]},", out)
            verdicts.append("sure" if not slips else "last" if slips[0] == move else "earlier")
        self.assertEqual(set(verdicts), {"sure", "last", "earlier"})

    def test_what_cannot_be_afforded_is_marked(self):
        out = self.story("^...@.!..X", ["go A"])
        self.assertIn("B (8, too far)\nYou cannot get to any site alive.", out)

    def test_a_walk_goes_round_a_site_that_is_ruled_out_or_else_says_so(self):
        dig = ["--set=lands.site.energy=-1", "--set=player.spare_energy=9"]
        row = '--set=map.layout=["@!.^X", "..#.#"]'
        crossed = self.talk(["e", "e", "e", "w", "go B"], row, *dig)[-1]
        self.assertIn("leads over A, though that is ruled out", crossed["text"])
        states = self.talk(["s", "s", *["go A"] * 3], '--set=map.layout=["@X", "^.", ".."]', *dig)
        self.assertEqual([(s["x"], s["y"]) for s in states[3:]], [(1, 2), (1, 1), (1, 0)])

    def test_a_bare_go_asks_which_and_help_tells_how_clues_measure(self):
        out = self.story("^..=@.!..X", ["go", "ask", "help"])
        self.assertEqual(out.count("Which one?"), 2)
        self.assertRegex(out, "A bearing names two ways.*\nA distance is the steps")

    def story(self, layout, lines):
        game = ["--world=fair.yaml", f"--set=map.layout={layout}"]
        return self.output(*game, typed="\n".join(lines) + "\n")

    def test_go_walks_until_there_is_news_and_ask_tells_what_might_be(self):
        out = self.story("^...@.!..X", ["ask 1", "go b", "map", "go Z", "go B"])
        self.assertIn("a wrong dig is 3 more): A (3), B (4)\nRead a clue: 1 (2)\n", out)
        self.assertIn("leaves you 6. What it", out)
        self.assertIn("\n  west: A (5)\n  east: B (2)\n", out)
        self.assertIn("lies to the east.\nRuled out: A\n======== Energy: 6 | Moves: 2 |", out)
        self.assertIn("0 ^x .  .  .  .) .  @  .  .  ^B\n", out)
        self.assertIn('"Z" is not the label', out)
        self.assertIn(
            "A sure win takes 8 energy, and you started with 8\nThe win was sure at every move.",
            out,
        )

    def test_the_review_names_the_move_that_gave_up_the_sure_win(self):
        out = self.story("^...@.!..X", ["go A", "go B", "e"])
        self.assertIn("You stop, for the next step would be fatal.", out)
        self.assertIn("sure until move 1, when you went west. Going east, towards 1,", out)

    def test_a_saved_game_keeps_its_energy(self):
        played = self.talk(["hint", "go 1"], "--save=g.yaml", "--set=player.spare_energy=3")
        resumed = json.loads(self.output("resume", "g.yaml", "--ui=json"))
        for field in ["energy", "sites", "moves"]:
            self.assertEqual(resumed[field], played[-1][field])
        self.assertEqual(resumed["moves"], 1)

    def test_what_the_proof_does_not_cover_is_refused_by_name(self):
        for change, words in [
            ("lands.bog.becomes=heath", "cannot have 'becomes', as 'bog' does"),
            ("lands.bog.energy=1", "no land may add energy"),
            ("lands.bog.gives=key", "cannot have 'gives'"),
            ("lands.bog.type=ice", "cannot have the type ice"),
            ("lands.bog.type=lookout", "cannot have the type lookout"),
            ("lands.bog.looks_like=heath", "cannot have 'looks_like'"),
            ("lands.ruins.looks_like=null", "hide among sites"),
            ("lands.ruins.count=2", "just one cell of ruins"),
            ("lands.site.count=12", "but this has 13"),
            ("player.start_land=site", "cannot be a site"),
            ("map.width=501", "too large to prove fair"),
            ("map.layout=^#@.X", "has no par"),
        ]:
            err = self.refusal("map", "--world=fair.yaml", "--set", change)
            self.assertRegex(err, rf":\d+:\d+: error: .*{words}")
        err = self.refusal("--world=fair.yaml", "--set=player.max_energy=2", "--seed=1")
        self.assertRegex(err, r"maps drawn was fair\n help: raise player.max_energy")


class Fog(Case):
    def test_the_treasure_is_always_where_the_map_is_shaded(self):
        clues = "{weight: 1, description: d, outcome: o}"
        changes = [f"lands.signpost={clues}", f"lands.stone={clues}", "lands.stone.type=milestone"]
        changes += ["player.energy=99", "lands.ruins.min_distance=6", "lands.ruins.max_distance=7"]
        for seed in range(30):
            game = ["--world", CLASSIC, "--seed", seed, *(f"--set={c}" for c in changes)]
            cells = self.json("map", *game)["cells"]
            out = self.output(*game, "--ui=json", typed="n\nw\ns\nmap\nlook\n")
            _, *moves, drawn, look = map(json.loads, out.splitlines())
            rows = [line[3:].ljust(20) for line in drawn["text"].split("\n") if line[1:2].isdigit()]
            shaded = {(x, y) for y in range(10) for x in range(10) if rows[y][2 * x] == ":"}
            (ruins,) = ((row.index("ruins"), y) for y, row in enumerate(cells) if "ruins" in row)
            read = [((m["x"], m["y"]), m["visited"][0]["land"][:5].strip("p")) for m in moves]
            expected = {
                (x, y)
                for x in range(10)
                for y in range(10)
                if 6 <= abs(x - 5) + abs(y - 5) <= 7
                and all(answer(land, at, (x, y)) == answer(land, at, ruins) for at, land in read)
            }
            self.assertEqual(shaded, expected)
            self.assertIn(f"be in {len(expected)} " if len(expected) > 1 else "only", look["text"])


class ShippedDig(Case):
    def habit_wins(self, game, clues):
        """Always steps towards the cheapest site, or the cheapest cell that would tell anything."""

        def send(line):
            game.stdin.write(line + "\n")
            game.stdin.flush()
            return json.loads(game.stdout.readline())

        wins = 0
        for seed in range(200):
            state = send(f"new {seed}")
            rules = {(c["x"], c["y"]): state["lands"][c["land"]] for c in state["revealed"]}
            while state["status"] == "playing":
                state = send(self.first_step(state, rules, clues))
            wins += state["status"] == "won"
        return wins / 200

    def first_step(self, state, rules, clues):
        sites = [tuple(site) for site in state["sites"]]
        kinds = {"signpost": "sign", "milestone": "stone"}
        queue, met = [(0, (state["x"], state["y"]), "")], set()
        while True:
            cost, at, first = heapq.heappop(queue)
            answers = {answer(kinds.get(rules[at]["type"]), at, site) for site in sites}
            if first and (at in sites or (clues and len(answers) > 1)):
                return first
            for name, (dx, dy) in STEPS.items() if at not in met else []:
                to = at[0] + dx, at[1] + dy
                if to in rules and rules[to]["type"] != "barrier":
                    heapq.heappush(queue, (cost - rules[to]["energy"], to, first or name))
            met.add(at)

    def test_lazy_habits_mostly_lose_and_the_scout_never_does(self):
        game = self.start(
            "--world",
            ROOT / "data/dig.yaml",
            "--ui=json",
            text=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.assertTrue(6 <= len(json.loads(game.stdout.readline())["sites"]) <= 10)
        rates = self.habit_wins(game, False), self.habit_wins(game, True)
        print("The habits win", rates)
        self.assertTrue(rates[0] < 0.3 and rates[1] < 0.45, rates)
        found = self.json("simulate", "--world=dig", "--bot=scout")
        self.assertEqual(found["bots"][0]["won"], found["games"])


unittest.main()
