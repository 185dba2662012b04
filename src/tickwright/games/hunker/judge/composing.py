"""Composes a proposal from the materials, verbs, things and purposes in the player's words."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil

from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.judge import amounts, costing, designing, goals, narrating, refusing, reworking
from tickwright.games.hunker.judge.reading import read
from tickwright.games.hunker.judge.request import Declined, Plan, Request
from tickwright.games.hunker.rules.lore import DISCOVERIES, MASTERWORK, WARDING
from tickwright.kit import Fields
from tickwright.kit.llm import HARDEST, Table


def propose(question: Fields, dials: Dials) -> Fields:
    request = _request(question, dials)
    try:
        plan = _plan(request)
    except Declined as declined:
        return {"verdict": declined.verdict, "reason": declined.reason}
    is_thing = plan.goal in request.table.effects
    # The engine sets the least difficulty for a gain, which is what a chore deserves.
    worth = designing.worth(request, plan) if is_thing else 0
    lines = narrating.lines_for(request, plan)
    return {
        "verdict": "attempt",
        "reason": narrating.reason(request, plan, lines),
        "costs": _amounts(plan.costs),
        "gains": [] if is_thing else _amounts(plan.wants),
        "makes": _invention(request, plan) if is_thing else None,
        "takes_apart": plan.takes_apart,
        "hours": plan.hours,
        "difficulty": min(ceil(worth / dials.terms.thing_worth_a_grade), HARDEST),
        "narration": {result: lines[result] for result in narrating.RESULTS},
    }


def _request(question: Fields, dials: Dials) -> Request:
    table, stores = dials.table, question["stores"]
    known = list(DISCOVERIES)[: stores["lore"]]
    return Request(
        reading=read(question["text"]),
        table=table,
        surface=question["surface"],
        stores=stores,
        held={thing["name"]: thing["effects"] for thing in question["things"]},
        hours=min(question["hours_left"], table.terms.most_hours),
        fuel_needed=question["fuel_needed_tonight"],
        best_level=max([effect.cap for effect in dials.effects.values()])
        if MASTERWORK in known
        else dials.gear.apprentice_level,
        can_ward=WARDING in known,
    )


def _plan(request: Request) -> Plan:
    # The words may know of content that is newer than this run.
    if newer := [each.good for each in request.reading.materials if each.good not in request.table.entries]:
        raise Declined(f"There is no {newer[0]} this winter.")
    refusing.screen(request)
    plan = reworking.handle(request)
    if plan is None:
        plan = _idea(request)
        if plan.goal not in request.table.effects:
            amounts.measure(request, plan)
    for name, offer, amount in costing.order_of(request, plan):
        plan.wants[name] = min(amount, offer.cap)
    costing.price(request, plan)
    return plan


def _idea(request: Request) -> Plan:
    """What the words are after, which does not depend on what the player holds."""
    plan = _known_idea(
        request.reading.text, request.table, request.surface, request.best_level, request.can_ward
    )
    return Plan(plan.goal, dict(plan.wants), plan.noun, plan.usual, extras=list(plan.extras))


@lru_cache(maxsize=1024)
def _known_idea(text: str, table: Table, surface: str, best_level: int, can_ward: bool) -> Plan:
    # With no stores, a rule that came to read them would fail at once, and not go stale.
    return _designed(Request(read(text), table, surface, {}, {}, 0, 0, best_level, can_ward))


def _designed(request: Request) -> Plan:
    plan = goals.aim(request)
    if plan.goal in request.table.effects:
        designing.design(request, plan)
    return plan


def _invention(request: Request, plan: Plan) -> Fields:
    name, description = narrating.name_of(request, plan), narrating.description(request, plan)
    return {"name": name, "description": description, "effects": _amounts(plan.wants)}


def _amounts(amounts: Mapping[str, int]) -> list[Fields]:
    return [{"name": name, "amount": amount} for name, amount in amounts.items()]
