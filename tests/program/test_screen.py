"""The full-screen front end, in tmux. Nothing sleeps: each step waits for what it should show."""

import json
import re
import resource
import shlex
import signal
import subprocess
import time
import unicodedata
import unittest
from os import kill

from harness import CLASSIC, PATIENCE, PROGRAM, SANITIZED, TOUR, WORLDS, Case

GAME = ("--world", TOUR, "--seed=1")
FIELD = ("--world", CLASSIC, "--set=map.layout=@~~~~~~~~X")
SHORT = "extends: default\nname: Short\nmap: {layout: '@XT'}\n"
PIT = """extends: default
map: {fog: false, layout: ["@TOT", "TTTX"]}
lands: {pit: {type: hazard, symbol: O, description: a pit}}
"""


def width(text):
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


class Screen(Case):
    def setUp(self):
        super().setUp()
        shell = "env PS1='ready$ ' HISTFILE=/dev/null bash --norc --noprofile --noediting"
        self.tmux("new-session", "-d", "-x80", "-y24", shell)
        self.addCleanup(self.tmux, "kill-server")
        self.wait_for(r"ready\$")

    def tmux(self, *args):
        command = ["tmux", "-u", "-f/dev/null", "-S", self.folder / "socket", *args]
        return subprocess.check_output(command, env=self.env, cwd=self.folder).decode()

    def wait_for(self, pattern, *flags):
        deadline = time.monotonic() + PATIENCE
        last, screen = None, ""
        while screen != last or not re.search(pattern, screen, re.DOTALL):  # not half drawn
            self.assertLess(time.monotonic(), deadline, f"{pattern} never showed:\n{screen}")
            last, screen = screen, self.tmux("capture-pane", "-p", *flags)
        return screen

    def press(self, keys, pattern, *flags):
        self.tmux("send-keys", *keys.split())
        return self.wait_for(pattern, *flags)

    def dare(self, key, pattern):
        """Takes a fatal step after a pause, so that the key does not seem to be held down."""
        time.sleep(0.5)
        return self.press(key, pattern)

    def shell(self, line):
        self.tmux("send-keys", "-l", line + "\n")

    def afresh(self, line):
        """Runs it on a blank screen, so that nothing left there is taken for its output."""
        self.shell("clear")
        self.wait_for(r"\Aready\$\s*\Z")
        self.shell(f"clear; {line}")

    def launch(self, *args, env="", settings=""):
        self.write("home/.config/treasure/config.ini", f"[game]\nui = screen\n{settings}")
        words = shlex.join(map(str, [PROGRAM, *args]))
        self.write("run", f"echo $$ >pid; exec env {env} {words}")
        self.afresh("sh run")
        return self.wait_for(r"q quit")

    def test_a_bump_is_told_only_until_the_next_move(self):
        self.launch(*FIELD)
        self.press("Left", "past the edge")
        self.assertNotIn("past the edge", self.press("Right", "Moves: 1"))

    def pid(self):
        return int((self.folder / "pid").read_text())

    def resize(self, columns, rows):
        self.tmux("resize-window", f"-x{columns}", f"-y{rows}")

    def terminal_state(self):
        self.afresh("stty -g; echo done$((1 + 1))")
        modes = re.search(r"(\w+:){9,}\w+", self.wait_for("done2", "-J"))[0]
        flags = "#{alternate_on} #{cursor_flag} #{keypad_flag} #{keypad_cursor_flag}"
        return modes, self.tmux("display-message", "-p", flags)


class Playing(Screen):
    def test_a_game_is_won_by_keys(self):
        screen = self.launch(*GAME)
        self.assertRegex(screen, r"\+5 +berries to the south,")
        self.assertRegex(screen, r"blocked +a wall to the west,")
        self.assertNotRegex(screen, r"X.?│")
        self.press("Left", "too high")
        self.press("e", "From 2,1 the treasure lies to the east")
        self.press("h", "Hint: go")
        self.press("?", r"n/up/8 north.*any key")
        screen = self.press("x Up E Right e", r"The treasure is yours.*map again")
        self.assertRegex(screen, r"(?s)Your moves: 5.*Shortest route: 5.*assisted.*both routes")
        screen = self.press("q", r"Come again.*ready\$")
        self.assertRegex(screen, r"(?s)Tour.*Moves: 5.*is yours.*To play this map again")

    def test_a_game_is_lost_then_undone_then_played_again_then_dealt_anew(self):
        self.launch("--world", CLASSIC, "--seed=1")
        self.press("n e", r"-1 fatal!")
        screen = self.dare("e", r"energy is gone.*could still have won.*new map")
        self.assertRegex(screen, r"X○\.○T○")
        self.assertNotIn("X○", self.press("u", r"Energy: 1 \| Moves: 2.*q quit"))
        self.press("y", "energy is gone")
        self.press("r", r"seed 1 .*Moves: 0")
        self.press("n e m", r"seed \d{2,} .*Moves: 0")
        self.press("q", r"ready\$")
        self.assertEqual([game["practice"] for game in self.json("history")["games"]], [1, 0])

    def test_keys_can_be_rebound_and_stray_sequences_do_nothing(self):
        self.launch(*GAME, settings="[keys]\nnorth = w\nwest = a\neast = d\nhint = space")
        self.tmux("send-keys", "-l", "\x1b[99;9D")
        self.tmux("send-keys", "-H", "ff")
        self.press("n e w", r"Moves: 1 \| Position: 1,0.*w s a d move +space hint")

    def test_the_pad_either_form_of_arrow_and_a_letter_of_any_script(self):
        self.launch(*FIELD, settings="[keys]\nundo = ж")
        for moves, key in enumerate(["6", "\x1b[C", "\x1bOC", "\x1bOv"], start=1):
            self.tmux("send-keys", "-l", key)
            self.wait_for(rf"Moves: {moves} \| Position: {moves},0")
        self.press("ж", r"Moves: 3.*ж undo")

    def test_pasted_text_makes_no_moves(self):
        self.launch(*FIELD)
        self.tmux("set-buffer", "see the queen\n", ";", "paste-buffer", "-p")
        self.press("e h", r"Moves: 1 \| Position: 1,0.*Hint")

    def test_the_ending_leads_to_the_menu_and_a_drawn_world_offers_no_new_map(self):
        self.launch(*FIELD, "--set=map.layout=@X~")
        self.assertNotIn("new map", self.press("e", r"is yours.*enter menu"))
        self.press("Enter", r"Dig, daily.*Glacier.*q quit")
        self.press("q", r"ready\$")

    def test_the_dailys_line_is_given_even_after_another_map(self):
        self.write("w.yaml", f"extends: {CLASSIC}\nmap: {{width: 2, height: 1}}")
        self.launch("daily", "w.yaml")
        self.press("w", "is yours")
        self.press("m", "Moves: 0 ")
        self.press("q", r"To share: Treasure [-\d]+: won \| moves 1 ")

    def test_a_levels_outro_shows_and_a_puzzle_restarts_at_any_time(self):
        self.write("p.yaml", f"extends: {CLASSIC}\nlevels: [{{outro: FINIS}}]")
        self.launch("--world=p.yaml", "--set=map.layout=@~X", "--set=map.fog=false")
        self.press("e", "Moves: 1 .*r restart")
        self.press("r", "Moves: 0 ")
        self.press("e e", "FINIS")

    def test_the_legend_and_the_help_are_whole(self):
        self.launch("--world=dig", "--seed=3")
        screen = self.wait_for("hoard")
        for land in ["heath", "bog", "tor", "pointer", "milestone", "barrow"]:
            self.assertRegex(screen, rf"\S  {land}\b")
        self.press("q", r"ready\$")
        self.launch("--world=vault", "--seed=3")
        self.assertNotIn("...", self.press("?", "Press any key"))

    def test_a_large_map_scrolls_with_the_player(self):
        self.launch("--world", CLASSIC, f"--set=map.layout=@{'~' * 98}X")
        self.assertRegex(self.press("e " * 60, r"Moves: 60 .*←.*→"), r"←(~•)+@ ~ (· )+→")

    def test_a_replay_steps_both_ways(self):
        self.output(*GAME, "--save=g.yaml", typed="e\nhint\nn\ne\ne\ne\n")
        first = self.launch("replay", "g.yaml")
        self.press("Right Right Right", r"Moves: 2.*climb up.*Step 3 of 6")
        self.press("Left", r"Moves: 1.*Hint.*Step 2 of 6")
        self.assertNotIn("undo", self.press("?", r"s/down/2 to the end.*any key"))
        self.press("x Down Right u", r"is yours.*Step 6 of 6")
        self.assertEqual(self.press("Up Left", "Step 0 of 6"), first)


class Pointing(Screen):
    def test_the_clues_of_a_hint_are_marked_without_colour(self):
        self.launch("--world=dunes", "--seed=2027-01-06", env="NO_COLOR=1")
        self.press("w h", r'@1" +\^3"')

    def test_the_log_keeps_no_count_of_a_cell_that_was_left(self):
        self.launch("--world", WORLDS / "logic_maps.yaml", "--level=2")
        self.assertEqual(self.press("Right", "Moves: 1").count("round you"), 1)

    def test_rules_that_are_too_long_for_the_help_get_a_page_of_their_own(self):
        self.launch("--world=dunes", "--seed=2027-01-02")
        self.assertNotIn("...", self.press("?", "A distance.*right click.*key for more"))
        self.press("Space", "north.*cairn.*go back")
        self.press("Space", "q quit")

    def test_the_cursor_and_a_right_click_set_notes_and_walk(self):
        self.launch("--world", WORLDS / "logic_maps.yaml", "--level=2", "--save=g.yaml")
        self.press("f Up f", "You flag")
        self.press("Right o", "as safe")
        self.press("Down g", r"Moves: 1 \| Position: 3,2")
        self.press("Up Enter", r"Moves: 2 \| Position: 3,1")
        self.press("Escape", "Moves: 2 ")
        time.sleep(0.5)  # A key that follows at once would be read as a part of the escape.
        lines = self.press("Down", r"Moves: 3 \| Position: 3,2").splitlines()
        row = next(i for i, line in enumerate(lines) if line.startswith("4│"))
        self.right_click(lines[1].index("1"), row)
        self.wait_for("You flag")
        self.press("q", r"ready\$")
        log = (self.folder / "g.yaml").read_text().split("moves:")[-1].splitlines()[1:]
        lines = [line.strip() for line in log]
        self.assertEqual(lines, ["flag 2,1", "safe 3,1", "e", "n", "s", "flag 1,4"])

    def right_click(self, column, row):
        """Sends the report in the form that the program has asked the terminal for."""
        if self.tmux("display-message", "-p", "#{mouse_sgr_flag}").strip() == "1":
            self.tmux("send-keys", "-l", f"\x1b[<2;{column + 1};{row + 1}M")
        else:
            self.tmux("send-keys", "-l", f"\x1b[M{chr(34)}{chr(33 + column)}{chr(33 + row)}")


class Auto(Screen):
    """With no setting, puzzles, dailies and the menu open full screen."""

    def test_a_hunt_and_whoever_asks_for_it_get_text(self):
        for flags in ["", "daily --ui text", "daily --map no", "--world quarry </dev/null"]:
            self.afresh(f"{PROGRAM} {flags}")
            self.wait_for(r"\[q\]uit")
            self.assertEqual(self.tmux("display-message", "-p", "#{alternate_on}"), "0\n")
            self.press("q Enter", r"ready\$")

    def test_a_terminal_that_cannot_show_it_gets_text_with_no_warning(self):
        self.afresh(f"TERM=dumb {PROGRAM} --world glacier")
        self.assertNotIn("warning", self.wait_for(r"\[q\]uit"))

    def test_a_daily_shows_its_goal_and_ends_with_its_line_and_the_next_daily(self):
        first, *rest = self.json("solve", "--world=labyrinth", "--daily")["route"]
        self.shell(f"{PROGRAM} menu")
        self.assertNotIn("...", self.wait_for("Glacier +.0 of 12 won.*enter play"))
        self.press("Down Enter", "Moves: 0")
        self.press(f"{first} u", "Reach the gate.*y redo")
        self.press("y Tab", "Go on with The Labyrinth")
        self.press("Enter", "Moves: 1")
        screen = self.press(" ".join(rest), "Perfect.*enter The Dunes")
        self.assertRegex(screen, r"(?s)in a row: 1\..*To share: Treasure The Labyrinth .*hints\s0")
        self.assertNotIn("scout", screen)
        self.press("Enter", "^The Dunes.*without a guess")
        self.press("Tab", r"The Labyrinth, daily +\[won, streak 1\]")
        self.press("Enter", "To share")

    def test_a_pack_unfolds_and_a_hunt_leads_back_to_the_menu(self):
        self.write("home/.local/share/treasure/worlds/short.yaml", SHORT)
        self.shell(f"{PROGRAM} menu")
        self.assertNotIn("In Passing", self.wait_for("enter play"))
        self.press("Down Down Down Down Right Down Enter", "^In Passing")
        self.press("Tab", "enter play")
        self.press("Up Enter", "^Short.*q quit")
        self.press("e", "enter menu")
        self.press("Enter", "enter play")

    def test_a_choice_that_cannot_be_read_gives_its_reason_and_the_menu(self):
        self.write("home/.local/share/treasure/worlds/short.yaml", SHORT + "enrgy: 3\n")
        self.shell(f"{PROGRAM} menu")
        self.wait_for("enter play")
        self.press("Up Enter", "unknown key 'enrgy'.*enter play")
        self.press("Enter", "^The Dunes")
        self.assertNotIn("enrgy", self.press("Tab", "enter play"))
        self.press("q", r"ready\$")
        last = len(self.json_menu())
        self.afresh(f"{PROGRAM} menu --ui text")
        self.wait_for("Type a number")
        self.press(f"{last} Enter", r"4 \| enrgy: 3.*Type a number")

    def json_menu(self):
        return json.loads(self.output("menu", "--ui=json"))["menu"]

    def test_the_classic_map_is_whole_and_a_warning_can_be_read(self):
        rows = "".join(rf"\n {y} [^\n]+" for y in range(10))
        self.afresh(f"{PROGRAM} --world {CLASSIC} --seed 1")
        self.wait_for(rf"seed 1.*{rows}.*\[q\]uit")
        self.press("e Enter", rf"{rows}.*Moves: 1")
        self.press("q Enter", r"ready\$")
        self.write("w.yaml", "extends: default\nlands:\n  bog: {description: a bog}\n")
        self.afresh(f"{PROGRAM} --world w.yaml")
        self.wait_for(r"@.*w.yaml:3:3: warning: 'bog' never appears.*\[q\]uit")

    def test_the_dig_has_its_costs_on_the_map_and_offers_a_lost_game_its_ending(self):
        screen = self.launch("--world=dig", "--seed=bob")
        self.assertRegex(screen, r"(?s)\^A⁴.*G¹⁰")
        self.assertNotRegex(screen, r", [A-I1-5]\n")
        self.press("g 3 g b", "enter see the ending")
        self.press("Enter", "Lost after.*sure until move 5")
        self.press("q", r"ready\$")
        self.afresh(f"{PROGRAM} --world dig --seed bob --ui text")
        self.wait_for(r"\[q\]uit")
        self.press("go Space 3 Enter go Space b Enter", "Press Enter to see the ending")
        self.press("Enter", "sure until move 5")

    def test_a_key_that_is_held_stops_before_a_pit(self):
        self.shell(f"{PROGRAM} --world {self.write('pit.yaml', PIT)}")
        self.wait_for("q quit")
        self.press("Right", "Moves: 1")
        self.dare("-N9 Right", "Moves: 1 .*would be fatal")
        self.dare("Right", "Game over")

    def test_in_text_an_opening_and_an_ending_fit_24_rows(self):
        for flags, pattern in [
            ("daily", r"hoard lies.* 0 .* 8 "),
            ("--world caves", "Sapphire lies"),
        ]:
            self.afresh(f"{PROGRAM} {flags} --ui text")
            self.assertRegex(self.wait_for(r"\[q\]uit"), f"(?s){pattern}")
            self.press("q Enter", r"ready\$")
        route = self.json("solve", "--world=island", "--seed=2")["route"]
        self.afresh(f"{PROGRAM} --world island --seed 2")
        self.wait_for(r"\[q\]uit")
        screen = self.press(" Enter ".join(route) + " Enter", r"map again.*ready\$")
        self.assertRegex(screen, r"(?s)C # \. .*←.*is yours")

    def test_a_hint_goes_with_the_next_move_and_help_lists_every_key(self):
        self.shell(f"{PROGRAM} --world labyrinth --seed 2")
        self.wait_for("q quit")
        self.press("h", "Hint: ")
        first = self.json("solve", "--world=labyrinth", "--seed=2")["route"][0]
        self.assertNotIn("Hint", self.press(first, "Moves: 1"))
        self.press("?", r"tab menu.*\ns/down/2 south")

    def test_the_classic_game_leads_to_the_menu(self):
        self.shell(f"{PROGRAM} --seed 1")
        self.wait_for(r"\[q\]uit")
        self.press("w Enter ? Enter", "choose another game")
        self.press("M e n u Enter", "Go on with Treasure Hunt.*enter play")

    def test_a_daily_stays_locked_after_its_ending(self):
        route = self.json("solve", "--world=labyrinth", "--daily")["route"]
        self.shell(f"{PROGRAM} daily labyrinth")
        self.wait_for("q quit")
        self.press(" ".join(route), "To share")
        self.assertIn("already being played", self.refusal("resume", 1))

    def test_a_plate_shows_under_the_player(self):
        self.shell(f"{PROGRAM} --world sokoban")
        self.wait_for("q quit")
        self.press("w", r"# +@\. +-")


class Looks(Screen):
    def test_icons_keep_the_grid_straight(self):
        icons = ["--set=lands.forest.icon=🏜", "--set=lands.lake.icon=é", "--seed=1"]
        self.launch("--world", CLASSIC, *icons, settings="[display]\nicons = yes")
        rows = re.findall(r"│(.*)│", self.press("s", r"Moves: 1.*an apple"))
        self.assertEqual([width(row) for row in rows], [20] * 10)
        self.assertRegex("".join(rows), r"🌵.*T .*é ")

    def test_with_icons_the_ending_shows_the_treasure_and_its_legend(self):
        self.launch("--world", CLASSIC, "--seed=1", settings="[display]\nicons = yes")
        self.press("n e", "fatal!")
        screen = self.dare("e", "energy is gone")
        self.assertRegex(screen, r"│.*💎.*│")
        self.assertRegex(screen, "💎 X ruins")

    def test_a_large_window_gets_a_large_map(self):
        self.resize(120, 40)
        rows = re.findall(r"│(.*)│", self.launch("--world", CLASSIC))
        self.assertEqual((len(rows), width(rows[0])), (30, 60))

    def test_wide_text_wraps_and_loses_nothing(self):
        text = "一片茂密而潮湿的热带森林，藤蔓缠绕着参天的古树。" * 3
        screen = self.launch(*GAME, f"--set=lands.berries.description={text}")
        self.assertIn(text, re.sub("[^\u3000-\uffff]", "", screen))
        self.assertLessEqual(max(map(width, screen.splitlines())), 80)

    def test_a_wide_cost_is_not_cut_off(self):
        cost = "{change}: your very last"
        screen = self.launch(*FIELD, "--set=lands.lake.energy=-9", f"--set=text.step_fatal={cost}")
        self.assertIn("-9: your very last", screen)

    def test_ascii_alone_under_lang_c(self):
        args = ("--world", CLASSIC, "--set=name=Café")
        screen = self.launch(*args, env="LANG=C", settings="[display]\nicons = yes")
        self.assertTrue(screen.isascii())
        self.assertIn("Caf?", screen)

    def test_colour_follows_the_terminal_and_no_color(self):
        for env, expected in [
            ("TERM=screen-256color", {"256"}),
            ("TERM=screen", {"8"}),
            ("TERM=screen-256color NO_COLOR=1", set()),
        ]:
            self.launch(*GAME, env=env)
            screen = self.tmux("capture-pane", "-pe")
            kinds = {"256": r"48;5;\d+m", "8": r"[\[;]40m"}
            self.assertEqual({k for k in kinds if re.search(kinds[k], screen)}, expected)
            self.press("q", r"ready\$")


class Mishaps(Screen):
    def test_resizing_loses_nothing(self):
        self.launch(*GAME, env="COLUMNS=80 LINES=24")
        before = self.press("e", r"Moves: 1.*\nThe treasure lies to the east\.\n.*q quit")
        self.resize(30, 8)
        self.wait_for("too small")
        for size in [(1, 1), (200, 2), (2, 70), (60, 20), (1, 1), (150, 50), (80, 24)]:
            self.resize(*size)
        self.wait_for(re.escape(before))
        self.press("n", "Moves: 2")

    def test_every_way_out_leaves_the_terminal_as_it_was(self):
        before = self.terminal_state()
        for way, status in [("q", 0), ("C-c", 0), (signal.SIGTERM, 128 + signal.SIGTERM)]:
            self.launch(*GAME)
            if way == signal.SIGTERM:
                kill(self.pid(), way)
            else:
                self.tmux("send-keys", way)
            self.wait_for(r"Goodbye.*ready\$")
            self.shell("echo status$?")
            self.wait_for(f"status{status}\n")
            self.assertEqual(self.terminal_state(), before)

        self.launch(*GAME)
        self.press("C-z", r"Stopped.*ready\$")
        self.assertEqual(self.terminal_state(), before)
        self.shell("fg")
        self.wait_for("q quit")
        self.press("Down", "Moves: 1")
        self.press("q", r"Goodbye.*ready\$")
        self.assertEqual(self.terminal_state(), before)

    def test_running_out_of_memory_leaves_the_terminal_as_it_was(self):
        if SANITIZED:
            self.skipTest("the sanitizers reserve more than the limit")
        before = self.terminal_state()
        self.launch("--world", CLASSIC, "--size=1000x1000")
        resource.prlimit(self.pid(), resource.RLIMIT_AS, (0, 0))
        self.press("h", r"out of memory.*ready\$")
        self.assertEqual(self.terminal_state(), before)

    def test_a_signal_that_the_parent_ignored_stays_ignored(self):
        self.launch(*FIELD, env="--ignore-signal=TERM")
        kill(self.pid(), signal.SIGTERM)
        self.press("e", "Moves: 1")
        self.press("e", r"Moves: 2.*q quit")

    def test_closing_the_window_ends_the_game_which_can_be_resumed(self):
        self.launch(*GAME)
        self.press("e", "Moves: 1")
        self.assertIn("already being played", self.refusal("resume"))
        self.tmux("new-window", "cat", ";", "kill-window", "-t", ":0")
        deadline = time.monotonic() + PATIENCE
        quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        while self.start("resume", **quiet).wait() != 0:
            self.assertLess(time.monotonic(), deadline)
        self.assertIn("Moves: 1", self.output("resume"))


class WithoutTmux(Case):
    def test_a_hint_gives_a_sign_of_work_before_its_answer(self):
        terminal = self.on_terminal("--world=labyrinth", "--seed=2", "--ui=screen")
        terminal.wait_for("quit")
        terminal.type("h")
        terminal.wait_for("Hint: ")
        self.assertRegex(terminal.finish("q"), r"(?s)Thinking\.\.\..*Hint: ")

    def test_a_closed_terminal_ends_the_process_even_with_no_signal(self):
        terminal = self.on_terminal(*GAME, "--ui=screen")
        terminal.wait_for("quit")
        terminal.hang_up()
        self.assertEqual(terminal.process.wait(PATIENCE), 0)

    def test_it_says_why_and_plays_in_text(self):
        out, err = self.call(*GAME, "--ui=screen", typed="e\n")
        self.assertEqual(
            err, "treasure: warning: there is no terminal, so the game is shown in text\n"
        )
        self.assertIn("Moves: 1", out)
        for kind, reason in [("dumb", "cannot move its cursor"), ("no-such", "no known terminal")]:
            terminal = self.on_terminal(*GAME, "--ui=screen", env={**self.env, "TERM": kind})
            terminal.wait_for("> ")
            self.assertRegex(terminal.finish("e\nq\n"), rf"(?s){reason}.*Moves: 1")


unittest.main()
