"""Faults in a simulation's file, flags that it cannot take, and all that must never start one."""

import json

import pytest

import tickwright
from tickwright.arcade.runs.run_request import RunRequest


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('command = ["node", "sim.mjs"]', "", "give either function"),
        ('["node", "sim.mjs"]', '"node sim.mjs"', 'field "command": Input should be a valid list'),
        ('"node"', '"no-such-engine"', '"no-such-engine" cannot be run'),
        ('"sim.mjs"', '"other.mjs"', "names no file in"),
        ('command = ["node", "sim.mjs"]', 'function = "gone.py:play"', "there is no file"),
        ("[metrics]", "timout = 3\n[metrics]", 'field "timout": there is no such field'),
        ("[metrics]", "score = 'scor'\n[metrics]", 'no metric "scor". Did you mean "score"?'),
        ("[metrics]", "sources = ['*.lua']\n[metrics]", 'no file matches "*.lua"'),
        ("[metrics]", "policies = ['a.py:b']\n[metrics]", "name a policy with letters"),
        ("default = 2", "default = 20", 'dial "worth" takes a whole number from 1 to 9'),
        ("min = 1, ", "", 'dial "worth": field "min"'),
        ("[dials]", "[dials]\nlives = 3", 'dial "lives": write it as'),
        ("[dials]", "[dials]\n'worth.more' = { default = true, why = '' }", "its name is taken"),
    ],
)
def test_a_fault_in_the_file_is_named(cli, program, tmp_path, old, new, message):
    program()
    file = tmp_path / "sim.toml"
    file.write_text(file.read_text().replace(old, new))
    outcome = cli("sweep sim.toml --workers 1")
    assert (outcome.code, outcome.out) == (2, "")
    assert "sim.toml: " in outcome.err
    assert message in outcome.err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sweep gone.toml", "gone.toml: cannot be read"),
        ("sweep sim.toml --bot random", 'no policy "random"'),
        ("sweep sim.toml --actions", "no actions to count"),
        ("sweep sim.toml --tick-limit 5", "no tick limit"),
        ("sweep sim.toml --scheduler tcp://127.0.0.1:1", "only on this machine"),
        ("judge sim.toml", "has no [[target]]"),
        ("ladder sim.toml", 'no policy "rollout'),
        ("run sim.toml --bot default", 'no game "sim.toml"'),
        ("play sim.toml", 'no game "sim.toml"'),
        ("check sim.toml", 'no game "sim.toml"'),
    ],
)
def test_what_a_simulation_cannot_do_is_refused_before_it_starts(cli, program, tmp_path, line, message):
    program()
    outcome = cli(line)
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err
    assert not (tmp_path / "pids.txt").exists()


def test_no_replay_or_request_can_name_a_simulation(cli, program, tmp_path):
    program()
    path = str(tmp_path / "sim.toml")
    replay = tickwright.start("drip").replay().model_dump() | {"game": path}
    (tmp_path / "run.json").write_text(json.dumps(replay))
    for command in ("verify", "timeline", "watch"):
        outcome = cli(f"{command} run.json")
        assert (outcome.code, "no game" in outcome.err) == (2, True)
    with pytest.raises(tickwright.BadInput, match="no game"):
        RunRequest.parse(json.dumps({"game": path}).encode())
    assert not (tmp_path / "pids.txt").exists()
