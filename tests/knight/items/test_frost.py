from tests.knight.items.trials import trial

FROZEN = """
    . 2 1 3 3
    N . . . .
"""


def with_frost(board, column=2):
    board.at(column, 0).frozen_beats = 1
    return board


@trial("snow", every=3, lasts=2000)
def test_snow_freezes_the_pawns_then_on_the_board_and_no_skull(drawn):
    board = drawn("N 1 x .").beats(3)
    board.put("2", 3, 2)
    assert board.beats().row(2) == ". 1 . ."
    assert (board.row(3), board.row(4)) == (". . . 2", ". . x .")
    assert board.beats().row(3) == ". 1 . ."


@trial("hourglass", lasts=2)
def test_hourglass_stops_the_pawns_when_an_item_is_taken(drawn):
    board = drawn("""
        . 1 c
        N . .
    """)
    assert board.move(2, 0).beats(3).rows() == [". . N", ". 1 ."]


@trial("water_gun", every=1)
def test_water_gun_locks_the_healthiest_for_as_many_beats_as_its_health(drawn):
    board = drawn("""
        . 2 1 3
        N . . .
    """)
    board.move(2, 0).beats(4)
    assert (board.row(1), board.row(4)) == (". . . 3", ". 2 . .")


@trial("ice_cube", power=2)
def test_ice_cube_doubles_damage_to_the_frozen(drawn):
    board = with_frost(
        drawn("""
        5 . 5
        . . .
        . N .
    """)
    )
    assert board.strike(0, 0).strike(2, 0).row(0) == "4 . 3"


@trial("pick")
def test_pick_shatters_a_frozen_pawn_over_those_around(drawn):
    assert drawn(FROZEN).move(2, 0).row(0) == ". 2 N 3 3"
    assert with_frost(drawn(FROZEN)).move(2, 0).row(0) == ". 1 N 2 3"


@trial("cold_face", lasts=1500)
def test_cold_face_freezes_the_neighbours_of_a_frozen_capture(drawn):
    assert drawn(FROZEN).move(2, 0).beats().row(0) == ". . N . ."
    board = with_frost(drawn(FROZEN)).move(2, 0)
    assert board.beats().row(0) == ". 2 N 3 ."
    assert board.beats().row(0) == ". . N . ."


@trial("shaved_ice", gain=1, one_in=1)
def test_shaved_ice_heals_on_a_frozen_capture(drawn):
    warm, cold = drawn(FROZEN), with_frost(drawn(FROZEN))
    warm.state.lives = cold.state.lives = 1
    assert (warm.move(2, 0).state.lives, cold.move(2, 0).state.lives) == (1, 2)
