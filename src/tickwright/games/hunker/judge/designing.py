"""What a thing can do, and how well. Thought in the words earns levels and second effects."""

from tickwright.games.hunker.judge.goals import can_join
from tickwright.games.hunker.judge.lexicon import lexicon
from tickwright.games.hunker.judge.request import Plan, Request

MERIT_A_LEVEL, MOST_CRAFT, AMBITION = 3, 3, 3


def design(request: Request, plan: Plan) -> None:
    words = request.reading.words
    if plan.copies > (most := request.table.terms.most_copies):
        plan.copies = most
        plan.remarks.append(f"You can make only {most} at once.")
    add_second_effects(request, plan)
    if plan.noun and any(
        word.text in lexicon().modesty for word in words[max(plan.noun.at - 2, 0) : plan.noun.at]
    ):
        plan.wants = {
            each: 1 for each in plan.wants if each not in plan.extras or request.reading.is_for(each)
        }
        return
    plan.wants[plan.goal] = min(
        1 + _merit(request, plan.goal, plan.copies) // MERIT_A_LEVEL, request.best_level
    )
    # An idea should not be punished for its detail by becoming dangerous, unless it asks for the best.
    terms = request.table.terms
    safe = (terms.hurts_from - 1) * terms.thing_worth_a_grade
    while not _is_ambitious(request) and worth(request, plan) > safe:
        if "durability" in plan.wants:
            del plan.wants["durability"]
        elif plan.wants[plan.goal] > 1:
            plan.wants[plan.goal] -= 1
        else:
            break


def add_second_effects(request: Request, plan: Plan) -> None:
    """Those that the player states come before those that a detail only suggests."""
    reading, bench, joins = request.reading, request.bench, lexicon().goals[plan.goal].joins
    parts = {noun.kinds[0].effects[0] for noun in reading.nouns if noun is not plan.noun}
    stated = [effect for effect in request.table.effects if reading.found("sure", effect)]
    suggested = [
        each for each in joins if each in parts or reading.is_for(each) or reading.found("traits", each)
    ]
    for effect in dict.fromkeys((*stated, *suggested)):
        if effect in plan.wants or (effect == "ward" and not request.can_ward):
            continue
        if not all(
            can_join(bench, plan.goal, effect) and bench.table.go_together(each, effect)
            for each in plan.wants
        ):
            continue
        if len(plan.wants) >= request.table.terms.most_effects:
            if effect in stated:
                plan.remarks.append(f"One thing has no room to {lexicon().goals[effect].aim} too.")
            continue
        plan.wants[effect] = 1
        plan.extras.append(effect)


def _merit(request: Request, effect: str, copies: int) -> int:
    reading, offer = request.reading, request.table.effects[effect].offer
    goods = {each.good for each in reading.materials if not each.is_implied}
    prime = max((lexicon().goals[effect].prime.get(good, 0) for good in goods), default=0)
    craft = min(len({match.start for match in reading.found("craft", effect)}), MOST_CRAFT)
    # The first sign of a method counts double, and more if it is a method for a named material.
    craft += bool(craft) + bool(craft and goods)
    has_reason = reading.has_purpose and request.reading.is_for(effect)
    # To name a quantity is to ask for what it will buy.
    counted = sum(
        (each.count or 0) * request.table.entries[each.good].worth
        for each in reading.materials
        if each.good in offer.made_from
    )
    bought = MERIT_A_LEVEL * (counted // (offer.worth * copies) - 1)
    if goods & set(offer.makeshift) and not goods & set(offer.made_from):
        return 0
    return max(prime + craft + has_reason + (len(goods) > 1) + AMBITION * _is_ambitious(request), bought)


def _is_ambitious(request: Request) -> bool:
    return any(word.text in lexicon().ambition and not word.is_purpose for word in request.reading.words)


def worth(request: Request, plan: Plan) -> int:
    return sum(request.table.effects[effect].offer.worth * level for effect, level in plan.wants.items())
