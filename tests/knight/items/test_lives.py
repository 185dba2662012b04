import pytest

from tests.knight.boards import Drawn, tuned
from tests.knight.items.trials import trial


@trial("heart", gain=1)
def test_heart_adds_a_life(drawn):
    board = drawn("N")
    assert (board.state.lives, board.state.most_lives) == (4, 4)


@trial("growing_heart", every=2, gain=1)
def test_growing_heart_adds_lives_as_the_run_goes_on(drawn):
    board = drawn("N").beats(5)
    assert (board.state.lives, board.state.most_lives) == (5, 5)


@trial("meat", every=2, gain=1)
def test_meat_counts_captures_by_effects_too(drawn):
    board = drawn(
        """
        . . 1 1
        N . . .
    """,
        "dagger",
        dials=tuned("dagger", every=1),
    )
    board.state.lives = 1
    assert board.move(2, 0).state.lives == 2


@trial("shield", every=2)
def test_shield_absorbs_a_life_and_recharges(drawn):
    board = drawn(
        """
        N . . 1
        . . 1 .
        . 1 . .
    """,
        top=5,
    )
    assert [board.beats().state.lives for _ in range(3)] == [3, 2, 2]


@trial("urn", every=1, holds=2)
def test_urn_stores_charges_for_escapes_and_not_for_skulls(drawn):
    board = drawn(
        """
        . . x 1 1 1
        N . . . . .
    """,
        top=3,
    )
    assert board.beats(2).move(2, 5).state.lives == 2
    assert board.beats(3).state.lives == 1


@trial("helmet", one_in=1)
def test_helmet_makes_a_skull_free_and_not_an_escape(drawn):
    board = drawn(
        """
        . . x
        N 1 .
    """,
        top=6,
    )
    assert (board.move(2, 6).state.lives, board.beats().state.lives) == (3, 2)


@trial("guardian_angel", gain=2)
def test_guardian_angel_clears_the_board_and_revives_once(drawn):
    board = drawn(
        """
        N 9 x
        . 1 .
    """,
        top=6,
    )
    board.state.lives = 1
    assert (board.beats().rows(), board.state.lives) == (["N . .", ". . ."], 2)
    board.put("1h", 1, 7)
    assert board.beats().run.over


@trial("broom", reach=1)
def test_broom_destroys_the_skulls_beside_a_landing(drawn):
    board = drawn("""
        . x . x x
        N . . . .
    """)
    assert board.move(2, 0).row(0) == ". . N . x"


@trial("volcano", power=2)
def test_volcano_erupts_in_the_column_of_a_lost_life(drawn):
    board = drawn(
        """
        . 3 3
        N . .
        . 1 .
    """,
        top=5,
    )
    assert board.beats().row(6) == "N 1 3"


@trial("blood_drop", lasts=1)
def test_blood_drop_makes_the_captures_after_a_lost_life_explode(drawn):
    board = drawn("""
        . . x . . 2 1 2
        N . . . 1 . . .
    """)
    assert board.move(2, 0).move(4, 1).move(6, 0).row(0) == ". . . . . 1 N 2"


@trial("imp", power=2)
def test_imp_burns_a_pawn_each_beat_at_one_life(drawn):
    board = drawn("N 9")
    assert board.beats().row(1) == ". 9"
    board.state.lives = 1
    assert board.beats(2).row(3) == ". 5"


@pytest.mark.parametrize(("item", "left"), [("urn", 3), ("shield", 2)])
def test_an_urn_absorbs_all_of_a_heavy_escape_and_a_shield_one_life(item, left):
    board = Drawn("N 1h", item, top=7, dials=tuned("urn", every=1))
    assert board.beats().state.lives == left


def test_a_free_landing_spends_no_shield():
    board = Drawn(
        """
        . . x
        N . .
    """,
        "shield",
        "helmet",
        dials=tuned("helmet", one_in=1),
    )
    board.move(2, 0)
    assert [event["item"] for event in board.told("absorb")] == ["helmet"]


def test_the_heavy_pawn_that_kills_takes_nothing_from_the_revived():
    board = Drawn("N 1h", "guardian_angel", top=7, dials={"knight.lives": 1})
    assert (board.beats().state.lives, board.run.over) == (1, False)
