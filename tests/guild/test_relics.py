"""Relics and their builds."""

from collections import Counter
from itertools import combinations

import pytest

from tests.guild.scenes import NO_DODGING, corridor, fight, started, told
from tickwright.core.errors import IllegalAction
from tickwright.games.guild import actions
from tickwright.games.guild.bots import relic_choice
from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.modifiers import RULES
from tickwright.games.guild.rules import (
    floors,
    gear,
    influences,
    moods,
    plans,
    riddles,
    systems,
    treasury,
    wounds,
)
from tickwright.games.guild.rules.delve import Lock
from tickwright.games.guild.rules.fighting import battles, hero_turn, monster_turn
from tickwright.games.guild.rules.people import WELL


def test_there_are_three_relic_slots_and_one_more_for_each_further_level():
    delve, names = corridor(""), list(CONTENT.relics)
    delve.relics = dict.fromkeys(names[:5], False)
    for name in names[:3]:
        actions.obey(delve, {"type": "wear", "relic": name})
    with pytest.raises(IllegalAction, match="all 3 relic slots are full"):
        actions.obey(delve, {"type": "wear", "relic": names[3]})
    floors.enter(delve, 2)
    actions.obey(delve, {"type": "wear", "relic": names[3]})
    assert not treasury.has_free_slot(delve)


def test_swapping_a_relic_back_and_forth_heals_nobody():
    delve = corridor("", relics=["dubious_cookbook"], dials={"relics.dubious_cookbook.spirit": 20.0})
    delve.heroes[0].health = 20
    for order in ("stow", "wear") * 20:
        actions.obey(delve, {"type": order, "relic": "dubious_cookbook"})
    assert 0 < delve.heroes[0].health <= 20


def struck_back(relic):
    delve, heroes, pack = fight("rolling_pin", relics=relic, dials=NO_DODGING)
    monster_turn.take_turn(delve, pack[0], heroes, pack, 1.0)
    return -pack[0].health


def after_a_blow(read):
    def measure(relic):
        delve, heroes, pack = fight("belfry_bat belfry_bat", relics=relic, dials=NO_DODGING)
        heroes[0].health, heroes[0].sheet.damage = 1, 50
        hero_turn.take_turn(delve, heroes[0], pack, is_calm=True)
        return read(heroes[0], pack)

    return measure


def stands(harm):
    def measure(relic):
        delve, (hero,), _ = fight("belfry_bat", relics=relic)
        harm(delve, hero)
        return hero.status == WELL

    return measure


def terrify(delve, hero):
    hero.dread, hero.resolve = 100, 0
    moods.feel(delve, 1)


def played(kind, *packs, prepare=lambda delve: None, ticks=60, **options):
    def measure(relic):
        delve = corridor(*packs, relics=relic, **options)
        prepare(delve)
        systems.run_until(delve, ticks)
        return kind(delve)

    return measure


def hurt_far_from_camp(delve):
    delve.heroes[0].room, delve.heroes[0].health = 6, 1


def lingering(relic):
    delve = corridor(
        "pincushion", "belfry_bat", relics=relic, dials={"horde.health": 999.0, "horde.damage": 0.0}
    )
    delve.heroes[0].room = 1
    battles.join(delve, delve.heroes[0], 0)
    systems.run_until(delve, delve.dials.combat.reinforcing + 1)
    return len(delve.rooms[2].monsters)


def picked(relic):
    delve = corridor("", "", "", "", relics=relic, explored=1)
    delve.locks = [Lock((0, 1), 0)]
    return plans.can_open(delve, 0, 1)


def whispered(delve):
    riddles.pose(delve, 1, is_ghost=True)
    return len(delve.riddles[0].clues)


def when(prepare, read=lambda delve, heroes, pack: -pack[0].health, pack="belfry_bat belfry_bat", turns=1):
    """A hero's turns, with the relic's one rule and none of its other changes."""

    def measure(relic):
        delve, heroes, monsters = fight(pack, classes=("duellist", "mender", "archer"), dials=NO_DODGING)
        delve.modifiers |= {
            name: n for at in relic for name, n in CONTENT.relics[at].changes.items() if name in RULES
        }
        first = monsters.copy()
        heroes[0].sheet.damage, heroes[0].target = 100, first[0].id
        prepare(delve, heroes, first)
        for delve.time in range(turns):
            hero_turn.take_turn(delve, heroes[0], monsters, is_calm=True)
        return read(delve, heroes, first)

    return measure


def setting(who, **values):
    def prepare(delve, heroes, pack):
        for name, value in values.items():
            setattr(
                {"hero": heroes[0], "friend": heroes[2], "monster": pack[0], "party": delve}[who], name, value
            )

    return prepare


def dodged(delve, heroes, pack):
    heroes[0].dodge = 1.0
    monster_turn.take_turn(delve, pack[0], heroes[:1], pack, 1.0)
    return -pack[0].health


def mended(delve, heroes, pack):
    heroes[0].health = heroes[2].health = 1
    hero_turn.take_turn(delve, heroes[1], pack, is_calm=True)
    return heroes[2].health


def after_winning(read):
    def measure(delve, heroes, pack):
        heroes[0].health, delve.rooms[1].monsters = 1, []
        battles.fight(delve, [], 0.0)
        return read(delve, heroes[0])

    return measure


def blows_struck(delve, heroes, pack):
    pack[0].damage = pack[1].damage = 0
    heroes[0].sheet.damage = 1
    systems.run_until(delve, 140)
    return len([event for event in told(delve, "hit") if event["by"] == heroes[0].id])


def unsummoned(delve, heroes, pack):
    for delve.time in range(5):
        pack[0].turns = 3
        monster_turn.take_turn(delve, pack[0], heroes, delve.rooms[1].monsters, 1.0)
    return -len(delve.rooms[1].monsters)


AS_IT_IS = setting("hero")
RULE_RELICS = {
    "riposte": when(AS_IT_IS, dodged),
    "opener": when(AS_IT_IS),
    "giant": when(AS_IT_IS, pack="the_cook"),
    "pierce": when(AS_IT_IS, pack="empty_armour"),
    "finisher": when(setting("monster", health=300)),
    "bully": when(setting("monster", stunned_until=9)),
    "desperate": when(setting("hero", health=1)),
    "nightmare": when(setting("hero", dread=50)),
    "vengeance": when(setting("friend", health=1)),
    "goodwill": when(setting("party", boons={"snuffer": 1})),
    "stagger": when(AS_IT_IS, lambda delve, heroes, pack: pack[0].stunned_until, turns=9),
    "burst": when(setting("monster", health=1), lambda delve, heroes, pack: -pack[1].health),
    "echo": when(AS_IT_IS, blows_struck),
    "comfort": when(AS_IT_IS, mended),
    "supper": when(AS_IT_IS, after_winning(lambda delve, hero: hero.health)),
    "dew": when(AS_IT_IS, after_winning(lambda delve, hero: delve.stores["water"])),
    "bolt": when(AS_IT_IS, unsummoned, pack="the_cook"),
    "thorns": struck_back,
    "leech": after_a_blow(lambda hero, pack: hero.health),
    "cleave": after_a_blow(lambda hero, pack: -max(monster.health for monster in pack)),
    "dazzle": lambda relic: fight("belfry_bat", relics=relic)[2][0].stunned_until,
    "hush": lingering,
    "picklock": picked,
    "second_wind": stands(lambda delve, hero: wounds.hurt(delve, hero, 999, "a test")),
    "fury": stands(terrify),
    "forage": played(lambda delve: delve.stores["food"], "belfry_bat", "", "", "", "", explored=1),
    "tinder": played(lambda delve: delve.stores["oil"], *[""] * 8, prepare=hurt_far_from_camp, explored=7),
    "whispers": lambda relic: whispered(corridor("", relics=relic)),
    "polish": lambda relic: gear.forged(corridor("", relics=relic), 0).adjective,
}
"""For each rule that a relic can change, a figure that it raises."""


@pytest.mark.parametrize("modifier", RULES)
def test_a_relic_changes_the_rule_on_its_card(modifier):
    relic = next(name for name, each in CONTENT.relics.items() if modifier in each.changes)
    assert RULE_RELICS[modifier]([relic]) > RULE_RELICS[modifier]([])


def test_a_build_gives_one_bonus_at_three_worn_and_another_at_five():
    names = [name for name, relic in CONTENT.relics.items() if relic.build == "housebreakers"]
    delve, bonuses = corridor("", dials={"finds.relic_slots": 6}), []
    delve.relics = dict.fromkeys(names, False)
    for name in names:
        actions.obey(delve, {"type": "wear", "relic": name})
        bonuses.append([name for name, _ in influences.of(delve) if name.startswith("Housebreakers")])
    assert [len(each) for each in bonuses] == [0, 0, 1, 1, 2, 2]
    assert len(told(delve, "build")) == 2
    with_all = delve.modifiers["dazzle"]
    for name in names[-2:]:
        actions.obey(delve, {"type": "stow", "relic": name})
    assert with_all - delve.modifiers["dazzle"] == CONTENT.builds["housebreakers"].second["dazzle"]


def test_every_relic_has_a_gift_a_price_and_a_build_that_can_be_completed():
    held = started(setup={"relics": list(CONTENT.relics)}).view()["relics"]["held"]
    assert all(relic["gifts"] and relic["prices"] for relic in held)
    assert Counter(relic["build"] for relic in held) == dict.fromkeys(CONTENT.builds, 6)


def test_the_steward_s_choice_of_relics_is_the_best_by_its_own_reckoning():
    dials, styles = started().state.delve.dials, (("melee", 0.5), ("ranged", 0.0), ("caster", 0.5))
    held = [name for name, relic in CONTENT.relics.items() if relic.build in ("tantrum", "sickroom")][:9]
    best = relic_choice.best_sets(dials, frozenset(held), styles)
    for size in (2, 3, 5, 8):
        every = [
            relic_choice.best_sets(dials, frozenset(some), styles)[-1][0] for some in combinations(held, size)
        ]
        assert (len(best[size][1]), best[size][0]) == (size, pytest.approx(max(every)))
