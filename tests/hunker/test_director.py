"""The threat budget binds any Director, from above and from below."""

import pytest

from tests.hunker.boards import GAME, cabin, lines, night, stores
from tickwright.games.hunker.rules import director

RICH = {"director.threat": 10.0, "director.muster_percent": 60, "siege.first_day": 2}


def planned(run, **forecast):
    """Tomorrow's plan, with no night in between."""
    director.answer(run.state.winter, forecast)
    winter = run.state.winter
    winter.last_siege = winter.day if winter.plan.raiders else winter.last_siege
    return winter.plan


def test_what_the_budget_cannot_pay_for_does_not_happen_and_its_omen_is_dropped():
    plan = planned(cabin(RICH), weather="blizzard", event="boar", omen="A boar in the storm.")
    assert (plan.weather, plan.event, plan.omen) == ("blizzard", "none", "")


def test_a_plan_that_is_allowed_keeps_its_omen():
    assert planned(cabin(RICH), weather="frost", omen="Glass.").omen == "Glass."


@pytest.mark.parametrize(
    ("most", "promised", "grown"), [(1, "bushes", {"bush"}), (2, "bushes and reeds", {"bush", "reeds"})]
)
def test_the_director_is_promised_only_what_can_regrow(most, promised, grown):
    run = cabin({"director.most_regrowth": most})
    winter = run.state.winter
    assert f"new {promised}," in GAME.task(director.question(winter), winter.dials).instructions
    winter.sites.clear()
    planned(run, regrowth=9)
    assert {site.kind for site in winter.sites.values()} == grown


def test_raiders_are_cut_to_the_budget():
    plan = planned(cabin(RICH, day=2), raiders=lines({"bear": 99, "hare": 1, "dragon": 1}))
    assert plan.raiders == ["bear"]


def test_no_siege_comes_early_or_too_near_another():
    run = cabin(RICH)
    besieged = [bool(planned(run, raiders=lines({"wolf": 1})).raiders) for _ in range(8)]
    assert besieged == [False, True, False, False, True, False, False, False]


def test_a_director_that_sends_nothing_is_overruled():
    run = cabin({"director.threat": 3.0, "director.most_banked": 0})
    bands = {day: plan.raiders for day in range(2, 11) if (plan := planned(run)).raiders}
    assert bands == {4: ["wolf"] * 3, 7: ["wolf"] * 3, 10: ["bear"]}


def test_a_token_siege_is_made_up_to_the_muster():
    assert planned(cabin(RICH, day=2), raiders=lines({"thief": 1})).raiders == ["thief", "wolf"]


def test_a_full_band_of_weaklings_is_given_boars_and_bears():
    plan = planned(cabin(RICH | {"director.threat": 34.0}, day=9), raiders=lines({"wolf": 6}))
    assert sorted(plan.raiders) == ["bear"] * 2 + ["boar"] * 4


def test_the_muster_cannot_be_frittered_away():
    run = cabin(RICH, food=9, planted=1)
    plan = planned(run, event="gale", rot=9, blight=9)
    assert (plan.event, plan.rot, plan.blight, run.state.winter.threat) == ("gale", 2, 0, 6)


def test_what_is_not_there_cannot_be_harmed():
    plan = planned(cabin(RICH, food=2), rot=2, blight=2)
    assert (plan.rot, plan.blight) == (0, 0)


def test_gifts_appear_on_the_map_and_are_paid_for_in_raiders():
    run = cabin()
    winter, sites = run.state.winter, len(run.state.winter.sites)
    planned(run, event="carcass", regrowth=1)
    assert (len(winter.sites), winter.muster) == (sites + 2, 3)


def test_an_event_puts_its_foe_on_the_map_at_dawn_away_from_the_door():
    run = cabin(RICH, food=9, fire=9)
    night(run, event="wolf")
    run.act("out")
    assert ([foe.kind for foe in run.state.winter.foes], stores(run, "health")) == (["wolf"], 10)


@pytest.mark.parametrize(("facts", "kind"), [({"larder": 20}, "thief"), ({"smoke": 9}, "wolf")])
def test_the_built_in_director_answers_smoke_and_a_full_larder(facts, kind):
    def times_sent(changes):
        forecasts = []
        for seed in range(60):
            run = cabin(RICH, seed, day=4, food=0)
            question = director.question(run.state.winter) | changes
            forecasts.append(GAME.propose(question, run.rules.dials))
        return sum((each["event"] == kind) + (each["raiders"][0]["name"] == kind) for each in forecasts)

    assert times_sent(facts) > times_sent({})


def test_winters_differ_in_how_fast_they_harden_and_the_first_omen_says_so():
    colds = {}
    for seed in range(30):
        run = cabin({"season.spread": 0.6, "season.deepening": 1.0}, seed, day=10)
        colds.setdefault(run.view()["today"]["omen"], []).append(run.view()["cold"])
        assert cabin({"season.spread": 0.6}, seed).view()["cold"] == 3
    mild, hard, bitter = (colds[omen] for omen in director.PORTENTS)
    assert 6 <= min(mild) < max(mild) <= min(hard) < max(hard) <= min(bitter) < max(bitter) <= 17


def test_the_quarter_is_a_die_that_the_director_is_told_and_cannot_choose():
    run, quarters = cabin(RICH), set()
    for _ in range(8):
        told = director.question(run.state.winter)["raiders_come_from"]
        assert planned(run, quarter="north").quarter == told
        quarters.add(told)
    assert len(quarters) > 2


def test_the_last_night_brings_a_bear_whatever_the_director_asks_for():
    run = cabin(RICH | {"season.days": 6}, day=5)
    run.state.winter.threat = run.state.winter.muster = 10.0
    assert planned(run, raiders=lines({"wolf": 99})).raiders.count("bear") == 1
