"""`check` says when an edit to a new game breaks the runs that were stored before it."""

import json
import re

import pytest

from tests.scaffold.sites import Site, edit
from tickwright.scaffold.project import create

pytestmark = pytest.mark.slow
PLAY_IN_THE_ARCADE = """
import tickwright
from tickwright.arcade.runs.starting import import_replay
from tickwright.arcade.store.run_store import Store
run = tickwright.start("pearls", seed=5)
for action in ["down", "down", "open", "surface"] * 5:
    run.act(action)
print(import_replay(Store.open(), run.replay()))
"""
BREATH = "self.breaths += 1"


class Pearls:
    def __init__(self, folder):
        self.site = Site(folder / "site")
        self.folder = self.site.install(create("pearls", folder).folder)

    def edit(self, file, old, new):
        edit(self.folder / file, old, new)

    def add_to_dials(self, line):
        self.edit("dials.py", "import dial", "import Content, rules_revision, dial")
        self.edit("dials.py", "class Dials:", f"class Dials:\n    {line}")

    def check(self, *flags):
        return self.site.tickwright("check", "pearls", "--seeds", "0:1", "--steps", "16", *flags)

    def stored(self):
        done = self.check("--json")
        assert done.returncode == 0, done.stdout + done.stderr
        return next(each for each in json.loads(done.stdout)["checks"] if each["name"] == "stored")


@pytest.fixture
def pearls(tmp_path):
    return Pearls(tmp_path)


def test_a_changed_rule_is_traced_to_its_input_until_it_is_put_behind_a_revision(pearls):
    assert "No run was stored yet" in pearls.stored()["covered"]
    pearls.edit("rules.py", BREATH, f"{BREATH} + (self.turn == 2)")
    found = pearls.stored()
    assert (found["status"], found["tick"], found["step"]) == ("warning", 2, 2)
    assert "the state after input 2 (t=2)" in found["problem"]
    assert all(way in found["hint"] for way in ("`absent`", "Content table", "revision"))
    assert pearls.site.tickwright("verify", found["run"]).returncode == 1

    pearls.add_to_dials("revision: int = rules_revision()")
    pearls.edit("rules.py", "self.turn == 2", "self.turn == 2 and self.dials.revision >= 2")
    with (pearls.folder / "game.toml").open("a") as manifest:
        manifest.write('2 = ["turn", "pearls"]\n')
    assert pearls.stored()["covered"] == "0 from the arcade and 2 from earlier checks still verify."


def test_a_new_dial_breaks_a_run_in_the_arcade_until_it_has_an_absent_value(pearls):
    run = pearls.site.python("-c", PLAY_IN_THE_ARCADE).stdout.strip()
    pearls.add_to_dials('cold: int = dial(1, 0, 2, unit="breaths", why="")')
    pearls.edit("rules.py", BREATH, f"{BREATH} + self.dials.cold")
    done = pearls.check("--strict")
    assert done.returncode == 1
    assert re.search(
        rf'WARNING stored +1 of 1 .*\n.*no value for the dial "cold"\.\n +Run: run {run}\n', done.stdout
    )
    assert "Hint: Declare that dial with absent=" in done.stdout

    pearls.edit("dials.py", 'why="")', 'why="", absent=0)')
    assert pearls.stored()["covered"] == "1 from the arcade and 2 from earlier checks still verify."


def test_new_words_defaults_and_content_are_harmless_and_lost_content_is_not(pearls):
    pearls.add_to_dials('shells: Content[int] = Content({"grey": 0, "pink": 1})')
    shell = "[*self.dials.shells.values()][int(luck * len(self.dials.shells))]"
    pearls.edit("rules.py", "append(min(depth, 1)", f"append({shell} + min(depth, 1)")
    pearls.stored()
    pearls.edit("rules.py", "Down to", "You sink to")
    pearls.edit("dials.py", "dial(20,", "dial(25,")
    pearls.edit("dials.py", '"pink"', '"black": 9, "pink"')
    assert pearls.stored()["covered"] == "0 from the arcade and 2 from earlier checks still verify."

    pearls.edit("dials.py", '"black": 9, ', "")
    found = pearls.stored()
    assert found["problem"].startswith("2 of 4 stored runs")
    assert 'no dial "shells.black.enabled"' in found["problem"]
    assert "back under its old name" in found["hint"]


def test_moved_entries_are_named_though_no_kept_run_met_them(pearls):
    pearls.add_to_dials('wrecks: Content[int] = Content({"sloop": 0, "barge": 1})')
    pearls.stored()
    pearls.edit("dials.py", '"sloop": 0, "barge": 1', '"barge": 1, "sloop": 0')
    found = pearls.stored()
    assert found["status"] == "warning"
    assert '"wrecks.barge.enabled" has moved' in found["problem"]


def test_a_data_folder_that_cannot_be_used_is_only_a_warning(pearls, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TICKWRIGHT_HOME", str(tmp_path / "file"))
    assert "cannot be the data folder" in pearls.stored()["problem"]
