"""Attributes, the priority bar and name bands."""

import math

import pytest

from tests.guild.scenes import corridor, ranked, started
from tickwright.core.errors import IllegalAction
from tickwright.games.guild import actions
from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import priorities, sheets
from tickwright.games.guild.view import party


def test_speed_and_health_are_four_parts_to_one_of_spirit():
    delve = corridor("")
    sheet = ranked(delve, delve.heroes[0], duellist=6, mender=3).sheet
    points = sheet.attributes
    assert sheet.speed == pytest.approx((4 * points["strength"] + points["spirit"]) / 5)
    assert sheet.health == round(
        delve.dials.party.health * (4 * points["constitution"] + points["spirit"]) / 5
    )


def test_the_factors_in_each_tooltip_multiply_to_the_number_shown():
    delve = started(3, setup={"depth": 9, "relics": list(CONTENT.relics)}).state.delve
    delve.boons, delve.curses = dict.fromkeys(CONTENT.hauntings, 2), {"single_boot": 99}
    delve.heroes[0].fed, delve.heroes[1].watered = 1, 99
    sheets.reset_modifiers(delve)
    named = set()
    for shown in party.Sheets().of(delve):
        for number in (*shown["attributes"].values(), shown["health"], shown["speed"], shown["damage"]):
            product = (number["base"] + number.get("bonus", 0)) * math.prod(
                factor for _, factor in number["factors"]
            )
            assert product == pytest.approx(number["value"], rel=0.01)
            named |= {name for name, _ in number["factors"]}
    assert {"Gear", "Hungry", "Waterlogged", "Lead Waistcoat", "Curse of Corporal Wick"} <= named


def test_ranks_follow_the_bar_and_it_is_read_only_at_a_level_up():
    delve = corridor("")
    hero = delve.heroes[0]
    actions.obey(delve, {"type": "bar", "hero": hero.id, "bar": {"duellist": 5, "mage": 10, "bard": 5}})
    assert hero.ranks == {"duellist": 1}
    for _ in range(19):
        foretold = priorities.next_class(delve, hero)
        assert priorities.train(delve, hero) == foretold
    assert hero.ranks == {"duellist": 5, "mage": 10, "bard": 5}


@pytest.mark.parametrize(
    ("bar", "complaint"),
    [
        ({"mage": 19}, "has 20 notches"),
        ({"mage": 21, "bard": -1}, "whole number"),
        ({"mage": 10.0, "bard": 10}, "whole number"),
        ({"mage": True, "bard": 19}, "whole number"),
        ({"magee": 20}, 'Did you mean "mage"'),
    ],
)
def test_a_bad_bar_is_refused_with_its_cause(bar, complaint):
    delve = corridor("")
    with pytest.raises(IllegalAction, match=complaint):
        actions.obey(delve, {"type": "bar", "hero": delve.heroes[0].id, "bar": bar})
    assert delve.heroes[0].bar == {"duellist": 20}


@pytest.mark.parametrize(
    ("name", "bar", "bands"),
    [
        ("Pippin", {"mage": 20}, [("mage", 6)]),
        ("Pippin", {"bard": 5, "mage": 12, "warden": 3}, [("mage", 4), ("bard", 1), ("warden", 1)]),
        ("Osric", {"bard": 1, "mage": 19}, [("mage", 5)]),
        ("Marigold", {"bard": 9, "mage": 7, "archer": 4}, [("bard", 4), ("mage", 3), ("archer", 1)]),
    ],
)
def test_letters_are_shared_by_largest_remainder_with_the_biggest_share_first(name, bar, bands):
    delve = corridor("")
    hero = delve.heroes[0]
    hero.name, hero.bar = name, bar
    assert priorities.name_bands(delve, hero) == bands


def test_a_tie_is_broken_by_a_shuffle_that_is_fixed_for_each_hero():
    delve, firsts = corridor("", classes=["mage"] * 8), []
    for hero in delve.heroes:
        hero.name, hero.bar = "Osric", {"mage": 10, "bard": 10}
        bands = priorities.name_bands(delve, hero)
        hero.bar, delve.key = {"bard": 10, "mage": 10}, delve.key + 1
        assert priorities.name_bands(delve, hero) == bands
        firsts.append(bands[0])
    assert set(firsts) == {("mage", 3), ("bard", 3)}


@pytest.mark.parametrize(("notches", "has_dot"), [((20,), False), ((7, 7, 6), True), ((8, 6, 6), False)])
def test_the_rainbow_dot_marks_classes_within_one_notch(notches, has_dot):
    hero = corridor("").heroes[0]
    hero.bar = dict(zip(CONTENT.classes, notches, strict=False))
    assert priorities.is_rainbow(hero) == has_dot
