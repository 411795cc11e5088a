"""The man page, the completion and the docs know what the program knows."""

import json
import re
import subprocess
import unittest

from harness import BUILD, PROGRAM, ROOT, Case

COMPLETE = """
source "$1"; shift
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
_treasure "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
printf '%s\\n' "${COMPREPLY[@]}"
"""


class Manual(Case):
    def flags_by_command(self):
        commands = re.findall(r"(?m)^  ([a-z]+)", self.output("--help"))
        self.assertIn("simulate", commands)
        return {c: re.findall(r"(?m)^  (--\S+)", self.output(c, "--help")) for c in commands}

    def complete(self, *words):
        command = ["bash", "-c", COMPLETE, "-", ROOT / "tools/completion.bash", PROGRAM, *words]
        return subprocess.check_output(command, env=self.env, cwd=self.folder, text=True).split()

    def test_the_man_page_has_an_entry_for_each_command_and_flag_and_no_other(self):
        page = (ROOT / "docs/treasure.6").read_text().replace("\\-", "-")
        known = self.flags_by_command()
        entries = set(re.findall(r"\.TP\n\.B[IR]? (\S+)", page))
        self.assertEqual(entries, set(known).union(*known.values()))

    def test_the_completion_offers_each_command_and_flag(self):
        known = self.flags_by_command()
        self.assertEqual(self.complete(""), list(known))
        for command, flags in known.items():
            self.assertEqual(self.complete(command, "--"), flags)

    def test_the_completion_offers_the_values_that_the_program_takes(self):
        for command, flag in [("play", "--ui"), ("play", "--color"), ("simulate", "--bot")]:
            choices = self.refusal(command, flag, "?", status=2).split("are: ")[1]
            self.assertEqual(self.complete(command, flag, ""), re.findall(r"\w+", choices))
        self.write("mine.yaml", "")
        self.assertEqual(self.complete("--world", "mi"), ["mine.yaml"])
        self.assertEqual(self.complete("check", "mi"), ["mine.yaml"])

    def test_the_completion_offers_keys_home_files_and_the_users_worlds(self):
        self.assertEqual(self.complete("--set", "pl"), ["player."])
        self.assertEqual(self.complete("--set", "player.e"), ["player.energy="])
        self.assertEqual(self.complete("--world", "caves", "--set", "lands.mo"), ["lands.moss."])
        self.assertEqual(self.complete("--set", "lands.lake.we"), ["lands.lake.weight="])
        self.assertEqual(self.complete("--set", "player.energy", "=", ""), [])
        self.write("home/mine.yaml", "")
        self.assertEqual(self.complete("--world", "~/mi"), ["~/mine.yaml"])
        self.write("home/.local/share/treasure/worlds/Z$(>ran).yaml", "extends: default")
        self.assertEqual(self.complete("--world", "Z"), ["Z$(>ran)"])
        self.assertFalse((self.folder / "ran").exists())

    def test_the_docs_give_each_phrase_as_it_is(self):
        schema = json.loads(subprocess.check_output([BUILD / "tests/write_schema"]))
        page = (ROOT / "docs/text.md").read_text("utf-8")
        listed = re.findall(r"(?m)^  (\w+): (.*)$", page.split("## The keys")[1])
        self.assertGreater(len(listed), 40)
        for key, text in listed:
            english = schema["properties"]["text"]["properties"][key]["default"]
            self.assertEqual(json.loads(text) if text[0] == '"' else text, english)

    def test_every_link_in_the_docs_leads_somewhere(self):
        for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
            for target in re.findall(r"\]\(([\w./]+)[#)]", page.read_text("utf-8")):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")


unittest.main()
