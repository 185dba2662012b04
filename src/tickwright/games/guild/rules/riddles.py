"""Ghosts and puzzles as riddles: an answer, the heroes' trial and error, and each error's clue."""

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.rules import clues, moods, stories
from tickwright.games.guild.rules.delve import Delve, Riddle
from tickwright.games.guild.rules.dice import Luck, pick, shuffled


def form_of(riddle: Riddle) -> str:
    return riddle.form or ("wish" if riddle.is_ghost else "puzzle")


def title(riddle: Riddle) -> str:
    return (CONTENT.hauntings[riddle.kind] if riddle.is_ghost else CONTENT.puzzles[riddle.kind]).name


def pose(delve: Delve, room: int, *, is_ghost: bool) -> None:
    """The kind that has been met least, so that a whole game shows them all."""
    kinds = shuffled(delve.dials.hauntings if is_ghost else delve.dials.puzzles, delve.seed, Luck.ORDER)
    kind = min(kinds, key=lambda each: delve.met.get(each, 0))
    delve.meet(kind)
    which = 2 * delve.met[kind] + is_ghost + 64 * room
    riddle = Riddle(delve.new_id(), kind, is_ghost, delve.depth, room, "", [])
    if is_ghost and not delve.is_first_revision:
        riddle.form = CONTENT.hauntings[kind].form
    riddle.untried = shuffled(clues.choices(kind, form_of(riddle)), delve.key, Luck.RIDDLE, 2 * which)
    riddle.answer = answer = pick(riddle.untried, delve.die(Luck.RIDDLE, 0, 2 * which + 1))
    if riddle.untried.index(answer) < (errors := delve.dials.riddles.sure_errors):
        riddle.untried.remove(answer)
        riddle.untried.insert(errors, answer)
    delve.riddles.append(riddle)
    if is_ghost:
        delve.count_offer(kind)
        ghost = CONTENT.hauntings[kind]
        text = f"They find {ghost.object}, and {ghost.name} comes with it. {ghost.about}"
        for hero in delve.heroes:
            moods.frighten(
                delve, hero, delve.dials.moods.fright * delve.modifiers["ghosts"] * (hero.room == room)
            )
    else:
        text = f"{title(riddle)}. {CONTENT.puzzles[kind].about}"
    delve.record("haunting" if is_ghost else "puzzle", text, riddle=riddle.id, asks=True)
    for _ in range(round(delve.modifiers["whispers"])):
        if wrong := [each for each in riddle.untried if each != answer]:
            err(delve, riddle, wrong[-1], "A whisper warns against")


def try_next(delve: Delve, riddle: Riddle) -> bool:
    """The heroes reason about nothing: they only never try a thing twice."""
    guess, hero = riddle.untried[0], delve.heroes[len(riddle.tried) % len(delve.heroes)]
    stories.did(hero, "guesses")
    if guess != riddle.answer:
        moods.frighten(delve, hero, delve.dials.riddles.error)
        err(delve, riddle, guess, f"{hero.name} tries")
    return guess == riddle.answer


def err(delve: Delve, riddle: Riddle, guess: str, who: str) -> None:
    riddle.untried.remove(guess)
    riddle.tried.append(guess)
    shown = clues.shown_by(riddle.kind, form_of(riddle), guess, riddle.answer)
    clue = next((each for each in shown if each not in riddle.clues), shown[0])
    riddle.clues.append(clue)
    delve.record("clue", f"{title(riddle)}: {who} “{spoken(riddle, guess)}”. {clue}", riddle=riddle.id)


def spoken(riddle: Riddle, choice: str) -> str:
    return clues.spoken(form_of(riddle), choice)


def still_possible(riddle: Riddle) -> list[str]:
    """What an attentive reader of the journal could not rule out."""
    tries = tuple(zip(riddle.tried, riddle.clues, strict=True))
    return list(clues.left_by(tries, riddle.kind, form_of(riddle)))
