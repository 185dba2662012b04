"""Relics, couriers, the collection and its badges."""

from typing import TypeVar

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.modifiers import cards
from tickwright.games.guild.rules import influences, sheets
from tickwright.games.guild.rules.delve import STORES, Delve, Parcel
from tickwright.games.guild.rules.dice import Luck, die
from tickwright.games.guild.rules.people import FALLEN
from tickwright.kit import IllegalAction, quoted

Find = TypeVar("Find", int, str)


def relic_slots(delve: Delve) -> int:
    conquered = delve.depth - 1 + delve.is_detour + delve.tally.get("detours", 0)
    return delve.dials.finds.relic_slots + delve.dials.finds.more_slots * conquered


def has_free_slot(delve: Delve) -> bool:
    return sum(delve.relics.values()) < relic_slots(delve)


def stowed(delve: Delve) -> list[str]:
    return [name for name, is_worn in delve.relics.items() if not is_worn]


def wear(delve: Delve, relic: str, *, is_worn: bool) -> None:
    if delve.relics.get(relic) is not (not is_worn):
        raise IllegalAction(f"the party has no relic {quoted(relic)} {'to wear' if is_worn else 'on'}.")
    if is_worn and not has_free_slot(delve):
        raise IllegalAction(f"all {relic_slots(delve)} relic slots are full.")
    delve.relics[relic] = is_worn
    if is_worn:
        delve.count_pick(relic)
    else:
        delve.count_offer(relic)
    sheets.reset_modifiers(delve)
    delve.tell("wear", f"{CONTENT.relics[relic].name} is {'worn' if is_worn else 'put away'}.", relic=relic)
    if is_worn and delve.is_watched and (build := CONTENT.relics[relic].build) in delve.dials.builds:
        for least, changes in influences.tiers(delve.dials, build):
            if least == influences.worn_by_build(delve)[build]:
                text = f"{CONTENT.builds[build].name}, with {least} worn: {' '.join(cards(changes))}"
                delve.tell("build", text, build=build)


def ambush_risk(delve: Delve) -> float:
    return min(delve.dials.couriers.ambush * delve.modifiers["ambush"], 1.0)


def journey(delve: Delve) -> int:
    return delve.dials.couriers.journey + delve.dials.couriers.journey_rise * (delve.depth - 1)


def bounties(delve: Delve) -> dict[str, int]:
    """For one find of each kind, in hundredths of each store, so that the screen's sum is exact."""
    dials = delve.dials.couriers
    rates = {"gear": dials.gear_bounty, "curios": dials.curio_bounty, "relics": dials.relic_bounty}
    return {kind: round(100 * rate * delve.modifiers["bounty"]) for kind, rate in rates.items()}


def why_no_courier(delve: Delve) -> str:
    if not delve.has_opened("couriers"):
        return f"couriers run from level {delve.dials.opens.couriers}."
    return "a courier is on the way already." if delve.parcel else ""


def send(delve: Delve, gear: list[int], curios: list[str], relics: list[str]) -> None:
    """The fee is what oil there is, up to its price, so that a party with none can still send for more."""
    couriers, count = delve.dials.couriers, len(gear) + len(curios) + len(relics)
    if why := why_no_courier(delve):
        raise IllegalAction(why)
    if not 1 <= count <= couriers.most_parcel:
        raise IllegalAction(f"a parcel holds from 1 to {couriers.most_parcel} finds.")
    spare, kept_curios = _without([item.id for item in delve.spare], gear), _without(delve.curios, curios)
    _without(stowed(delve), relics)
    if not delve.is_first_revision and any(item.is_allotted and item.id in gear for item in delve.spare):
        raise IllegalAction("pinned gear stays. Unpin it to send it.")
    delve.spare, delve.curios = [item for item in delve.spare if item.id in spare], kept_curios
    delve.relics = {name: is_worn for name, is_worn in delve.relics.items() if name not in relics}
    delve.stock("oil", -couriers.fee)
    each, names = bounties(delve), [*curios, *(CONTENT.relics[relic].name for relic in relics)]
    hundredths = len(gear) * each["gear"] + len(curios) * each["curios"] + len(relics) * each["relics"]
    # A half goes up, as it does on the screen.
    bounty = (hundredths + 50) // 100
    delve.parcel = Parcel(names, ambush_risk(delve), bounty, delve.time, delve.time + journey(delve))
    delve.record("send", f"A courier sets off with {count} of your finds.")


def deliver(delve: Delve, *, is_escorted: bool = False) -> None:
    if (parcel := delve.parcel) is None:
        return
    delve.parcel = None
    # By the count of couriers, so that no choice of moment can dodge an ambush.
    sent = delve.tally.get("deliveries", 0) + delve.tally.get("ambushes", 0)
    if not is_escorted and die(delve.seed, Luck.AMBUSH, sent) < parcel.risk:
        delve.count("ambushes")
        lost = ", ".join([*parcel.keepsakes, f"{parcel.bounty} each of food, water and oil"])
        delve.record("ambush", f"The courier was ambushed. Lost: {lost}.", asks=True)
        return
    new = [name for name in dict.fromkeys(parcel.keepsakes) if name not in delve.collection]
    delve.collection, before = list(dict.fromkeys([*delve.collection, *new])), delve.stores.copy()
    for store in STORES:
        delve.stock(store, parcel.bounty)
    delve.count("deliveries")
    delve.note("bounty", parcel.bounty)
    delve.tally["collected"] = len(delve.collection)
    gains = ", ".join(f"{store} +{delve.stores[store] - before[store]}" for store in STORES)
    text = "The parcel arrived." if delve.ending else f"The parcel arrived: {gains}."
    delve.record("delivery", text + f" New in the collection: {', '.join(new)}." * bool(new))
    award_badges(delve)


def settle(delve: Delve) -> None:
    """The game has ended. Heroes who walk home see the courier safely there."""
    if not delve.is_first_revision:
        deliver(delve, is_escorted=any(hero.status != FALLEN for hero in delve.heroes))
    award_badges(delve)


def award_badges(delve: Delve) -> None:
    for name, badge in delve.dials.badges.items():
        if name not in delve.badges and delve.tally.get(badge.tally, 0) >= badge.at_least:
            delve.badges.append(name)
            delve.record("badge", f"A badge: {badge.name}.", badge=name)


def _without(held: list[Find], taken: list[Find]) -> list[Find]:
    left = list(held)
    for each in taken:
        if each not in left:
            raise IllegalAction(f"{quoted(each)} is not among the finds that can be sent.")
        left.remove(each)
    return left
