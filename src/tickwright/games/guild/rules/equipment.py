"""Who ends up in which piece of gear."""

from tickwright.games.guild.rules import gear, sheets
from tickwright.games.guild.rules.delve import Delve
from tickwright.games.guild.rules.people import Hero, Item
from tickwright.kit import IllegalAction


def offer(delve: Delve, item: Item) -> None:
    """It goes to whoever gains most, and what they take off is offered in turn."""
    slot, taker, best = gear.stats(delve, item).slot, None, 0.0
    for hero in () if item.is_allotted else delve.heroes:
        worn = hero.gear.get(slot)
        if worn is None or not (worn.is_allotted or worn.attachment):
            bare = sheets.build_of(delve, hero)[0].bases
            gain = gear.worth(delve, hero, item, bare)
            if worn and gain > best:
                gain -= gear.worth(delve, hero, worn, bare)
            if gain > best:
                taker, best = hero, gain
    if taker is None:
        _stow(delve, item)
        return
    _put_on(delve, taker, item, f"the best for its {slot} by its priorities")


def reconsider(delve: Delve) -> None:
    """After a change of priorities or of heroes."""
    spare, delve.spare = delve.spare, []
    for item in spare:
        offer(delve, item)


def allot(delve: Delve, item_id: int, hero: Hero | None) -> None:
    """The player's word. With no hero, the piece goes to the stores and stays there."""
    wearer = next((each for each in delve.heroes for at in each.gear.values() if at.id == item_id), None)
    item = next((at for at in (wearer.gear.values() if wearer else delve.spare) if at.id == item_id), None)
    if item is None:
        raise IllegalAction(f"the party has no item {item_id}.")
    item.is_allotted = True
    if wearer is hero:
        return
    if wearer:
        _take_off(delve, wearer, gear.stats(delve, item).slot)
        sheets.refresh(delve, wearer)
    else:
        delve.spare.remove(item)
    if hero:
        _put_on(delve, hero, item, "because you said so")
    else:
        _stow(delve, item)
    reconsider(delve)


def release(delve: Delve, hero: Hero) -> None:
    """Let a hero choose for itself again."""
    for item in hero.gear.values():
        item.is_allotted = False
    reconsider(delve)


def unpin(delve: Delve, item_id: int) -> None:
    """Let one piece go where the heroes like."""
    pieces = [*delve.spare, *(item for hero in delve.heroes for item in hero.gear.values())]
    item = next((each for each in pieces if each.id == item_id and each.is_allotted), None)
    if item is None:
        raise IllegalAction(f"the party has no pinned item {item_id}.")
    item.is_allotted = False
    reconsider(delve)


def grow_attached(delve: Delve) -> None:
    for hero in delve.heroes:
        for item in hero.gear.values():
            item.attachment += item.is_cursed


def parting_cost(delve: Delve, item: Item) -> float:
    return delve.dials.finds.parting * item.attachment


def _put_on(delve: Delve, hero: Hero, item: Item, why: str) -> None:
    piece = gear.stats(delve, item)
    slot, name = piece.slot, piece.name
    delve.explain(hero, f"Put on the {name}, {why}.")
    old = _take_off(delve, hero, slot)
    hero.gear[slot] = item
    sheets.refresh(delve, hero)
    delve.tell("dress", f"{hero.name} puts on the {name}.", hero=hero.id, item=item.id)
    if old:
        old.is_allotted = False
        offer(delve, old)


def _take_off(delve: Delve, hero: Hero, slot: str) -> Item | None:
    item = hero.gear.pop(slot, None)
    if item and item.attachment:
        hero.resolve = max(hero.resolve - parting_cost(delve, item), 0.0)
        delve.explain(hero, f"Lost Resolve at being parted from the {gear.stats(delve, item).name}.")
        item.attachment = 0
    return item


def _stow(delve: Delve, item: Item) -> None:
    delve.spare.append(item)
    if len(delve.spare) > delve.dials.finds.most_spare:
        worth = [(each.is_allotted, gear.stats(delve, each).power) for each in delve.spare]
        del delve.spare[worth.index(min(worth))]
