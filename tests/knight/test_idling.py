"""No build plays the game by itself. `scripts/idle_builds.py` searches harder than this can."""

from random import Random

import pytest

from scripts.idle_builds import STARTS
from tests.knight.boards import Drawn, started, tuned
from tickwright.core.bots.playing import play
from tickwright.games.knight.content.items import ITEMS, tags
from tickwright.games.knight.rules import drops

FOUND = [
    "horn boom egg magnet mouse_trap bow chick heart volcano guardian_angel",
    "hole horn old_clock meditation guardian_angel abacus dagger volcano chick cloud",
]
STRIPES = "chequered_flag zebra bee old_clock sword hammer urn cloud snow shaved_ice"
AUTOMATIC = [name for name, kind in ITEMS.items() if {tags.AUTO, tags.BEAT, tags.TRIGGERS} & set(kind.tags)]
SAMPLED = [" ".join(Random(number).sample(AUTOMATIC, 10)) for number in range(60)]
DOZY = {"knight.dozes_after": 3}


def idled(build, seed, preset="standard", dials=None):
    return play(started(seed, dials, {"items": build.split()}, preset, "idle"), record=False)


@pytest.mark.parametrize("preset", ["standard", "turns", "launch"])
@pytest.mark.slow
def test_idle_with_ten_items_dies_far_from_the_king(preset):
    for build in [*STARTS, *FOUND, *SAMPLED]:
        for seed in range(3):
            run = idled(build, seed, preset)
            assert run.over, build
            assert run.metrics["captures"] < run.rules.dials.king.after / 10, build


def test_it_is_dozing_that_stops_such_a_build():
    assert idled(STRIPES, 0, dials={"knight.dozes_after": 9999}).metrics["reached_king"]


def test_items_stop_acting_on_the_beat_until_the_next_move():
    board = Drawn("N", "growing_heart", top=7, dials=DOZY | tuned("growing_heart", every=1, gain=1))
    assert (board.beats(3).state.lives, board.told("doze")) == (6, [])
    assert (board.beats(5).state.lives, len(board.told("doze"))) == (6, 1)
    assert (board.move(1, 5).beats(5).state.lives, len(board.told("wake"))) == (9, 1)


def test_a_strike_keeps_the_knight_awake():
    board = Drawn("9\nN", top=6, dials=DOZY)
    for _ in range(3):
        board.beats(2).act("strike")
    assert board.told("doze") == []


def test_waiting_in_turns_does_not():
    board = Drawn("N", top=7, dials=DOZY | {"turns.enabled": True, "turns.moves_a_beat": 1})
    for _ in range(4):
        board.act("wait")
    assert len(board.told("doze")) == 1


def test_a_carrier_waits_for_the_knight_to_wake():
    board = Drawn("N", top=7, dials=DOZY).beats(4)
    drops.send_carrier(board.state)
    assert board.beats(5).told("drop") == []
    assert len(board.move(1, 5).beats().told("drop")) == 1


def test_so_does_a_rescue():
    board = Drawn("N", top=7, dials=DOZY | {"rescue.enabled": True, "rescue.after": 5, "rescue.one_in": 1})
    board.state.lives = 1
    assert board.beats(9).told("drop") == []
    assert len(board.move(1, 5).beats().told("drop")) == 1
