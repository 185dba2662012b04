from tests.knight.boards import Drawn, tuned
from tests.knight.items.trials import trial


@trial("fire", every=1, lasts=3)
def test_fire_burns_a_pawn_and_keeps_it_back_until_it_dies_down(drawn):
    board = drawn("""
        5 . 1
        N . .
    """)
    assert board.move(2, 0).spots() == [(0, 1)]
    assert board.beats(3).rows() == ["2 . N", ". . ."]
    assert board.beats().rows() == [". . N", "2 . ."]


@trial("wall", every=2, lasts=2, width=2)
def test_wall_holds_pawns_back_for_a_time_and_returns(drawn):
    board = drawn(
        """
        N . . . . . . .
        . . . . 1 . 2 .
        . . . . . . . .
    """,
        top=5,
    )
    assert board.spots() == [(3, 7), (4, 7)]
    assert board.beats(2).row(6) == ". . . . 1 . . ."
    assert board.beats().row(7) == ". . . . 1 . . ."
    assert board.spots() == []
    board.put("3", 4, 6)
    assert board.beats(2).row(6) == ". . . . 3 . . ."
    assert board.beats().row(7) == ". . . . 3 . . ."


@trial("hole", every=1, lasts=3)
def test_hole_swallows_a_pawn_of_any_health_or_closes(drawn):
    board = drawn("N 9", top=5)
    assert board.beats().spots() == [(1, 7)]
    assert (board.beats().state.score, board.spots()) == (9, [])
    board = drawn("N 9")
    assert (board.beats(3).spots(), board.beats().spots()) == ([(1, 7)], [])


@trial("mouse_trap", every=1, lasts=2, power=2, first_row=4, last_row=5)
def test_mouse_trap_snaps_once_in_its_rows(drawn):
    board = drawn("N 5", top=3)
    assert board.beats().spots() == [(1, 5)]
    assert (board.beats().row(5), board.spots()) == (". 3", [])
    assert board.beats().spots() == []
    board = drawn("N 5")
    assert (board.beats(2).spots(), board.beats().spots()) == ([(1, 5)], [])


@trial("cactus", every=1, lasts=2)
def test_cactus_blocks_a_pawn_and_bursts_into_needles(drawn):
    board = drawn(
        """
        . 3 . . 2
        . . . 3 .
        N . . . .
    """,
        top=3,
    )
    board.beats()
    assert board.rows() == [". . . . .", ". 2 . 2 2", "N . . . ."]
    board = drawn("N 5")
    assert (board.beats(2).spots(), board.beats().spots()) == ([(1, 5)], [])


@trial("footprints", lasts=2)
def test_footprints_stagger_a_pawn_while_they_are_fresh(drawn):
    for row, after in ((1, ". . . 1 . . . ."), (0, ". . . . 1 . . .")):
        board = drawn("N", top=3)
        board.put("1", 0, row)
        assert board.move(2, 2).beats(4 - row).column(0) == after


@trial("palette", lasts=2, needs=2)
def test_palette_bursts_when_enough_squares_are_wet_at_once(drawn):
    drawing = """
        2 . . 2 . 2
        N . . . . .
    """
    board = drawn(drawing).move(2, 0).move(4, 1)
    assert (board.row(0), board.spots()) == ("1 . . 1 . 2", [])
    assert drawn(drawing).move(2, 0).beats(2).move(4, 1).spots() == [(2, 0)]


def test_a_flame_destroys_a_skull_and_spares_the_knight():
    board = Drawn(
        """
        x . 1
        N . .
    """,
        "fire",
        dials=tuned("fire", every=1, lasts=5),
    )
    board.move(2, 0).beats()
    assert board.move(0, 1).rows() == [". . .", "N . ."]
    assert board.state.lives == 3
