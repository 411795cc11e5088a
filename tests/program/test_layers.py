"""The shape of the source: its layers, its headers, and no files that need each other."""

import re
import unittest

import graphlib

from harness import ROOT

LAYERS = ["base", "engine", "lands", "search", "knowledge", "deal", "bots", "words", "load"]
LAYERS += ["modding", "saves", "play", "ui", "cli", "web"]
LIBRARIES = {"pthread.h": "bots", "yaml.h": "load", "utf8proc.h": "base"}
LIBRARIES.update(dict.fromkeys(["ini.h", "curses.h", "jansson.h", "histedit.h"], "ui"))
ENGINE_MAY_USE = {"assert", "limits", "stdbool", "stddef", "stdint", "stdlib", "string"}

# These two headers list the handlers of a table, which lie in many files.
TABLES = ["cli/subcommands.h", "web/wasm/requests.h"]


def code_of(path):
    """A file less its comments and strings."""
    return re.sub(r"""(?s)/\*.*?\*/|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'""", "", path.read_text("utf-8"))


def names_in(code):
    """The functions and tables that some code defines or declares for other files."""
    return set(re.findall(r"(?m)^(?!static)\w[^(;{}=]*?[ *](\w+)(?:\(|\[\w*\])", code))


def find_circle(sources):
    """Some files of which each uses a name that the next defines, or None."""
    homes = {name: file for file, code in sources.items() for name in names_in(code)}
    uses = {
        file: {homes.get(word, file) for word in re.findall(r"(?<![.>\w])(?<!enum )\w+", code)}
        - {file}
        for file, code in sources.items()
    }
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


class Layers(unittest.TestCase):
    maxDiff = None

    def test_includes_run_only_downwards(self):
        self.assertCountEqual([p.name for p in (ROOT / "src").iterdir() if p.is_dir()], LAYERS)
        for path in (ROOT / "src").rglob("*.[ch]"):
            layer, text = path.relative_to(ROOT / "src").parts[0], path.read_text("utf-8")
            for folder in re.findall(r'#include "([^/"]*)', text):
                self.assertIn(folder, ["treasure", *LAYERS[: LAYERS.index(layer) + 1]], path)
            for header in re.findall(r"#include <(.*)>", text):
                self.assertEqual(LIBRARIES.get(header, layer), layer, path)
                if layer in ["engine", "lands"]:
                    self.assertIn(header.removesuffix(".h"), ENGINE_MAY_USE, path)

    def test_no_files_call_each_other_in_a_circle(self):
        self.assertIsNone(find_circle({p: code_of(p) for p in (ROOT / "src").rglob("*.c")}))

    def test_a_circle_is_found_whatever_its_files_are_called(self):
        one, other = "int ping(void)\n{\n    pong();\n}", "int pong(void)\n{\n    ping();\n}"
        self.assertCountEqual(set(find_circle({"a.c": one, "b.c": other})), ["a.c", "b.c"])

    def test_a_header_declares_only_its_own_module(self):
        for header in (ROOT / "src").rglob("*.h"):
            source = header.with_suffix(".c")
            defined = names_in(code_of(source)) if source.exists() else set()
            if header.relative_to(ROOT / "src").as_posix() not in TABLES:
                made_by_the_build = {"shipped_worlds", "shipped_menu"}
                self.assertLessEqual(names_in(code_of(header)) - made_by_the_build, defined, header)

    def test_the_page_does_not_include_the_command_line(self):
        for path in (ROOT / "src/web").rglob("*.[ch]"):
            self.assertNotIn('#include "cli/', path.read_text("utf-8"), path)

    def test_no_face_includes_another(self):
        for path in (ROOT / "src/ui").rglob("*.[ch]"):
            faces = re.findall(r'#include "ui/(\w+)/', path.read_text("utf-8"))
            self.assertLessEqual(set(faces), {path.parent.name, "settings"}, path)

    def test_the_public_headers_stand_alone(self):
        for path in (ROOT / "include/treasure").iterdir():
            for folder in re.findall(r'#include "([^/"]*)', path.read_text()):
                self.assertEqual(folder, "treasure", path)

    def test_every_phrase_is_named_somewhere(self):
        """The program names a phrase by its key, so a slip in a key leaves its phrase unnamed."""
        table = ROOT / "src/words/phrases.c"
        keys = re.findall(r'(?m)^    \{"(\w+)",', table.read_text("utf-8"))
        code = "".join(p.read_text("utf-8") for p in (ROOT / "src").rglob("*.c") if p != table)
        self.assertGreater(len(keys), 150)
        self.assertEqual([key for key in keys if f'"{key}"' not in code], ["hint_guess"])
        said = re.findall(r'\bsay(?:_line)?\([^";()]*"(\w+)"', code)
        self.assertEqual(set(said) - set(keys), set())


unittest.main()
