"""Recorded runs still play out the same, compiled and not. `golden_runs.py` remakes them."""

import json
import os
import subprocess
import sys

import pytest

from tests.warren.golden_runs import FOLDER, REVISION_1, RUNS, transcript
from tests.warren.players import started
from tickwright.core.bots.playing import play
from tickwright.core.playback import play_back, restart, verify
from tickwright.core.replay import Replay
from tickwright.games.warren.rules.base.journal import NOTES

TUNED = ["tuned-expert-2", "tuned-wanderer-2"]
UNCOMPILED = """
import json
import sys
from pathlib import Path

from tests.warren.players import started
from tickwright.core.bots.playing import play
from tickwright.core.playback import verify
from tickwright.core.replay import Replay

runs = [verify(Replay.read(Path(path))).run for path in sys.argv[1:]]
played = play(started(2**53 + 1, bot="hybrid"), record=False)
print(json.dumps([[run.state_hash, run.view()] for run in (*runs, played)]))
assert any(run.view()["ending"]["twins"] and run.state._before_last_move().time > 0 for run in runs)
assert "numba" not in sys.modules
"""


def golden(name):
    return Replay.read(FOLDER / f"{name}.json")


@pytest.mark.parametrize("name", [*REVISION_1, *RUNS])
def test_a_golden_run_verifies_and_tells_the_same_story(name):
    assert transcript(golden(name)) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8")


def test_between_them_the_classic_golden_runs_use_every_action_and_fire_every_event():
    replays = [golden(name) for name in RUNS if name not in TUNED]
    verbs = {given.action.split()[0] for replay in replays for given in replay.inputs}
    events = [event for replay in replays for step in play_back(replay, restart(replay)) for event in step]
    assert verbs == {"stay", "continue", "go", "attack", "decoy", "rearguard", "scout", "dig", "take"}
    assert {event["type"] for event in events} == set(NOTES)


def test_the_classic_dials_stay_fixed():
    assert golden("besieged-2").dials.items() <= started(0).rules.values.items()


def test_classic_differs_from_its_first_revision_only_in_these_dials():
    then, now = restart(golden("besieged")).rules.values, started(0).rules.values
    changed = {name for name in now if then[name] != now[name]}
    assert changed - {"estimate.eavesdrop", "advice.slack"} == {
        *("route.commitment", "route.detour", "fight.wading", "fight.wading_after", "hunter.entry_gap")
    }


def test_a_run_of_the_first_revision_goes_on_under_its_own_rules():
    replay = golden("largest-seed")
    run, held = restart(replay), [given.action for given in replay.inputs].index("hold")
    for given in replay.inputs[:held]:
        run.take(given)
    assert (run.rules.revision, run.view()["commitment"], "hold" in run.actions()) == (1, False, True)


def test_the_tuned_golden_runs_are_of_todays_preset():
    for name in TUNED:
        assert golden(name).dials.items() <= started(0, preset="tuned").rules.values.items()


@pytest.mark.parametrize("name", TUNED)
def test_a_tuned_golden_run_lies_in_cover_digs_and_is_misjudged(name):
    run, covered, misjudged = restart(golden(name)), 0, 0
    for _ in play_back(golden(name), run):
        world = run.state.world
        covered += world.troop.cover > 0
        misjudged += abs(world.estimate - world.troop.size) > 5
    assert min(covered, misjudged, run.metrics["digs"]) > 0


@pytest.mark.slow
def test_the_uncompiled_rules_give_the_same_hashes_and_views():
    names = ["heir", "largest-seed-2", "tuned-wanderer-2"]
    printed = subprocess.run(
        [sys.executable, "-W", "error", "-c", UNCOMPILED, *(FOLDER / f"{name}.json" for name in names)],
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
        cwd=FOLDER.parents[2],
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        timeout=300,
    ).stdout
    compiled = play(started(2**53 + 1, bot="hybrid"), record=False)
    expected = [[golden(name).result.state_hash, verify(golden(name)).run.view()] for name in names]
    assert json.loads(printed) == json.loads(json.dumps([*expected, [compiled.state_hash, compiled.view()]]))
