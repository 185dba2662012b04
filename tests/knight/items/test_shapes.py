from tests.knight.items.trials import trial


def forms_over(board, moves):
    """The first letter of the form before each move."""
    letters = ""
    for _ in range(moves):
        letters += board.state.form[0]
        board.move(*board.reach()[0])
    return letters


def capture_one(board):
    board.put("1", *board.reach()[0])
    return board.move(*board.reach()[0]).state.form


SHORT = {"knight.transform_moves": 2}


@trial("crown", every=5)
def test_crown_makes_a_queen_now_and_every_few_moves(drawn):
    board = drawn("N", dials=SHORT)
    assert len(board.reach()) == 21
    assert forms_over(board, 11) == "qqkkkqqkkkq"


@trial("castle", every=4)
def test_castle_makes_a_rook_now_and_every_few_moves(drawn):
    board = drawn("N", dials=SHORT)
    assert set(board.reach()) == {at for far in range(1, 8) for at in ((far, 0), (0, far))}
    assert forms_over(board, 9) == "rrkkrrkkr"


@trial("fool", every=2)
def test_fool_makes_a_bishop_now_and_every_few_captures(drawn):
    board = drawn("N", dials=SHORT)
    assert board.reach() == [(far, far) for far in range(1, 8)]
    assert forms_over(board, 3) == "bbk"
    assert [capture_one(board), capture_one(board)] == ["knight", "bishop"]


@trial("frog", every=2)
def test_frog_leaps_to_any_square_within_two(drawn):
    board = drawn("N", dials=SHORT)
    assert set(board.reach()) == {(x, y) for x in range(3) for y in range(3)} - {(0, 0)}
    assert forms_over(board, 3) == "ffk"
    assert [capture_one(board), capture_one(board)] == ["knight", "frog"]


@trial("tractor", every=3, drives=1, lasts=2)
def test_tractor_takes_all_in_its_path_and_leaves_a_slimy_track(drawn):
    board = drawn("""
        . 1 . . . .
        N 9 2 . . 1
    """)
    board.move(4, 1)
    assert (board.row(1), board.state.score, board.state.form) == (". . . . N 1", 11, "knight")
    assert board.beats(4).column(1) == ". . . 1 . . . ."
    assert board.spots() == []
    assert capture_one(board) == "tractor"


@trial("unicorn", longer=3)
def test_unicorn_lengthens_a_transform(drawn):
    assert forms_over(drawn("N", "frog", dials=SHORT), 6) == "fffffk"
