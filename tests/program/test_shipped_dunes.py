"""The week of the Dunes."""

import json
import re
import unittest

from harness import ROOT, Case


class Dunes(Case):
    def test_each_weekday_reaches_its_aim(self):
        week = re.findall(r"^  - map: (.*)", (ROOT / "data/dunes.yaml").read_text("utf-8"), re.M)
        aims = [int(re.search(r"insights: (\d+)", day)[1]) for day in week]
        self.assertEqual((len(aims), aims[0], aims), (7, 0, sorted(aims)))
        self.assertGreaterEqual(aims[6], 4)
        for monday in [4, 11]:
            for weekday, aim in enumerate(aims):
                day = f"2027-01-{monday + weekday:02}"
                with self.subTest(day):
                    out, err = self.call("solve", "--world=dunes", "--seed", day, "--json")
                    solved = json.loads(out)
                    depth = 3 if "depth: 3" in week[weekday] else 2 if aim > 0 else 1
                    self.assertEqual((solved["insights"], solved["depth"], err), (aim, depth, ""))


unittest.main()
