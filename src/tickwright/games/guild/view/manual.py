"""What never changes in a game: the cards and the marks on the gauges, generated from the dials."""

from functools import lru_cache
from operator import itemgetter

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.gear import SLOTS
from tickwright.games.guild.content.modifiers import cards
from tickwright.games.guild.content.monster_abilities import KNACKS
from tickwright.games.guild.dials import Dials
from tickwright.games.guild.rules import floors, influences, moods, needs, priorities
from tickwright.games.guild.setup import COLLECTABLE
from tickwright.kit import Fields


@lru_cache(maxsize=8)
def manual(dials: Dials) -> Fields:
    return {
        "levels": dials.dungeon.levels,
        "openings": floors.OPENINGS,
        "notches": priorities.NOTCHES,
        "walk_ticks": dials.travel.walk,
        "edge": dials.moods.edge,
        "high_from": dials.moods.high_from,
        "set_point": dials.needs.set_point,
        "comfort": dials.needs.comfort,
        "most_stores": dials.needs.most,
        "rations": list(needs.RATIONS),
        "manners": moods.MANNERS,
        "slots": [*SLOTS],
        "ladders": _ladders(dials),
        "builds": {
            name: {"name": CONTENT.builds[name].name, "about": CONTENT.builds[name].about}
            | {"tiers": [{"worn": n, "changes": cards(each)} for n, each in influences.tiers(dials, name)]}
            for name in dials.builds
        },
        "unlocks": _unlocks(dials),
        "classes": {
            name: {"name": each.name, "style": each.style, "about": each.about}
            | {"grows": vars(dials.classes[name].grows)}
            for name, each in CONTENT.classes.items()
            if name in dials.classes
        },
        "monsters": {
            name: {"name": each.name, "style": each.style, "about": each.about, "is_boss": each.is_boss}
            | {"knacks": [card(dials, knack) for knack in each.knacks]}
            for name, each in CONTENT.monsters.items()
            if name in dials.monsters
        },
        "wishes": {name: wish.model_dump() for name, wish in CONTENT.wishes.wishes.items()},
        "collectable": COLLECTABLE,
        "relic_ids": {relic.name: name for name, relic in CONTENT.relics.items()},
        "badges": {
            name: {"name": badge.name, "about": badge.about.format(n=badge.at_least)}
            for name, badge in CONTENT.badges.items()
        },
    }


def _ladders(dials: Dials) -> Fields:
    """Each family's adjectives, and the metals, with the power that each gives."""
    metals = [[name, power] for power, name in enumerate(CONTENT.gear.metals, 1)]
    if dials.revision < 2:
        adjectives = {"all": [[name, power] for power, name in enumerate(CONTENT.first_gear.adjectives)]}
        return {"adjectives": adjectives, "metals": metals, "gems": CONTENT.first_gear.gems}
    adjectives = {
        name: [
            [word, power]
            for power, word in enumerate(each.adjectives, 1 if each.has_metal else dials.wardrobe.cloth_start)
        ]
        for name, each in CONTENT.gear.families.items()
    }
    return {"adjectives": adjectives, "metals": metals, "gems": {**dials.gear.gems}}


def _unlocks(dials: Dials) -> list[Fields]:
    """What a collection of `opens_at` things opens. Any relic in it can also found a game."""
    found = [
        {
            "kind": kind,
            "id": name,
            "name": entries[name].name,
            "about": entries[name].about,
            "opens_at": own.opens_at,
        }
        for kind, table, entries in (
            ("class", dials.classes, CONTENT.classes),
            ("house", dials.houses, CONTENT.houses),
        )
        for name, own in table.items()
        if own.opens_at
    ]
    return sorted(found, key=itemgetter("opens_at"))


def card(dials: Dials, knack: str) -> str:
    _, _, text = KNACKS[knack]
    return text.format(n=getattr(dials.knacks, knack), hurt=dials.horde.hurt_below)
