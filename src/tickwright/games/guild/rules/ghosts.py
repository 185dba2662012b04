"""What becomes of a riddle: a puzzle is solved, and a ghost is honoured, banished or ignored."""

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.modifiers import cards, stacked
from tickwright.games.guild.rules import discoveries, moods, priorities, riddles, sheets
from tickwright.games.guild.rules.delve import Delve, Riddle
from tickwright.games.guild.rules.dice import Luck
from tickwright.kit import IllegalAction, quoted

PRIZES = 10_000
"""Keeps the dice of prizes apart from those of rooms."""


def experiment(delve: Delve, ticks: int) -> None:
    for riddle in delve.riddles.copy():
        if riddle.is_known:
            continue
        riddle.trying += ticks
        if riddle.trying >= delve.dials.riddles.trial:
            riddle.trying = 0
            if riddles.try_next(delve, riddle):
                _found_out(delve, riddle)


def answer(delve: Delve, riddle: Riddle, choice: str) -> None:
    if choice not in riddle.untried:
        known = choice in riddle.tried
        raise IllegalAction(
            "that has been tried." if known else f"{quoted(choice)} is not one of its choices."
        )
    if choice != riddle.answer:
        riddles.err(delve, riddle, choice, "You try")
        _backfire(delve, riddle)
        return
    is_deduced = not riddle.is_known
    delve.count("deduced", is_deduced)
    if not riddle.is_ghost:
        _solve(delve, riddle, is_deduced=is_deduced)
        return
    _honour(delve, riddle, is_deduced=is_deduced)


def boon_after(delve: Delve, kind: str, *, is_deduced: bool) -> int:
    """How many times over the party would hold it."""
    dials = delve.dials.riddles
    return min(delve.boons.get(kind, 0) + (dials.deduced_boons if is_deduced else 1), dials.most_boons)


def _honour(delve: Delve, riddle: Riddle, *, is_deduced: bool) -> None:
    kind, ghost = riddle.kind, CONTENT.hauntings[riddle.kind]
    delve.riddles.remove(riddle)
    before, delve.boons[kind] = delve.boons.get(kind, 0), boon_after(delve, kind, is_deduced=is_deduced)
    lifted = " Its curse is lifted." if delve.curses.pop(kind, None) else ""
    sheets.reset_modifiers(delve)
    delve.count("honoured")
    delve.count_pick(kind)
    prize = ""
    if is_deduced:
        steps_up = delve.dials.riddles.deduced_steps
        found = discoveries.grant(delve, "gear", PRIZES + riddle.room, steps_up=steps_up)
        prize = f" For working it out: {found}."
    boon = " ".join(cards(stacked(vars(delve.dials.hauntings[kind].boon), delve.boons[kind])))
    how = "is at its fullest already" if before == delve.boons[kind] else "is now" if before else "is yours"
    farewell = ghost.farewell * (riddles.form_of(riddle) == ghost.form)
    text = f"{farewell} The boon of {ghost.name} {how}: {boon}{lifted}{prize}".strip()
    delve.record("honour", text, riddle=riddle.id, ghost=kind, mark=True)


def banish(delve: Delve, riddle: Riddle) -> None:
    if not riddle.is_ghost:
        raise IllegalAction("a puzzle cannot be banished.")
    delve.riddles.remove(riddle)
    delve.count("banished")
    earned = priorities.experience(delve, delve.dials.riddles.banish_lessons)
    text = f"{riddles.title(riddle)} is sent away, and each hero gains {earned:.0f} experience."
    delve.record("banish", text, riddle=riddle.id, ghost=riddle.kind)
    priorities.learn(delve, delve.dials.riddles.banish_lessons)
    _risk_curse(delve, riddle, delve.dials.riddles.banish_risk)


def curse_risk(delve: Delve, usual: float) -> float:
    return min(usual * delve.modifiers["curses"], 1.0)


def follow_down(delve: Delve) -> None:
    """On a new level. Puzzles stay behind, and ghosts come along for as long as their patience lasts."""
    curses = delve.curses
    delve.curses = {kind: lifts for kind, lifts in curses.items() if lifts > delve.depth}
    for riddle in list(delve.riddles):
        if not riddle.is_ghost:
            delve.riddles.remove(riddle)
        elif delve.depth - riddle.depth >= delve.dials.riddles.patience:
            delve.riddles.remove(riddle)
            delve.record("ignored", f"{riddles.title(riddle)} gives up on you.", riddle=riddle.id)
            _risk_curse(delve, riddle, 1.0)
    if delve.curses != curses:
        sheets.reset_modifiers(delve)


def _found_out(delve: Delve, riddle: Riddle) -> None:
    if not riddle.is_ghost:
        _solve(delve, riddle, is_deduced=False)
        return
    riddle.is_known = True
    wish = riddles.spoken(riddle, riddle.answer)
    delve.record(
        "known", f"They have the answer for {riddles.title(riddle)}: {wish}.", riddle=riddle.id, asks=True
    )


def _solve(delve: Delve, riddle: Riddle, *, is_deduced: bool) -> None:
    delve.riddles.remove(riddle)
    delve.count("puzzles")
    steps_up = delve.dials.riddles.deduced_steps * is_deduced
    prize = discoveries.grant(
        delve, CONTENT.puzzles[riddle.kind].prize, PRIZES + riddle.room, steps_up=steps_up
    )
    delve.record(
        "solved", f"{riddles.title(riddle)}: something clicks open. Inside: {prize}.", riddle=riddle.id
    )


def _backfire(delve: Delve, riddle: Riddle) -> None:
    if riddle.is_ghost:
        if _risk_curse(delve, riddle, delve.dials.riddles.wrong_risk):
            delve.riddles.remove(riddle)
        return
    for hero in delve.heroes:
        moods.frighten(delve, hero, delve.dials.moods.fright)


def _risk_curse(delve: Delve, riddle: Riddle, usual: float) -> bool:
    is_cursed = delve.die(Luck.CURSE, riddle.room, len(riddle.tried)) < curse_risk(delve, usual)
    if is_cursed:
        delve.curses[riddle.kind] = delve.depth + delve.dials.riddles.curse_levels
        sheets.reset_modifiers(delve)
        delve.count("curses")
        curse = " ".join(cards(vars(delve.dials.hauntings[riddle.kind].curse)))
        text = f"{riddles.title(riddle)} leaves a curse, until level {delve.curses[riddle.kind]}: {curse}"
        delve.record("curse", text, riddle=riddle.id, ghost=riddle.kind, mark=True)
    return is_cursed
