"""The tray, carriers and the rescue."""

from itertools import accumulate

import pytest

from tests.knight.boards import CARGO, Drawn, of_type
from tickwright.games.knight.content.items import ITEMS
from tickwright.games.knight.rules import drops
from tickwright.games.knight.rules.grid import square_at

TRAY = {"tray.first": 2, "tray.single_steps": 2, "tray.step": 2, "tray.showy_drops": 2}


def capture(board, count):
    """Back and forth, far from the top. The captures after which a carrier entered."""
    entered = []
    for number in range(1, count + 1):
        to, before = (1, 5) if board.knight == (0, 7) else (0, 7), len(board.told("drop"))
        board.put("1", *to)
        entered += [number] * (len(board.move(*to).told("drop")) - before)
    return entered


def all_drops(seed, dials=None, setup=None):
    board = Drawn("N", top=7, seed=seed, dials=TRAY | (dials or {}), setup=setup).state
    for _ in range(len(ITEMS) + 1):
        drops.send_carrier(board)
        for carrier in board.foes():
            board.remove(carrier)
    return [event["item"] for event in of_type(board.events, "drop")]


def test_the_tray_holds_two_then_three_four_six_and_eight():
    assert capture(Drawn("N", top=7, dials=TRAY), 33) == list(accumulate([2, 3, 4, 6, 8, 10]))


def test_capturing_a_carrier_takes_its_item():
    board = Drawn("""
        . . c
        N . .
    """)
    assert [event["item"] for event in board.move(2, 0).told("take")] == board.state.held == [CARGO]


def test_a_carriers_escape_costs_the_item_and_no_life():
    board = Drawn("N c", top=7).beats()
    assert (board.row(7), board.state.held, board.state.lives) == ("N .", [], 3)


def test_a_carrier_waits_for_room_in_the_top_row():
    board = Drawn("N", top=7, dials=TRAY)
    for column in range(8):
        board.put("x", column, 0)
    assert capture(board, 2) == []
    assert len(board.beats().told("drop")) == 1


def test_each_item_drops_once():
    weights = {f"item.{name}.weight": 1 for name in ITEMS}
    assert sorted(all_drops(0, weights)) == list(ITEMS)


def test_an_item_that_is_held_banned_or_weightless_never_drops():
    dropped = all_drops(0, {"item.bow.weight": 0}, {"items": ["axe"], "banned": ["cat"]})
    assert dropped
    assert not {"axe", "bow", "cat"} & set(dropped)


def test_the_first_drops_are_showy_and_later_ones_need_not_be():
    shows = [[ITEMS[name].is_showy for name in all_drops(seed)[:3]] for seed in range(12)]
    assert all(first and second for first, second, _ in shows)
    assert not all(third for _, _, third in shows)


def test_banning_an_item_moves_no_other():
    usual = all_drops(3, {})
    assert all_drops(3, {}, {"banned": [usual[9]]}) == usual[:9] + usual[10:]


def test_weights_set_the_odds_of_a_drop():
    dials = {f"item.{name}.weight": 0 for name in ITEMS} | {"item.bow.weight": 4, "item.cat.weight": 1}
    board = Drawn("N", top=7, dials=dials | {"tray.showy_drops": 0}).state
    for seed in range(1000):
        board.seed = seed
        board.dropped.clear()
        drops.send_carrier(board)
        board.remove(board.foes()[0])
    assert [event["item"] for event in board.events].count("bow") == pytest.approx(800, abs=40)


RESCUE = {"rescue.enabled": True, "rescue.after": 5, "rescue.one_in": 1}


def test_a_long_stretch_at_one_life_brings_a_life():
    board = Drawn("N", top=7, dials=RESCUE)
    board.state.lives = 1
    assert board.beats(4).told("drop") == []
    [carrier] = board.beats().state.foes()
    board.state.shift(carrier, square_at(1, 5))
    assert (board.move(1, 5).state.lives, board.state.held) == (2, [])


@pytest.mark.parametrize(
    ("lives", "dials"), [(2, {}), (1, {"rescue.enabled": False}), (1, {"knight.lives": 1})]
)
def test_no_rescue_comes_otherwise(lives, dials):
    board = Drawn("N", top=7, dials=RESCUE | dials)
    board.state.lives = lives
    assert board.beats(20).told("drop") == []


def test_an_item_waits_for_one_that_makes_what_it_uses():
    weights = {"item.money_bag.weight": 99, "item.coin.weight": 1, "tray.showy_drops": 0}
    board = Drawn("N", top=7, dials={f"item.{name}.weight": 0 for name in ITEMS} | weights).state
    drops.send_carrier(board)
    drops.send_carrier(board)
    assert board.dropped == ["coin", "money_bag"]
