"""Each effect of an invented thing really works, and wears."""

import sys

import pytest

from tests.hunker.boards import SURE, at, attempt, cabin, do, drawn, night, of_type, shown, stores
from tickwright.games.hunker.content.effects import EFFECTS
from tickwright.games.hunker.rules import hours
from tickwright.games.hunker.rules.grid import DOOR, steps


def healths(run):
    return [foe.health for foe in run.state.winter.foes]


def uses(run):
    return [thing.uses for thing in run.state.winter.things]


def test_every_effect_has_a_test_here():
    tested = {name.split("_")[1] for name in vars(sys.modules[__name__]) if name.startswith("test_")}
    assert set(EFFECTS) <= tested


def test_a_spear_made_inside_is_a_spear_outside():
    run = drawn("# D #\n. . .\n. . .\n. w .", dials=SURE, bone=2, wood=2)
    attempt(run, "forge", {"bone": 1, "wood": 1}, makes={"damage": 1, "reach": 1}, name="Femur pike")
    events = do(run, "out")
    assert of_type(events, "lunge")[0]["text"] == "You lunge at the wolf with Femur pike."
    assert (healths(run), uses(run)) == ([], [5])


def test_damage_adds_to_a_lunge_and_only_the_better_weapon_counts():
    run = drawn("@ . B", things=[{"damage": 1}, {"damage": 2}])
    do(run, "east")
    assert (healths(run), uses(run)) == ([3], [6, 5])


@pytest.mark.parametrize(("yard", "left"), [("@ . . . w", 1), ("@ . . . . w", 2), ("@ . T w", 2)])
def test_reach_hits_further_but_not_through_a_tree(yard, left):
    run = drawn(yard, things=[{"reach": 2}])
    do(run, "east")
    assert healths(run) == [left]


@pytest.mark.parametrize(
    ("before", "after"), [("@ w . . . .", "@ . . . w ."), ("@ . w . . .", ". @ . . w .")]
)
def test_push_throws_further_and_makes_a_lunge_throw(before, after):
    run = drawn(before, things=[{"push": 2}])
    do(run, "east")
    assert shown(run) == after


def test_light_lengthens_the_day_and_the_sight():
    bare, lit = (drawn("@", things=things).state.winter for things in ([], [{"light": 2}]))
    assert hours.hours_left(lit) == hours.hours_left(bare) + 2
    bare.turn = lit.turn = 999
    assert hours.sight(lit) == hours.sight(bare) + 2


def test_insulation_saves_warmth_by_day_and_fuel_by_night():
    outside, inside = drawn("@", things=[{"insulation": 2}]), cabin(things=[{"insulation": 2}], fire=5)
    do(outside, *["wait"] * 16)
    night(inside)
    assert (stores(outside, "warmth"), stores(inside, "fire"), uses(inside)) == (9, 4, [5])


def test_insulation_never_takes_all_the_cold():
    assert cabin(things=[{"insulation": 3}]).view()["cold"] == 1


def test_nutrition_is_eaten_after_what_would_rot():
    run = cabin(things=[{"nutrition": 2}], food=1, fire=9)
    night(run)
    assert (stores(run, "food", "health"), uses(run)) == ((0, 10), [3])


def test_a_dish_gets_no_effect_that_would_wear_its_portions_away():
    run = cabin(SURE, food=9, wood=9)
    attempt(run, "storage", {"food": 1, "wood": 1}, makes={"nutrition": 2, "keeping": 1})
    assert run.state.winter.things[0].design.effects == {"nutrition": 2}


@pytest.mark.parametrize(("things", "left"), [([], 7), ([{"keeping": 1}], 8), ([{"keeping": 2}], 10)])
def test_keeping_saves_food_from_rot(things, left):
    run = cabin(things=things, food=12, fire=9)
    run.state.winter.plan.rot = 2
    night(run)
    assert stores(run, "food") == left


def test_keeping_saves_food_from_a_thief():
    run = drawn("# D #\n. t .", siege=9, things=[{"keeping": 1}], food=6, door=0)
    do(run, "wait", "wait")
    assert stores(run, "food") == 5


def test_trap_wounds_and_holds_what_steps_in():
    run = drawn("@ . 1 b", things=[{"trap": 2}])
    do(run, "wait", "wait", "wait", "wait")
    assert (shown(run), healths(run), uses(run), stores(run, "health")) == ("@ . b .", [1], [4], 10)


def test_a_foe_can_be_shoved_into_a_trap():
    run = drawn("@ w 1", things=[{"trap": 1, "damage": 1}])
    do(run, "east")
    assert shown(run) == "@ . 1"


@pytest.mark.parametrize(
    ("yard", "percents"),
    [("1 . 2", [40, 0, 0]), ("1 3 . . . . 2", [80, 40, 0]), ("1 . . 3", [40, 0, 0])],
)
def test_bait_helps_a_trap_overnight_and_a_second_trap_nearby_catches_nothing(yard, percents):
    run = drawn(yard, things=[{"trap": 2}, {"trap": 2}, {"lure": 2}])
    assert [thing["catch_percent"] for thing in run.view()["things"]] == percents


def test_a_trap_catches_as_often_as_it_says():
    runs = [drawn("1", things=[{"trap": 2}], dice=seed, food=2, fire=9) for seed in range(100)]
    caught = [run for run in runs if of_type(night(run), "catch")]
    assert 28 <= len(caught) <= 52
    assert (stores(caught[0], "food"), uses(caught[0])) == (2, [4])


def test_barrier_is_walked_round_while_there_is_a_way():
    run = drawn("@ 1 w\n. . T", things=[{"barrier": 1}])
    do(run, "wait")
    assert (shown(run), uses(run)) == ("@ 1 . / . . T", [9])


def test_a_barrier_is_battered_when_there_is_none_and_its_spikes_strike_back():
    run = drawn(". T . .\nT @ 1 w\n. T . .", things=[{"barrier": 1, "damage": 1}])
    do(run, "wait", "wait")
    assert (healths(run), uses(run), stores(run, "health")) == ([1], [8], 10)


def test_lure_draws_a_raider_off_and_is_eaten():
    run = drawn("# D # . w . . 1", siege=9, things=[{"lure": 1}])
    do(run, *["wait"] * 5)
    assert (shown(run), uses(run), stores(run, "walls")) == ("# D # . . . . w", [4], 8)


def test_a_pack_eats_a_lure_faster_than_one_wolf():
    run = drawn("# D # . w 1 w", siege=9, things=[{"lure": 1}])
    do(run, *["wait"] * 4)
    assert uses(run) == []


def test_ward_turns_foes_back_until_it_is_spent():
    run = drawn("# D # 1 . . w", siege=30, things=[{"ward": 1}])
    events = do(run, *["wait"] * 12)
    assert (shown(run), len(of_type(events, "ward")), uses(run)) == ("# D # . . . w", 6, [])
    assert of_type(do(run, *["wait"] * 5), "batter")


def test_yield_adds_to_each_gathering():
    run = drawn("@ T", things=[{"yield": 2}], wood=0)
    do(run, "east")
    assert (stores(run, "wood"), uses(run)) == (5, [5])


def test_durability_adds_uses():
    assert uses(cabin(things=[{"damage": 1}, {"damage": 1, "durability": 2}])) == [6, 16]


def test_a_worn_out_thing_is_gone():
    run = drawn("@ T", things=[{"yield": 1}], wood=0, dials={"gear.uses": 1})
    assert len(of_type(do(run, "east", "east"), "broken")) == 1
    assert (stores(run, "wood"), uses(run)) == (7, [])


def test_a_thing_on_the_ground_gives_nothing_from_the_pack():
    run = drawn("@ . B\n. . .", things=[{"trap": 1, "damage": 2}])
    do(run, f"place 1 {at(run, 0, 1)}")
    assert run.view()["outside"]["damage"] == 1


@pytest.mark.parametrize(("yard", "targets"), [("@ . . B", 1), ("@ . . . B", 0), ("@ .\n. B", 1)])
def test_throwing_hits_from_afar_with_its_own_damage_alone(yard, targets):
    run = drawn(yard, things=[{"throwing": 1, "damage": 1}, {"damage": 3}])
    throws = [action for action in run.actions() if str(action).startswith("throw")]
    assert len(throws) == len(run.view()["outside"]["targets"]) == targets
    do(run, *throws)
    assert (healths(run), uses(run)) == ([6 - 2 * targets], [6 - targets, 6])


@pytest.mark.parametrize(("level", "taken"), [(1, 3), (3, 1), (9, 1)])
def test_armour_lessens_a_blow_by_what_the_mark_shows_but_never_stops_it(level, taken):
    run = drawn("@ B", things=[{"armour": level}])
    do(run, "wait")
    assert run.view()["outside"]["foes"][0]["damage"] == taken
    do(run, "wait")
    assert (stores(run, "health"), uses(run)) == (10 - taken, [5])


@pytest.mark.parametrize(("things", "after", "turns"), [([], ". * ~ @", 3), ([{"footing": 1}], ". * @ .", 2)])
def test_footing_crosses_deep_snow_at_full_speed_and_does_not_slide(things, after, turns):
    run = drawn("@ * ~ .", things=things)
    do(run, "east", "east")
    assert (shown(run), run.time) == (after, turns)


def test_carrying_brings_a_whole_tree_home_in_the_time_of_one_gathering():
    run = drawn("@ T", things=[{"carrying": 1}], wood=0)
    do(run, "east")
    assert (shown(run), stores(run, "wood"), run.time, uses(run)) == ("@ .", 6, 3, [5])


@pytest.mark.parametrize(("things", "after"), [([], "@ . . w ."), ([{"stealth": 1}], "@ . . . w")])
def test_stealth_goes_unnoticed_where_a_wolf_would_come(things, after):
    run = drawn("@ . . . w", things=things)
    do(run, "wait")
    assert shown(run) == after


def test_alarm_gives_turns_before_the_raiders_move():
    run = drawn("# D #\n1 . .", things=[{"alarm": 2}])
    winter = run.state.winter
    winter.plan.raiders = ["wolf"]
    do(run, "sleep")
    came_to = winter.foes[0].tile
    do(run, *["wait"] * 4)
    assert (winter.foes[0].tile, uses(run)) == (came_to, [4])
    do(run, "wait")
    assert winter.foes[0].tile != came_to


def test_noise_dazes_from_indoors_and_works_once_on_each_foe():
    run = drawn("# D # w", siege=9, things=[{"noise": 2}])
    do(run, "wait", "sound", "wait", "wait", "wait")
    assert (stores(run, "walls"), uses(run), "sound" in run.actions()) == (8, [5], False)
    do(run, "wait", "wait")
    assert stores(run, "walls") == 7


def test_flame_burns_a_foe_and_drives_it_off():
    run = drawn("@ . B", things=[{"flame": 2}])
    do(run, "east", "wait")
    winter = run.state.winter
    assert (steps(winter.tile, winter.foes[0].tile), healths(run), uses(run)) == (3, [3], [5])


def test_poison_kills_slowly_and_spoils_the_meat():
    run = drawn("@ . b", things=[{"poison": 1}], food=0, hide=0)
    do(run, "east", "wait")
    assert (healths(run), stores(run, "food", "hide")) == ([], (0, 1))


def test_a_poisoned_bait_kills_what_comes_to_it():
    run = drawn("# D # . w . 1", siege=9, things=[{"lure": 1, "poison": 1}], fire=9)
    assert of_type(do(run, *["wait"] * 5), "kill")


def test_smoke_stops_every_attack_within_it_until_it_is_spent():
    run = drawn("# D #\n1 . .\n. w w", siege=30, things=[{"smoke": 2}])
    do(run, *["wait"] * 7)
    assert (stores(run, "walls"), uses(run)) == (8, [])
    assert of_type(do(run, "wait", "wait"), "batter")


def test_fishing_opens_the_hole_in_the_pond_once_a_day():
    assert "step east" not in drawn("@ O").actions()
    run = drawn("@ O", things=[{"fishing": 2}], food=0, fire=9)
    do(run, "east")
    assert (stores(run, "food"), uses(run), "step east" in run.actions()) == (3, [5], False)
    run.state.winter.tile = DOOR
    night(run)
    assert [site["why_not"] for site in run.view()["outside"]["sites"]] == [""]


def test_healing_is_kept_for_a_real_wound_and_then_used_up():
    run = drawn("@ w", things=[{"healing": 1}], health=8)
    do(run, "wait", "wait")
    assert (stores(run, "health"), uses(run)) == (6, [2])
    do(run, "wait", "wait")
    assert (stores(run, "health"), uses(run)) == (6, [])


@pytest.mark.parametrize(("fire", "health"), [(9, 6), (0, 2)])
def test_comfort_heals_more_on_a_warm_night_only(fire, health):
    run = drawn("# D #", things=[{"comfort": 2}], health=3, fire=fire)
    night(run)
    assert stores(run, "health") == health


@pytest.mark.parametrize(("yard", "left", "worn"), [("@ . . B", 3, [6, 5]), ("@ . . . . B", 5, [5, 6])])
def test_throwing_takes_the_hardest_hitter_that_reaches(yard, left, worn):
    run = drawn(yard, things=[{"throwing": 3}, {"throwing": 1, "damage": 2}])
    do(run, f"throw {at(run, len(yard.split()) - 1, 0)}")
    assert (healths(run), uses(run)) == ([left], worn)


def test_nutrition_makes_a_hot_supper_that_saves_fuel():
    run = drawn("# D #", things=[{"nutrition": 2}], dials={"gear.supper_fuel": 1}, fire=9, food=5)
    assert run.view()["tonight"]["fuel"] == 2
    night(run)
    assert (stores(run, "fire", "food"), uses(run)) == ((7, 4), [3])


def test_comfort_lets_the_fire_burn_lower():
    bare, bedded = (drawn("# D #", things=things, fire=9) for things in ([], [{"comfort": 2}]))
    assert [run.view()["tonight"]["fuel"] for run in (bare, bedded)] == [3, 1]
    night(bedded)
    assert stores(bedded, "fire") == 8


def test_nutrition_is_eaten_for_warmth_once_there_is_none_left():
    run = drawn("@", things=[{"nutrition": 1}], warmth=0)
    do(run, *["wait"] * 22)
    assert (stores(run, "health"), uses(run)) == (10, [])


def test_ward_shortens_a_siege_with_each_raider_that_it_turns_back():
    run = drawn("# D #\n1 . .\n. . w", siege=30, things=[{"ward": 1}])
    turned = len(of_type(do(run, "wait", "wait", "wait"), "ward"))
    assert run.state.winter.siege_turns == 30 - 3 - turned < 27


def test_heat_stands_between_the_cold_and_your_health():
    bare, warmed = (drawn("@", things=things, warmth=0) for things in ([], [{"heat": 2}]))
    for run in (bare, warmed):
        do(run, *["wait"] * 22)
    assert (stores(bare, "health"), stores(warmed, "health"), uses(warmed)) == (6, 10, [4])


def test_a_thing_that_another_outdoes_says_so():
    run = cabin(things=[{"insulation": 1, "footing": 1}, {"insulation": 2}])
    assert [thing["outdone"] for thing in run.view()["things"]] == [["insulation"], []]


def test_the_card_of_a_placed_thing_says_which_effects_need_it_in_the_pack():
    (thing,) = cabin(things=[{"ward": 1, "light": 1}]).view()["things"]
    assert [effect["text"].split(":")[0] for effect in thing["effects"]] == ["Placed", "In your pack"]
