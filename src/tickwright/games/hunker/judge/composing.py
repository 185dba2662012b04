"""Composes a proposal from the materials, verbs, things and purposes in the player's words."""

from collections.abc import Mapping

from tickwright.core.game import Fields
from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.judge import aiming, costing, designing, holding, measuring, refusing, telling
from tickwright.games.hunker.judge.case import Case, Declined, Plan
from tickwright.games.hunker.judge.reading import read
from tickwright.games.hunker.rules.lore import DISCOVERIES, MASTERWORK, WARDING
from tickwright.llm.harness.pricing import ceiling
from tickwright.llm.harness.proposal import HARDEST
from tickwright.llm.judged import Embed


def propose(question: Fields, dials: Dials, embed: Embed | None) -> Fields:
    case = _case(question, dials)
    try:
        plan = _plan(case, embed)
    except Declined as declined:
        return {"verdict": declined.verdict, "reason": declined.reason}
    is_thing = plan.goal in case.table.effects
    return {
        "verdict": "attempt",
        "reason": telling.reason(case, plan),
        "costs": _amounts(plan.costs),
        "gains": [] if is_thing else _amounts(plan.wants),
        "makes": telling.invention(case, plan) if is_thing else None,
        "takes_apart": plan.takes_apart,
        "hours": plan.hours,
        "difficulty": _difficulty(case, plan),
        "narration": telling.narration(case, plan),
    }


def _case(question: Fields, dials: Dials) -> Case:
    table, stores = dials.table, question["stores"]
    known = list(DISCOVERIES)[: stores["lore"]]
    best = max(effect.offer.cap for effect in table.effects.values())
    return Case(
        reading=read(question["text"]),
        table=table,
        surface=question["surface"],
        stores=stores,
        held={thing["name"]: thing["effects"] for thing in question["things"]},
        hours=min(question["hours_left"], table.terms.most_hours),
        fuel_needed=question["fuel_needed_tonight"],
        best_level=best if MASTERWORK in known else dials.gear.apprentice_level,
        can_ward=WARDING in known,
    )


def _plan(case: Case, embed: Embed | None) -> Plan:
    refusing.screen(case)
    plan = holding.handle(case)
    if plan is None:
        plan = aiming.aim(case, embed)
        if plan.goal in case.table.effects:
            designing.design(case, plan)
        else:
            measuring.measure(case, plan)
    for name, offer, amount in costing.order_of(case, plan):
        plan.wants[name] = min(amount, offer.cap)
    costing.price(case, plan)
    return plan


def _difficulty(case: Case, plan: Plan) -> int:
    """The engine sets the least for a gain, which is what a chore deserves."""
    if plan.goal not in case.table.effects:
        return 0
    worth = sum(offer.worth * level for _, offer, level in costing.order_of(case, plan))
    return min(ceiling(worth, case.table.terms.thing_worth_a_grade), HARDEST)


def _amounts(amounts: Mapping[str, int]) -> list[Fields]:
    return [{"name": name, "amount": amount} for name, amount in amounts.items()]
