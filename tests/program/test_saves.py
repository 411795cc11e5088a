"""Saving, resuming and replaying, whatever goes wrong."""

import json
import os
import random
import re
import resource
import signal
import unittest

from harness import CLASSIC, ROOT, TOUR, Case

GAME = ("--world", TOUR, "--seed=1")
ENDLESS = ("--world", CLASSIC, "--seed=1", "--set=map.layout=~@~..X")


class Saves(Case):
    def records(self):
        return sorted(self.folder.glob("home/.local/state/treasure/*.yaml"))

    def save(self, typed, *game, name="g.yaml"):
        self.output(*(game or GAME), "--save", name, typed=typed)
        return self.folder / name

    def state(self, path):
        """Where a record stands, by reading alone."""
        last = json.loads(self.output("replay", path, "--ui=json").splitlines()[-1])
        return last["status"], last["moves"], last["energy"]


class Resuming(Saves):
    def test_only_a_move_on_a_terminal_or_with_save_writes_anything(self):
        self.output(*GAME, typed="e\nq\n")
        self.output(*GAME, "--save=g.yaml", typed="hint\nw\nq\n")
        self.on_terminal(*GAME).finish("hint\nw\nq\n")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_game_goes_on_however_it_stopped(self):
        for moves, stop in enumerate(["q", signal.SIGINT, signal.SIGHUP, signal.SIGKILL], 1):
            terminal = self.on_terminal(*(["resume"] if moves > 1 else ENDLESS))
            terminal.type("w\n" if moves % 2 else "e\n")
            terminal.wait_for(f"Moves: {moves} ")
            if stop == "q":
                out = terminal.finish("q\n")
                self.assertIn("Your game is saved. To go on: treasure resume\n", out)
                self.assertNotIn("ruins", out)
            else:
                terminal.process.send_signal(stop)
                terminal.finish()
        (record,) = self.records()
        self.assertEqual(self.state(record)[:2], ("playing", 4))

    def test_a_new_game_mentions_an_unfinished_one_and_leaves_it(self):
        self.on_terminal(*GAME).finish("e\nq\n")
        (first,) = self.records()
        before = first.read_bytes()
        out = self.on_terminal(*GAME).finish("n\ne\ne\ne\ne\n")
        self.assertIn("an unfinished game of Tour. To go on: treasure menu\n", out)
        self.assertEqual(first.read_bytes(), before)
        self.assertIn("Position: 2,1", self.output("resume"))
        self.assertIn("is yours", self.output("replay"))

    def test_nothing_to_resume(self):
        self.assertIn("no unfinished game", self.refusal("resume"))
        self.assertIn("no saved game", self.refusal("replay"))
        self.assertIn("gone: error: cannot read", self.refusal("resume", "gone"))
        self.assertIn(
            "not a saved game", self.refusal("resume", self.write("w", TOUR.read_bytes()))
        )

    def test_a_saved_game_is_not_taken_for_a_world(self):
        self.assertIn("'treasure resume'", self.refusal("--world", self.save("e\n")))

    def test_save_never_overwrites(self):
        self.write("g.yaml", "precious")
        self.assertIn("does not overwrite", self.refusal(*GAME, "--save=g.yaml", typed="e\n"))
        terminal = self.on_terminal(*GAME, "--save=late.yaml")
        terminal.wait_for("> ")
        self.write("late.yaml", "precious")
        self.assertIn("cannot be saved", terminal.finish("e\nq\n"))
        self.assertEqual({path.read_text() for path in self.folder.iterdir()}, {"precious"})

    def test_save_holds_one_game(self):
        path = self.save("new 2\ne\nnew 3\ns\ns\n", *GAME, "--ui=json")
        self.assertEqual(self.state(path), ("playing", 1, 6))

    def test_the_world_file_does_not_matter_afterwards(self):
        world = self.write("w.yaml", f"extends: {CLASSIC}\nname: 'A \"b\" \\'\ntext: {{won: Yay}}")
        path = self.save("s\nw\n", "--world=w.yaml", "--seed=1")
        before = self.output("replay", path)
        world.write_text("broken: [")
        self.assertEqual(self.output("replay", path), before)
        world.unlink()
        self.assertRegex(self.output("resume", path, typed="w\nn\nw\n"), r'(?s)^A "b" \\ .*Yay')

    def test_again_plays_the_same_map_and_leaves_the_file(self):
        path = self.save("e\n")
        before = path.read_bytes()
        out = self.output("resume", "--again", "g.yaml", typed="n\ne\ne\ne\ne\n")
        self.assertRegex(out, r"(?s)on move 5\..*again: treasure resume --again g.yaml")
        self.assertEqual(path.read_bytes(), before)

    def test_typos_bumps_hints_and_undos_replay_to_the_same_end(self):
        typed = "hint\nw\noops\ns\ne\nundo\nundo\nundo\nhint\ns\nn\nn\nn\ne\ne\ne\ne\n"
        played = self.output(*GAME, "--save=g.yaml", typed=typed)
        before = (self.folder / "g.yaml").read_bytes()
        replayed = self.output("replay", "g.yaml")
        for pattern in [r"=====.*", r"Hint.*", r"(?s)The treasure is yours.*To play"]:
            self.assertEqual(re.findall(pattern, replayed), re.findall(pattern, played))
        self.assertIn("An assisted game (hints: 2, undos: 2)", replayed)
        self.assertEqual((self.folder / "g.yaml").read_bytes(), before)

    def test_a_big_map_and_a_long_game_stay_within_the_limits(self):
        path = self.save("n\n", "--world", CLASSIC, "--seed=1", "--size=1000x1000")
        self.assertEqual(self.state(path)[1], 1)
        path = self.save("w\n", *ENDLESS, name="long.yaml")
        with path.open("a") as file:
            file.write("  e\n  w\n" * 600000)
        self.assertIn("Moves: 1200002 ", self.output("resume", path, typed="e\n"))

    def test_a_record_of_format_2_still_opens(self):
        path = self.write("old.yaml", (ROOT / "tests/records/glacier_level.yaml").read_bytes())
        self.assertEqual(self.state(path), ("playing", 5, 65))
        self.assertIn("Level 10 of 12", self.output("resume", path))

    def test_a_record_of_format_3_still_opens(self):
        path = self.write("old.yaml", (ROOT / "tests/records/french_format_3.yaml").read_bytes())
        self.assertEqual(self.state(path)[:2], ("playing", 1))
        self.assertIn("Vous revenez de 2 coups", self.output("resume", path, typed="s n\nundo\n"))

    def test_records_with_items_par_forms_and_things_can_be_played_to_their_end(self):
        for name, moves, energy, last in [
            ("vault", 24, 26, "s"),
            ("caves", 8, 42, "s"),
            ("dig", 4, 10, "e"),
            ("labyrinth", 23, 5, "n"),
            ("lively", 5, 5, "e"),
        ]:
            original = (ROOT / f"tests/records/{name}_unfinished.yaml").read_bytes()
            path = self.write("old.yaml", original)
            self.assertEqual(self.state(path), ("playing", moves, energy))
            self.output("resume", path, typed=last)
            self.assertEqual(self.state(path)[:2], ("won", moves + 1))

    def test_a_record_with_notes_can_be_played_to_its_end(self):
        path = self.write("old.yaml", (ROOT / "tests/records/logic_unfinished.yaml").read_bytes())
        self.assertEqual(self.state(path), ("playing", 3, 5))
        self.assertIn("Flagged: 1,1; 4,4", self.output("resume", path, typed="look\ns\ns\n"))
        self.assertEqual(self.state(path)[:2], ("won", 4))

    def test_records_of_format_1_still_open(self):
        ends = {
            "classic_unfinished": ("playing", 2, 8),
            "tour_assisted": ("won", 7, 4),
            "translated_lost": ("lost", 3, 0),
        }
        for name, end in ends.items():
            original = (ROOT / "tests" / "records" / f"{name}.yaml").read_bytes()
            path = self.write("old.yaml", original)
            self.assertEqual(self.state(path), end)
            self.assertIn(f"Energy: {end[2]} | Moves: {end[1]}", self.output("resume", path))
            self.assertIn("\nformat: 5\n", path.read_text("utf-8"))
            self.assertEqual(self.state(path), end)

    def test_a_record_opens_with_what_its_release_let_through(self):
        """It has names that differ only in case, a long icon, and a word used twice."""
        path = self.write("old.yaml", (ROOT / "tests/records/odd_format_3.yaml").read_bytes())
        self.assertEqual(self.state(path), ("playing", 2, 2))

    def test_a_time_is_read_as_pyyaml_writes_it(self):
        original = (ROOT / "tests/records/classic_unfinished.yaml").read_text("utf-8")
        for time, in_utc in [
            ("2026-12-25 07:00:00.250000-03:30", "2026-12-25T10:30:00.250000Z"),
            ("2026-12-25 00:30:00+01:00", "2026-12-24T23:30:00.000000Z"),
        ]:
            path = self.write("old.yaml", re.sub("started: .*", f"started: {time}", original))
            self.output("resume", path, typed="n\n")
            self.assertIn(f'started: "{in_utc}"', (self.folder / "old.yaml").read_text("utf-8"))

    def test_a_time_that_never_was_is_refused(self):
        original = (ROOT / "tests/records/classic_unfinished.yaml").read_text("utf-8")
        for time in "2026-99-99T99:99:99.000000Z", "2026-02-30T10:00:00Z", "2026-01-01T10:00:00+x":
            path = self.write("old.yaml", re.sub("started: .*", f'started: "{time}"', original))
            self.assertIn("this is not a time", self.refusal("replay", path))


class Mishaps(Saves):
    def test_kill_9_loses_no_move_that_was_shown(self):
        dice = random.Random(1)
        for trial in range(200):
            self.env["XDG_STATE_HOME"] = str(self.folder / str(trial))
            terminal = self.on_terminal(*ENDLESS)
            terminal.wait_for("> ")
            terminal.type("w\ne\n" * 40)
            # Output holds the game back, so the amount read sets how far it has got.
            wanted = len(terminal.seen) + dice.choice([0, 170, dice.randrange(30000)])
            while len(terminal.seen) < wanted:
                terminal.read()
            terminal.process.kill()
            terminal.process.wait()
            while terminal.read():
                pass
            terminal.hang_up()
            shown = terminal.seen.count(b"You are hydrated")
            records = list(self.folder.glob(f"{trial}/treasure/*.yaml"))
            saved = self.state(records[0])[1] if records else 0
            self.assertGreaterEqual(saved, shown)

    def test_a_torn_or_mailed_record_can_be_played_on(self):
        whole = self.save("e\nhint\n").read_text("utf-8")
        for content in [
            whole + "  un",
            whole + " ",
            whole + "\0" * 50,
            whole + "\n\n",
            whole.rstrip(),
            whole.replace("\n", "\r\n"),
            whole.encode("utf-8-sig"),
            whole.replace("\n", "\r\n").encode("utf-8-sig"),
        ]:
            path = self.write("g.yaml", content)
            self.output("resume", path, typed="n\n")
            self.assertEqual(path.read_text("utf-8"), whole + "  n\n")

    def test_a_refused_record_is_left_untouched(self):
        whole = self.save("e\n").read_text("utf-8")
        for content, words in [
            (whole.replace("format: 5", "format: 99\nshiny: yes"), "newer format"),
            (whole[: whole.index("moves:")], "cut short"),
            (whole + "  w\n  w\n", f":{len(whole.splitlines()) + 2}:3: error: this saved game"),
            (whole + "  look\n", "do not allow"),
            (whole + "  up\n  n\n", "not a move"),
            (whole.replace("world:", "world:\n  extends: default"), "stand alone"),
            (whole.replace('map:\n  - "..L..X"', "map:"), "does not fit"),
            (whole.replace('started: "', 'started: "x'), "not a time"),
        ]:
            path = self.write("g.yaml", content)
            self.assertIn(words, self.refusal("resume", path, typed="n\n"))
            self.assertEqual(path.read_text("utf-8"), content)

    def test_a_full_disk_gives_one_warning_and_spoils_nothing(self):
        path = self.save("w\n", *ENDLESS)
        size = path.stat().st_size

        def fill_up():
            resource.setrlimit(resource.RLIMIT_FSIZE, (size + 6, size + 6))

        out, err = self.call("resume", path, typed="e\nw\ne\nw\n", preexec_fn=fill_up)
        self.assertEqual(err.count("cannot be saved"), 1)
        self.assertIn("Moves: 5", out)
        self.assertNotIn("is saved", out)
        self.assertEqual(self.state(path)[1], 2)

        size = 100
        _, err = self.call(*ENDLESS, "--save=h.yaml", typed="e\nw\n", preexec_fn=fill_up)
        self.assertEqual(err.count("cannot be saved"), 1)
        self.assertEqual(list(self.folder.iterdir()), [path])

    def test_a_write_that_failed_is_tried_again_at_the_next_move_and_on_leaving(self):
        def limit(game, size):
            resource.prlimit(
                game.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY)
            )

        for name, last, moves in [("a.yaml", "e\n", 4), ("b.yaml", "q\n", 3)]:
            game = self.on_terminal(*ENDLESS, "--save", name)
            game.type("e\n")
            game.wait_for("Moves: 1 ")
            limit(game, (self.folder / name).stat().st_size + 2)
            game.type("w\nw\n")
            game.wait_for("Moves: 3 ")
            limit(game, resource.RLIM_INFINITY)
            game.type(last)
            game.wait_for("Moves: 4 " if moves == 4 else "is saved")
            game.process.kill()
            game.process.wait()
            self.assertEqual(self.state(self.folder / name)[1], moves)
            self.assertEqual(game.seen.count(b"cannot be saved"), 1)

    def test_an_unwritable_state_folder_gives_one_warning(self):
        self.env["XDG_STATE_HOME"] = str(self.write("file", "") / "state")
        out = self.on_terminal(*GAME).finish("n\ne\ne\ne\ne\n")
        self.assertEqual(out.count("cannot be saved"), 1)
        self.assertIn("is yours", out)

    def test_a_closed_output_cannot_spill_into_the_record(self):
        path = self.save("e\n")
        before = path.read_bytes()
        self.call("resume", path, status=1, preexec_fn=lambda: os.close(1))
        self.assertEqual(path.read_bytes(), before)

    def test_two_games_at_once_and_a_second_resume(self):
        games = [self.on_terminal(*GAME), self.on_terminal(*GAME)]
        for terminal, step in zip(games, "ns"):
            terminal.type(f"{step}\n")
            terminal.wait_for("Moves: 1")
        for path in self.records():
            self.assertIn("already being played", self.refusal("resume", path))
        self.assertNotIn("unfinished", self.on_terminal(*GAME).finish("q\n"))
        games[0].finish("e\nq\n")
        games[1].finish("q\n")
        states = sorted(map(self.state, self.records()))
        self.assertEqual(states, [("playing", 1, 8), ("playing", 2, 5)])

        path = self.records()[0]
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        self.on_terminal("resume", path).wait_for("> ")
        self.assertIn("already being played", self.refusal("resume", path))


class History(Saves):
    def play(self, seed, *changes, lose=False, first="", moves=None):
        """Plays a game on a strip of land that costs 1 a step, and returns the shortest win."""
        flat = [f"--set=lands.{name}.energy=-1" for name in ["desert", "lake", "orchard"]]
        game = ["--world", CLASSIC, "--size=9x1", f"--seed={seed}", *flat, *changes]
        route = self.json("solve", *game)["route"]
        steps = "ewewe" if lose else route[:moves]
        self.on_terminal(*game).finish("\n".join([first, *steps, "q\n"]))
        return len(route)

    def test_changed_rules_are_kept_apart(self):
        self.play(1)
        self.play(2, "--set=lands.lake.outcome=Splash")
        self.play(3, "--set=lands.ruins.energy=1")
        self.assertCountEqual([w["played"] for w in self.json("history")["worlds"]], [2, 1])

    def test_the_figures_come_from_first_attempts(self):
        self.assertIn("No games yet", self.output("history"))
        wins = [self.play(1), self.play(2)]
        self.play(3, lose=True)
        self.play(3)  # practice
        self.play(4, first="hint")
        self.play(5, moves=1)
        best = min(*wins, self.play(6))
        damaged = self.write("home/.local/state/treasure/bad.yaml", "format: 1\n")

        out, err = self.call("history", "--json")
        found = json.loads(out)
        self.assertIn(f"{damaged}: warning", err)
        results = ["won", "unfinished", "won", "won", "lost", "won", "won"]
        self.assertEqual([game["result"] for game in found["games"]], results)
        self.assertEqual([game["practice"] for game in found["games"]], [0, 0, 0, 1, 0, 0, 0])
        figures = {
            "played": 5,
            "won": 4,
            "assisted": 1,
            "best": best,
            "streak": 1,
            "best_streak": 2,
        }
        (world,) = found["worlds"]
        self.assertEqual({key: world[key] for key in figures}, figures)
        self.assertRegex(self.output("history"), rf"9x1 +5 +4 +80% +{best} +1 +2\n")


unittest.main()
