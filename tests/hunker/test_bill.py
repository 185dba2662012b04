"""What Tonight says is true, and the first siege can be sat out."""

import random

import pytest

from tests.hunker.boards import drawn, of_type, started
from tickwright.core.bots.playing import play
from tickwright.games.hunker.rules import gear
from tickwright.games.hunker.rules.night import fuel_needed
from tickwright.kit.llm import Design

WINTERS = 1000
WORN = ({"insulation": 2}, {"insulation": 1, "armour": 1}, {"nutrition": 1}, {"keeping": 1})


def at_dusk(seed):
    """A day of any winter, with the least fuel and food that Tonight calls covered."""
    luck = random.Random(seed)
    run = started(seed, setup={"day": luck.randint(2, 11), "stores": {"fire": 14, "food": 20}})
    winter = run.state.winter
    winter.threat = winter.muster = luck.uniform(0, 30)
    run.act("sleep")
    winter.stores |= {"walls": luck.randint(0, 12), "door": luck.randint(0, 4), "health": 10}
    for effects in luck.sample(WORN, luck.randint(0, 2)):
        gear.make(winter, Design("Thing", "", effects, {}), is_flawed=False).uses = luck.randint(1, 3)
    winter.stores |= {"fire": 0, "food": 0}
    tonight = run.view()["tonight"]
    winter.stores |= {"fire": tonight["fuel_short"], "food": tonight["food_short"] + luck.choice([0, 0, 6])}
    return run, luck


def through_the_night(run, choose=lambda run: "wait"):
    events = run.act("sleep")
    while run.state.winter.siege_turns and not run.over:
        events += run.act(choose(run))
    return events


@pytest.mark.slow
def test_a_covered_bill_never_fails_whatever_the_player_does_in_a_siege():
    sieges = breaches = 0
    for seed in range(WINTERS):
        run, luck = at_dusk(seed)
        tonight = run.view()["tonight"]
        assert (tonight["fuel_short"], tonight["food_short"], tonight["harm"]) == (0, 0, 0)
        assert tonight["fuel"] <= run.rules.dials.ledger["fire"].most
        roams = (lambda run: luck.choice(run.actions()),) * (seed % 2)  # noqa: B023
        events = through_the_night(run, *roams)
        lacks = [event["text"] for event in of_type(events, "hurt") if "short" in event["text"]]
        assert not lacks, seed
        sieges += bool(tonight["raiders"])
        breaches += bool(tonight["raiders"]) and not run.state.winter.stores["walls"]
    assert min(sieges, 2 * breaches) > WINTERS // 4


@pytest.mark.slow
def test_sitting_a_siege_out_does_just_what_was_foretold():
    fatal = []
    for seed in range(200):
        run, _ = at_dusk(seed)
        if (foretold := run.view()["tonight"]["sitting_out"]) is None:
            continue
        events = through_the_night(run)
        harm = sum(event["amount"] for event in of_type(events, "hurt"))
        assert (harm, run.over and not run.metrics["thaw"]) == (foretold["harm"], foretold["is_fatal"])
        fatal.append(foretold["is_fatal"])
    assert set(fatal) == {True, False}


def test_the_rot_on_the_bill_is_the_rot_of_the_night():
    run = drawn("# D #", food=12, fire=9)
    run.state.winter.plan.rot = 1
    foretold = run.view()["tonight"]["rot"]
    assert [event["amount"] for event in of_type(run.act("sleep"), "rot")] == [foretold] != [0]


def test_the_hearth_can_hold_the_worst_night_of_the_bitterest_winter():
    winter = started(setup={"day": 12}).state.winter
    winter.severity = 1 + winter.dials.season.spread
    winter.plan.weather, winter.plan.event, winter.plan.raiders = "blizzard", "gale", ["wolf"]
    assert fuel_needed(winter) <= winter.dials.ledger["fire"].most


def test_no_band_outdoes_the_last_by_more_than_the_dial():
    for seed in range(10):
        run = started(seed, {"ledger.health.most": 999, "ledger.health.start": 999}, bot="idle")
        winter = play(run).state.winter
        bands = [deed["raiders"] for deed in winter.deeds if deed["kind"] == "siege"]
        threats = [sum(winter.raider(kind).threat for kind in band) for band in bands]
        assert len(threats) >= 3
        assert all(threat <= most for threat, most in zip(threats, (6, 18, 54), strict=False))
