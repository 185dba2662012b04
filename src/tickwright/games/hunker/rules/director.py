"""The Director proposes a day. The engine holds it to the threat budget, from above and from below."""

from typing import Literal

from pydantic import Field, ValidationError

from tickwright.core.game import Fields
from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.rules import land, larder
from tickwright.games.hunker.rules.breeds import RAIDERS
from tickwright.games.hunker.rules.winter import Luck, Plan, Winter
from tickwright.llm.harness.proposal import MAX_LINES, Amount, Count, Proposed, Sentence

Weather = Literal["clear", "snow", "frost", "blizzard"]
Happening = Literal["none", "wolf", "boar", "thief", "gale", "deadfall", "carcass"]
EVENTS = {
    "none": "",
    "wolf": "A wolf is prowling.",
    "boar": "A boar is rooting about.",
    "thief": "A stranger skulks in the trees.",
    "gale": "A gale will tear at the walls tonight.",
    "deadfall": "A tree has come down nearby.",
    "carcass": "Crows circle over a carcass.",
}
GIFTS = {"deadfall": "tree", "carcass": "carcass"}
"""The site that each leaves."""
REGROWS = ("bush", "reeds")
DICE = 8


class Forecast(Proposed):
    omen: Sentence = ""
    weather: Weather = "clear"
    event: Happening = "none"
    rot: Count = 0
    blight: Count = 0
    regrowth: Count = 0
    raiders: list[Amount] = Field(default=[], max_length=MAX_LINES)
    quarter: Literal["north", "east", "south", "west"] = "north"


def event_threat(dials: Dials, event: str) -> int:
    if event in RAIDERS:
        threat: int = getattr(dials.foes, event).threat
        return threat
    return -dials.director.gift_threat if event in GIFTS else dials.director.gale_threat * (event == "gale")


def question(winter: Winter) -> Fields:
    day = winter.day + 1
    return {
        "kind": "director",
        "day": day,
        "days_to_thaw": None if winter.is_endless else winter.dials.season.days - day,
        "budget": int(_budget(winter)),
        "may_keep": _most_kept(winter),
        "may_besiege": day >= winter.dials.siege.first_day,
        "nights_since_siege": day - winter.last_siege,
        "yesterday": {"weather": winter.plan.weather, "event": winter.plan.event},
        "smoke": winter.burned,
        "larder": larder.exposed(winter),
        "stores": dict(winter.stores),
        "things": [thing.design.name for thing in winter.things],
        "kills": winter.tally.get("kills", 0),
        "dice": [winter.die(Luck.DIRECTOR, index) for index in range(DICE)],
    }


def answer(winter: Winter, proposed: object) -> None:
    try:
        forecast = Forecast.model_validate(proposed)
    except ValidationError:
        forecast = Forecast()
    winter.plan = _allowed(winter, forecast)
    winter.day += 1
    dawn(winter)


def dawn(winter: Winter) -> None:
    plan = winter.plan
    winter.turn = winter.attempts = 0
    winter.tricks = {trick: repeats - 1 for trick, repeats in winter.tricks.items() if repeats > 1}
    land.weather_the_land(winter)
    for index in range(plan.regrowth):
        land.grow(winter, REGROWS[index % len(REGROWS)], 1)
    if plan.event in GIFTS:
        land.grow(winter, GIFTS[plan.event], 1)
    for kind in [plan.event] * (plan.event in RAIDERS) + ["hare"] * winter.dials.outdoors.hares:
        land.arrive(winter, kind)
    winter.tell("dawn", f"Day {winter.day}: {plan.weather}. {plan.omen}".strip(), day=winter.day, mark=True)


def _budget(winter: Winter) -> float:
    director = winter.dials.director
    return winter.threat + director.threat + director.rise * winter.day


def _most_kept(winter: Winter) -> int:
    is_last = winter.day + 1 >= winter.dials.season.days and not winter.is_endless
    return 0 if is_last else winter.dials.director.most_banked


def _allowed(winter: Winter, forecast: Forecast) -> Plan:
    dials, left = winter.dials, _budget(winter)

    def affords(threat: int) -> bool:
        nonlocal left
        is_affordable = threat <= left
        left -= threat * is_affordable
        return is_affordable

    plan = Plan(quarter=forecast.quarter, regrowth=min(forecast.regrowth, dials.director.most_regrowth))
    left += plan.regrowth
    if affords(getattr(dials.weather, forecast.weather).threat):
        plan.weather = forecast.weather
    if affords(event_threat(dials, forecast.event)):
        plan.event = forecast.event
    # Harm to what the player does not have would be a way to waste the budget.
    most = dials.director.most_decay
    plan.rot = sum(affords(1) for _ in range(min(forecast.rot, most) * bool(winter.stores["food"])))
    plan.blight = sum(affords(1) for _ in range(min(forecast.blight, most) * bool(winter.stores["planted"])))
    room = dials.siege.most_raiders * (winter.day + 1 >= dials.siege.first_day)
    asked = [line.name for line in forecast.raiders for _ in range(min(line.amount, room + 1))]
    for kind in asked:
        if kind in RAIDERS and len(plan.raiders) < room and affords(winter.beast(kind).threat):
            plan.raiders.append(kind)
    while left > _most_kept(winter) and len(plan.raiders) < room and affords(dials.foes.wolf.threat):
        plan.raiders.append("wolf")
    winter.threat = left
    is_as_asked = (plan.weather, plan.event, plan.raiders) == (forecast.weather, forecast.event, asked)
    plan.omen = forecast.omen if is_as_asked else ""
    return plan
