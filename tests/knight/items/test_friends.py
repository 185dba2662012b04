from tests.knight.boards import Drawn
from tests.knight.items.trials import trial


@trial("egg", every=2, strength=2)
def test_egg_summons_an_ally_under_the_lowest_pawn(drawn):
    board = drawn("N . 1")
    assert board.beats(2).column(2) == ". . 1 . . . A ."
    assert board.at(2, 6).health == 2


@trial("chick", every=2, strength=3)
def test_chick_turns_a_capture_of_any_kind_into_an_ally_that_scores_nothing(drawn):
    board = drawn(". . 1 . 1\nN . . . .", "dagger", dials={"item.dagger.every": 1}).move(2, 0)
    assert (board.row(0), board.state.score) == (". . N . A", 1)
    assert board.at(4, 0).health == 3


def test_a_chick_of_the_knights_own_stands_just_below_it():
    assert Drawn(". . 1\nN . .", "chick", dials={"item.chick.every": 1}).move(2, 0).column(2)[:3] == "N A"


@trial("pony", every=1, takes=2, stays=3)
def test_pony_takes_weak_pawns_and_leaves_when_fed_or_tired(drawn):
    board = drawn(
        """
        N . . . . . . .
        1 1 1 1 1 1 1 1
        1 1 1 1 1 1 1 1
    """,
        top=2,
        dials={"knight.lives": 99},
    )
    assert "P" in board.beats().row(7)
    assert board.beats(2).state.captured == 2
    assert [event["kind"] for event in board.beats().told("destroy")] == ["pony"]

    board = drawn("N 2 1")
    board.beats().state.remove(board.at(2, 1))
    assert board.beats(3).told("destroy") == []
    assert [event["kind"] for event in board.beats().told("destroy")] == ["pony"]


@trial("doll", hops=1)
def test_doll_bridges_a_chain_with_a_decoy_worth_nothing(drawn):
    board = drawn("""
        . . 1 . . . 1 .
        N . . . . . . .
        . . . . . . . 1
    """)
    board.move(2, 0)
    assert board.rows() == [". . . . . . N .", ". . . . . . . .", ". . . . . . . 1"]
    assert [event["points"] for event in board.told("capture")] == [1, 0, 1]


def test_a_doll_that_a_chain_takes_bridges_the_rest_of_it():
    board = Drawn(". . 1 . . . . .\nN . . . c . . .\n. . . . . . . 1", "chains")
    board.at(4, 1).cargo = "doll"
    assert "decoy" in [event["kind"] for event in board.move(2, 0).told("capture")]
