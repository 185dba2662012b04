"""Weighs the cues in the words, to settle what the player is after."""

from functools import lru_cache
from typing import NamedTuple

from tickwright.games.hunker.content.effects import PLACED
from tickwright.games.hunker.judge.lexicon import ASIDE, HANDLING, Kind, lexicon
from tickwright.games.hunker.judge.reading import Noun, Reading, read
from tickwright.games.hunker.judge.request import Bench, Declined, Plan
from tickwright.games.hunker.rules.wording import either

SURE = 12
WEIGHTS = {"sure": SURE, "here": 9, "needs": 8, "hints": 3}
LOOSE_WEIGHTS = {"sure": 6, "here": 3}
MADE, INTRODUCED, MENTIONED, WORKED_ON, ASIDE_WEIGHT = 18, 10, 8, 5, 12
AT_HOME, EACH_MORE, MOST_MORE = 4, 1, 4
# A lone hint is below this, and needs the support of a material or a verb of making.
CONFIDENT = 8
TORN_WITHIN, MOST_OFFERED = 1, 2


class Lead(NamedTuple):
    goal: str = ""
    score: int = 0
    is_order: bool = False
    """It is asked for outright, and not only hinted at or needed."""
    is_made: bool = False


@lru_cache(maxsize=2048)
def leading(text: str, bench: Bench) -> Lead:
    return next(iter(ranked(read(text), bench)), Lead())


def ranked(reading: Reading, bench: Bench) -> list[Lead]:
    is_handled = any(reading.found(HANDLING, name) for name in ("salvage", "rework"))
    leads = []
    for goal, places in _evidence(reading, bench).items():
        best, more = max(places.values()), min(len(places) - 1, MOST_MORE) * EACH_MORE
        is_order = best >= SURE or (is_handled and any(noun.at in places for noun in reading.nouns))
        leads.append(Lead(goal, best + more + AT_HOME * bench.allows(goal), is_order, best == MADE))
    leads.sort(key=lambda lead: (-lead.score, not bench.allows(lead.goal)))
    return sorted(leads, key=lambda lead: not _overrules(reading, bench, lead, leads[0]))


def aim(reading: Reading, bench: Bench) -> Plan:
    leads = ranked(reading, bench)
    best = leads[0] if leads else Lead()
    asides = [match.label[1] for match in reading.matches if match.label[0] == ASIDE and not match.is_loose]
    is_needed = leads and bench.allows(best.goal) and reading.found("needs", best.goal)
    if asides and best.score <= ASIDE_WEIGHT and not is_needed:
        raise Declined(asides[0], instead=_offers(leads, bench))
    is_sure = best.score >= CONFIDENT or (leads and bench.allows(best.goal) and _is_supported(reading, bench))
    goal = best.goal if is_sure else _leaning(reading, bench)
    if goal is None:
        raise _unclear(reading, bench, leads)
    if not bench.allows(goal):
        doing = lexicon().goals[goal].doing
        if not (places := bench.places(goal)):
            raise Declined(f"{doing} cannot be done this winter.")
        raise Declined(
            f"{doing} belongs at the {either(places)}, not the {bench.surface}.",
            instead=bench.prompts(goal, reading.text),
        )
    plan = _plan(reading, bench, goal)
    rivals = (
        lead for lead in leads[1:] if lead.score >= best.score - TORN_WITHIN and bench.allows(lead.goal)
    )
    plan.rival = next(rivals, Lead()).goal
    return plan


def can_join(bench: Bench, main: str, effect: str) -> bool:
    """Whether one thing can do both, so that neither is wasted."""
    if (
        effect not in bench.table.effects
        or not bench.allows(effect)
        or not bench.table.go_together(main, effect)
    ):
        return False
    return effect in lexicon().goals[main].joins or (main in PLACED) == (effect in PLACED)


def _overrules(reading: Reading, bench: Bench, lead: Lead, top: Lead) -> bool:
    """A wedge "to jam the door" is no tool: what a thing is said to be for counts above what it is called."""
    if not top.is_made or lead is top or reading.is_for(top.goal) or not bench.allows(lead.goal):
        return False
    is_stated = any(reading.words[match.stop - 1].is_purpose for match in reading.found("sure", lead.goal))
    if not bench.allows(top.goal):
        return is_stated or lead.score >= SURE + AT_HOME
    return is_stated and not can_join(bench, top.goal, lead.goal)


def _offers(leads: list[Lead], bench: Bench) -> list[dict[str, str]]:
    return [prompt for lead in leads[:MOST_OFFERED] for prompt in bench.prompts(lead.goal)]


def _unclear(reading: Reading, bench: Bench, leads: list[Lead]) -> Declined:
    hint = lexicon().voice["hints"][bench.surface]
    if name := reading.coined():
        reason = f"The rules have nothing for “{name}” by that name. Say what it is for, and from what."
    else:
        reason = f"I cannot tell what you are after. {hint}"
    usual = [Lead(goal) for goal in dict.fromkeys(lexicon().leanings[bench.surface].values())]
    return Declined(reason, "unclear", _offers(leads or usual, bench))


def _is_supported(reading: Reading, bench: Bench) -> bool:
    words = reading.words
    has_few_uses = not bench.table.surfaces[bench.surface].effects
    return bool(reading.materials) or _is_handiwork(reading) or has_few_uses or len(words) <= 2


def _is_handiwork(reading: Reading) -> bool:
    verbs = lexicon().classes["work"] | lexicon().classes["make"]
    return any(word.opens and not verbs.isdisjoint(word.forms) for word in reading.words)


def _leaning(reading: Reading, bench: Bench) -> str | None:
    """Handiwork on a named material, with no purpose given, is taken for what the surface is for."""
    known = lexicon()
    # "A wooden chair" is no weapon for being made at the forge.
    if reading.coined() or not (_is_handiwork(reading) or len(reading.words) <= 2):
        return None
    goods = {each.good for each in reading.materials}
    return next((goal for good, goal in known.leanings[bench.surface].items() if good in goods), None)


def _evidence(reading: Reading, bench: Bench) -> dict[str, dict[int, int]]:
    """For each goal, in the order of their first signs, the weight of the sign at each word."""
    evidence: dict[str, dict[int, int]] = {}

    def note(goal: str, at: int, weight: int) -> None:
        places = evidence.setdefault(goal, {})
        places[at] = max(places.get(at, 0), weight)

    is_farming = bench.allows("growth") and any(
        not lexicon().classes["plants"].isdisjoint(word.forms) for word in reading.words
    )
    # What follows "learn how to" is a subject of study.
    studied_from = min(
        (each.start for each in reading.found(HANDLING, "studying")), default=len(reading.words)
    )
    if studied_from < len(reading.words) and (bench.allows("lore") or reading.found("sure", "lore")):
        note("lore", studied_from, MADE)
    else:
        studied_from = len(reading.words)
    has_made = False
    for noun in reading.nouns:
        goal = _kind(reading, bench, noun).effects[0]
        # A tent over the seedlings is for them, a pot is for what goes in it, and of two things made
        # the first is the point, unless it is made "into" the second.
        is_vessel = noun.text in lexicon().classes["vessels"]
        is_part = any(each.at > noun.at and each.is_product for each in reading.nouns)
        is_made = noun.is_made and not (
            has_made or is_farming or is_vessel or is_part or noun.at > studied_from
        )
        has_made = has_made or is_made
        is_aside = is_farming and not bench.allows(goal)
        note(goal, noun.at, MADE if is_made else WEIGHTS["hints"] if is_aside else _weight(reading, noun))
    # The "cold" of "hammer cold iron" is no complaint.
    anywhere = ("sure",) if _is_handiwork(reading) else ("sure", "needs")
    for match in reading.matches:
        cue, goal = match.label
        weights = LOOSE_WEIGHTS if match.is_loose else WEIGHTS
        if cue in weights and (cue in anywhere or bench.allows(goal)):
            note(goal, match.start, weights[cue])
    kept = [each for each in evidence.items() if not reading.found("unless", each[0])]
    return dict(sorted(kept, key=lambda each: min(each[1])))


def _weight(reading: Reading, noun: Noun) -> int:
    """Of a noun that is not the thing made. "A sling" may be the point, and "the sleeve" is only at hand."""
    phrase = reading.words[max(noun.at - 2, 0) : noun.at + 1]
    determiner = next((word.determiner for word in reversed(phrase) if word.determiner), "")
    if noun.text in lexicon().classes["vessels"]:
        return MENTIONED if noun.is_made and not noun.is_product else WEIGHTS["hints"]
    if noun.is_incidental or determiner in ("the", "my"):
        return WORKED_ON if _is_handiwork(reading) and not noun.is_incidental else WEIGHTS["hints"]
    return INTRODUCED if determiner in ("a", "an") else MENTIONED


def _kind(reading: Reading, bench: Bench, noun: Noun) -> Kind:
    def fit(kind: Kind) -> tuple[bool, ...]:
        effect = kind.effects[0]
        is_allowed = bench.allows(effect)
        return (
            is_allowed and bool(reading.found("sure", effect)),
            is_allowed and reading.is_for(effect),
            is_allowed,
        )

    return max(noun.kinds, key=fit)


def _plan(reading: Reading, bench: Bench, goal: str) -> Plan:
    plan = Plan(goal, {goal: 1}, usual=lexicon().goals[goal].usual)
    nouns = sorted(reading.nouns, key=lambda noun: (not noun.is_product, not noun.is_made))
    for noun in nouns if goal in bench.table.effects else ():
        if kind := next((kind for kind in noun.kinds if kind.effects[0] == goal), None):
            plan.noun, plan.usual = noun, kind.usual
            plan.wants = {
                effect: 1
                for effect in kind.effects
                if bench.allows(effect) and not reading.found("unless", effect)
            }
            plan.copies = noun.count if noun.is_made or not noun.is_incidental else 1
            break
    else:
        plan.copies = _counted(reading) if goal in bench.table.effects else 1
    return plan


def _counted(reading: Reading) -> int:
    """How many of a thing that has no known noun, as in "prepare two poultices"."""
    for verb, count, thing in zip(reading.words, reading.words[1:], reading.words[2:], strict=False):
        is_material = any(form in lexicon().named for form in thing.forms) and thing.text.endswith("s")
        is_material = is_material or (thing.text in lexicon().named and thing.text not in ("herb", "herbal"))
        if count.number and not is_material and verb.opens:
            return count.number
    return 1
