from tests.knight.items.trials import trial


@trial("boom", every=2, reach=1)
def test_boom_explodes_around_the_knight(drawn):
    board = drawn("""
        . . 1 1 2 1
        . . . . 1 1
        . . 1 . . .
        N . . . . .
    """)
    assert board.move(2, 2).fired() == []
    assert board.move(4, 1).rows()[:2] == [". . 1 . 1 .", ". . . . N ."]


@trial("dynamite", power=3, reach=2)
def test_dynamite_explodes_when_an_item_is_taken(drawn):
    board = drawn("""
        4 . c . 3 1
        N . . . . .
    """)
    assert board.move(2, 0).row(0) == "1 . N . . 1"


@trial("dash", after=2)
def test_dash_bursts_on_the_capture_after_a_combo_even_once_that_has_lapsed(drawn):
    board = drawn(
        """
        . . 1 . . . 1 2
        N . . . 1 2 . .
    """,
        dials={"knight.combo_ms": 100},
    )
    board.move(2, 0).move(4, 1).wait(200).move(6, 0)
    assert board.rows() == [". . . . . . N 1", ". . . . . 1 . ."]


@trial("door")
def test_door_damages_the_mirrored_square(drawn):
    board = drawn(
        """
        . . N . . . . 2
        1 . . . . . . 2
    """,
        top=2,
    )
    assert board.move(0, 3).rows() == [". . . . . . . 2", "N . . . . . . 1"]


@trial("mirror")
def test_mirror_repeats_damage_once_in_the_opposite_column(drawn):
    board = drawn("""
        . . N . . . . 3
        3 . . . . . . 3
    """)
    assert board.strike(0, 1).rows() == [". . N . . . . 3", "2 . . . . . . 2"]
