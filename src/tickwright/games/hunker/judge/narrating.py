"""The judge's voice: what it understood, its reason, and a line for each result."""

from functools import cache
from zlib import crc32

from tickwright.games.hunker.content.effects import ADDED_UP, PLACED
from tickwright.games.hunker.judge.lexicon import lexicon
from tickwright.games.hunker.judge.naming import main_good, noun_of
from tickwright.games.hunker.judge.request import Plan, Request
from tickwright.games.hunker.rules.lore import DISCOVERIES
from tickwright.games.hunker.rules.wording import either
from tickwright.kit import Fields
from tickwright.kit.llm import MAX_REASON

RESULTS = ("success", "partial", "failure")


def reason(request: Request, plan: Plan, lines: Fields, name: str, *, is_guess: bool) -> str:
    understood = _understood(plan, name)
    if is_guess:
        understood = f"Guessing at the spelling: {understood[0].lower()}{understood[1:]}"
    return within_reason([understood, *plan.remarks, *_remarks(request, plan, lines)])


def within_reason(sentences: list[str]) -> str:
    """As many as a reason has room for, so that none is cut short."""
    text = sentences[0]
    for each in sentences[1:]:
        if len(text) + len(each) < MAX_REASON:
            text += f" {each}"
    return text


def _understood(plan: Plan, name: str) -> str:
    goals = lexicon().goals
    if name:
        aims = either(
            [goals[effect].aim for effect in plan.wants if effect != "durability"] or ["last"], "and"
        )
        lasting = ", and made to last" * ("durability" in plan.wants)
        return f"{name}{f' ×{plan.copies}' * (plan.copies > 1)}, to {aims}{lasting}."
    if plan.takes_apart:
        return f"You mean to take your {plan.takes_apart.lower()} apart."
    return f"You mean to {either([goals[gain].aim for gain in plan.wants or [plan.goal]], 'and')}."


def _remarks(request: Request, plan: Plan, lines: Fields) -> list[str]:
    offer = request.main_offer(plan)
    remarks = [lines["reason"]]
    if plan.takes_apart and plan.wants:
        return [f"Your {plan.takes_apart.lower()} goes into it, whatever the roll."]
    if offer.made_from and not set(plan.costs) & set(offer.made_from):
        remarks = [f"{main_good(request, plan).capitalize()} is a makeshift for that, so it takes more."]
    elif plan.goal in request.table.effects and plan.wants[plan.goal] > 1:
        remarks = ["That is well thought out."]
    if not plan.takes_apart and (rival := _rival(request, plan)):
        remarks.insert(0, f"Your {rival.lower()} does as much, so this would be a spare.")
    if plan.goal == "fire":
        short = request.fuel_needed - request.stores["fire"] - plan.wants["fire"]
        remarks.insert(0, f"Tonight will want {short} more." if short > 0 else "That covers tonight.")
    elif plan.goal == "lore":
        remarks.insert(0, f"The next discovery is {list(DISCOVERIES)[request.stores['lore']]}.")
    return remarks


def _rival(request: Request, plan: Plan) -> str:
    """A thing in the pack that is at least as good in every way."""
    wanted = {effect: level for effect, level in plan.wants.items() if effect != "durability"}
    if not wanted or any(
        effect in (*PLACED, *ADDED_UP) or effect not in request.table.effects for effect in wanted
    ):
        return ""
    rivals = (
        name
        for name, held in request.held.items()
        if all(held.get(each, 0) >= wanted[each] for each in wanted)
    )
    return next(rivals, "")


def lines_for(request: Request, plan: Plan) -> Fields:
    """The plain reason, and a line for each result."""
    # By the day's stores too, so that a daily chore is not told in the same words all winter.
    occasion = f" {request.reading.text} {sum(request.stores.values())}".encode(errors="replace")
    lines = {
        part: each[crc32(part.encode() + occasion) % len(each)] for part, each in _voice(plan.goal).items()
    }
    blanks, written = {}, "".join(lines.values())
    if "{thing}" in written:
        thing = noun_of(request, plan) if plan.wants else (plan.takes_apart or "").lower()
        # The lines are written for one thing, and "the boots is" would jar.
        blanks["thing"] = "work" if _is_plural(thing) else thing
    if "{stuff}" in written:
        good = main_good(request, plan)
        blanks["stuff"] = "material" if _is_plural(good) or not good else good
    return {part: line.format_map(blanks) for part, line in lines.items()}


@cache
def _voice(goal: str) -> dict[str, list[str]]:
    return {part: lexicon().voice[goal][part].split(" | ") for part in ("reason", *RESULTS)}


def _is_plural(word: str) -> bool:
    return word.endswith(("s", "teeth")) and not word.endswith("ss")
