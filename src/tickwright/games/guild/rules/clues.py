"""Each kind of riddle: its choices, and what a wrong one shows."""

from functools import cache, lru_cache
from itertools import combinations, permutations

from tickwright.games.guild.content import CONTENT, HIDING_SIDE

WISHES = CONTENT.wishes
PLACES = ("first", "second", "third", "fourth", "fifth")
WARMTH = ("Hot", "Warm", "Cool", "Cold")
HINTS = {
    "wish": "Each wrong try shows one way in which the right thing differs.",
    "number": "Each wrong try shows whether it was too high or too low.",
    "hiding": "Each wrong try shows how many steps away it is, across and down.",
    "word": "Each wrong try shows how many different letters it shares with the right word.",
    "puzzle": "Put the parts in order. Each wrong try shows something about it.",
}


@cache
def choices(kind: str, form: str) -> list[str]:
    if form == "puzzle":
        return [" ".join(order) for order in permutations(CONTENT.puzzles[kind].parts)]
    return list(WISHES.wishes) if form == "wish" else CONTENT.hauntings[kind].choices


def spoken(form: str, choice: str) -> str:
    if form == "puzzle":
        return choice.replace(" ", ", ")
    return WISHES.wishes[choice].name if form == "wish" else choice


@lru_cache(maxsize=1024)
def left_by(tries: tuple[tuple[str, str], ...], kind: str, form: str) -> tuple[str, ...]:
    """Each guess and its clue narrow what those before them left."""
    if not tries:
        return tuple(choices(kind, form))
    guess, clue = tries[-1]
    return tuple(
        choice
        for choice in left_by(tries[:-1], kind, form)
        if choice != guess and clue in shown_by(kind, form, guess, choice)
    )


@lru_cache(maxsize=8192)
def shown_by(kind: str, form: str, guess: str, answer: str) -> list[str]:
    """All that this wrong guess could show."""
    if form == "puzzle":
        return _of_order(CONTENT.puzzles[kind].clue, guess.split(" "), answer.split(" "))
    if form == "wish":
        wanted, offered = WISHES.wishes[answer].leanings, WISHES.wishes[guess].leanings
        return [WISHES.leanings[side] for side in wanted if side not in offered]
    if form == "word":
        return [f"It shares {letters_shared(guess, answer)} with the right one."]
    ghost = CONTENT.hauntings[kind]
    tried, right = ghost.choices.index(guess), ghost.choices.index(answer)
    if form == "number":
        return [ghost.replies[tried < right]]
    steps = abs(tried // HIDING_SIDE - right // HIDING_SIDE) + abs(tried % HIDING_SIDE - right % HIDING_SIDE)
    return [f"{WARMTH[steps - 1]}: {steps} step{'s' * (steps != 1)} away."]


def letters_shared(guess: str, answer: str) -> str:
    count = len(set(guess.lower()) & set(answer.lower()))
    return f"{count} letter{'s' * (count != 1)}"


def _of_order(clue: str, tried: list[str], right: list[str]) -> list[str]:
    misplaced = [(part, PLACES[at]) for at, part in enumerate(tried) if right[at] != part]
    match clue:
        case "before":
            swapped = [(b, a) for a, b in combinations(tried, 2) if right.index(b) < right.index(a)]
            return [f"“{first}” comes before “{second}”." for first, second in swapped]
        case "count":
            return [f"{len(tried) - len(misplaced)} of those were in place."]
        case _:
            return [f"“{part}” is not {place}." for part, place in misplaced]
