from tests.knight.boards import tuned
from tests.knight.items.trials import trial

SPREAD = """
    . . . . . . 5
    . . 1 5 . . .
    N . . . . . .
    . . . . . 5 .
"""
"""The highest, the closest and the lowest, once the knight has taken the 1."""


def healths(board):
    return [pawn.health for pawn in board.state.foes()]


@trial("dagger", every=1, power=1)
def test_dagger_hits_the_closest_pawn(drawn):
    assert healths(drawn(SPREAD).move(2, 1)) == [5, 4, 5]


@trial("lightning", every=1, power=2)
def test_lightning_hits_the_lowest_pawn(drawn):
    assert healths(drawn(SPREAD).move(2, 1)) == [5, 5, 3]


@trial("bow", every=1, power=2)
def test_bow_hits_the_highest_pawn(drawn):
    assert healths(drawn(SPREAD).move(2, 1)) == [3, 5, 5]


@trial("cloud", every=3, power=2)
def test_cloud_hits_the_pawn_that_it_has_been_following(drawn):
    board = drawn("N 5 .").beats()
    assert board.run.view()["items"][0]["watching"] == board.at(1, 1).id
    board.put("5", 2, 0)
    assert healths(board.beats(2)) == [3, 5]


@trial("comet", every=2, power=3, falls=1)
def test_comet_marks_the_healthiest_and_falls_later(drawn):
    board = drawn("N 2 5")
    assert (healths(board.beats(2)), healths(board.beats())) == ([2, 5], [2, 2])


@trial("magnet", every=1)
def test_magnet_takes_the_lowest_pawn_that_one_hit_would(drawn):
    board = drawn("""
        . . 1 1 . . .
        N . . . 1 . .
        . . . . . 2 1a
    """)
    assert board.move(2, 0).rows() == [". . N 1 . . .", ". . . . . . .", ". . . . . 2 1"]


@trial("fishing_pole", every=1)
def test_fishing_pole_takes_the_lowest_pawn_whatever_its_health(drawn):
    board = drawn(SPREAD).move(2, 1)
    assert (board.row(3), board.state.score) == (". . . . . . .", 6)


@trial("boomerang", every=1)
def test_boomerang_hits_out_and_back_as_far_as_a_skull(drawn):
    board = drawn("""
        5 . 1 5 2 x 5
        N . . 5 . . .
    """)
    assert board.move(2, 0).rows() == ["5 . N 3 . x 5", ". . . 5 . . ."]


@trial("eagle", every=1)
def test_eagle_sweeps_the_fullest_column(drawn):
    board = drawn("""
        . . 1 1 9
        N . . . 2
    """)
    assert board.move(2, 0).rows() == [". . N 1 .", ". . . . ."]


@trial("cat", every=2)
def test_cat_knocks_off_the_pawn_nearest_a_side(drawn):
    assert drawn("N . 1 1 . . 9 .").beats(2).row(2) == ". . 1 1 . . . ."


@trial("headstone", percent=50)
def test_headstone_takes_a_tank_that_a_hit_leaves_below_half(drawn):
    for tank, after in (("3", "."), ("4", "2")):
        board = drawn(
            f"""
            . . 1 {tank}
            N . . .
        """,
            "dagger",
            dials=tuned("dagger", every=1, power=2),
        )
        assert board.move(2, 0).row(0) == f". . N {after}"
