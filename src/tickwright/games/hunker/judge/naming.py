"""A thing's name and description. They are in the player's words, and claim only what the thing does."""

from tickwright.games.hunker.judge.costing import materials_used
from tickwright.games.hunker.judge.lexicon import lexicon
from tickwright.games.hunker.judge.reading import Material
from tickwright.games.hunker.judge.request import Plan, Request
from tickwright.games.hunker.rules.wording import either, one

LONGEST_NAME = 40
_ADJECTIVES = {"wood": "wooden", "food": "", "rations": "", "crop": "garden", "fibre": "woven"}


def name_of(request: Request, plan: Plan) -> str:
    known, words, noun = lexicon(), request.reading.words, noun_of(request, plan)
    material = _main_material(request, plan)
    good = material.good if material else main_good(request, plan)
    label = _ADJECTIVES.get(good, good)
    if material and not material.is_implied and material.label not in {*known.roles["unnaming"], good}:
        label = material.label
    qualities: list[str] = []
    at = plan.noun.at if plan.noun else 0
    while at > 0 and not (words[at].determiner or words[at].follows_pause) and len(qualities) < 2:
        at -= 1
        word = words[at]
        if word.number is not None:
            break
        is_quarry = word.text in known.classes["animal"] and word.text not in label
        if word.text in known.adjectives or is_quarry or (word.text in known.things and not word.opens):
            qualities.insert(0, word.text)
        elif not any(form in known.named or form in known.classes["animal"] for form in word.forms):
            break
    qualities = [each for each in qualities if _is_true(each, plan)]
    earned = [known.goals[effect].quality for effect in plan.extras if effect in plan.wants]
    qualities = qualities or [each for each in earned if each][:1]
    # "Long bone spear", but "Bone snow goggles".
    purposes = known.classes["animal"] | known.classes["use"]
    late = [each for each in qualities if each in purposes or each in known.things]
    parts = [
        *(each for each in qualities if each not in late),
        "" if label.rstrip("s") in noun or noun.startswith("ice") else label,
        *late,
        noun,
    ]
    name = " ".join(dict.fromkeys(filter(None, parts)))
    return (name if len(name) <= LONGEST_NAME else noun).capitalize()


def _is_true(quality: str, plan: Plan) -> bool:
    """A spear is "flaming" only if it sets fire to things."""
    known = lexicon()
    claimed = [known.claims[quality]] if quality in known.claims else []
    claimed = claimed or [kind.effects[0] for kind in known.things.get(quality, ())]
    return not claimed or any(effect in plan.wants for effect in claimed)


def noun_of(request: Request, plan: Plan) -> str:
    known, reading = lexicon(), request.reading
    if plan.noun is not None:
        last = reading.words[plan.noun.at + plan.noun.text.count(" ")]
        is_each = plan.noun.count > 1 and last.forms[-1] in known.things and " " not in plan.noun.text
        return last.forms[-1] if is_each else plan.noun.text
    if coined := reading.coined():
        return coined
    if plan.goal == "damage" and "reach" in plan.wants:
        return "spear"
    goal, forms = known.goals[plan.goal], {form for word in reading.words for form in word.forms}
    return next((noun for noun, signs in goal.shapes.items() if forms & set(signs.split())), goal.noun)


def description(request: Request, plan: Plan) -> str:
    phrases = {each.good: _part(each) for each in reversed(materials_used(request, plan))}
    parts = [phrases.get(good, good) for good in plan.costs]
    parts = [f"your old {plan.takes_apart.lower()}", *parts] if plan.takes_apart else parts
    return f"Made from {either(parts, 'and')}. {lexicon().voice[plan.goal]['about']}"


def _main_material(request: Request, plan: Plan) -> Material | None:
    offer = request.main_offer(plan)

    def plainness(material: Material) -> tuple[bool, ...]:
        is_unnaming = material.label in lexicon().roles["unnaming"]
        return material.is_implied, is_unnaming, material.good not in offer.made_from

    used = [each for each in materials_used(request, plan) if each.good in offer.materials]
    return min(used, key=plainness, default=None)


def main_good(request: Request, plan: Plan) -> str:
    if material := _main_material(request, plan):
        return material.good
    return next((good for good in request.main_offer(plan).materials if good in plan.costs), "")


def _part(material: Material) -> str:
    if material.label in ("wooden", "herbal", "furry", "metallic", "woollen", "woolen"):
        return material.good
    is_one = material.phrase.split()[-1] in lexicon().classes["countable"]
    return one(material.phrase) if is_one else material.phrase
