"""Lying in cover, and the bots that do."""

from dataclasses import replace

import pytest

from tests.warren.boards import DEAF, NO_LUCK, drawn
from tickwright.games.warren.bots import BOTS
from tickwright.games.warren.rules.base import names

COVER = DEAF | NO_LUCK | {"cover.enabled": True, "cover.ticks": 5}
WOOD = "S@ f f . . . . . . . s"


def hidden(dials=None, **how):
    board = drawn(WOOD, COVER | (dials or {}), **how).rooted()
    board.play("go 1 0")
    return board


def bring_hunter(board, away):
    board.hunters[0].cell = board.troop.cell + away


@pytest.mark.parametrize(
    ("picture", "enabled", "cover"),
    [(WOOD, True, 4), (WOOD, False, 0), ("S@ . f . . . . . . . s", True, 0), ("S@ f . s", True, 0)],
)
def test_only_unwatched_forest_gives_cover(picture, enabled, cover):
    board = drawn(picture, COVER | {"cover.enabled": enabled}).rooted()
    board.play("go 1 0")
    assert (board.troop.stance, board.view()["troop"]["cover"]) == (names.HOLDING, cover)


def test_a_hunter_next_door_finds_nothing_until_the_cover_runs_out():
    board = hidden(size=1)
    bring_hunter(board, 1)
    board.wait(4)
    assert (board.over, board.hunters[0].sense) == (False, names.UNAWARE)
    assert "fall" in board.wait()


def test_a_hunter_who_steps_on_the_troop_fights_it_and_breaks_cover():
    board = hidden(size=50)
    bring_hunter(board, 0)
    assert "defence" in board.wait()
    assert board.troop.cover == 0


def test_cover_muffles_the_troop():
    quiet, loud = (hidden({"cover.noise": noise}, size=100).view()["troop"] for noise in (0.25, 1.0))
    assert quiet["earshot"] == pytest.approx(loud["earshot"] / 4, abs=0.01)


def test_the_troop_grows_only_while_the_cover_lasts():
    board = hidden({"cover.growth": 2}, size=10)
    assert board.view()["panel"]["growth"]["now"] == 2
    board.wait(9)
    assert (board.troop.size, board.view()["panel"]["growth"]) == (10 + 2 * 4, None)


def test_only_a_warren_restores_cover():
    board = hidden()
    board.play("stay", "go 2 0")
    assert board.troop.cover == 2
    board.play("stay", "stay", "go 1 0")
    assert board.troop.cover == 0
    board.play("go 0 0", "go 1 0")
    assert board.troop.cover == 4


@pytest.mark.parametrize(("hides", "action"), [(True, "go 0 0"), (False, "stay")])
def test_a_hybrid_that_hides_runs_for_the_forest(hides, action):
    bot = BOTS["hybrid-5-1.3"]
    bot = bot.with_dials(replace(bot.dials, hides=hides))
    assert bot.choose(drawn("f . S@ . . s", COVER, size=2), 0) == action


@pytest.mark.parametrize(("digs", "action"), [(True, "dig"), (False, "go 0 0")])
def test_it_lies_low_while_it_can_and_then_digs_in_or_goes_home(digs, action):
    bot = BOTS["hybrid-5-1.3"]
    bot = bot.with_dials(replace(bot.dials, hides=True, digs=digs))
    board = drawn("S . . . .@ f . . . . . s", COVER, reserve=20).rooted()
    board.play("go 5 0")
    for _ in range(4):
        assert bot.choose(board, 0) == "stay"
        board.wait()
    assert bot.choose(board, 0) == action
