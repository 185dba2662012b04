"""Gear: finding it, what a hero thinks of it, and who ends up in it."""

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import sheets
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.dice import Luck, pick
from tickwright.games.guild.rules.people import Hero, Item
from tickwright.kit import IllegalAction

GEAR = CONTENT.gear


def name_of(delve: Delve, item: Item) -> str:
    gear = delve.dials.gear
    words = ([*gear.adjectives][item.adjective], [*gear.metals][item.metal], item.gem, item.family)
    return " ".join(("Cursed", *words) if item.is_cursed else words)


def slot_of(item: Item) -> str:
    return GEAR.families[item.family].slot


def forged(delve: Delve, which: int, *, steps_up: int = 0) -> Item:
    """`which` tells apart the pieces of one level."""
    finds, gear = delve.dials.finds, delve.dials.gear
    adjective, metal, gem, family, curse = (delve.die(Luck.GEAR, which, part) for part in range(5))
    step = (delve.depth - 1) / finds.levels_a_step
    rung = step + finds.adjective_spread * adjective + delve.modifiers["polish"]
    return Item(
        delve.new_id(),
        min(int(rung) + steps_up, len(gear.adjectives) - 1),
        min(int(step + metal), len(gear.metals) - 1),
        pick([*gear.gems], gem),
        pick([*gear.families], family),
        is_cursed=delve.has_opened("dread") and curse < finds.cursed_share,
    )


def liking(delve: Delve, hero: Hero, item: Item | None) -> float:
    """Its power, by how much the classes on the hero's bar lean on its attribute."""
    if item is None:
        return 0.0
    attribute, leaning = GEAR.gems[item.gem], 0.0
    for name in delve.classes:
        if notches := hero.bar.get(name):
            grows = getattr(delve.dials.classes[name].grows, attribute, 0.0)
            fit = sheets.fit_of(delve, item, CONTENT.classes[name].style)
            leaning += notches * fit * (grows + delve.dials.party.growth)
    return sheets.power_of(delve, item) * leaning


def offer(delve: Delve, item: Item) -> None:
    """It goes to whoever gains most, and what they take off is offered in turn."""
    slot, taker, best = slot_of(item), None, 0.0
    for hero in () if item.is_allotted else delve.heroes:
        worn = hero.gear.get(slot)
        if worn is None or not (worn.is_allotted or worn.attachment):
            gain = liking(delve, hero, item) - liking(delve, hero, worn)
            if gain > best:
                taker, best = hero, gain
    if taker is None:
        _stow(delve, item)
        return
    delve.explain(taker, f"Put on the {name_of(delve, item)}, the best for its {slot} by its priorities.")
    _put_on(delve, taker, item)


def reconsider(delve: Delve) -> None:
    """After a change of priorities or of heroes."""
    spare, delve.spare = delve.spare, []
    for item in spare:
        offer(delve, item)


def allot(delve: Delve, item_id: int, hero: Hero | None) -> None:
    """The player's word. With no hero, the piece goes to the stores and stays there."""
    wearer = next((each for each in delve.heroes if any(at.id == item_id for at in each.gear.values())), None)
    item = next((at for at in (wearer.gear.values() if wearer else delve.spare) if at.id == item_id), None)
    if item is None:
        raise IllegalAction(f"the party has no item {item_id}.")
    item.is_allotted = True
    if wearer is hero:
        return
    if wearer:
        _take_off(delve, wearer, slot_of(item))
        sheets.refresh(delve, wearer)
    else:
        delve.spare.remove(item)
    if hero:
        delve.explain(hero, f"Put on the {name_of(delve, item)}, because you said so.")
        _put_on(delve, hero, item)
    else:
        _stow(delve, item)
    reconsider(delve)


def release(delve: Delve, hero: Hero) -> None:
    """Let a hero choose for itself again."""
    for item in hero.gear.values():
        item.is_allotted = False
    reconsider(delve)


def grow_attached(delve: Delve) -> None:
    for hero in delve.heroes:
        for item in hero.gear.values():
            item.attachment += item.is_cursed


def parting_cost(delve: Delve, item: Item) -> float:
    return delve.dials.finds.parting * item.attachment


def _put_on(delve: Delve, hero: Hero, item: Item) -> None:
    old = _take_off(delve, hero, slot_of(item))
    hero.gear[slot_of(item)] = item
    sheets.refresh(delve, hero)
    delve.tell("dress", f"{hero.name} puts on the {name_of(delve, item)}.", hero=hero.id, item=item.id)
    if old:
        old.is_allotted = False
        offer(delve, old)


def _take_off(delve: Delve, hero: Hero, slot: str) -> Item | None:
    item = hero.gear.pop(slot, None)
    if item and item.attachment:
        hero.resolve = max(hero.resolve - parting_cost(delve, item), 0.0)
        delve.explain(hero, f"Lost Resolve at being parted from the {name_of(delve, item)}.")
        item.attachment = 0
    return item


def _stow(delve: Delve, item: Item) -> None:
    delve.spare.append(item)
    if len(delve.spare) > delve.dials.finds.most_spare:
        delve.spare.remove(
            min(delve.spare, key=lambda each: (each.is_allotted, sheets.power_of(delve, each)))
        )
