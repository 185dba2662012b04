"""The Director proposes a day. The engine holds it to the threat budget, from above and from below."""

from functools import lru_cache
from itertools import cycle, islice
from math import inf
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, ValidationError, create_model

from tickwright.games.hunker.content.days import Windfall
from tickwright.games.hunker.content.foes import Quarry
from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.rules import land, larder, siege
from tickwright.games.hunker.rules.grid import DRIFT, ICE, WAYS
from tickwright.games.hunker.rules.winter import Luck, Plan, Winter
from tickwright.kit import Fields
from tickwright.kit.llm import Amount, one_line

PORTENTS = (
    "The geese left late. It should be a mild winter.",
    "The geese left when they always do. It will be a hard winter.",
    "The geese left a month early. It will be a bitter winter.",
)
DICE = 8
Count = Annotated[int, Field(ge=0, le=10**9)]


class Forecast(BaseModel, strict=True, frozen=True):
    omen: Annotated[str, AfterValidator(lambda text: one_line(text, 200))] = ""
    weather: str = "clear"
    event: str = "none"
    rot: Count = 0
    blight: Count = 0
    regrowth: Count = 0
    raiders: list[Amount] = Field(default=[], max_length=32)


def forecast_model(dials: Dials) -> type[Forecast]:
    """A forecast may name only what this run has, so that new content never mends an old, bad one."""
    return _model_naming(tuple(dials.weather), tuple(dials.news))


@lru_cache(maxsize=8)
def _model_naming(weathers: tuple[str, ...], events: tuple[str, ...]) -> type[Forecast]:
    one_of: Any = Literal
    weather, event = one_of[weathers], one_of[events]
    return create_model("Forecast", __base__=Forecast, weather=(weather, "clear"), event=(event, "none"))


def event_threat(dials: Dials, name: str) -> int:
    event = dials.raiders.get(name) or dials.events.get(name)
    return -dials.director.gift_threat if isinstance(event, Windfall) else event.threat if event else 0


def question(winter: Winter) -> Fields:
    day = winter.day + 1
    return {
        "kind": "director",
        "day": day,
        "days_to_thaw": None if winter.is_endless else winter.dials.season.days - day,
        "budget": int(_budget(winter)),
        "may_keep": _most_kept(winter),
        "only_for_raiders": int(_budget(winter)) - int(_budget(winter) - _muster(winter)),
        "may_besiege": _may_besiege(winter),
        "must_besiege": _must_besiege(winter),
        "raiders_come_from": _quarter(winter),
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
        forecast = forecast_model(winter.dials).model_validate(proposed)
    except ValidationError:
        forecast = Forecast()
    winter.plan = _allowed(winter, forecast)
    winter.day += 1
    dawn(winter)


def begin(winter: Winter) -> None:
    """The first morning, whose omen says what kind of winter this will be."""
    spread, die = winter.dials.season.spread, winter.die(Luck.SEVERITY)
    winter.severity = 1 + spread * (2 * die - 1)
    winter.plan.omen = PORTENTS[int(die * len(PORTENTS))] if spread else ""
    dawn(winter)


def dawn(winter: Winter) -> None:
    plan, dials = winter.plan, winter.dials
    winter.turn = winter.attempts = 0
    fades = dials.season.tricks_fade
    winter.tricks = {trick: repeats - fades for trick, repeats in winter.tricks.items() if repeats > fades}
    land.spread(winter, DRIFT, winter.weather.drifts)
    land.spread(winter, ICE, winter.weather.ice)
    land.restock(winter)
    for kind in islice(cycle(dials.regrowing), plan.regrowth):
        land.grow(winter, kind, 1)
    if isinstance(event := dials.events.get(plan.event), Windfall):
        land.grow(winter, event.site, 1)
    if plan.event in dials.raiders:
        land.arrive(winter, plan.event)
    for kind, beast in dials.foes.items():
        for _ in range(beast.count if isinstance(beast, Quarry) else 0):
            land.arrive(winter, kind)
    winter.tell("dawn", f"Day {winter.day}: {plan.weather}. {plan.omen}".strip(), day=winter.day, mark=True)


def _quarter(winter: Winter) -> str:
    """A die, since a kind Director would send every siege across the same traps."""
    return list(WAYS)[int(winter.die(Luck.DIRECTOR, DICE) * len(WAYS))]


def _income(winter: Winter) -> float:
    return siege.threat_after(winter, winter.day)


def _budget(winter: Winter) -> float:
    return winter.threat + _income(winter)


def _muster(winter: Winter) -> float:
    return winter.muster + _income(winter) * winter.dials.director.muster_percent / 100


def _nights_to_finale(winter: Winter) -> float:
    """From the night that is being planned."""
    return inf if winter.is_endless else winter.dials.season.days - winter.day - 1


def _is_last(winter: Winter) -> bool:
    return _nights_to_finale(winter) <= 0


def _most_kept(winter: Winter) -> int:
    return 0 if _is_last(winter) else winter.dials.director.most_banked


def _may_besiege(winter: Winter) -> bool:
    sieges, day = winter.dials.siege, winter.day + 1
    is_rested = min(day - winter.last_siege, _nights_to_finale(winter)) >= sieges.shortest_peace
    return day >= sieges.first_day and (is_rested or _is_last(winter))


def _must_besiege(winter: Winter) -> bool:
    """Also on the last night that leaves a peace before the final siege."""
    sieges, since, until = winter.dials.siege, winter.day + 1 - winter.last_siege, _nights_to_finale(winter)
    return _may_besiege(winter) and (since >= sieges.longest_peace or until <= sieges.shortest_peace)


def _allowed(winter: Winter, forecast: Forecast) -> Plan:
    dials, muster = winter.dials, _muster(winter)
    spare = _budget(winter) - muster

    def affords(threat: int) -> bool:
        nonlocal spare
        is_affordable = threat <= max(spare, 0)
        spare -= threat * is_affordable
        return is_affordable

    plan = Plan(quarter=_quarter(winter), regrowth=min(forecast.regrowth, dials.director.most_regrowth))
    if affords(dials.weather[forecast.weather].threat):
        plan.weather = forecast.weather
    # A kindness is paid for in raiders, since the rest of the budget could be spent on little.
    muster += plan.regrowth + max(-event_threat(dials, forecast.event), 0)
    if affords(max(event_threat(dials, forecast.event), 0)):
        plan.event = forecast.event
    # Harm to what the player does not have would be a way to waste the budget.
    most, is_heaped = dials.director.most_decay, winter.stores["food"] > dials.body.meal
    plan.rot = sum(affords(1) for _ in range(min(forecast.rot, most) * is_heaped))
    plan.blight = sum(affords(1) for _ in range(min(forecast.blight, most) * bool(winter.stores["planted"])))
    kept = min(spare, _most_kept(winter))
    muster += spare - kept
    most = dials.siege.most_raiders + 1
    asked = [line.name for line in forecast.raiders for _ in range(min(line.amount, most))]
    if _may_besiege(winter) and (asked or _must_besiege(winter)):
        finale = [kind for kind in dials.finale if _is_last(winter) and kind not in asked]
        limit = siege.most_threat(winter, winter.day + 1)
        plan.raiders = _band(winter, finale + asked, min(muster + kept, limit), min(muster, limit))
    cost = sum(winter.raider(kind).threat for kind in plan.raiders)
    winter.threat, winter.muster = muster + kept - cost, max(muster - cost, 0.0)
    is_led_as_asked = set(asked) <= set(plan.raiders) and bool(asked) == bool(plan.raiders)
    if is_led_as_asked and (plan.weather, plan.event) == (forecast.weather, forecast.event):
        plan.omen = forecast.omen
    return plan


def _band(winter: Winter, asked: list[str], most: float, least: float) -> list[str]:
    """Those asked for, then fillers, then stronger ones in their place, until the muster is spent."""
    raiders, room, band = winter.dials.raiders, winter.dials.siege.most_raiders, list[str]()
    threats = {kind: foe.threat for kind, foe in raiders.items()}

    def cost(kinds: list[str]) -> int:
        return sum(map(threats.__getitem__, kinds))

    for kind in asked:
        if kind in raiders and len(band) < room and cost([*band, kind]) <= most:
            band.append(kind)
    for filler in [kind for kind, foe in raiders.items() if foe.fills_band] * room:
        if len(band) < room and cost([*band, filler]) <= least:
            band.append(filler)
    for stronger in (kind for kind, foe in raiders.items() if foe.stiffens_band):
        # From the back, so that the leader whom the omen speaks of is the last to go.
        for place in reversed(range(len(band))):
            if cost(band) < cost([*band, stronger]) - cost([band[place]]) <= least:
                band[place] = stronger
    return band
