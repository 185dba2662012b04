"""The ending, told from the winter's log."""

from collections import Counter

from tickwright.games.hunker.rules.night import THAW
from tickwright.games.hunker.rules.winter import Winter
from tickwright.games.hunker.rules.wording import either, one
from tickwright.games.hunker.view import ideas
from tickwright.kit import Fields

MOST_THINGS_TOLD = 4
ENDS = {
    THAW: "On the morning after night {day} you woke to the sound of dripping, and opened the door on mud.",
    "cold": "On day {day} the cold stopped hurting, and you lay down for a moment.",
    "hunger": "On night {day} there was nothing left to boil.",
    "wounds": "On day {day} you were one step too slow, and the snow took the colour.",
    "a breach": "On night {day} the timbers gave, and they came in.",
}
FIRE_DIED = "On night {day} the fire went out, and you did not wake to feed it."
DEATHS = [cause for cause in ENDS if cause != THAW]


def title(winter: Winter) -> str:
    if not winter.ending:
        return f"Day {winter.day}"
    return "The thaw" if winter.ending == THAW else f"Dead of {winter.ending} on day {winter.day}"


def ending(winter: Winter) -> Fields:
    return {
        "is_won": winter.ending == THAW,
        "title": title(winter),
        "story": told(winter),
        "cause": "" if winter.ending == THAW else _cause(winter),
        "saviour": ideas.saviour(winter),
        "missed": "" if winter.ending == THAW else ideas.missed(winter),
    }


def _cause(winter: Winter) -> str:
    """The last blow, and what had worn the player down before it."""
    harms = Counter(winter.harms)
    if len(harms) < 2:
        return winter.last_blow
    shares = either([f"{cause} took {lost}" for cause, lost in harms.most_common()], "and")
    return f"{winter.last_blow} Of your last {harms.total()} health, {shares}."


def told(winter: Winter) -> list[str]:
    """In paragraphs."""
    made = [deed for deed in winter.deeds if deed["kind"] == "made"]
    chosen = sorted(made, key=lambda deed: -ideas.merit(winter, deed["thing"]))[:MOST_THINGS_TOLD]
    lines = [_invention(winter, deed) if deed in chosen else _hardship(winter, deed) for deed in winter.deeds]
    opening = "You barred the door on the first snow, with what you could carry."
    lean = Counter(deed["kind"] for deed in winter.deeds)
    lacks = [
        f"{_nights(lean[kind])} {words}"
        for kind, words in (("hungry", "you went hungry"), ("frozen", "the fire died before dawn"))
        if lean[kind]
    ]
    hardship = [f"{', and '.join(lacks).capitalize()}."] if lacks else []
    if not made:
        opening += " You made nothing, and trusted to the cabin."
    end = FIRE_DIED if winter.ending == "cold" and winter.is_inside else ENDS[winter.ending]
    return [opening, *filter(None, lines), *hardship, end.format(day=winter.day)]


def band(winter: Winter, kinds: list[str]) -> str:
    parts = [
        one(kind) if count == 1 else f"{count} {winter.beast(kind).plural or kind + 's'}"
        for kind, count in Counter(kinds).items()
    ]
    return either(parts, "and")


def _invention(winter: Winter, deed: Fields) -> str:
    after = f" It {done}." if (done := ideas.done_by(winter, deed["thing"])) else ""
    article = "" if deed["name"].lower().startswith(("the ", "a ", "an ")) else "the "
    return f"On day {deed['day']} you thought, “{deed['words']}”, and made {article}{deed['name']}.{after}"


def _hardship(winter: Winter, deed: Fields) -> str:
    match deed["kind"]:
        case "siege":
            end = "By dawn the yard was yours." if deed["is_routed"] else "You held out until dawn."
            return f"Night {deed['day']} brought {band(winter, deed['raiders'])}. {end}"
        case "harvest":
            return f"On day {deed['day']}, with snow to the sill, you picked a harvest of {deed['amount']}."
        case "blighted":
            return f"On night {deed['day']} the blight took the crop."
    return ""


def _nights(count: int) -> str:
    return "one night" if count == 1 else f"on {count} nights"
