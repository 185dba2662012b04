"""Things that the player already holds: taking one apart, or working it into something better."""

from collections.abc import Sequence

from tickwright.games.hunker.judge.designing import add_second_effects
from tickwright.games.hunker.judge.goals import SURE, leading
from tickwright.games.hunker.judge.lexicon import HANDLING, lexicon
from tickwright.games.hunker.judge.patterns import Word
from tickwright.games.hunker.judge.reading import Noun, read
from tickwright.games.hunker.judge.request import Declined, Plan, Request

SALVAGE = "salvage"


def handle(request: Request) -> Plan | None:
    """None if the words are not about a thing in the pack."""
    reading = request.reading
    asked = {name for name in ("salvage", "rework", "use", "burn") if reading.found(HANDLING, name)}
    if not asked:
        return None
    name, at = _mentioned(request, needs_determiner="salvage" not in asked)
    if name is None and (it := _dangling_it(request)) is not None:
        name, at = list(request.held)[-1], it
    product = next((noun for noun in reading.nouns if noun.is_made and noun.at > at + 1), None)
    if name is None:
        owned = [noun for noun in reading.nouns if not noun.is_made and not reading.words[noun.at].is_purpose]
        salvage = reading.found(HANDLING, "salvage")
        lead = leading(reading.text, request.bench)
        is_other = lead.is_made or (lead.is_order and lead.goal not in request.table.effects)
        if salvage and owned and not product and not is_other and owned[0].at <= salvage[0].stop + 2:
            raise Declined(
                f"You have no {owned[0].text} to take apart. Only what you have made can be salvaged."
            )
        return None
    if asked == {"use"} and any(each.at < at for each in reading.materials):
        # In "use stone on spear" the thing is what is worked on.
        asked = {"rework"}
    if "salvage" not in asked and _is_for_a_chore(request):
        return None
    if "burn" in asked:
        raise Declined(f"Take your {name} apart first, and burn what comes of it.")
    if asked == {"use"}:
        # With "use my axe to split planks", the thing is only the tool.
        if product or any(abs(each.at - at) > 2 for each in reading.materials) or reading.has_purpose:
            return None
        raise Declined(
            f"Your {name} needs no ruling. It works from your pack, or where you place it outside."
        )
    if not request.table.surfaces[request.surface].can_salvage:
        if "salvage" not in asked:
            return None
        places = " or the ".join(place for place, each in request.table.surfaces.items() if each.can_salvage)
        raise Declined(
            f"Things are taken apart at the {places}, not the {request.surface}.",
            instead=[{"surface": "forge", "text": f"Take my {name.lower()} apart"}],
        )
    if product is not None and (product.is_product or "salvage" in asked):
        kind = product.kinds[0]
        wants = dict.fromkeys(kind.effects, 1)
        return _checked(request, Plan(kind.effects[0], wants, product, kind.usual, takes_apart=name))
    if "salvage" in asked:
        return Plan(SALVAGE, takes_apart=name)
    # Where it cannot be made over, what is added to it is a thing of its own.
    return _reworked(request, name, at) if all(map(request.allows, request.held[name])) else None


def _dangling_it(request: Request) -> int | None:
    """Where "it" stands for nothing in the words, and so for the last thing made."""
    reading = request.reading
    if (
        not request.held
        or reading.found(HANDLING, "burn")
        or any(noun.is_made and not noun.is_product for noun in reading.nouns)
    ):
        return None
    for at, word in enumerate(reading.words):
        is_target = reading.words[at - 1].text in ("to", "on", "onto", "around") and reading.words[
            0
        ].text in ("add", "put", "use", "attach", "tie")
        if word.text == "it" and (not word.refers or (is_target and word.closes)):
            return at
    return None


def _is_for_a_chore(request: Request) -> bool:
    """As in "wedge the door with my spear", where the thing is only a means."""
    lead = leading(request.reading.text, request.bench)
    return lead.goal not in request.table.effects and lead.score > SURE and request.allows(lead.goal)


def _mentioned(request: Request, *, needs_determiner: bool) -> tuple[str | None, int]:
    """The held thing whose noun is in the words, and where. More words of its name break a tie."""
    words, best = request.reading.words, 0
    chosen: tuple[str | None, int] = (None, -2)
    for name in request.held:
        parts = read(name).words
        nouns = _nouns_of(name)
        forms = set(nouns[-1].forms if nouns else ())
        for at, word in enumerate(words):
            if forms.isdisjoint(word.forms):
                continue
            is_theirs = not _follows_making(words, at) or any(
                each.determiner in ("my", "the", "this") for each in words[max(at - len(parts), 0) : at + 1]
            )
            if word.determiner not in ("a", "an") and (is_theirs or not needs_determiner):
                shared = sum(any(set(part.forms) & set(each.forms) for each in words) for part in parts)
                if shared > best:
                    best, chosen = shared, (name, at)
    return chosen


def _nouns_of(name: str) -> Sequence[Word]:
    parts = read(name).words
    return (
        [part for part in parts if not lexicon().things.keys().isdisjoint(part.forms)]
        or parts
        or [Word("thing", ())]
    )


def _follows_making(words: Sequence[Word], at: int) -> bool:
    """Whether a new one is meant, as in "make bone spear", where "sharpen spear" means the old."""
    return not any(word.text in lexicon().roles["improving"] for word in words[:at])


def _reworked(request: Request, name: str, at: int) -> Plan:
    effects = dict(request.held[name])
    goal = next((effect for effect in effects if effect != "durability"), "durability")
    noun = _nouns_of(name)[-1].text
    # More of what it was made from, as far as its name tells.
    usual = [each.good for each in read(name).materials]
    usual += [good for kind in lexicon().things.get(noun, ()) for good in kind.usual]
    plan = Plan(goal, effects, Noun(noun, (), at, True), (*usual, *lexicon().goals[goal].usual), name)
    _checked(request, plan)
    add_second_effects(request, plan)
    is_mending = any(
        form in ("repair", "mend", "fix", "patch") for word in request.reading.words for form in word.forms
    )
    finer = [effect for effect in effects if effect in plan.wants and request.reading.found("craft", effect)]
    has_prime = any(each.good in lexicon().goals[goal].prime for each in request.reading.materials)
    if finer or has_prime or not (plan.extras or is_mending):
        raised = finer[0] if finer else goal
        plan.wants[raised] = max(min(effects[raised] + 1, request.best_level), effects[raised])
    return plan


def _checked(request: Request, plan: Plan) -> Plan:
    if not request.allows(plan.goal):
        raise Declined(f"That cannot be made over at the {request.surface}. Take it apart, and start afresh.")
    plan.wants = {effect: level for effect, level in plan.wants.items() if request.allows(effect)}
    return plan
