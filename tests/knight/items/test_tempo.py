from tests.knight.boards import Drawn, tuned
from tests.knight.items.trials import trial

LADDER = """
    . . 1 . . . 1 .
    N . . . 1 . . .
    . . . . . . . 1
"""


@trial("link", hops=1)
def test_link_hops_on_once(drawn):
    board = drawn(LADDER).move(2, 0)
    assert (board.knight, board.state.score) == ((4, 1), 2)


@trial("chains", hops=2)
def test_chains_hop_on_twice(drawn):
    board = drawn(LADDER).move(2, 0)
    assert (board.knight, board.state.score) == ((6, 0), 3)


@trial("stopwatch", longer=100)
def test_stopwatch_keeps_a_combo_alive_for_longer(drawn):
    board = drawn(LADDER, dials={"knight.combo_ms": 200})
    board.move(2, 0).wait(300).move(4, 1).wait(301).move(6, 0)
    assert [event["combo"] for event in board.told("capture")] == [1, 2, 1]


@trial("cyclone")
def test_cyclone_wraps_moves_around_the_edges(drawn):
    board = drawn(LADDER)
    assert len(board.reach()) == 8
    assert board.move(6, 0).state.score == 1


@trial("robot", every=4, hops=2)
def test_robot_makes_moves_toward_the_lowest_pawn_it_can_take(drawn):
    board = drawn(LADDER)
    board.state.charges["robot"] = 3
    assert (board.move(2, 0).knight, board.state.score, board.state.moves) == ((6, 0), 3, 1)


def test_robot_drives_a_tractor_as_the_player_would():
    dials = tuned("robot", every=1, hops=1) | tuned("tractor", drives=2, every=99)
    board = Drawn(
        """
        N 1
        . 9
        . 1
    """,
        "robot",
        "tractor",
        dials=dials,
    )
    board.move(1, 0)
    assert (board.rows(), board.state.form) == ([". .", ". .", ". N"], "knight")
