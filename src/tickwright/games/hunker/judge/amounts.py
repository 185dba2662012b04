"""How much of a gain to ask for, so that a chore does what is needed and wastes nothing."""

from dataclasses import replace

from tickwright.games.hunker.judge.lexicon import HANDLING, lexicon
from tickwright.games.hunker.judge.reading import Material
from tickwright.games.hunker.judge.request import Declined, Plan, Request

FULL = {
    "fire": "The hearth can hold no more fuel.",
    "health": "You are not hurt.",
    "warmth": "You are as warm as you can be.",
    "walls": "The walls are as strong as they can be.",
    "door": "The door is as strong as it can be.",
    "lore": "You have learned all that this cabin can teach.",
    "thrift": "Tonight's supper is already cut.",
    "planted": "Every row is sown.",
    "soil": "The soil is as rich as it can be.",
    "water": "The plot is wet enough.",
    "vigour": "There is no blight to treat.",
}


def measure(request: Request, plan: Plan) -> None:
    hours = _hours_named(request)
    if plan.goal == "idle":
        plan.wants, plan.hours = {}, hours or 1
        return
    # Seed goes "in the soil" without enriching it, so soil must be asked for outright.
    joined = [
        gain
        for gain in filter(request.allows, lexicon().goals[plan.goal].joins)
        if (request.reading.found("sure", gain) if gain == "soil" else request.reading.is_for(gain))
    ]
    gains = [gain for gain in (plan.goal, *joined) if request.room(gain) > 0]
    if not gains:
        raise Declined(FULL.get(plan.goal, f"You have no room for more {plan.goal}."))
    plan.remarks += [FULL[gain] for gain in (plan.goal, *joined) if gain not in gains and gain in FULL]
    plan.goal, plan.usual = gains[0], lexicon().goals[gains[0]].usual
    plan.wants = {}
    for gain in gains:
        asked, offer = _amount(request, gain, hours), request.offer(gain)
        assert offer is not None
        plan.wants[gain] = max(min(asked, offer.cap, request.room(gain)), 1)
        if asked > plan.wants[gain] and any(each.count for each in request.reading.materials):
            plan.remarks.append("It cannot take so much at once, so you keep the rest.")


def _amount(request: Request, gain: str, hours: int | None) -> int:
    reading, offer = request.reading, request.offer(gain)
    assert offer is not None
    amount = lexicon().goals[gain].amount
    if gain == "fire" and request.fuel_needed > request.stores["fire"]:
        amount = request.fuel_needed - request.stores["fire"]
    counted = [
        replace(each, count=each.count or 1)
        for each in reading.materials
        if (each.count or _is_one_log(request, each, gain)) and each.good in offer.materials
    ]
    if counted:
        percent = dict.fromkeys(offer.makeshift, request.table.terms.makeshift_percent)
        paid = sum(
            (each.count or 0) * request.table.entries[each.good].worth * percent.get(each.good, 100)
            for each in counted
        )
        amount = paid // max(100 * offer.worth, 1)
    elif hours and not offer.materials:
        amount = hours * request.table.terms.idle_worth_an_hour // max(offer.worth, 1)
    elif reading.found(HANDLING, "everything") and (gain != "fire" or reading.found(HANDLING, "woodpile")):
        amount = offer.cap
    elif reading.found(HANDLING, "plenty"):
        amount += 2
    elif reading.found(HANDLING, "little"):
        amount = (amount + 1) // 2
    return amount


def _is_one_log(request: Request, material: Material, gain: str) -> bool:
    words, at = request.reading.words, material.at
    is_one = words[at].determiner in ("a", "an") or (at > 0 and words[at - 1].text == "another")
    is_more = any(word.text == "or" for word in words[at + 1 : at + 2])
    return gain == "fire" and words[at].text == "log" and is_one and not is_more


def _hours_named(request: Request) -> int | None:
    words = request.reading.words
    for at, word in enumerate(words):
        if "hour" in word.forms:
            return max(min((at and words[at - 1].number) or 1, request.hours), 1)
    return None
