import pytest

from tests.knight.boards import tuned
from tests.knight.items.trials import trial


@trial("seedling", one_in=1, worth=5)
def test_a_golden_pawn_counts_for_more(drawn):
    board = drawn("N", top=1)
    assert board.spawn(2, 0).special == "seedling"
    assert board.move(2, 0).state.tray == 5


@trial("snail", one_in=1)
def test_a_slimy_pawn_marches_every_other_beat(drawn):
    board = drawn("N")
    board.spawn(1, 0)
    assert board.beats(4).column(1) == ". . 1 . . . . ."


@trial("zebra", one_in=1, lasts=2)
def test_a_striped_pawn_makes_every_square_both_colours_for_a_time(drawn):
    board = drawn("N", "new_moon", top=1, dials=tuned("new_moon", gain=1))
    board.spawn(2, 0)
    assert board.move(2, 0).state.tray == 2
    assert [board.beats().run.view()["both_colours"] for _ in range(3)] == [True, True, False]


@trial("honey", one_in=1)
def test_a_honeyed_pawn_slows_its_neighbours(drawn):
    board = drawn("""
        N 2 . . 3
        . . . . .
    """)
    board.spawn(2, 0)
    assert board.beats().rows() == ["N 2 . . .", ". . 1 . 3"]


@trial("gift", one_in=1)
def test_a_wrapped_pawn_drops_an_item(drawn):
    board = drawn("N", top=1)
    board.spawn(2, 0)
    assert len(board.move(2, 0).told("drop")) == 1


@trial("mushroom", one_in=1, lasts=2)
def test_spores_damage_the_pawns_on_them_for_a_time(drawn):
    board = drawn("""
        . . . 5
        . . . .
        N . . .
    """)
    board.spawn(2, 1)
    assert len(board.move(2, 1).spots()) == 8
    assert board.beats(3).row(3) == ". . . 3"


@trial("bee", percent=100)
def test_bee_doubles_the_share_of_specials(drawn):
    board, marked = drawn("N", "snail", dials=tuned("snail", one_in=3)), 0
    for _ in range(600):
        marked += board.spawn(1, 0).is_slimy
        board.state.remove(board.at(1, 0))
    assert marked / 600 == pytest.approx(2 / 3, abs=0.06)
