"""The built-in Director. It draws from tables, and answers what the player has done."""

from collections.abc import Sequence

from tickwright.core.game import Fields
from tickwright.games.hunker.dials import Dials
from tickwright.games.hunker.rules.director import EVENTS, event_threat

EARLY_WEATHER = ("clear", "clear", "snow", "snow", "frost")
LATE_WEATHER = ("clear", "snow", "frost", "frost", "blizzard", "blizzard")
OMENS = {
    "wolf": "Your smoke hung low all night, and something howled at it.",
    "thief": "There are boot prints under the larder wall.",
    "boar": "The ground by the fence is torn up, and the stink is fresh.",
    "bear": "Claw marks on the pines, higher than you can reach.",
    "clear": "The sky is a hard, empty blue.",
    "snow": "It began in the night, without a sound.",
    "frost": "The trees crack like whips, and the yard has turned to glass.",
    "blizzard": "The wind has swallowed the tree line.",
}


def forecast(question: Fields, dials: Dials) -> Fields:
    director, stores, left = dials.director, question["stores"], question["budget"]
    dice = iter(question["dice"])

    def pick(choices: Sequence[str]) -> str:
        return choices[int(next(dice) * len(choices))]

    drawn = ["wolf"] * (question["smoke"] >= director.smoky_from)
    drawn += ["thief"] * (question["larder"] >= director.rich_from) + ["boar"] * bool(stores["planted"])
    spare = left - question["only_for_raiders"]
    weather = pick(LATE_WEATHER if 2 * question["day"] > dials.season.days else EARLY_WEATHER)
    weather = weather if getattr(dials.weather, weather).threat <= spare else "clear"
    spare -= getattr(dials.weather, weather).threat
    event = pick([*list(EVENTS)[1:], *drawn])
    if 100 * next(dice) >= director.event_percent or event_threat(dials, event) > spare:
        event = "none"
    rot = int(stores["food"] >= director.rich_from)
    blight = int(bool(stores["planted"]) and next(dice) * (1 + stores["growth"]) >= 1)
    regrowth = int(stores["food"] < director.rich_from and next(dice) < 1 / (1 + stores["food"]))
    leader = pick(["wolf", *drawn, *drawn])
    raiders = _leaders(dials, question["only_for_raiders"], leader, question["may_keep"] == 0)
    raiders *= question["may_besiege"]
    return {
        "omen": OMENS[raiders[0] if raiders else weather],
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
    for kind in ["bear"] * is_last + [leader]:
        if (price := getattr(dials.foes, kind).threat) <= threat:
            leaders.append(kind)
            threat -= price
    return leaders
