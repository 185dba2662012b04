"""Attributes, the priority bar, name bands and gear."""

import math

import pytest

from tests.guild.scenes import corridor, ranked, started
from tickwright.core.errors import IllegalAction
from tickwright.games.guild import actions
from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import equipment, priorities, sheets
from tickwright.games.guild.rules.people import Item
from tickwright.games.guild.view import party

GEAR = CONTENT.gear


def piece(delve, name, **more):
    adjective, metal, gem, family = name.split()
    return Item(
        delve.new_id(), GEAR.adjectives.index(adjective), GEAR.metals.index(metal), gem, family, **more
    )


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
            product = number["base"] * math.prod(factor for _, factor in number["factors"])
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


def test_an_items_name_is_its_stat_line():
    delve = corridor("")
    names = ("Dented Steel Ruby Sword", "Dented Mithril Ruby Sword", "Sturdy Steel Ruby Sword")
    assert [sheets.power_of(delve, piece(delve, name)) for name in names] == [3, 5, 5]
    shown = party.item(delve, piece(delve, "Fine Tin Sapphire Wand"))
    assert (shown["name"], shown["attribute"], shown["slot"]) == (
        "Fine Tin Sapphire Wand",
        "intellect",
        "weapon",
    )
    assert len(GEAR.slots) == 11


def test_a_find_goes_to_whoever_wants_it_most_and_their_old_one_is_handed_down():
    delve = corridor("", classes=("duellist", "mage"))
    duellist, mage = delve.heroes
    plain, fine = piece(delve, "Plain Tin Sapphire Ring"), piece(delve, "Fine Steel Sapphire Ring")
    equipment.offer(delve, plain)
    assert mage.gear == {"finger": plain}
    equipment.offer(delve, fine)
    assert (mage.gear, duellist.gear) == ({"finger": fine}, {"finger": plain})


def test_a_change_of_priorities_changes_what_a_hero_wears():
    delve = corridor("")
    hero, sword, wand = (
        delve.heroes[0],
        piece(delve, "Plain Tin Ruby Sword"),
        piece(delve, "Plain Tin Sapphire Wand"),
    )
    equipment.offer(delve, sword)
    equipment.offer(delve, wand)
    actions.obey(delve, {"type": "bar", "hero": hero.id, "bar": {"mage": 20}})
    assert (hero.gear["weapon"], delve.spare) == (wand, [sword])


def test_an_allotted_piece_stays_on_until_the_hero_is_released():
    delve = corridor("")
    hero, poor, good = (
        delve.heroes[0],
        piece(delve, "Dented Tin Pearl Ring"),
        piece(delve, "Fine Tin Ruby Ring"),
    )
    delve.spare = [poor]
    actions.obey(delve, {"type": "allot", "item": poor.id, "hero": hero.id})
    equipment.offer(delve, good)
    assert hero.gear["finger"] is poor
    actions.obey(delve, {"type": "release", "hero": hero.id})
    assert hero.gear["finger"] is good


def test_a_hero_grows_attached_to_a_cursed_piece_and_it_hurts_to_take_it():
    delve = corridor("")
    hero, cursed = delve.heroes[0], piece(delve, "Dented Tin Ruby Ring", is_cursed=True)
    equipment.offer(delve, cursed)
    equipment.grow_attached(delve)
    equipment.grow_attached(delve)
    equipment.offer(delve, piece(delve, "Fabled Mithril Ruby Ring"))
    assert hero.gear["finger"] is cursed
    actions.obey(delve, {"type": "allot", "item": cursed.id, "hero": None})
    assert hero.resolve == 100 - 2 * delve.dials.finds.parting
    assert equipment.name_of(delve, hero.gear["finger"]) == "Fabled Mithril Ruby Ring"
