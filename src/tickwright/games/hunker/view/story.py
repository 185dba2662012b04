"""The ending, told from the winter's log."""

from collections import Counter

from tickwright.games.hunker.rules.night import THAW
from tickwright.games.hunker.rules.winter import Winter
from tickwright.games.hunker.rules.wording import either, one
from tickwright.kit import Fields

MOST_THINGS_TOLD = 4
FEATS = {
    "felled": "It brought down its first foe on day {day}.",
    "sprung": "It sprang on day {day}.",
    "warded": "On day {day} it turned them back.",
    "held": "On day {day} they broke their teeth on it.",
    "lured": "On day {day} it drew them off.",
    "caught": "On day {day} it caught your supper.",
    "fed": "It fed you on night {day}.",
    "warmed": "From night {day} it kept the cold off.",
}
ENDS = {
    THAW: "On the morning after night {day} you woke to the sound of dripping, and opened the door on mud.",
    "cold": "On day {day} the cold stopped hurting, and you lay down for a moment.",
    "hunger": "On night {day} there was nothing left to boil.",
    "wounds": "On day {day} you were one step too slow, and the snow took the colour.",
    "a breach": "On night {day} the timbers gave, and they came in.",
}
DEATHS = [cause for cause in ENDS if cause != THAW]


def title(winter: Winter) -> str:
    if not winter.ending:
        return f"Day {winter.day}"
    return "The thaw" if winter.ending == THAW else f"Dead of {winter.ending} on day {winter.day}"


def ending(winter: Winter) -> Fields:
    return {"is_won": winter.ending == THAW, "title": title(winter), "story": told(winter)}


def told(winter: Winter) -> list[str]:
    """In paragraphs."""
    made = [deed for deed in winter.deeds if deed["kind"] == "made"]
    feats = {deed["thing"]: deed for deed in reversed(winter.deeds) if deed["kind"] in FEATS}
    chosen = sorted(made, key=lambda deed: deed["thing"] not in feats)[:MOST_THINGS_TOLD]
    lines = [
        _invention(deed, feats.get(deed["thing"])) if deed in chosen else _hardship(winter, deed)
        for deed in winter.deeds
    ]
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
    return [opening, *filter(None, lines), *hardship, ENDS[winter.ending].format(day=winter.day)]


def band(winter: Winter, kinds: list[str]) -> str:
    parts = [
        one(kind) if count == 1 else f"{count} {winter.beast(kind).plural or kind + 's'}"
        for kind, count in Counter(kinds).items()
    ]
    return either(parts, "and")


def _invention(deed: Fields, feat: Fields | None) -> str:
    after = f" {FEATS[feat['kind']].format(day=feat['day'])}" if feat else ""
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
