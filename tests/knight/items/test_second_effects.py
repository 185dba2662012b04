"""What items do besides their main effect. Each of these dials is 0 on other drawn boards."""

from tests.knight.boards import tuned
from tests.knight.items.trials import trial
from tickwright.games.knight.rules.grid import square_at

PAIR = """
    . . {} .
    N . . .
"""


@trial("anchor", power=1)
def test_anchor_damages_the_pawn_that_it_holds(drawn):
    assert drawn("N . 9").beats().row(0) == "N . 8"


@trial("axe", edge=1)
def test_axe_cleaves_with_no_overkill(drawn):
    assert drawn(". 3 1 3\nN . . .").move(2, 0).row(0) == ". 2 N 2"


@trial("basket", rows=6)
def test_basket_takes_a_carrier_as_it_comes_down(drawn):
    board = drawn("N . c")
    assert (len(board.beats().state.held), board.beats().state.held) == (1, ["basket", "broom"])


@trial("battery", trickle=1, reach=2)
def test_battery_charges_on_any_capture_and_arcs(drawn):
    board = drawn(". . 1 . . . . .\nN . . . 9 . 9 9", dials=tuned("battery", one_in=1))
    assert board.move(2, 0).strike(4, 1).row(1) == ". . . . 7 . 8 9"


@trial("bell", reach=2)
def test_bell_rings_the_pawns_near_a_strike(drawn):
    assert drawn(". . 9 . 9 9\nN . . . . .").strike(2, 0).row(0) == ". . 8 . 8 9"


@trial("blood_drop", reach=2)
def test_blood_drop_reaches_past_the_eight_around(drawn):
    board = drawn(". . x . 1 . 3 3\nN . . . . . . .", top=1)
    assert board.move(2, 1).move(3, 3).move(4, 1).row(1) == ". . . . N . 2 3"


@trial("bowling", edge=1)
def test_bowling_rolls_with_no_overkill(drawn):
    assert drawn(". . 9\n. . 1\nN . .").move(2, 1).row(0) == ". . 8"


@trial("broom", gain=2)
def test_broom_sweeps_skulls_into_the_tray(drawn):
    assert drawn(". x . x\nN . . .").move(2, 0).state.tray == 4


@trial("chick", reach=2)
def test_a_chick_pecks_the_pawns_near_it(drawn):
    board = drawn("N . . A . 3 3", top=3)
    board.at(3, 3).special = "chick"
    assert board.beats().row(4) == ". . . . . 2 3"


@trial("clover", one_in=1)
def test_clover_strikes_lucky_on_the_beat(drawn):
    assert drawn("N . . 9").beats(6).at(3, 6).health == 3


@trial("coin", rests=5)
def test_no_coin_drops_for_a_while_after_one_has_paid(drawn):
    def drops_after(beats):
        board = drawn("N", top=7, dials=tuned("coin", one_in=1, pays=2))
        board.state.lay(board.state.catalogue["coin"], square_at(2, 6), 9)
        board.move(2, 6).beats(beats).put("1", 4, 5)
        return bool(board.move(4, 5).spots())

    assert (drops_after(6), drops_after(7)) == (False, True)


@trial("coin", gain=4)
def test_a_coin_adds_to_the_tray(drawn):
    board = drawn("N", top=7)
    board.state.lay(board.state.catalogue["coin"], square_at(2, 6), 9)
    assert board.move(2, 6).state.tray == 4


@trial("cold_face", power=1)
def test_cold_face_hits_the_nearest_pawn(drawn):
    board = drawn(". . 1 . . 9 9\nN . . . . . .")
    board.at(2, 0).frozen_beats = 1
    assert board.move(2, 0).row(0) == ". . N . . 8 9"


@trial("dog", power=1)
def test_dog_bites_the_pawn_that_it_scares(drawn):
    assert drawn("N 3", top=3, dials=tuned("dog", every=1, rows=1)).beats().row(3) == "N 2"


@trial("door", reach=1)
def test_door_reaches_the_squares_beside_the_mirrored_one(drawn):
    assert drawn(". . N . . . . .\n1 . . . . 3 3 .", top=2).move(0, 3).row(3) == "N . . . . 3 2 ."


@trial("eagle", reach=1)
def test_eagle_sweeps_the_columns_beside(drawn):
    board = drawn(". . 1 . 9 9 9\nN . . . 9 . .", dials=tuned("eagle", every=1))
    assert board.move(2, 0).rows() == [". . N . . . 9", ". . . . . . ."]


@trial("footprints", power=1)
def test_footprints_damage_a_pawn(drawn):
    assert drawn("3 . .\nN . .").move(2, 2).beats().row(1) == "2 . ."


@trial("ghost", power=1)
def test_ghost_hits_the_pawn_that_it_scares_and_the_lowest(drawn):
    board = drawn(". . 5 .\nN . . 9", top=2, dials=tuned("ghost", rows=2)).strike(2, 2)
    assert (board.row(0), board.row(3)) == (". . 3 .", "N . . 8")


@trial("gi", stays=3)
def test_with_gi_tanks_enter_staggered(drawn):
    board = drawn("N", top=7)
    assert [board.spawn(column, 0, health).staggered for column, health in ((3, 2), (4, 1))] == [3, 0]


@trial("headstone", buries=1)
def test_headstone_takes_a_wounded_tank_on_the_beat(drawn):
    board = drawn("N 9 9 9")
    board.at(1, 0).health = board.at(2, 0).health = 8
    assert board.beats().row(1) == ". . 8 9"


@trial("helmet", power=2)
def test_helmet_damages_a_pawn_that_it_blocks(drawn):
    assert drawn("5\nN").beats().rows() == ["3", "N"]


@trial("honey", stays=2, reach=2)
def test_a_honeyed_capture_sticks_to_those_near(drawn):
    board = drawn(". . 1 . 1 1\nN . . . . .")
    board.at(2, 0).special = "honey"
    assert [pawn.staggered for pawn in board.move(2, 0).state.foes()] == [2, 0]


@trial("horn", most=2)
def test_horn_counts_a_few_captures_each_beat(drawn):
    board = drawn(". . 1 1 1 1 1 1\nN . . . . . . .", "dagger", dials=tuned("dagger", every=1))
    assert board.move(2, 0).row(0) == ". . N . . . 1 1"


@trial("jack_o_lantern", stays=2)
def test_jack_o_lantern_staggers_those_that_it_scares(drawn):
    board = drawn(". . 2 1\nN . . .", top=1, dials={"knight.damage": 2})
    assert board.move(2, 1).at(3, 0).staggered == 2


@trial("joystick", power=2)
def test_joystick_hits_a_pawn_that_is_out_of_reach(drawn):
    assert drawn("N . . . 9").beats().row(1) == ". . . . 7"


@trial("loudspeaker", power=1)
def test_loudspeaker_damages_those_that_it_scares(drawn):
    assert drawn("N 3", top=3, dials=tuned("loudspeaker", every=1)).beats().row(3) == "N 2"


@trial("moai", reach=2)
def test_moai_reaches_past_the_eight_around_and_shows_whom(drawn):
    board = drawn("N . 3 3", dials=tuned("moai", power=1))
    assert board.run.view()["items"][0]["watching"] == board.at(2, 0).id
    assert board.beats().row(1) == ". . 2 3"


@trial("money_bag", reach=2)
def test_money_bag_bursts_from_a_carrier(drawn):
    board = drawn(". . c . 3 3\nN . . . . .", dials=tuned("money_bag", power=1))
    assert board.move(2, 0).row(0) == ". . N . 2 3"


@trial("paddle", rebounds=1)
def test_paddle_bats_the_knight_back_at_a_lone_tank(drawn):
    board = drawn(PAIR.format(9), dials=tuned("paddle", more=1)).strike(2, 0)
    assert (board.rows(), board.run.time, board.run.metrics["bounces"]) == ([". . 6 .", "N . . ."], 520, 0)


@trial("pick", reach=2)
def test_pick_reaches_past_the_eight_around(drawn):
    board = drawn(". . 1 . 3 3\nN . . . . .")
    board.at(2, 0).frozen_beats = 1
    assert board.move(2, 0).row(0) == ". . N . 2 3"


@trial("shaved_ice", rests=3)
def test_shaved_ice_rests_after_it_heals(drawn):
    def lives_after(beats):
        board = drawn("N", top=7, dials=tuned("shaved_ice", one_in=1, gain=1))
        board.state.lives = 1
        for square, wait in (((2, 6), beats), ((4, 5), 0)):
            board.put("1", *square).frozen_beats = 1
            board.move(*square).beats(wait)
        return board.state.lives

    assert (lives_after(2), lives_after(3)) == (2, 3)


@trial("stop_sign", stays=3)
def test_stop_sign_holds_a_pawn_for_longer(drawn):
    assert drawn("N", top=7).spawn(0, 0).staggered == 3


@trial("stopwatch", per=2)
def test_stopwatch_staggers_the_lowest_pawn_as_a_combo_grows(drawn):
    board = drawn(". . 1 . . .\nN . . . 1 .\n. . . . . 9")
    assert (board.move(2, 0).at(5, 2).staggered, board.move(4, 1).at(5, 2).staggered) == (0, 1)


@trial("turtle", gain=3)
def test_turtle_adds_a_carrier_to_the_tray(drawn):
    assert drawn(PAIR.format("c")).move(2, 0).state.tray == 4


@trial("wave", drowns=3)
def test_wave_damages_the_lowest_rows(drawn):
    board = drawn("N 3 .\n. . 3", top=4, dials=tuned("wave", every=1, rows=1))
    assert board.beats().rows() == ["N 3 .", ". . 2"]


@trial("web", reach=2)
def test_web_staggers_those_near_a_strike(drawn):
    board = drawn(". . 3 . 1 1\nN . . . . .", dials=tuned("web", longer=1)).strike(2, 0)
    assert [pawn.staggered for pawn in board.state.foes()] == [2, 2, 0]


@trial("zebra", more=1)
def test_zebra_adds_damage_while_the_stripes_last(drawn):
    board = drawn(". . 1 . .\nN . . . 9")
    board.at(2, 0).special = "zebra"
    assert (board.damage_to(4, 1), board.move(2, 0).damage_to(4, 1)) == (1, 2)
