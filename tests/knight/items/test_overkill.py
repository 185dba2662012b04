from tests.knight.items.trials import trial

STRONG = {"knight.damage": 3}


@trial("bowling", reach=2)
def test_bowling_passes_overkill_to_the_pawn_behind(drawn):
    drawing = """
        . . 5
        . . .
        . . 1
        N . .
    """
    assert drawn(drawing, dials=STRONG).move(2, 2).row(0) == ". . 3"
    board = drawn(drawing, dials=STRONG)
    board.put("x", 2, 1)
    assert board.move(2, 2).row(0) == ". . 5"


@trial("watermelon")
def test_watermelon_hits_the_eight_around_with_overkill(drawn):
    board = drawn(
        """
        . 5 5 5a 5
        . 5 1 5 5
        N . . 2 .
    """,
        dials=STRONG,
    )
    assert board.move(2, 1).rows() == [". 3 3 5 5", ". 3 N 3 5", ". . . . ."]


@trial("axe")
def test_axe_cleaves_both_sides(drawn):
    board = drawn(
        """
        . . 5 .
        . 2 1 5
        N . . .
    """,
        dials=STRONG,
    )
    assert board.move(2, 1).rows()[:2] == [". . 5 .", ". . N 3"]


@trial("battery", holds=3, one_in=1)
def test_battery_stores_overkill_for_a_strike(drawn):
    board = drawn(
        """
        . . 1 . . . 9
        N . . . 1 . .
    """,
        dials=STRONG,
    )
    assert board.move(2, 0).move(4, 1).strike(6, 0).row(0) == ". . . . . . 3"
