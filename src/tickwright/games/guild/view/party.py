"""The heroes: how each is now, and its sheet, with every factor of every number."""

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import equipment, gear, influences, moods, priorities, sheets, wounds
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.people import FALLEN, Hero, Item
from tickwright.games.guild.rules.sheets import Factors
from tickwright.games.guild.view import stories
from tickwright.kit import Fields

PLAIN = ("id", "band", "room", "status", "health", "target")
GAUGES = ("dread", "resolve", "pride", "confidence", "fed", "watered", "lamp")


def moments(delve: Delve) -> list[Fields]:
    return [_moment(delve, *sources) for sources in moods.dread_sources(delve)]


def _moment(delve: Delve, hero: Hero, darkness: float, ghosts: float, curses: float) -> Fields:
    return {
        **{name: getattr(hero, name) for name in PLAIN},
        **{name: round(getattr(hero, name)) for name in GAUGES},
        "doing": stories.doing(delve, hero),
        "dodge": round(100 * hero.dodge),
        "is_stunned": hero.stunned_until > delve.time,
        "holds_on_until": wounds.holds_on_until(delve, hero) if hero.status == FALLEN else None,
        "learned": round(hero.experience / priorities.lesson(delve, hero.level), 2),
        "imagination": round(moods.imagination(delve, hero), 2),
        "manner": moods.manner(delve, hero),
        "dread_a_tick": {
            "Darkness": round(darkness, 3),
            "Ghosts": round(ghosts, 3),
            "Cursed gear": round(curses, 3),
        },
    }


class Sheets:
    """Remembers each hero's sheet until something on it changes: making them was most of a view's cost."""

    def __init__(self) -> None:
        self._last: dict[int, tuple[object, Fields]] = {}

    def of(self, delve: Delve) -> list[Fields]:
        moving, last, self._last = influences.of(delve), self._last, {}
        for hero in delve.heroes:
            facts = (
                (
                    delve.seed if len(hero.bar) > 1 else None,
                    moving,
                    hero.story and (hero.story.history[-1:], len(hero.story.history)),
                    hero.name,
                    hero.sheet,
                    hero.level,
                    [*hero.bar.items()],
                    [*hero.ranks.items()],
                ),
                (sheets.wants(delve, hero), sheets.surfeits(delve, hero)),
                [(each.id, each.is_cursed, each.is_allotted, each.attachment) for each in hero.gear.values()],
            )
            is_same = hero.id in last and last[hero.id][0] == facts
            self._last[hero.id] = last[hero.id] if is_same else (facts, _sheet(delve, hero))
        return [sheet for _, sheet in self._last.values()]


def _sheet(delve: Delve, hero: Hero) -> Fields:
    own, trained = hero.sheet, sheets.training(delve, hero)
    moving = influences.of_traits(delve, hero) + influences.of(delve)
    bonuses, geared = gear.worn(delve, hero, trained.style)

    def number(value: float, base: float, modifiers: tuple[str, ...], others: Factors) -> Fields:
        factors = others + [
            (name, changes[at]) for name, changes in moving for at in modifiers if at in changes
        ]
        shown = [[name, round(factor, 3)] for name, factor in factors if factor != 1]
        return {"value": round(value, 1), "base": round(base, 1), "factors": shown}

    numbers = {
        name: number(
            own.attributes[name], base, (name,), [("Gear", geared[name]), *sheets.wants(delve, hero)]
        )
        | {"bonus": round(bonuses[name], 1), "multiplier": round(geared[name], 3)}
        | {"with_gear": round((base + bonuses[name]) * geared[name], 1)}
        for name, base in trained.bases.items()
    }
    hardiness, quickness = (
        sheets.blend(delve, own.attributes, main) for main in ("constitution", "strength")
    )
    return {
        "id": hero.id,
        "name": hero.name,
        "name_bands": priorities.name_bands(delve, hero),
        "is_rainbow": priorities.is_rainbow(hero),
        "level": hero.level,
        "title": stories.title(hero.ranks),
        "story": stories.story(delve, hero.story),
        "hit_percent": round(100 * max(1 - own.misses, 0)),
        "bar": dict(hero.bar),
        "ranks": dict(hero.ranks),
        "next_class": priorities.next_class(delve, hero),
        "style": own.style,
        "gear_style": trained.style,
        "turn": round(own.turn, 1),
        "healing": round(own.healing),
        "attributes": numbers,
        "health": number(own.health, hardiness, ("health",), [("Hardiness", delve.dials.party.health)]),
        "speed": number(own.speed, quickness, ("speed",), sheets.surfeits(delve, hero)),
        "damage": number(
            own.damage,
            own.damage / delve.modifiers[own.style] / delve.modifiers["damage"],
            (own.style, "damage"),
            [],
        ),
        "needs": [name for name, _ in (*sheets.wants(delve, hero), *sheets.surfeits(delve, hero))],
        "gear": {slot: item(delve, each) for slot, each in hero.gear.items()},
    }


def item(delve: Delve, piece: Item) -> Fields:
    """In revision 1 a piece has no bonuses: it multiplies, by less for a hero who is not of its `style`."""
    stats, dials = gear.stats(delve, piece), delve.dials
    if piece.thing:
        has_metal = gear.FAMILIES[piece.family].has_metal
        look = {"shape": dials.gear.things[piece.thing].shape, "family": piece.family, "style": None}
        multiplies = {stats.multiplies: dials.wardrobe.epithet} if stats.multiplies else {}
    else:
        has_metal, first = True, CONTENT.first_gear
        look = {"shape": "", "family": "metal", "style": first.families[piece.family].style}
        multiplies = {first.gems[piece.gem]: round(1 + dials.finds.gear_power * stats.power, 3)}
    return look | {
        "id": piece.id,
        "name": stats.name,
        "slot": stats.slot,
        "metal": gear.METALS[piece.metal] if has_metal else "",
        "gem": piece.gem,
        "power": stats.power,
        "bonuses": {attribute: round(points, 1) for attribute, points in stats.bonuses},
        "multiplies": multiplies,
        "is_cursed": piece.is_cursed,
        "is_allotted": piece.is_allotted,
        "parting": round(equipment.parting_cost(delve, piece)),
    }
