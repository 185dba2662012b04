from tests.knight.boards import Drawn
from tests.knight.items.trials import trial


@trial("moai", power=1)
def test_moai_damages_the_pawns_beside_a_still_knight(drawn):
    board = drawn("""
        . . . 5 5
        . . . . .
        N . . . .
    """)
    assert board.move(2, 1).beats().row(1) == ". . N 5 5"
    assert board.beats().row(2) == ". . . 4 5"


@trial("anchor", lasts=2)
def test_anchor_holds_the_lowest_pawn_of_a_still_knight_for_some_beats(drawn):
    board = drawn("""
        N . . 1 .
        . . . . 2
    """)
    assert board.beats().row(1) == ". . . 1 2"
    assert board.move(1, 2).beats().row(2) == ". N . 1 ."
    assert board.move(0, 0).beats().row(2) == ". . . . 2"


@trial("meditation", every=2, gain=1)
def test_meditation_fills_the_tray_on_still_beats_only(drawn):
    board = drawn("N")
    assert board.beats().move(1, 2).beats().state.tray == 0
    assert board.beats().state.tray == 1


@trial("stop_sign")
def test_stop_sign_staggers_one_pawn_a_beat_in_the_knights_column(drawn):
    board = drawn("""
        1 .
        . .
        2 3
        . .
        . .
        N .
    """)
    board.beats(2)
    assert board.rows()[2:5] == ["1 .", "2 .", ". 3"]


@trial("joystick")
def test_joystick_captures_for_a_still_knight(drawn):
    board = drawn("""
        1 . 2
        . . .
        . N .
    """)
    assert (board.beats().row(1), board.knight) == (". . 2", (1, 2))


def test_stop_sign_catches_a_pawn_that_enters_at_the_top():
    board = Drawn("N .", "stop_sign", top=5)
    assert (board.spawn(1, 0).staggered, board.spawn(0, 0).staggered) == (0, 1)
