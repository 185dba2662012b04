"""The built-in Director. It draws from tables, and answers what the player has done."""

from collections.abc import Sequence

from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.rules.director import event_threat
from tickwright.kit import Fields


def forecast(question: Fields, dials: Dials) -> Fields:
    director, stores, left = dials.director, question["stores"], question["budget"]
    dice = iter(question["dice"])

    def pick(choices: Sequence[str]) -> str:
        return choices[int(next(dice) * len(choices))]

    lures = {
        "smoke": question["smoke"] >= director.smoky_from,
        "larder": question["larder"] >= director.rich_from,
        "crop": stores["planted"] > 0,
    }
    drawn = [
        kind for lure in lures for kind, foe in dials.raiders.items() if lures[lure] and foe.drawn_by == lure
    ]
    spare = left - question["only_for_raiders"]
    is_late = 2 * question["day"] > dials.season.days
    weather = pick([name for name, each in dials.weather.items() for _ in range(each.weights[is_late])])
    weather = weather if dials.weather[weather].threat <= spare else "clear"
    spare -= dials.weather[weather].threat
    event = pick([*list(dials.news)[1:], *(kind for kind in drawn if kind in dials.news)])
    if 100 * next(dice) >= director.event_percent or event_threat(dials, event) > spare:
        event = "none"
    rot = int(stores["food"] >= director.rich_from)
    blight = int(bool(stores["planted"]) and next(dice) * (1 + stores["growth"]) >= 1)
    # Blind to the larder. Land that fed whoever was hungry would make it pointless to farm or cook.
    regrowth = int(100 * next(dice) < director.regrowth_percent)
    leader = pick([*(kind for kind, foe in dials.raiders.items() if foe.comes_unbidden), *drawn, *drawn])
    raiders = _leaders(dials, question["only_for_raiders"], leader, question["may_keep"] == 0)
    raiders *= question["may_besiege"]
    return {
        "omen": dials.raiders[raiders[0]].omen if raiders else dials.weather[weather].omen,
        "weather": weather,
        "event": event,
        "rot": rot,
        "blight": blight,
        "regrowth": regrowth,
        "raiders": [{"name": kind, "amount": 1} for kind in raiders],
    }


def _leaders(dials: Dials, threat: int, leader: str, is_last: bool) -> list[str]:
    """The engine makes up the rest of the band."""
    leaders: list[str] = []
    for kind in dials.finale * is_last + [leader]:
        if (price := dials.raiders[kind].threat) <= threat:
            leaders.append(kind)
            threat -= price
    return leaders
