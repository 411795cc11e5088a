"""Each folder of src/ includes only the folders below it, and only its own libraries."""

import re
import unittest

from harness import ROOT

LAYERS = ["base", "engine", "lands", "search", "deal", "bots", "analysis", "source", "yaml"]
LAYERS += ["words", "draft", "world", "modding", "settings", "saves", "hunt", "scene", "play"]
LAYERS += ["ui", "cli", "web"]
LIBRARIES = {"pthread.h": "analysis", "yaml.h": "yaml", "ini.h": "settings"}
LIBRARIES.update(
    {
        "curses.h": "ui",
        "jansson.h": "ui",
        "utf8proc.h": "base",
        "iconv.h": "source",
        "histedit.h": "ui",
    }
)
ENGINE_MAY_USE = {
    "assert.h",
    "limits.h",
    "stdbool.h",
    "stddef.h",
    "stdint.h",
    "stdlib.h",
    "string.h",
}


class Layers(unittest.TestCase):
    def test_includes_run_only_downwards(self):
        self.assertCountEqual([p.name for p in (ROOT / "src").iterdir() if p.is_dir()], LAYERS)
        for path in (ROOT / "src").rglob("*.[ch]"):
            layer, text = path.relative_to(ROOT / "src").parts[0], path.read_text("utf-8")
            for folder in re.findall(r'#include "([^/"]*)', text):
                self.assertIn(folder, ["treasure", *LAYERS[: LAYERS.index(layer) + 1]], path)
            for header in re.findall(r"#include <(.*)>", text):
                self.assertEqual(LIBRARIES.get(header, layer), layer, path)
                if layer in ["engine", "lands"]:
                    self.assertIn(header, ENGINE_MAY_USE, path)

    def test_no_files_include_each_other_in_a_circle(self):
        """A source and its header count as one."""
        uses = {}
        for path in (ROOT / "src").rglob("*.[ch]"):
            name = path.relative_to(ROOT / "src").with_suffix("").as_posix()
            found = set(re.findall(r'#include "(?!treasure/)(.*)\.h"', path.read_text("utf-8")))
            uses[name] = uses.get(name, set()) | found - {name}
        while lowest := [name for name in uses if not uses[name] & set(uses)]:
            uses = {name: uses[name] for name in uses if name not in lowest}
        self.assertEqual(uses, {})

    def test_the_page_does_not_include_the_command_line(self):
        for path in (ROOT / "src/web").rglob("*.[ch]"):
            self.assertNotIn('#include "cli/', path.read_text("utf-8"), path)

    def test_no_face_includes_another(self):
        for path in (ROOT / "src/ui").rglob("*.[ch]"):
            faces = re.findall(r'#include "ui/(\w+)/', path.read_text("utf-8"))
            self.assertLessEqual(set(faces), {path.parent.name}, path)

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
        self.assertEqual([key for key in keys if f'"{key}"' not in code], [])
        said = re.findall(r'\bsay(?:_line)?\([^";()]*"(\w+)"', code)
        self.assertEqual(set(said) - set(keys), set())


unittest.main()
