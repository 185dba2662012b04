"""Moving, in each form."""

from tests.knight.boards import PAGE, Drawn, of_type, started, tuned
from tickwright.games.knight.rules.grid import square_at

TANK = """
    . . 3 .
    N . . .
    . . 1 .
"""
FACING = """
    3 . .
    N . .
"""


def test_a_run_waits_for_its_first_input():
    run = started(dials=PAGE)
    assert (run.advance(60_000), run.state.next_change(), run.view()["pieces"]) == ([], None, [])
    assert (run.view()["knight"]["square"], run.view()["lives"]) == (square_at(3, 7), 3)
    assert of_type(run.act("move 2 5"), "move")
    assert run.state.next_change() == 60_000 + run.rules.values["chunks.first_entry_ms"]


def test_a_knight_has_its_eight_moves_and_fewer_in_a_corner():
    assert set(Drawn(". . . N", top=3).reach()) == {
        (1, 2),
        (1, 4),
        (2, 1),
        (2, 5),
        (4, 1),
        (4, 5),
        (5, 2),
        (5, 4),
    }
    assert set(Drawn("N").reach()) == {(1, 2), (2, 1)}


def test_moves_have_no_cooldown():
    board = Drawn("N").move(1, 2).move(3, 3).move(5, 4)
    assert (board.knight, board.run.time) == ((5, 4), 0)


def test_a_capture_scores_the_full_starting_health():
    board = Drawn(TANK).strike(2, 0).strike(2, 0)
    assert board.state.score == 0
    assert (board.move(2, 0).row(0), board.state.score) == (". . N .", 3)


def test_a_pawn_that_would_march_onto_the_knight_is_blocked():
    board = Drawn(FACING).beats(3)
    assert (board.rows(), board.state.lives, len(board.told("block"))) == (["3 . .", "N . ."], 3, 3)


def test_a_chain_takes_the_lowest_pawn_that_it_can_capture():
    board = Drawn(
        """
        . . . . 1
        . . 1 . .
        N . . . 1
        . . . 2 .
    """,
        "link",
        dials=tuned("link", hops=1),
    )
    assert board.move(2, 1).knight == (4, 2)


def test_a_slide_stops_at_the_first_piece():
    board = Drawn(
        """
        N . 1 .
        . . . .
        x . . .
        . . . .
    """,
        "castle",
    )
    assert set(board.reach()) == {(1, 0), (2, 0), (0, 1), (0, 2)}


def test_a_transform_lasts_ten_moves_and_a_strike_is_one():
    board = Drawn("N 9", "castle", dials=tuned("castle", every=99))
    for _ in range(8):
        board.strike(1, 0)
    assert (board.move(0, 1).state.form, board.move(0, 2).state.form) == ("rook", "knight")


def test_a_slide_wraps_with_cyclone():
    board = Drawn("N x . . . 1 . .", "castle", "cyclone")
    assert sorted(column for column, row in board.reach() if row == 0) == [1, 5, 6, 7]


def test_the_knight_changes_places_with_an_ally():
    board = Drawn("""
        . . A
        N . .
    """)
    assert board.move(2, 0).rows() == [". . N", "A . ."]
