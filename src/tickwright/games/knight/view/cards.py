"""Cards and keywords, written from the dials."""

import re
from functools import lru_cache
from string import Formatter

from tickwright.games.knight.content.catalogue import catalogue_of
from tickwright.games.knight.dials import Dials
from tickwright.games.knight.dials.waves import COLOURS
from tickwright.games.knight.rules.king_phases import PHASES
from tickwright.kit import Fields

KEYWORDS = {
    "Capture": "A pawn at 0 health is taken, and scores its full health. Counters count only your own.",
    "Beat": "The pawns march one square on each.",
    "Escape": "A pawn that leaves the lowest row costs a life.",
    "Damage": "What your landing deals, {knight.damage} at first. That is normal damage for effects too.",
    "Hit": "Damage from afar.",
    "Tank": "A pawn with more than 1 health when unhurt.",
    "Skull": "Landing on one costs a life. It marches with the pawns, and its leaving costs nothing.",
    "Carrier": "Holds an item. Capture it to take the item. Its escape costs no life.",
    "Strike": "A move onto a tank. If it survives, you fly back.",
    "Bounce": (
        "Stand just below a pawn, and strike a tank on the beat. The pawn marches onto your square, and you "
        "fly back and forth between the two until one falls."
    ),
    "Stagger": "A staggered pawn misses {strike.stagger:step}. A strike staggers.",
    "Ally": "Your own pawn. It climbs each beat, and exchanges {knight.ally_damage} damage on contact.",
    "Special": "A pawn that an item has marked.",
    "Frozen": "Does not march.",
    "Flee": "Moves up, and cannot leave the top.",
    "Still": "You have made no move or strike since the last beat.",
    "Combo": "Captures within {knight.combo_ms:s} of each other.",
    "Overkill": "Damage beyond what the capture needed.",
    "Chain": "After a capture, hop on to the lowest pawn a knight's move away that the hop would capture.",
    "Transform": "Move as another piece for {knight.transform_moves:move}.",
    "Luck": 'Each "1 in N" becomes 1 in N − 1, and never better than 1 in 2.',
}
"""In a sentence, those from Ally on keep their capital. The rest are everyday words, and have none."""


class _Wording(Formatter):
    """`{n:nth}` is "3rd", `{n:s}` is ms as seconds, `{n:times}` is "double", and `{n:beat}` is "3 beats"."""

    def format_field(self, value: int, format_spec: str) -> str:
        match format_spec:
            case "":
                return str(value)
            case "nth":
                ending = {1: "st", 2: "nd", 3: "rd"}.get(value % 10 if value % 100 // 10 != 1 else 0, "th")
                return f"{value}{ending}"
            case "s":
                return f"{value / 1000:g} s"
            case "times":
                return {1: "normal", 2: "double", 3: "triple"}.get(value, f"{value}×")
        return f"{value} {format_spec if value == 1 else format_spec.replace('life', 'live') + 's'}"


@lru_cache(maxsize=32)
def cards(dials: Dials) -> dict[str, Fields]:
    found = {}
    for name, item in catalogue_of(dials).items():
        wording = f"{item.text} {item.also[1]}" if item.also and getattr(item, item.also[0]) else item.text
        text = re.sub(r"every 1(st)? ", "every ", _Wording().format(wording, **vars(item)))
        found[name] = {
            "id": name,
            "name": item.name,
            "icon": item.icon,
            "text": text,
            "tags": list(item.tags),
            "weight": item.weight,
            "keywords": [word for word in KEYWORDS if re.search(rf"\b{word}", text, re.IGNORECASE)],
        }
    return found


@lru_cache(maxsize=32)
def keywords(dials: Dials) -> dict[str, str]:
    known = [word for word in KEYWORDS if word != "Bounce" or dials.revision > 1]
    return {word: _Wording().format(KEYWORDS[word], **vars(dials)) for word in known}


@lru_cache(maxsize=32)
def king_text(dials: Dials) -> str:
    king = dials.king
    sentences = [
        "Capture him to win, and lose the run if he gets past.",
        *["He rises again until he has fallen {phases:time}."] * (king.phases > 1),
        *["Each pawn captured wounds him by {toll}."] * (king.toll > 0),
        *["No blow takes more than {most_a_blow}."] * (king.most_a_blow > 0),
    ]
    return _Wording().format(" ".join(sentences), **vars(king))


@lru_cache(maxsize=32)
def phases(dials: Dials) -> list[Fields]:
    """The King's, if he has more than one."""
    used = PHASES[: dials.king.phases] if dials.king.phases > 1 else ()
    return [{"name": each.name, "text": _Wording().format(each.text, **vars(dials.king))} for each in used]


@lru_cache(maxsize=32)
def colours(dials: Dials) -> dict[str, str]:
    return {colour: _Wording().format(text, **vars(dials.colours)) for colour, text in COLOURS.items()}
