"""What the player decides about: ghosts and puzzles, relics, and the courier."""

from functools import lru_cache

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.modifiers import NEUTRAL, cards, is_gift, stacked
from tickwright.games.guild.dials import Dials
from tickwright.games.guild.rules import clues, ghosts, influences, riddles, treasury
from tickwright.games.guild.rules.delve import Delve, Riddle
from tickwright.kit import Fields


def catalogue(dials: Dials) -> list[Fields]:
    """Every relic, boon and class, by the id that its picks are counted under."""
    entries = [
        *(
            (name, CONTENT.relics[name].name, cards(vars(each)), "relic")
            for name, each in dials.relics.items()
        ),
        *(
            (name, f"Boon of {CONTENT.hauntings[name].name}", cards(vars(each.boon)), "boon")
            for name, each in dials.hauntings.items()
        ),
        *(
            (name, CONTENT.classes[name].name, [CONTENT.classes[name].about], "class")
            for name in dials.classes
        ),
    ]
    return [
        {"id": key, "name": name, "text": " ".join(text), "tags": [tag]} for key, name, text, tag in entries
    ]


def gifts_and_prices(changes: dict[str, float]) -> Fields:
    return {
        side: cards({name: n for name, n in changes.items() if is_gift(name, n) == wanted})
        for side, wanted in (("gifts", True), ("prices", False))
    }


def riddle(delve: Delve, posed: Riddle, *, reveal: bool) -> Fields:
    dials, form = delve.dials.riddles, riddles.form_of(posed)
    shown = {
        "id": posed.id,
        "kind": posed.kind,
        "is_ghost": posed.is_ghost,
        "form": form,
        "hint": clues.HINTS[form],
        "name": riddles.title(posed),
        "tries": [
            {"choice": each, "clue": clue, "gist": _gist(posed, each, clue)}
            for each, clue in zip(posed.tried, posed.clues, strict=True)
        ],
        "answer": posed.answer if posed.is_known or reveal else None,
        "next_try": round(posed.trying / dials.trial, 1),
    }
    if not posed.is_ghost:
        puzzle = CONTENT.puzzles[posed.kind]
        return shown | {"about": puzzle.about, "parts": list(puzzle.parts), "prize": puzzle.prize}
    ghost, gifts = CONTENT.hauntings[posed.kind], delve.dials.hauntings[posed.kind]
    times, later = (
        ghosts.boon_after(delve, posed.kind, is_deduced=each) for each in (not posed.is_known, False)
    )
    return shown | {
        "about": ghost.about,
        "story": ghost.story if form == ghost.form else "",
        "question": ghost.question if form == ghost.form else "What does it want?",
        "choices": [
            {"id": each, "name": clues.spoken(form, each)} for each in clues.choices(posed.kind, form)
        ],
        "object": ghost.object,
        "boon": cards(stacked(vars(gifts.boon), times)),
        "later_boon": cards(stacked(vars(gifts.boon), later)) if later < times else None,
        "curse": cards(vars(gifts.curse)),
        "wrong_percent": round(100 * ghosts.curse_risk(delve, dials.wrong_risk)),
        "banish_percent": round(100 * ghosts.curse_risk(delve, dials.banish_risk)),
        "leaves_on": posed.depth + dials.patience,
    }


def _gist(posed: Riddle, guess: str, clue: str) -> str:
    """A clue, short enough to stand under its choice."""
    match riddles.form_of(posed):
        case "number":
            return ("too high", "too low")[CONTENT.hauntings[posed.kind].replies.index(clue)]
        case "word":
            return f"shares {clues.letters_shared(guess, posed.answer)}"
        case _:
            return clue


def relic(delve: Delve, name: str) -> Fields:
    return _relic(delve.dials, name) | {"is_worn": delve.relics.get(name, False)}


@lru_cache(maxsize=256)
def _relic(dials: Dials, name: str) -> Fields:
    entry = CONTENT.relics[name]
    build = entry.build if entry.build in dials.builds else ""
    card = {"id": name, "name": entry.name, "about": entry.about, "build": build}
    return card | gifts_and_prices(vars(dials.relics[name]))


def recent_relics(delve: Delve) -> list[str]:
    """Those held that were found on this level or the last, newest first."""
    finds = reversed(delve.relic_finds)
    return [name for name, _, depth in finds if depth >= delve.depth - 1 and name in delve.relics]


def relics(delve: Delve) -> Fields:
    """`builds` has each of which a relic is held, and `totals` all that is worn, added up."""
    held = [relic(delve, name) for name in CONTENT.relics if name in delve.relics]
    builds = [
        {"id": name, "worn": count}
        for name, count in influences.worn_by_build(delve).items()
        if any(each["build"] == name for each in held)
    ]
    totals = {name: round(n, 2) for name, n in delve.modifiers.items() if n != NEUTRAL[name]}
    return {
        "slots": treasury.relic_slots(delve),
        "has_room": treasury.has_free_slot(delve),
        "held": held,
        "recent": recent_relics(delve),
        "builds": builds,
        "totals": {side: sorted(lines) for side, lines in gifts_and_prices(totals).items()},
    }


def fortunes(delve: Delve) -> Fields:
    """A boon's `changes` are for all the times that it is held."""
    gifts, ghosts_met = delve.dials.hauntings, CONTENT.hauntings.items()
    return {
        "boons": [
            {"kind": kind, "name": ghost.name, "times": delve.boons[kind]}
            | {"changes": cards(stacked(vars(gifts[kind].boon), delve.boons[kind]))}
            for kind, ghost in ghosts_met
            if kind in delve.boons
        ],
        "curses": [
            {"kind": kind, "name": ghost.name, "lifts_on": delve.curses[kind]}
            | {"changes": cards(vars(gifts[kind].curse))}
            for kind, ghost in ghosts_met
            if kind in delve.curses
        ],
    }


def courier(delve: Delve) -> Fields:
    parcel = delve.parcel
    return {
        "why_not": treasury.why_no_courier(delve),
        "ambush_percent": round(100 * treasury.ambush_risk(delve)),
        "ticks": treasury.journey(delve),
        "fee": delve.dials.couriers.fee,
        "most": delve.dials.couriers.most_parcel,
        "bounty": {kind: hundredths / 100 for kind, hundredths in treasury.bounties(delve).items()},
        "takes_pinned": delve.is_first_revision,
        "parcel": parcel
        and {"sent": parcel.sent, "due": parcel.due, "arrives_on_retiring": not delve.is_first_revision},
    }
