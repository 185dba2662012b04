"""The coloured pawns. Each is set beside a plain one."""

import pytest

from tests.knight.boards import CARGO, Drawn, started, tuned
from tickwright.games.knight.dials.waves import COLOURS
from tickwright.games.knight.rules.grid import square_at


def shot_at(sign):
    board = Drawn(
        f"""
        . . 1 {sign}
        N . . .
    """,
        "dagger",
        dials=tuned("dagger", every=1, power=1),
    )
    return board.move(2, 0)


def test_an_armoured_pawn_is_not_hit():
    assert [shot_at(sign).row(0) for sign in ("3", "3a")] == [". . N 2", ". . N 3"]


def test_an_armoured_pawn_shrugs_off_a_hit_that_sweeps_over_it_and_not_a_strike():
    board = Drawn(
        """
        . . 1 3a
        N . . .
    """,
        "boomerang",
        dials=tuned("boomerang", every=1),
    )
    assert board.move(2, 0).told("shrug")
    assert board.move(0, 1).move(2, 2).strike(3, 0).row(0) == ". . . 2"


def test_a_skittish_pawn_speeds_up_when_hit():
    assert [shot_at(sign).beats(2).column(3) for sign in ("3", "3k")] == [
        ". . 2 . . . . .",
        ". . . . 2 . . .",
    ]


def test_a_fast_pawn_that_is_staggered_in_mid_stride_stops():
    board = Drawn("N", "stop_sign", top=7)
    board.put("1", 0, 0).is_fast = True
    assert board.beats().column(0) == ". 1 . . . . . N"


def test_an_ember_pawn_cannot_be_frozen():
    assert Drawn("N 1 1e", "snow", dials=tuned("snow", every=1)).beats().row(0) == "N 1 ."


@pytest.mark.parametrize("item", ["fire", "wall"])
@pytest.mark.parametrize(("sign", "below"), [("3", ". ."), ("3m", ". 3")])
def test_a_mole_burrows_under_fire_and_walls(item, sign, below):
    board = Drawn(f"N {sign}")
    board.state.lay(board.state.catalogue[item], square_at(1, 1), 5)
    assert board.beats().row(1) == below


def test_a_glutton_eats_an_ally_unharmed():
    board = Drawn("""
        N 2 2g
        . A A
    """)
    assert board.beats().row(1) == ". 1 2"


def test_a_thief_steals_a_coin_and_a_carrier_and_gives_the_item_back_when_captured():
    board = Drawn("""
        . . 1t .
        . . . c
        N . . .
    """)
    board.state.lay(board.state.catalogue["coin"], square_at(1, 1), 5)
    assert (board.beats().rows(), board.spots()) == ([". . . .", ". . 1 .", "N . . ."], [])
    assert board.move(2, 1).state.held == [CARGO]


def test_a_heavy_pawn_costs_two_lives():
    assert [Drawn(f"N {sign}", top=7).beats().state.lives for sign in ("1", "1h")] == [2, 1]


def test_a_stubborn_pawn_cannot_be_staggered():
    board = Drawn("""
        3 . 3s
        . . .
        . N .
    """)
    assert board.strike(0, 0).strike(2, 0).beats().rows()[:2] == ["2 . .", ". . 2"]


@pytest.mark.parametrize("colour", COLOURS)
def test_a_colour_joins_the_menu_at_its_chunk(colour):
    dials = {f"colours.{each}": 99 for each in COLOURS} | {f"colours.{colour}": 6, "colours.share": 1.0}
    dials |= {"colours.a_run": 8, "colours.duellist_every": 1}
    for chunk, expected in ((5, ""), (6, colour)):
        run = started(dials=dials, setup={"chunk": chunk})
        run.act("start")
        assert {each for kind, _, each in run.state.board.plan if kind == "pawn"} == {expected}
