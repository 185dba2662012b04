from tests.knight.items.trials import trial


@trial("ghost", rows=2)
def test_ghost_scares_a_struck_survivor(drawn):
    board = drawn(
        """
        . . 3
        N . .
    """,
        top=4,
    )
    assert board.strike(2, 4).column(2) == ". . 2 . . . . ."


@trial("jack_o_lantern", rows=1)
def test_jack_o_lantern_scares_those_around_a_captured_tank(drawn):
    board = drawn(
        """
        . . . . .
        . 1 2 1 1
        N . . . .
    """,
        top=3,
    )
    board.strike(2, 4).move(2, 4)
    assert board.rows()[:2] == [". 1 . 1 .", ". . N . 1"]


@trial("loudspeaker", every=2, rows=2)
def test_loudspeaker_scares_the_pawns_beside_the_knight(drawn):
    board = drawn(
        """
        . 1 1
        N . .
    """,
        top=3,
    )
    board.beats(2)
    assert (board.column(1), board.column(2)) == (". . . 1 . . . .", ". . . . . 1 . .")


@trial("wave", every=2, rows=1)
def test_wave_costs_every_pawn_a_step_and_no_skull(drawn):
    board = drawn(
        """
        N 1 2 x
        . 1 . .
        . . . .
        . . . .
    """,
        top=2,
    )
    assert board.beats(2).rows() == ["N . . .", ". 1 2 .", ". 1 . x", ". . . ."]


@trial("dog", every=2, rows=1)
def test_dog_scares_the_lowest_pawn(drawn):
    board = drawn(
        """
        N 1 .
        . . 2
        . . .
    """,
        top=2,
    )
    assert board.beats(2).row(4) == ". 1 2"


@trial("balloon", every=1, rows=3)
def test_balloon_lifts_the_lowest_pawn(drawn):
    board = drawn(
        """
        . . 1 . 1
        N . . 2 .
    """,
        top=4,
    )
    assert board.move(2, 4).column(3) == ". . 2 . . . . ."


@trial("tornado", combo=2, lasts=2, rows=2)
def test_tornado_rises_from_a_combo_and_chases_the_lowest_pawn(drawn):
    board = drawn(
        """
        . . 1 . . . .
        N . . . 1 . 3
    """,
        top=4,
    )
    assert board.move(2, 4).spots() == []
    assert board.move(4, 5).spots() == [(4, 5)]
    assert board.beats().column(6) == ". . . . 3 . . ."
    assert board.spots()[0][0] == 5
    assert board.beats().spots() == []
