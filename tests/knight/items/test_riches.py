from tests.knight.boards import CARGO, Drawn
from tests.knight.items.trials import trial
from tickwright.games.knight.rules.grid import square_at

ONE_PAWN = """
    . . 1 .
    N . . .
"""


def capture_another(board):
    column, row = next(to for to in board.reach() if board.at(*to) is None and to not in board.spots())
    board.put("1", column, row)
    return board.move(column, row).told("capture")[-1]


@trial("coin", one_in=1, lasts=3, power=3, pays=2)
def test_coin_multiplies_the_score_for_a_time_if_it_is_taken_in_time(drawn):
    board = drawn(ONE_PAWN).move(2, 0)
    assert len(board.spots()) == 1
    board.move(*board.spots()[0])
    assert [capture_another(board.beats())["points"] for _ in range(2)] == [3, 1]
    board = drawn(ONE_PAWN).move(2, 0)
    assert [len(board.beats().spots()) for _ in range(3)] == [1, 1, 0]


@trial("money_bag", power=2)
def test_money_bag_bursts_a_coin_that_is_taken_or_expires(drawn):
    for finish in (lambda board: board.move(2, 2), Drawn.beats):
        board = drawn("N . . 5", "coin", top=1)
        board.state.lay(board.state.catalogue["coin"], square_at(2, 2), 1)
        finish(board)
        assert [pawn.health for pawn in board.state.foes()] == [3]


@trial("gem", one_in=1, lasts=2)
def test_gem_sends_a_carrier_if_it_is_taken_in_time(drawn):
    board = drawn(ONE_PAWN).move(2, 0)
    assert (len(board.spots()), board.told("drop")) == (1, [])
    assert len(board.move(*board.spots()[0]).told("drop")) == 1
    assert drawn(ONE_PAWN).move(2, 0).beats(2).spots() == []


@trial("coffee", power=2)
def test_coffee_counts_a_combo_twice(drawn):
    board = drawn(ONE_PAWN).move(2, 0)
    capture_another(board)
    assert board.state.tray == 3
    capture_another(board.wait(2501))
    assert board.state.tray == 4


@trial("turtle")
def test_turtle_slows_carriers(drawn):
    board = drawn("N c 1").beats(4)
    assert (board.row(2), board.row(4)) == (". c .", ". . 1")


@trial("basket")
def test_basket_catches_an_item_that_leaves(drawn):
    assert drawn("N c", top=7).beats().state.held == ["basket", CARGO]
