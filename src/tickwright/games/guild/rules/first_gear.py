"""The gear of revision 1: each piece multiplies its gem's attribute, and may suit one style."""

from functools import lru_cache

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.gear import SLOTS
from tickwright.games.guild.content.modifiers import ATTRIBUTES
from tickwright.games.guild.dials import Dials
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.dice import Luck, die, pick
from tickwright.games.guild.rules.people import Hero, Item

GEAR = CONTENT.first_gear


def forged(delve: Delve, which: int, steps_up: int) -> Item:
    finds = delve.dials.finds
    adjective, metal, gem, family, curse = [die(delve.key, Luck.GEAR, which, at) for at in range(5)]
    step = (delve.depth - 1) / finds.levels_a_step
    rung = step + finds.adjective_spread * adjective + delve.modifiers["polish"]
    return Item(
        delve.new_id(),
        min(int(rung) + steps_up, len(GEAR.adjectives) - 1),
        min(int(step + metal), len(GEAR.metals) - 1),
        pick([*GEAR.gems], gem),
        pick([*GEAR.families], family),
        is_cursed=delve.has_opened("dread") and curse < finds.cursed_share,
    )


def name_of(item: Item) -> str:
    name = f"{GEAR.adjectives[item.adjective]} {GEAR.metals[item.metal]} {item.gem} {item.family}"
    return f"Cursed {name}" if item.is_cursed else name


def power_of(dials: Dials, item: Item) -> int:
    return item.adjective + item.metal + 1 + dials.finds.cursed_power * item.is_cursed


def factors(dials: Dials, hero: Hero, style: str) -> dict[str, float]:
    found = dict.fromkeys(ATTRIBUTES, 1.0)
    for slot in SLOTS:
        if item := hero.gear.get(slot):
            gain = dials.finds.gear_power * power_of(dials, item) * _fit(dials, item.family, style)
            found[GEAR.gems[item.gem]] += gain
    return found


def worth(dials: Dials, hero: Hero, item: Item) -> float:
    return power_of(dials, item) * _taste(dials, item.family, item.gem, *hero.bar.items())


@lru_cache(maxsize=4096)
def _taste(dials: Dials, family: str, gem: str, *class_notches: tuple[str, int]) -> float:
    bar, taste = dict(class_notches), 0.0
    for name, own in dials.classes.items():
        if name in bar:
            pull = getattr(own.grows, GEAR.gems[gem], 0.0) + dials.party.growth
            taste += bar[name] * _fit(dials, family, CONTENT.classes[name].style) * pull
    return taste


def _fit(dials: Dials, family: str, style: str) -> float:
    return 1.0 if GEAR.families[family].style in (None, style) else dials.finds.wrong_style
