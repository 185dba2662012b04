"""Weighs the cues in the words, to settle what the player is after."""

from tickwright.games.hunker.judge.lexicon import ASIDE, Kind, lexicon
from tickwright.games.hunker.judge.reading import Noun
from tickwright.games.hunker.judge.request import Declined, Plan, Request
from tickwright.games.hunker.rules.wording import either

WEIGHTS = {"sure": 12, "here": 9, "hints": 3}
MADE, MENTIONED, ASIDE_WEIGHT = 18, 8, 12
AT_HOME, EACH_MORE, MOST_MORE = 4, 1, 3
# A lone hint is below this, and needs the support of a material or a verb of making.
CONFIDENT = 8


def aim(request: Request) -> Plan:
    scores = _scores(request)
    ranked = sorted(scores, key=lambda goal: -scores[goal])
    best = scores[ranked[0]] if ranked else 0
    asides = [match.label[1] for match in request.reading.matches if match.label[0] == ASIDE]
    if asides and best <= ASIDE_WEIGHT:
        raise Declined(asides[0])
    tied = [goal for goal in ranked if scores[goal] == best]
    is_sure = best >= CONFIDENT or (tied and request.allows(tied[0]) and _is_supported(request))
    goal = tied[0] if is_sure else None
    goal = goal or _leaning(request)
    if goal is None:
        hint = lexicon().voice["hints"][request.surface]
        raise Declined(f"I cannot tell what you are after. {hint}", "unclear")
    if not request.allows(goal):
        doing = lexicon().goals[goal].doing
        if not (places := [name for name in request.table.surfaces if request.allows(goal, name)]):
            raise Declined(f"{doing} cannot be done this winter.")
        raise Declined(f"{doing} belongs at the {either(places)}, not the {request.surface}.")
    return _plan(request, goal)


def _is_supported(request: Request) -> bool:
    words = request.reading.words
    is_making = any(word.opens and word.text in lexicon().classes["make"] for word in words)
    has_few_uses = not request.table.surfaces[request.surface].effects
    names_something = bool(request.reading.materials or request.reading.nouns)
    return names_something or is_making or has_few_uses or len(words) == 1


def _leaning(request: Request) -> str | None:
    """Handiwork on a named material, with no purpose given, is taken for what the surface is for."""
    known, reading = lexicon(), request.reading
    verbs = known.classes["work"] | known.classes["make"]
    if not any(word.opens and word.text in verbs for word in reading.words):
        return None
    goods = {each.good for each in reading.materials}
    return next((goal for good, goal in known.leanings[request.surface].items() if good in goods), None)


def _scores(request: Request) -> dict[str, int]:
    reading = request.reading
    evidence: dict[str, dict[int, int]] = {}

    def note(goal: str, at: int, weight: int) -> None:
        places = evidence.setdefault(goal, {})
        places[at] = max(places.get(at, 0), weight)

    is_farming = request.allows("growth") and any(
        not lexicon().classes["plants"].isdisjoint(word.forms) for word in reading.words
    )
    has_made = False
    for noun in reading.nouns:
        goal = _kind(request, noun).effects[0]
        # A tent over the seedlings is for them, a pot is for what goes in it, and of two things made
        # the first is the point.
        is_vessel = noun.text in lexicon().classes["vessels"]
        is_made = noun.is_made and not has_made and not is_farming and not is_vessel
        has_made = has_made or is_made
        is_aside = noun.is_incidental or (is_farming and not request.allows(goal))
        note(goal, noun.at, MADE if is_made else WEIGHTS["hints"] if is_aside else MENTIONED)
    for match in reading.matches:
        cue, goal = match.label
        if cue == "sure" or (cue in WEIGHTS and request.allows(goal)):
            note(goal, match.start, WEIGHTS[cue])
    scores = {}
    for goal in sorted(evidence, key=lambda goal: min(evidence[goal])):
        weights = evidence[goal].values()
        more = min(len(weights) - 1, MOST_MORE) * EACH_MORE
        scores[goal] = max(weights) + more + AT_HOME * request.allows(goal)
    return scores


def _kind(request: Request, noun: Noun) -> Kind:
    return max(
        noun.kinds, key=lambda kind: (request.is_for(kind.effects[0]), request.allows(kind.effects[0]))
    )


def _plan(request: Request, goal: str) -> Plan:
    plan = Plan(goal, {goal: 1}, usual=lexicon().goals[goal].usual)
    nouns = sorted(request.reading.nouns, key=lambda noun: not noun.is_made)
    for noun in nouns if goal in request.table.effects else ():
        if kind := next((kind for kind in noun.kinds if kind.effects[0] == goal), None):
            plan.noun, plan.usual = noun, kind.usual
            plan.wants = {effect: 1 for effect in kind.effects if request.allows(effect)}
            break
    return plan
