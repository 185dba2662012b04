"""What a thing can do, and how well. Thought in the words earns levels and second effects."""

from tickwright.games.hunker.judge.lexicon import lexicon
from tickwright.games.hunker.judge.request import Plan, Request

MERIT_A_LEVEL, MOST_CRAFT, AMBITION = 3, 3, 3


def design(request: Request, plan: Plan) -> None:
    words = request.reading.words
    if plan.noun and any(
        word.text in lexicon().modesty for word in words[max(plan.noun.at - 2, 0) : plan.noun.at]
    ):
        return
    add_second_effects(request, plan)
    plan.wants[plan.goal] = min(1 + _merit(request, plan.goal) // MERIT_A_LEVEL, request.best_level)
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
    reading = request.reading
    others = [noun for noun in reading.nouns if noun is not plan.noun]
    for effect in lexicon().goals[plan.goal].joins:
        if effect in plan.wants or not request.allows(effect) or (effect == "ward" and not request.can_ward):
            continue
        is_part = any(noun.kinds[0].effects[0] == effect for noun in others)
        is_earned = is_part or request.is_for(effect) or reading.found("traits", effect)
        if is_earned and len(plan.wants) < request.table.terms.most_effects:
            plan.wants[effect] = 1
            plan.extras.append(effect)


def _merit(request: Request, effect: str) -> int:
    reading, offer = request.reading, request.table.effects[effect].offer
    goods = {each.good for each in reading.materials if not each.is_implied}
    prime = max((lexicon().goals[effect].prime.get(good, 0) for good in goods), default=0)
    craft = min(len({match.start for match in reading.found("craft", effect)}), MOST_CRAFT)
    # The first sign of a method counts double, and more if it is a method for a named material.
    craft += bool(craft) + bool(craft and goods)
    has_reason = reading.has_purpose and request.is_for(effect)
    # To name a quantity is to ask for what it will buy.
    counted = sum(
        (each.count or 0) * request.table.entries[each.good].worth
        for each in reading.materials
        if each.good in offer.made_from
    )
    bought = MERIT_A_LEVEL * (counted // offer.worth - 1)
    if goods & set(offer.makeshift) and not goods & set(offer.made_from):
        return 0
    return max(prime + craft + has_reason + (len(goods) > 1) + AMBITION * _is_ambitious(request), bought)


def _is_ambitious(request: Request) -> bool:
    return any(word.text in lexicon().ambition and not word.is_purpose for word in request.reading.words)


def worth(request: Request, plan: Plan) -> int:
    return sum(request.table.effects[effect].offer.worth * level for effect, level in plan.wants.items())
