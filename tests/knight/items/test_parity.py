from tests.knight.items.trials import trial

DARK_THEN_LIGHT = """
    . . . 1 . .
    . N . . . 1
"""


@trial("new_moon", gain=1)
def test_new_moon_adds_to_the_tray_on_dark_squares(drawn):
    board = drawn(DARK_THEN_LIGHT)
    assert (board.move(3, 0).state.tray, board.move(5, 1).state.tray) == (2, 3)


@trial("sun", one_in=1, lasts=2)
def test_sun_sets_a_light_square_alight(drawn):
    board = drawn(DARK_THEN_LIGHT).move(3, 0).move(5, 1).move(7, 2)
    board.put("5", 5, 0)
    assert board.spots() == [(5, 1)]
    assert board.beats(3).column(5) == ". 3 . . . . . ."


@trial("chequered_flag", every=1, rows=1)
def test_chequered_flag_damages_on_light_and_pushes_back_on_dark(drawn):
    board = drawn(
        """
        N . 2 2
        . . . .
    """,
        top=4,
    )
    assert board.beats().rows() == ["N . . 2", ". . 1 ."]
