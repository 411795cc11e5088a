"""The loader beside the schema, PyYAML and json. Only CI runs this, as it needs their modules."""

import datetime
import json
import unittest

import jsonschema
import yaml

from harness import ROOT, Case

WORLDS = sorted((ROOT / "data").glob("*.yaml"))
SCHEMA = json.loads((ROOT / "data/world.schema.json").read_bytes())
WRITERS = [
    yaml.dump,
    json.dumps,
    lambda data: yaml.dump(data, default_flow_style=True, allow_unicode=True),
    lambda data: yaml.dump(data, canonical=True),
]
LAKE = "lands: {lake: {%s}}"
GOOD = [
    *(LAKE % f"colour: {name}" for name in ["Blue", "grey", "bright_black", "Bright-Red"]),
    *(LAKE % keys for keys in ["Type: Plain", "weight: '0.5'", "weight: 1e-3", "outcome: no"]),
    LAKE % "type: current, direction: E",
    "Player: {max-energy: 9, Start Land: lake}",
    "map: {winnable: 'no', fog: 'Off'}",
    "text: {See-Heading: Lo}",
    "lands: {lake: {symbol: 1}, ruins: {symbol: 2}}\nmap: {layout: [112, 111, 111]}",
    "levels: [{Name: One}]",
]
BAD = [
    *(
        LAKE % keys
        for keys in ["colour: blu", "type: bog", "weight: many", "symbol: 10", "Wait: 1"]
    ),
    "mpa: {}",
    "Map: {Width: 0}",
    "map: {fog: maybe}",
    "text: {wno: Hurrah}",
    "levels: [{extends: default}]",
]


class OtherTools(Case):
    def test_the_schema_and_the_loader_agree(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)
        validator = jsonschema.Draft7Validator(SCHEMA)
        for world in WORLDS:
            validator.validate(yaml.safe_load(world.read_bytes()))
        for keys in GOOD + BAD:
            with self.subTest(keys):
                text = f"extends: default\n{keys}"
                self.call("check", self.write("w.yaml", text), status=int(keys in BAD))
                self.assertEqual(validator.is_valid(yaml.safe_load(text)), keys in GOOD)

    def test_a_rewritten_world_is_the_same_world(self):
        for world in WORLDS:
            expected = self.json("map", "--seed=1", "--world", world)
            for write in WRITERS:
                copy = self.write(world.name, write(yaml.safe_load(world.read_bytes())))
                self.assertEqual(self.json("map", "--seed=1", "--world", copy), expected)

    def test_a_rewritten_saved_game_is_the_same_game(self):
        for name in ["default", "dig", "vault"]:
            saved = self.folder / f"{name}-game.yaml"
            self.output("--world", name, "--seed=1", "--save", saved, typed="n\nhint\ne\nundo\nw\n")
            expected = self.output("replay", saved)
            record = yaml.safe_load(saved.read_bytes())
            texts = [write(record) for write in WRITERS]
            zone = datetime.timezone(datetime.timedelta(hours=-3.5))
            time = datetime.datetime.fromisoformat(record["started"]).astimezone(zone)
            for text in [*texts, yaml.dump(record | {"started": time})]:
                saved.write_text(text, "utf-8")
                self.assertEqual(self.output("replay", saved), expected)
                self.output("resume", saved)
                self.assertEqual(yaml.safe_load(saved.read_bytes()), record)


unittest.main()
