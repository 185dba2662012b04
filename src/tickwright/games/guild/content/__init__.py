"""The content in `data/`, checked as it is loaded."""

from itertools import product
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from tickwright.games.guild.content.entries import Amount, Attribute, Changes, Data, Named, Style
from tickwright.games.guild.content.gear import FirstGear, Gear
from tickwright.games.guild.content.monster_abilities import KNACKS
from tickwright.kit import BadInput, unknown
from tickwright.kit.validation import one_of, read_settings, validated

TALLIES = (
    "levels", "rooms", "fights", "kills", "bosses", "panics", "falls", "rescues", "deaths", "camps",
    "unlocked", "level_ups", "rainbows", "honoured", "banished", "curses", "puzzles", "deduced", "deliveries",
    "ambushes", "collected", "refusals", "barges", "damage_dealt", "damage_taken", "healed", "meals",
    "oil_burned", "picked", "second_winds", "resolve_lost", "cheered", "detours", "hard_levels",
)  # fmt: skip
NOTES = ("battle_ticks", "boss_ticks", "misses", "stunned", "bounty", "camps_lost")
"""Counted like tallies, but no rule reads them and no hash covers them."""
HIDING_SIDE = 3
DEEDS = (
    "kills", "bosses", "rescues", "mends", "cheers", "shields", "spells", "panics", "falls", "barges",
    "listens", "guesses",
)  # fmt: skip


class HeroClass(Named):
    art: Literal["guard", "strike", "shoot", "cast", "heal", "encourage", "sneak", "hush"]
    style: Style
    attribute: Attribute
    power: Amount
    grows: dict[Attribute, Amount]
    helps: str = ""
    opens_at: int = Field(default=0, ge=0)


class Breed(Named):
    depth: int = Field(ge=1)
    is_boss: bool = False
    style: Style
    health: Amount
    damage: Amount
    pace: Amount
    knacks: list[Annotated[str, one_of("knack", KNACKS)]] = Field(min_length=1)


class Relic(Named):
    changes: Changes
    build: str = ""
    helps: str = ""


class RelicBuild(Named):
    first: Changes
    second: Changes


class House(Named):
    opens_at: int = Field(ge=0)
    changes: Changes


class Trait(Data):
    name: str
    deed: Annotated[str, one_of("deed", DEEDS)]
    at_least: int = Field(ge=1)
    changes: dict[Attribute, Amount] = Field(min_length=1)
    nickname: str
    story: str


class Haunting(Named):
    object: str
    story: str = ""
    farewell: str = ""
    form: Literal["wish", "number", "hiding", "word"] = "wish"
    question: str = "What does it want?"
    choices: list[str] = Field(default=[], max_length=24)
    replies: list[str] = Field(default=["Lower.", "Higher."], min_length=2, max_length=2)
    boon: Changes
    curse: Changes

    @model_validator(mode="after")
    def _has_choices_to_suit(self) -> Self:
        if self.form != "wish" and len(set(self.choices)) < max(len(self.choices), 3):
            raise BadInput("it needs at least three choices, all different.")
        if self.form == "hiding" and len(self.choices) != HIDING_SIDE**2:
            raise BadInput(f"a hiding place is one of {HIDING_SIDE**2} choices.")
        return self


class Puzzle(Named):
    parts: list[Annotated[str, Field(pattern="^[a-z]+$")]] = Field(min_length=3, max_length=5)
    clue: Literal["before", "count", "place"]
    prize: Literal["supplies", "gear", "relic", "curio"]

    @model_validator(mode="after")
    def _has_distinct_parts(self) -> Self:
        if len(set(self.parts)) != len(self.parts):
            raise BadInput("two parts have one name.")
        return self


class Badge(Named):
    tally: Annotated[str, one_of("tally", TALLIES)]
    at_least: int = Field(ge=1)


class Wish(Data):
    name: str
    leanings: list[str]


class Wishes(Data):
    leanings: dict[str, str]
    wishes: dict[str, Wish]

    @model_validator(mode="after")
    def _can_be_deduced(self) -> Self:
        sides = list(self.leanings)
        every = set(product(*zip(sides[::2], sides[1::2], strict=True)))
        if sorted(tuple(wish.leanings) for wish in self.wishes.values()) != sorted(every):
            raise BadInput("there must be one wish for each way of taking one leaning from every pair.")
        return self


class Names(Data):
    heroes: list[str] = Field(min_length=12)
    curios: list[str] = Field(min_length=1)


class Files(Data):
    """Each field is a file. Look an entry up here, but draw it from the run's own table in its dials."""

    classes: dict[str, HeroClass] = Field(min_length=1)
    monsters: dict[str, Breed]
    relics: dict[str, Relic]
    builds: dict[str, RelicBuild]
    houses: dict[str, House]
    traits: dict[str, Trait]
    hauntings: dict[str, Haunting] = Field(min_length=1)
    puzzles: dict[str, Puzzle] = Field(min_length=1)
    badges: dict[str, Badge]
    wishes: Wishes
    gear: Gear
    first_gear: FirstGear
    names: Names
    original: dict[str, list[str]]

    @model_validator(mode="after")
    def _can_fill_a_dungeon(self) -> Self:
        breeds = self.monsters.values()
        if not any(each.depth == 1 and not each.is_boss for each in breeds):
            raise BadInput("monsters: none is met at depth 1.")
        if not any(each.is_boss for each in breeds):
            raise BadInput("monsters: none is a boss.")
        return self

    @model_validator(mode="after")
    def _has_each_build(self) -> Self:
        for name, relic in self.relics.items():
            if relic.build and relic.build not in self.builds:
                raise BadInput(f"relics.{name}: {unknown('build', relic.build, self.builds)}")
        return self

    @model_validator(mode="after")
    def _shares_no_id(self) -> Self:
        """A run counts how often it has met each of these by its id alone."""
        ids = ["relic", *self.classes, *self.relics, *self.hauntings, *self.puzzles]
        if twins := [each for each in ids if ids.count(each) > 1]:
            raise BadInput(f'the id "{twins[0]}" is taken by a class, relic, haunting or puzzle.')
        return self


def load(folder: Path) -> Files:
    files = {name: read_settings(folder / f"{name}.toml") for name in Files.model_fields}
    try:
        return validated(Files, files)
    except BadInput as error:
        raise BadInput(f"{folder}: {error}") from None


CONTENT = load(Path(__file__).parent.parent / "data")
MONSTER_NAMES = {kind: breed.name for kind, breed in CONTENT.monsters.items()}
BOSSES = frozenset(kind for kind, breed in CONTENT.monsters.items() if breed.is_boss)
