#!/usr/bin/env python3
"""A small bot that plays through the JSON front end. Copy it, and make choose() cleverer.

tools/example_bot.py GAMES COMMAND...
tools/example_bot.py 100 build/treasure --world expedition
"""

from __future__ import annotations

import json
import subprocess
import sys
from collections import Counter
from typing import Any

STEPS = {"north": (0, -1), "south": (0, 1), "west": (-1, 0), "east": (1, 0)}
MOST_MOVES = 500


def choose(state: Any, lands: Any, visits: Counter[tuple[int, int]], bearing: str) -> str:
    """Weighs what each open step pays against how often the bot has been there."""

    def appeal(direction: str) -> float:
        land = lands[state["around"][direction]]
        if land["type"] == "ruins":
            return float("inf")
        if state["energy"] + land["energy"] <= 0:
            return float("-inf")
        dx, dy = STEPS[direction]
        boredom = 2 * visits[state["x"] + dx, state["y"] + dy]
        hunger = min(2.0, 8 / state["energy"])
        return float(hunger * land["energy"] - boredom + 2 * (direction in bearing))

    open_steps = [
        direction
        for direction, name in state["around"].items()
        if name is not None and lands[name]["type"] != "barrier"
    ]
    return str(max(open_steps, key=appeal))


def ask(game: subprocess.Popen[str], command: str | None) -> Any:
    """Sends a command, if there is one, and reads the object that answers it."""
    assert game.stdin and game.stdout
    if command:
        print(command, file=game.stdin, flush=True)
    return json.loads(game.stdout.readline() or sys.exit("The game has stopped."))


def play(game: subprocess.Popen[str], seed: int) -> bool:
    state = ask(game, f"new {seed}")
    lands, bearing = state["lands"], ""
    visits: Counter[tuple[int, int]] = Counter()
    while state["status"] == "playing" and state["moves"] < MOST_MOVES:
        visits[state["x"], state["y"]] += 1
        state = ask(game, choose(state, lands, visits, bearing))
        bearing = state.get("bearing") or bearing
    return bool(state["status"] == "won")


def main() -> None:
    if len(sys.argv) < 3 or not sys.argv[1].isdigit():
        sys.exit(__doc__)
    games, command = int(sys.argv[1]), [*sys.argv[2:], "--ui", "json"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as game:
        ask(game, None)  # the game that it starts with, on a random map
        won = sum(play(game, seed) for seed in range(1, games + 1))
    print(f"Won {won} of {games} games.")


if __name__ == "__main__":
    main()
