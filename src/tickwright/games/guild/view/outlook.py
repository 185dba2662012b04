"""What lies ahead: the next boss, the detour, and the starts that the collection has opened."""

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.modifiers import NEUTRAL, cards, is_gift
from tickwright.games.guild.content.monster_abilities import REMEDIES
from tickwright.games.guild.rules import floors, horde, starts
from tickwright.games.guild.rules import stairs as stair_rules
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.view import holdings, manual
from tickwright.kit import Fields


def stairs(delve: Delve) -> Fields:
    dials = delve.dials
    return {
        "boss": _boss(delve),
        "detour": {
            "why_not": stair_rules.why_no_detour(delve),
            "is_ordered": delve.wants_detour,
            "toll": stair_rules.toll(delve),
            "rooms": dials.dungeon.rooms_at(floors.detour_depth(delve)),
            "strength_percent": round(100 * dials.detours.strength),
            "slots": dials.finds.more_slots,
        },
        "leaves_in": delve.leaves_at - delve.time if stair_rules.is_lingering(delve) else None,
    }


def _boss(delve: Delve) -> Fields | None:
    if (found := horde.next_boss(delve)) is None:
        return None
    depth, boss = found
    return {
        "kind": boss.kind,
        "depth": depth,
        "health": boss.most_health,
        "damage": round(boss.damage),
        "warnings": [
            {"does": manual.card(delve.dials, knack), "helps": REMEDIES[knack][0]} for knack in boss.knacks
        ],
        "relics": relics_against(delve, boss.kind),
    }


def relics_against(delve: Delve, kind: str) -> list[str]:
    """Those held whose gift answers something that this kind of monster does."""
    breed = CONTENT.monsters[kind]
    wanted = {"blows" if breed.style == "melee" else "hexes", *("giant", "bosses") * breed.is_boss}
    for knack in breed.knacks:
        wanted.update(REMEDIES[knack][1])
    return [
        name
        for name in sorted(delve.relics)
        if any(
            modifier in wanted and value != NEUTRAL[modifier] and is_gift(modifier, value)
            for modifier, value in vars(delve.dials.relics[name]).items()
        )
    ]


def start(delve: Delve) -> Fields | None:
    """Null once it is too late, or if there is nothing to choose."""
    if not starts.is_open(delve):
        return None
    callings, relics, houses = starts.classes(delve), starts.relics(delve), starts.houses(delve)
    if len(callings) < 2 and not relics and not houses:
        return None
    hero = delve.heroes[-1]
    return {
        "hero": hero.id,
        "calling": next(iter(hero.ranks)),
        "callings": callings,
        "relic": delve.founding,
        "relics": [holdings.relic(delve, name) for name in relics],
        "house": delve.house,
        "houses": [
            {"id": name, "name": CONTENT.houses[name].name, "about": CONTENT.houses[name].about}
            | {"changes": cards(vars(delve.dials.houses[name].changes))}
            for name in houses
        ],
    }
