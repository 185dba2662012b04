"""An attempt at a surface: the words, the judge's proposal, the stakes, and the roll."""

from tickwright.games.hunker.content.surfaces import PLACES
from tickwright.games.hunker.rules import gear, hours, larder, lore, night, room
from tickwright.games.hunker.rules.winter import Luck, Precedent, Winter, listed
from tickwright.kit import Fields, IllegalAction, unknown
from tickwright.kit.llm import (
    Proposal,
    Ruling,
    Situation,
    apply,
    checked_intent,
    normalised,
    outcome_of,
    parsed,
    rolled,
    validate,
)

ADJUDICATOR = "adjudicator"
MAX_PRECEDENTS = 64
SHOWN_PRECEDENTS = 4
RESULTS = {"success": "Success", "partial": "Partial success", "failure": "Failure"}
BASIC_GAINS = ("fire", "sleep")
"""Every night needs them, so they are not counted as choices."""


def say(winter: Winter, surface: object, text: object) -> None:
    if not isinstance(surface, str) or surface not in PLACES:
        raise IllegalAction(str(unknown("surface", surface, PLACES)))
    winter.intent, winter.ruling = (surface, checked_intent(text)), None
    winter.later = None
    room.go_to(winter, surface)
    winter.tell("say", f"At the {surface}: “{winter.intent[1]}”", surface=surface)
    if precedent := winter.precedents.get(_key(winter)):
        _rule(winter, precedent.proposal)
    else:
        winter.asking = ADJUDICATOR


def situation(winter: Winter, surface: str) -> Situation:
    dials, pack, limits = winter.dials, gear.pack(winter), {}
    if not lore.knows(winter, lore.MASTERWORK):
        level = dials.gear.apprentice_level
        limits = dict.fromkeys(dials.effects, (level, f"Past level {level} you need {lore.MASTERWORK}."))
    if not lore.knows(winter, lore.WARDING):
        limits["ward"] = (0, f"You must first research {lore.WARDING}, at the study.")
    if not winter.stores["planted"]:
        limits |= dict.fromkeys(("growth", "vigour"), (0, "Nothing is planted."))
    elif winter.stores["growth"]:
        limits["planted"] = (0, "A crop is growing there already.")
    return Situation(
        surface=surface,
        stores=winter.stores,
        things=[thing.design for thing in pack],
        hours_left=hours.hours_left(winter),
        tricks=winter.tricks,
        limits=limits,
        edge=dials.gear.steady_edge * lore.knows(winter, lore.STEADY_HANDS),
        things_elsewhere=len(winter.things) - len(pack),
    )


def question(winter: Winter) -> Fields:
    assert winter.intent is not None
    surface, text = winter.intent
    earlier = list(winter.precedents.values())[-SHOWN_PRECEDENTS:]
    return {
        "kind": ADJUDICATOR,
        "surface": surface,
        "stores": dict(winter.stores),
        "hours_left": hours.hours_left(winter),
        "fuel_needed_tonight": night.fuel_needed(winter),
        "food_short_tonight": larder.food_short(winter),
        "raiders_tonight": list(winter.plan.raiders),
        "day": winter.day,
        "nights_to_thaw": None if winter.is_endless else winter.dials.season.days - winter.day + 1,
        "weather": winter.plan.weather,
        "things": [
            {"name": thing.design.name, "effects": dict(thing.design.effects), "uses": thing.uses}
            for thing in gear.pack(winter)
        ],
        "placed_outside": [thing.design.name for thing in winter.things if thing.tile is not None],
        "earlier_rulings": [{"text": each.text, "verdict": each.proposal.verdict} for each in earlier],
        "text": text,
    }


def answer(winter: Winter, proposed: object, *, binds: bool) -> None:
    """A stand-in's ruling does not bind, so that the judge can be asked again when it is back."""
    assert winter.intent is not None
    proposal = parsed(proposed)
    # An answer is true only of the moment.
    if proposal is not None and binds and proposal.verdict != "answered":
        for key in list(winter.precedents)[: 1 - MAX_PRECEDENTS]:
            del winter.precedents[key]
        winter.precedents[_key(winter)] = Precedent(winter.intent[1], proposal)
    _rule(winter, proposal)


def commit(winter: Winter) -> None:
    ruling = winter.ruling
    if ruling is None or winter.intent is None or ruling.verdict != "attempt":
        raise IllegalAction("there is no attempt to commit to.")
    words, knew = winter.intent[1], winter.stores["lore"]
    winter.intent = winter.ruling = None
    # By the count of today's risky attempts, so that neither new words nor a sure chore can change it.
    outcome = outcome_of(ruling, rolled(ruling, winter.die(Luck.ATTEMPT, winter.attempts)))
    if ruling.takes_apart is not None:
        winter.things.remove(gear.pack(winter)[ruling.takes_apart])
    apply(winter.dials.table, winter.stores, ruling, outcome)
    hours.pass_inside(winter, ruling.hours)
    designs = [outcome.makes] * ruling.copies if outcome.makes else []
    made = [gear.make(winter, design, is_flawed=outcome.result == "partial") for design in designs]
    thing = made[0] if made else None
    name = f"{thing.design.name}{f' ×{len(made)}' * (len(made) > 1)}" if thing else ""
    got = [listed(outcome.gains), listed(ruling.scrap), name]
    summary = f"{RESULTS[outcome.result]}: {', '.join(each for each in got if each) or 'nothing gained'}."
    winter.tell(
        "attempt",
        f"{summary} {ruling.narration[outcome.result]}",
        result=outcome.result,
        narration=ruling.narration[outcome.result],
        costs=dict(outcome.costs),
        gains=outcome.gains,
        thing=thing.id if thing else None,
        mark=thing is not None,
    )
    winter.count("attempts")
    _count_picks(winter, ruling, taken=1)
    if ruling.odds["success"] < 100:
        winter.attempts += 1
    for trick in ruling.trick if outcome.result != "failure" else ():
        winter.tricks[trick] = winter.tricks.get(trick, 0) + ruling.copies
    for each in made:
        winter.count("inventions")
        winter.remember("made", thing=each.id, name=each.design.name, words=words)
    if "crop" in outcome.costs and outcome.result != "failure":
        winter.count("harvests")
        winter.remember("harvest", amount=outcome.costs["crop"])
    for discovery in list(lore.DISCOVERIES)[knew : winter.stores["lore"]]:
        winter.tell("discovery", f"{discovery}: {lore.about(winter.dials, discovery)}", name=discovery)
    if winter.add("sleep", -1):
        night.sleep(winter)


def _rule(winter: Winter, proposal: Proposal | None) -> None:
    assert winter.intent is not None
    winter.ruling = ruling = validate(winter.dials.table, situation(winter, winter.intent[0]), proposal)
    winter.later = ruling.later
    winter.tell("ruling", f"{ruling.verdict.capitalize()}: {ruling.reason}", verdict=ruling.verdict)
    _count_picks(winter, ruling, offered=1)


def _count_picks(winter: Winter, ruling: Ruling, *, offered: int = 0, taken: int = 0) -> None:
    for name in ruling.granted:
        if name not in BASIC_GAINS:
            offers, takes = winter.picks.get(name, (0, 0))
            winter.picks[name] = (offers + offered, takes + taken)


def _key(winter: Winter) -> str:
    """The words, and all that the judge could fairly rule by."""
    assert winter.intent is not None
    # Not the warmth itself, or each step outside would buy another ruling.
    is_chilled = winter.stores["warmth"] < winter.dials.table.entries["warmth"].most
    stores = list((winter.stores | {"warmth": is_chilled}).values())
    things = [thing.id for thing in gear.pack(winter)]
    return f"{winter.intent[0]}|{winter.day}|{stores}|{things}|{normalised(winter.intent[1])}"
