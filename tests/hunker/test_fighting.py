"""The lunge, the shove, and each foe's one rule."""

import pytest

from tests.hunker.boards import do, drawn, of_type, shown, stores


def healths(run):
    return [foe.health for foe in run.state.winter.foes]


def test_a_step_toward_a_foe_is_a_lunge():
    run = drawn("@ . w")
    do(run, "east")
    assert healths(run) == [1]


def test_a_step_past_a_foe_is_not():
    run = drawn("@ . .\n. w .")
    do(run, "east")
    assert healths(run) == [2]


def test_ice_lengthens_a_lunge():
    run = drawn("@ ~ . w")
    do(run, "east")
    assert healths(run) == [1]


def test_a_kill_gives_its_spoils():
    run = drawn("@ . h", food=0, hide=0, bone=0)
    do(run, "east")
    assert (shown(run), stores(run, "food", "hide", "bone")) == (". @ .", (2, 1, 1))


def test_a_shove_throws_a_foe_and_cancels_its_blow():
    run = drawn(". @ w .")
    do(run, "wait", "east")
    assert (shown(run), stores(run, "health"), healths(run)) == (". @ . w", 10, [2])


@pytest.mark.parametrize(("before", "left"), [("@ w T", [1]), ("@ w b", [1, 2]), ("@ w ~ ~ T", [1])])
def test_a_shove_into_something_wounds(before, left):
    run = drawn(before)
    do(run, "east")
    assert healths(run) == left


def test_a_wolf_closes_marks_a_line_and_bites():
    run = drawn(". @ . w")
    do(run, "wait", "wait")
    assert (shown(run), stores(run, "health")) == ("x @ w .", 10)
    do(run, "wait")
    assert stores(run, "health") == 8


@pytest.mark.parametrize(("way", "health"), [("west", 8), ("south", 10)])
def test_a_wolf_is_dodged_sideways_and_not_backwards(way, health):
    run = drawn(". @ w")
    do(run, "wait", way)
    assert stores(run, "health") == health


def test_a_foe_that_has_not_noticed_you_stays():
    run = drawn("@ . . . . . w")
    do(run, "wait")
    assert shown(run) == "@ . . . . . w"


def test_a_boar_marks_its_lane_and_charges_down_it():
    run = drawn(". . @ . . b")
    do(run, "wait")
    assert shown(run) == "x x @ x x b"
    do(run, "south")
    assert shown(run) == "b . . . . ."


def test_a_boar_stops_at_what_it_hits():
    run = drawn(". @ . . b")
    do(run, "wait", "wait")
    assert (shown(run), stores(run, "health")) == (". @ b . .", 7)


def test_a_boar_gores_a_wolf_in_its_lane():
    run = drawn("b w @")
    assert of_type(do(run, "wait", "south"), "kill")[0]["kind"] == "wolf"


def test_a_thief_slings_at_where_you_stood():
    run = drawn("@ . . .\n. . . t")
    do(run, "wait", "east")
    assert (shown(run), stores(run, "health")) == (". @ . . / . . . t", 10)
    do(run, "wait", "wait")
    assert stores(run, "health") == 9


def test_a_bear_swipes_all_round_and_cannot_be_shoved():
    run = drawn(". . .\n@ B .\n. . .")
    do(run, "wait")
    assert shown(run) == "x x x / @ B x / x x x"
    do(run, "east")
    assert (shown(run), stores(run, "health")) == (". . . / @ B . / . . .", 6)


def test_a_bear_rests_after_each_step():
    run = drawn("@ . . . B", siege=9, dials={"siege.distraction": 4})
    do(run, "wait", "wait")
    assert shown(run) == "@ . . B ."


def test_a_hare_runs_and_can_be_run_down():
    run = drawn("T T T T T T T T\n@ . . h . . . .\nT T T T T T T T")
    do(run, "wait")
    assert shown(run).split(" / ")[1] == "@ . . . h . . ."
    assert of_type(do(run, *["east"] * 5), "kill")


def test_a_pack_spreads_out():
    run = drawn(". . . .\n@ w w .\n. . . .")
    do(run, "wait")
    assert shown(run) == ". . w . / @ w . . / . . . ."


def test_a_blizzard_hides_a_far_foe_until_it_gives_itself_away():
    run = drawn("@ . . . b", dials={"weather.clear.sight": 2})
    assert run.view()["outside"]["foes"] == []
    do(run, "wait")
    assert [foe["kind"] for foe in run.view()["outside"]["foes"]] == ["boar"]


def test_a_long_spear_does_not_find_a_hidden_foe():
    run = drawn("@ . . . w", things=[{"reach": 2}], dials={"weather.clear.sight": 2})
    assert run.view()["outside"]["steps"]["east"]["kind"] == "move"
