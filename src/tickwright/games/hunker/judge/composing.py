"""Composes a proposal from the materials, verbs, things and purposes in the player's words."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from math import ceil

from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.judge import (
    amounts,
    answering,
    costing,
    designing,
    goals,
    naming,
    narrating,
    refusing,
    reworking,
)
from tickwright.games.hunker.judge.hearing import Heard, hear
from tickwright.games.hunker.judge.reading import read
from tickwright.games.hunker.judge.request import Bench, Declined, Plan, Request
from tickwright.games.hunker.judge.tidying import is_again, with_counts
from tickwright.games.hunker.rules.lore import DISCOVERIES, MASTERWORK, WARDING
from tickwright.kit import Fields
from tickwright.kit.llm import HARDEST

ONLY_ENGLISH = (
    "I cannot read that. The built-in judge reads only English. A language model can read much more, "
    "if you connect one."
)


def propose(question: Fields, dials: Dials) -> Fields:
    bench = Bench(dials.table, question["surface"])
    heard = hear(_words(question), bench)
    if heard.is_foreign:
        return {"verdict": "unclear", "reason": ONLY_ENGLISH}
    request = _request(with_counts(heard.order, question["stores"]), bench, question, dials)
    later = {}
    try:
        refusing.screen(request, with_counts(heard.whole, question["stores"]), is_question=heard.is_question)
        if heard.is_question:
            return answering.answer(request, question, dials)
        if heard.later:
            prompts = bench.prompts(goals.leading(heard.later, bench).goal, heard.later)
            later = {"later": next(iter(prompts), {"surface": bench.surface, "text": heard.later})}
        return _attempt(request, _plan(request), heard) | later
    except Declined as declined:
        return {
            "verdict": declined.verdict,
            "reason": declined.reason,
            "instead": list(declined.instead),
        } | later


def _words(question: Fields) -> str:
    """What was typed, or for "again" the last thing that could be tried."""
    if is_again(question["text"]):
        for earlier in reversed(question["earlier_rulings"]):
            if earlier["verdict"] == "attempt" and not is_again(earlier["text"]):
                return str(earlier["text"])
    return str(question["text"])


def _attempt(request: Request, plan: Plan, heard: Heard) -> Fields:
    is_thing = plan.goal in request.table.effects
    # The engine sets the least difficulty for a gain, which is what a chore deserves.
    worth = designing.worth(request, plan) if is_thing else 0
    lines = narrating.lines_for(request, plan)
    makes = _invention(request, plan) if is_thing else None
    return {
        "verdict": "attempt",
        "reason": narrating.reason(
            request, plan, lines, makes["name"] if makes else "", is_guess=heard.is_guess
        ),
        "costs": _amounts(plan.costs),
        "gains": [] if is_thing else _amounts(plan.wants),
        "makes": makes,
        "takes_apart": plan.takes_apart,
        "hours": plan.hours,
        "difficulty": min(ceil(worth / request.table.terms.thing_worth_a_grade), HARDEST),
        "narration": {result: lines[result] for result in narrating.RESULTS},
    } | (
        {"instead": request.bench.prompts(plan.rival)} if plan.rival and plan.rival not in plan.wants else {}
    )


def _request(text: str, bench: Bench, question: Fields, dials: Dials) -> Request:
    stores = question["stores"]
    known = list(DISCOVERIES)[: stores["lore"]]
    return Request(
        reading=read(text),
        bench=bench,
        stores=stores,
        held={thing["name"]: thing["effects"] for thing in question["things"]},
        hours=min(question["hours_left"], bench.table.terms.most_hours),
        fuel_needed=question["fuel_needed_tonight"],
        best_level=max([effect.cap for effect in dials.effects.values()])
        if MASTERWORK in known
        else dials.gear.apprentice_level,
        can_ward=WARDING in known,
        free_places=bench.table.terms.most_things - len(question["things"]) - len(question["placed_outside"]),
    )


def _plan(request: Request) -> Plan:
    plan = reworking.handle(request)
    if plan is None:
        plan = _idea(request)
        if plan.goal not in request.table.effects:
            amounts.measure(request, plan)
    if plan.goal == "ward" and not request.can_ward:
        raise Declined(
            f"You must first research {WARDING}, at the study.", instead=request.bench.prompts("lore")
        )
    if plan.copies > request.free_places > 0:
        plan.copies = request.free_places
        plan.remarks.append(f"You have room for only {plan.copies} more.")
    for name, offer, amount in costing.order_of(request, plan):
        plan.wants[name] = min(amount, offer.cap)
    costing.price(request, plan)
    return plan


def _idea(request: Request) -> Plan:
    """What the words are after, which does not depend on what the player holds."""
    plan = _known_idea(request.reading.text, request.bench, request.best_level, request.can_ward)
    return replace(plan, wants=dict(plan.wants), extras=list(plan.extras), remarks=list(plan.remarks))


@lru_cache(maxsize=1024)
def _known_idea(text: str, bench: Bench, best_level: int, can_ward: bool) -> Plan:
    plan = goals.aim(read(text), bench)
    if plan.goal in bench.table.effects:
        # With no stores, a rule that came to read them would fail at once, and not go stale.
        designing.design(Request(read(text), bench, {}, {}, 0, 0, best_level, can_ward), plan)
    return plan


def _invention(request: Request, plan: Plan) -> Fields:
    return {
        "name": naming.name_of(request, plan),
        "description": naming.description(request, plan),
        "effects": _amounts(plan.wants),
        "copies": plan.copies,
    }


def _amounts(amounts: Mapping[str, int]) -> list[Fields]:
    return [{"name": name, "amount": amount} for name, amount in amounts.items()]
