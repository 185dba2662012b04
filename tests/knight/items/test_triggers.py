import pytest

from tests.knight.boards import Drawn, tuned
from tests.knight.items.trials import trial

VOLLEY = """
    . . 1 . . . 1 .
    N . . . 1 . . 9
"""


@trial("clover", luck=1)
def test_clover_shortens_the_odds_but_never_past_one_in_two(drawn):
    board = drawn("N")
    shares = [sum(board.state.one_in("test", odds) for _ in range(2000)) / 2000 for odds in (5, 3, 2, 1)]
    assert shares == pytest.approx([1 / 4, 1 / 2, 1 / 2, 1], abs=0.03)
    board.beats()


@trial("old_clock", shorter=2)
def test_old_clock_shortens_beat_counters(drawn):
    assert drawn("N 9", "cloud", dials=tuned("cloud", every=5, power=1)).beats(6).row(6) == ". 7"


@trial("abacus", shorter=1)
def test_abacus_shortens_capture_counters(drawn):
    board = drawn(VOLLEY, "chick", dials=tuned("chick", every=3))
    assert ["chick" in board.move(*to).fired() for to in ((2, 0), (4, 1))] == [False, True]


@trial("slot_machine", one_in=1)
def test_slot_machine_lets_a_counter_fire_again_at_once(drawn):
    assert drawn("N 9", "cloud", dials=tuned("cloud", every=3, power=1)).beats(5).row(5) == ". 6"


@trial("horn")
def test_horn_lets_captures_by_effects_advance_counters(drawn):
    board = drawn(VOLLEY, "dagger", dials=tuned("dagger", every=1, power=1))
    assert board.move(2, 0).rows() == [". . N . . . . .", ". . . . . . . 8"]


def test_without_horn_only_the_knights_own_captures_count():
    board = Drawn(VOLLEY, "dagger", dials=tuned("dagger", every=1, power=1))
    assert board.move(2, 0).rows() == [". . N . . . 1 .", ". . . . . . . 9"]


def test_a_counter_with_nothing_to_fire_at_keeps_its_charge():
    board = Drawn("N", "cat", dials=tuned("cat", every=3)).beats(4)
    assert board.run.view()["items"][0]["charge"] == [3, 3]
    board.put("1", 4, 0)
    assert board.beats().run.view()["items"][0]["charge"] == [0, 3]
