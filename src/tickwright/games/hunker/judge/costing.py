"""Chooses the materials, and prices the plan as the engine will, so that it has nothing to amend."""

from functools import partial
from math import ceil

from tickwright.games.hunker.judge.lexicon import lexicon
from tickwright.games.hunker.judge.reading import Material
from tickwright.games.hunker.judge.request import Declined, Plan, Request
from tickwright.games.hunker.rules.wording import either
from tickwright.kit.llm import Bill, Offer, bill_for

EDIBLE = ("food", "rations", "crop")
# In these, a stone or a stick is more often the pan or the spit than an ingredient.
_KITCHEN = ("nutrition", "rations", "health", "lure")
_GEAR = ("on", "in", "over", "between", "under", "onto")
# In a longer text, a material may be there for any number of reasons.
SHORT_ORDER = 5
SOURCES = {
    "crop": "Nothing is ripe yet.",
    "seed": "Seed can be saved from food, at the storage.",
    "fibre": "Cut reeds outside, or strip wood at the storage.",
}


def price(request: Request, plan: Plan) -> None:
    named = _named(request, plan)
    asked, copies = [name for name in plan.wants if name != "durability"], plan.copies
    while plan.wants:
        order = [(name, offer, amount * plan.copies) for name, offer, amount in order_of(request, plan)]
        choices = _choices(request, plan, order, named)
        if named and plan.goal in request.table.effects and plan.wants == {plan.goal: 1}:
            # Rather than refuse an idea for want of a little more of it, make up the rest with the usual.
            spare = _spare(request)
            choices += [[*named, good] for good in plan.usual if good in spare]
        for goods in choices:
            bill = _bill(request, order, dict.fromkeys(goods, 1))
            if bill is not None and bill.hours <= max(request.hours, 0):
                plan.costs, plan.hours = (
                    _as_counted(request, plan, order, bill.costs),
                    max(bill.hours, plan.hours),
                )
                left_out = [lexicon().goals[name].aim for name in asked if name not in plan.wants]
                plan.remarks += [
                    f"Your stores do not stretch to one that would {aim} too." for aim in left_out[:1]
                ]
                plan.remarks += [f"There is enough for only {plan.copies}."] * (plan.copies < copies)
                return
        if not _lower(plan):
            raise Declined(_shortfall(request, plan, named))


def _as_counted(
    request: Request, plan: Plan, order: list[tuple[str, Offer, int]], costs: dict[str, int]
) -> dict[str, int]:
    """A thing takes as much as the player counted out, unless most of that would be wasted."""
    counted = dict(costs)
    for each in request.reading.materials if plan.goal in request.table.effects else ():
        if each.count and costs.get(each.good, 0) < each.count <= 2 * costs.get(each.good, 0):
            counted[each.good] = min(each.count, request.stores[each.good])
    bill = None if counted == costs else _bill(request, order, counted)
    return costs if bill is None else bill.costs


def _bill(request: Request, order: list[tuple[str, Offer, int]], costs: dict[str, int]) -> Bill | None:
    """The engine shares out the costs that it is given anew, so they are raised until it leaves them be."""
    while (
        bill := bill_for(request.table, order, costs, request.stores, 0)
    ) is not None and bill.costs != costs:
        costs = bill.costs
    return bill


def order_of(request: Request, plan: Plan) -> list[tuple[str, Offer, int]]:
    return [(name, offer, amount) for name, amount in plan.wants.items() if (offer := request.offer(name))]


def materials_used(request: Request, plan: Plan) -> list[Material]:
    ingredients = filter(partial(_is_ingredient, plan), request.reading.materials)
    return [each for each in ingredients if _stock(request, plan, each.good) in plan.costs]


def _is_ingredient(plan: Plan, each: Material) -> bool:
    is_in_the_noun = plan.noun and plan.noun.at <= each.at <= plan.noun.at + plan.noun.text.count(" ")
    is_the_noun = is_in_the_noun and each.is_implied
    is_gear = plan.goal in _KITCHEN and each.good in ("wood", "stone", "iron") and each.preposition in _GEAR
    is_old = (
        plan.takes_apart and each.label.split("-")[-1] in plan.takes_apart.lower() and not each.preposition
    )
    return not (each.good == plan.goal or is_the_noun or is_gear or is_old)


def _stock(request: Request, plan: Plan, good: str) -> str:
    """A cook who says "meat" will use whatever there is to eat."""
    if good not in EDIBLE or (
        good != "food" and request.stores[good] and good in request.main_offer(plan).materials
    ):
        return good
    accepted = [each for each in request.main_offer(plan).made_from if each in EDIBLE]
    return next((each for each in accepted if request.stores[each]), accepted[0] if accepted else good)


def _named(request: Request, plan: Plan) -> list[str]:
    """The goods that the player named and that the plan can use. To name what the stores lack is refused."""
    accepted = {good for _, offer, _ in order_of(request, plan) for good in offer.materials}
    is_built = plan.goal in request.table.effects and plan.goal not in ("nutrition", "keeping")
    named, unfit = [], []
    for material in filter(partial(_is_ingredient, plan), request.reading.materials):
        good = _stock(request, plan, material.good)
        if good not in accepted and (material.is_implied or not is_built):
            unfit += [] if material.is_implied else [material]
            continue
        needed = 1 if material.is_implied else material.count or 1
        if request.stores[good] < needed and not material.is_implied:
            raise Declined(_lack(request, good, material.count))
        if good not in accepted:
            unfit.append(material)
        elif request.stores[good]:
            named.append(good)
    offer = request.main_offer(plan)
    is_the_stuff = [each for each in unfit if _is_the_stuff(request, plan, each)]
    if offer.materials and is_the_stuff and not set(named) & set(offer.materials):
        raise Declined(
            f"{is_the_stuff[0].good.capitalize()} will not serve for that. Use {either(offer.materials)}."
        )
    return list(dict.fromkeys(named))


def _is_the_stuff(request: Request, plan: Plan, material: Material) -> bool:
    """Whether the whole is to be made of it, as in "stone soup" or "plant an ingot"."""
    if plan.noun is not None:
        is_source = material.preposition in ("of", "from") and material.at > plan.noun.at
        return material.good not in EDIBLE and (material.at == plan.noun.at - 1 or is_source)
    is_object = (
        sum(not word.is_purpose for word in request.reading.words) <= SHORT_ORDER and not material.preposition
    )
    return (
        plan.goal in ("fire", "planted", "nutrition", "rations") and is_object and material.good not in EDIBLE
    )


def _spare(request: Request) -> list[str]:
    return [
        good for good in request.table.goods if request.stores[good] and good not in request.reading.shunned
    ]


def _choices(
    request: Request, plan: Plan, order: list[tuple[str, Offer, int]], named: list[str]
) -> list[list[str]]:
    """Sets of goods to try in turn: those named, with the usual ones for whatever they cannot pay for."""
    # In "a hook on a pole" the wood is the handle, and the hook is still to be found.
    body = {
        each.good
        for each in request.reading.materials
        if each.preposition not in ("on", "onto", "to") and not each.is_implied
    }
    choices = [named]
    for name, offer, _ in order:
        is_paid = any(good in offer.made_from or (good in offer.makeshift and good in body) for good in named)
        if is_paid or not offer.materials:
            continue
        usual = dict.fromkeys((*(plan.usual if name == plan.goal else ()), *lexicon().goals[name].usual))
        if request.reading.shunned:
            usual |= dict.fromkeys(offer.materials)
        spare = _spare(request)
        fitting = [good for good in usual if good in spare and good in offer.materials]
        grown = []
        for goods in choices:
            grown += [goods] if set(goods) & set(offer.made_from) else []
            grown += [[*goods, good] for good in fitting if good not in goods]
            grown += [[*goods, *fitting[:2]]] if len(fitting) > 1 else []
            grown += [goods] if set(goods) & set(offer.makeshift) else []
        choices = grown
    return choices


def _lower(plan: Plan) -> bool:
    """Gives up a step of the largest amount, a copy or the last extra. False when only the least is left."""
    largest = max(reversed(plan.wants), key=plan.wants.__getitem__)
    if plan.wants[largest] > 1:
        plan.wants[largest] -= 1
    elif plan.copies > 1:
        plan.copies -= 1
    elif len(plan.wants) > 1:
        plan.wants.popitem()
    else:
        return False
    return True


def _shortfall(request: Request, plan: Plan, named: list[str]) -> str:
    offer, table = request.main_offer(plan), request.table
    plenty = dict.fromkeys(offer.materials, 99)
    bill = bill_for(table, order_of(request, plan), dict.fromkeys(plenty, 1), plenty, 0)
    if bill is not None and bill.hours > request.hours:
        return f"That takes {bill.hours} h, and there is too little of the day left."
    goods = [each for each in (*named, *plan.usual, *offer.materials) if each in offer.materials]
    if not (good := next((each for each in goods if each not in request.reading.shunned), "")):
        return f"That cannot be done without {either(offer.materials)}."
    rate = 100 if good in offer.made_from else table.terms.makeshift_percent
    return _lack(request, good, ceil(100 * offer.worth / (rate * table.entries[good].worth)))


def _lack(request: Request, good: str, needed: int | None) -> str:
    held = request.stores[good]
    lack = f"That takes {needed} {good}, and you have {held}." if held else f"You have no {good}."
    return f"{lack} {SOURCES.get(good, 'Use something else, or find some outside.')}"
