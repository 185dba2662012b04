"""What gear is, and who wears it."""

from collections import Counter

import pytest

from tests.guild.scenes import corridor, started
from tickwright.games.guild import actions
from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.gear import SLOTS
from tickwright.games.guild.rules import equipment, gear
from tickwright.games.guild.rules.people import Item
from tickwright.games.guild.view import party

GEAR = CONTENT.gear


def piece(delve, name, **more):
    """From the words of its name alone."""

    def word(table):
        return max((each for each in table if f" {each} " in f" {name} "), key=len, default="")

    thing = word(GEAR.things)
    family = GEAR.things[thing].family
    adjectives, metal = GEAR.families[family].adjectives, word(GEAR.metals)
    rungs = adjectives.index(word(adjectives)), GEAR.metals.index(metal) if metal else 0
    words = {"thing": thing, "pattern": word(GEAR.patterns), "epithet": word(GEAR.epithets)}
    return Item(delve.new_id(), *rungs, word(GEAR.gems), family, **words, **more)


def finds(count=1500):
    delve = started(setup={"depth": 9}).state.delve
    return delve, [gear.forged(delve, which) for which in range(count)]


def test_there_are_over_a_hundred_things_and_each_slot_has_six_of_several_families():
    slots = Counter(thing.slot for thing in GEAR.things.values())
    assert (len(GEAR.things) > 100, len(SLOTS), min(slots[slot] for slot in SLOTS) >= 6) == (True, 11, True)
    assert min(len({each.family for each in GEAR.things.values() if each.slot == slot}) for slot in SLOTS) > 2


@pytest.mark.parametrize(
    ("name", "power", "bonuses", "multiplies"),
    [
        ("Blunt Steel Sword", 4, {"strength": 4}, {}),
        ("Blunt Mithril Sword", 6, {"strength": 6}, {}),
        ("Keen Steel Sabre of the Fox", 7, {"strength": 4, "dexterity": 3}, {"dexterity": 1.1}),
        ("Moth-Eaten Robe", 3, {"intellect": 3}, {}),
        ("Snug Paisley Greatcoat", 7, {"constitution": 3, "strength": 2, "spirit": 2}, {}),
        ("Dull Tin Pearl Ring", 3, {"spirit": 3}, {}),
    ],
)
def test_an_items_name_is_its_stat_line(name, power, bonuses, multiplies):
    delve = corridor("", dials={"wardrobe.points": 1.0})
    shown = party.item(delve, piece(delve, name))
    assert [shown[key] for key in ("name", "power", "bonuses", "multiplies")] == [
        name,
        power,
        bonuses,
        multiplies,
    ]


def test_every_find_can_be_read_back_from_its_name():
    delve, found = finds()
    assert {item.thing for item in found} == set(GEAR.things)
    for item in found:
        stats = gear.stats(delve, item)
        assert gear.stats(delve, piece(delve, stats.name, is_cursed=item.is_cursed)) == stats


def test_only_jewels_have_gems_and_half_of_clothes_and_armour_have_a_pattern_of_their_family():
    _, found = finds()
    assert all(bool(item.gem) == (item.family == "jewellery") for item in found)
    assert all(GEAR.patterns[item.pattern].family == item.family for item in found if item.pattern)
    patterned = [bool(item.pattern) for item in found if item.family in ("cloth", "metal")]
    assert sum(patterned) / len(patterned) == pytest.approx(0.5, abs=0.06)


def test_a_sheet_shows_each_attribute_bare_and_with_gear():
    delve = corridor("", dials={"wardrobe.points": 1.0})
    equipment.offer(delve, piece(delve, "Blunt Steel Sword of the Ox"))
    shown = party.Sheets().of(delve)[0]["attributes"]["strength"]
    assert [shown[key] for key in ("base", "bonus", "factors", "with_gear")] == [
        9.8,
        4,
        [["Gear", 1.1]],
        15.2,
    ]


def test_a_find_goes_to_whoever_wants_it_most_and_their_old_one_is_handed_down():
    delve = corridor("", classes=("duellist", "mage"))
    duellist, mage = delve.heroes
    plain, fine = piece(delve, "Dull Tin Sapphire Ring"), piece(delve, "Glittering Steel Sapphire Ring")
    equipment.offer(delve, plain)
    assert mage.gear == {"finger": plain}
    equipment.offer(delve, fine)
    assert (mage.gear, duellist.gear) == ({"finger": fine}, {"finger": plain})


def test_a_change_of_priorities_changes_what_a_hero_wears():
    delve = corridor("")
    hero, sword, wand = (
        delve.heroes[0],
        piece(delve, "Nicked Tin Sword"),
        piece(delve, "Wobbly Tin Wand"),
    )
    equipment.offer(delve, sword)
    equipment.offer(delve, wand)
    actions.obey(delve, {"type": "bar", "hero": hero.id, "bar": {"mage": 20}})
    assert (hero.gear["weapon"], delve.spare) == (wand, [sword])


def test_an_allotted_piece_stays_on_until_the_hero_is_released():
    delve = corridor("")
    hero, poor, good = (
        delve.heroes[0],
        piece(delve, "Chipped Tin Pearl Ring"),
        piece(delve, "Glittering Tin Ruby Ring"),
    )
    delve.spare = [poor]
    actions.obey(delve, {"type": "allot", "item": poor.id, "hero": hero.id})
    equipment.offer(delve, good)
    assert hero.gear["finger"] is poor
    actions.obey(delve, {"type": "release", "hero": hero.id})
    assert hero.gear["finger"] is good


def test_a_hero_grows_attached_to_a_cursed_piece_and_it_hurts_to_take_it():
    delve = corridor("")
    hero, cursed = delve.heroes[0], piece(delve, "Chipped Tin Ruby Ring", is_cursed=True)
    equipment.offer(delve, cursed)
    equipment.grow_attached(delve)
    equipment.grow_attached(delve)
    equipment.offer(delve, piece(delve, "Priceless Mithril Ruby Ring"))
    assert hero.gear["finger"] is cursed
    actions.obey(delve, {"type": "allot", "item": cursed.id, "hero": None})
    assert hero.resolve == 100 - 2 * delve.dials.finds.parting
    assert gear.stats(delve, hero.gear["finger"]).name == "Priceless Mithril Ruby Ring"
