"""The preset `tuned`, and the rules that only it turns on. Cover and the estimate have their own files."""

from collections import Counter

import pytest

from tests.warren.boards import NO_HUNTERS, drawn
from tests.warren.players import started
from tickwright.core.bots.playing import play


@pytest.mark.parametrize(("steps", "depth"), [(0, "shallow"), (1, "mid"), (2, "deep")])
def test_a_dug_warren_is_as_deep_as_the_dial_and_the_words_say(steps, depth):
    board = drawn("S . . .@", {"dig.depth": steps}, reserve=8)
    told = board.apply("dig")[0]["text"]
    view = board.view()
    assert view["warrens"][1]["depth"] == depth
    assert f"a {depth} Nursery warren" in told
    assert f"a {depth} warren" in view["cards"]["spends"]["dig"]


def test_only_a_share_of_the_sleepers_join_the_reserve():
    board = drawn("S@ .", NO_HUNTERS | {"dawn.reserve_share": 0.25}, size=59, tick=53)
    board.wait()
    assert (board.troop.size, board.troop.reserve, board.world.tally.scattered) == (20, 10, 30)


def test_the_guide_tells_each_extra_rule_with_its_numbers():
    assert started(0).view()["cards"]["extras"] == {}
    changes = {"cover.ticks": 17, "dawn.reserve_share": 0.4}
    extras = started(0, changes, preset="tuned").view()["cards"]["extras"]
    assert set(extras) == {"their guess", "cover", "reserve"}
    assert "17 ticks" in extras["cover"]
    assert "40%" in extras["reserve"]


@pytest.mark.slow
def test_the_expert_hides_and_digs():
    totals = Counter()
    for seed in range(20):
        totals.update(play(started(seed, bot="expert", preset="tuned"), record=False).metrics)
    assert totals["hiding_ticks"] >= 0.05 * totals["ticks"]
    assert totals["digs"] >= 20
