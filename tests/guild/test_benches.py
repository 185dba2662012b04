"""A designer's benches show what the game would, and count for nothing."""

import pytest

from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.games.guild.game import GAME
from tickwright.kit import BadInput, IllegalAction


def started(seed=1, **setup):
    return Run(Rules.choose(GAME, None, {}), seed, setup)


def roll(bench, seed="7", depth=12):
    return {"type": "roll", "bench": bench, "seed": seed, "depth": depth}


def rolled(bench, **order):
    run = started(bench="map")
    run.act(roll(bench, **order))
    return run


def test_a_rolled_map_and_party_are_those_of_a_game_with_that_seed_and_depth():
    game = started(7, depth=12).state.view(reveal=True)
    bench = rolled("map").view()
    assert bench["rooms"] == [room | {"is_explored": True} for room in game["rooms"]]
    assert game["locks"], "the level should have a lock to follow"
    for lock, true in zip(bench["locks"], game["locks"], strict=True):
        assert lock["trail"][0] == true["key_room"]
        assert lock["trail"][-1] in true["door"]
    assert rolled("hero").view()["sheets"] == game["sheets"]


def test_a_pack_depends_on_its_seed_and_depth_and_looking_changes_nothing():
    def power(run):
        return sum(item["power"] for item in run.view()["bench"]["pack"])

    run = rolled("gear")
    before, pack = run.state_hash, run.view()["bench"]["pack"]
    assert pack == started(7, bench="gear", depth=12).view()["bench"]["pack"]
    assert pack != rolled("gear", seed="8").view()["bench"]["pack"]
    assert power(run) > power(rolled("gear", depth=1))
    assert run.state_hash == before


@pytest.mark.parametrize(
    ("order", "words"),
    [
        *(
            (roll("map", seed=seed), "a seed is a whole number")
            for seed in ("", "-1", "1.5", "²", str(2**63))
        ),
        *((roll("map", depth=depth), "a depth is a whole number from 1 to 99") for depth in (0, 100)),
        (roll("map", depth=1.5), "depth"),
        (roll("heroe"), 'Did you mean "hero"'),
        ({"type": "wait", "ticks": 10}, "roll"),
    ],
)
def test_a_bad_roll_is_refused_and_changes_nothing(order, words):
    run = started(bench="gear")
    before = run.view()
    with pytest.raises(IllegalAction, match=words):
        run.act(order)
    assert run.view() == before


def test_an_unknown_bench_is_refused_and_a_game_takes_no_roll():
    with pytest.raises(BadInput, match='Did you mean "map"'):
        started(bench="mop")
    with pytest.raises(IllegalAction):
        started().act(roll("map"))


def test_no_time_passes_on_a_bench_and_nothing_follows_it():
    run = started(bench="hero", collection=["Glass Eye"])
    with pytest.raises(IllegalAction, match="no time passes"):
        run.advance(1)
    run.act({"type": "close"})
    assert run.over
    assert (run.state.sequel(), run.state.earned()) == (None, None)


def test_a_saved_bench_comes_back_as_it_was_last_rolled():
    run, fresh = rolled("gear"), started(bench="map")
    fresh.state.load(run.state.save())
    assert fresh.view() == run.view()
