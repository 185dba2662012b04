"""What never changes in a game: the cards and the marks on the gauges, generated from the dials."""

from functools import lru_cache

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.monster_abilities import KNACKS
from tickwright.games.guild.dials import Dials
from tickwright.games.guild.rules import floors, moods, needs, priorities
from tickwright.games.guild.setup import COLLECTABLE
from tickwright.kit import Fields


@lru_cache(maxsize=8)
def manual(dials: Dials) -> Fields:
    gear = dials.gear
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
        "slots": [*gear.slots],
        "ladders": {"adjectives": [*gear.adjectives], "metals": [*gear.metals], "gems": {**gear.gems}},
        "classes": {
            name: {"name": each.name, "style": each.style, "about": each.about}
            | {"grows": vars(dials.classes[name].grows)}
            for name, each in CONTENT.classes.items()
            if name in dials.classes
        },
        "monsters": {
            name: {"name": each.name, "style": each.style, "about": each.about, "is_boss": each.is_boss}
            | {"knacks": [_card(dials, knack) for knack in each.knacks]}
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


def _card(dials: Dials, knack: str) -> str:
    _, _, text = KNACKS[knack]
    return text.format(n=getattr(dials.knacks, knack), hurt=dials.horde.hurt_below)
