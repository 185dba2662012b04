"""`data/` as the tables that a run draws from. Each number in them is a dial."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, make_dataclass
from typing import Any, TypeVar

from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.gear import Pattern, Thing
from tickwright.games.guild.content.modifiers import FACTORS, NEUTRAL
from tickwright.games.guild.content.monster_abilities import KNACKS
from tickwright.kit import Content, dial

Entry = TypeVar("Entry")
MOST = 50.0


def _group(members: dict[str, Any]) -> Any:  # noqa: ANN401
    """Of dials, or of tables of them."""
    fields = [
        (name, Any, field(default=_group(each)) if isinstance(each, dict) else each)
        for name, each in members.items()
    ]
    return make_dataclass("Group", fields, frozen=True)()


def _with_dials(entries: dict[str, dict[str, Any]]) -> Content[Any]:
    return Content({name: _group(dials) for name, dials in entries.items()})


def _plain(table: str, entries: Mapping[str, Entry]) -> Content[Entry]:
    return Content(entries, original=CONTENT.original[table])


def _words(table: str, words: Iterable[str]) -> Content[None]:
    return _plain(table, dict.fromkeys(words))


def _times(value: float, why: str, absent: float | None = None) -> float:
    return dial(value, 0.01, MOST, unit="×", why=why, source="guessed", absent=absent)


def _changes(changes: dict[str, float], owner: str) -> dict[str, Any]:
    """One that a card gains later does nothing in an earlier replay."""
    why = f"What {owner} does."
    return {
        name: _times(value, why, NEUTRAL[name])
        if name in FACTORS
        else dial(value, 0.0, MOST, unit="as its card says", why=why, source="guessed", absent=NEUTRAL[name])
        for name, value in changes.items()
    }


def _opens_at(things: int) -> int:
    return dial(
        things, 0, 999, unit="things collected", why="Each game leaves something for the next.", absent=0
    )


CLASSES = _with_dials(
    {
        name: {
            "power": _times(each.power, f"The {each.name}'s art, for each point of {each.attribute}."),
            "opens_at": _opens_at(each.opens_at),
            "grows": {
                attribute: dial(gain, 0.0, MOST, unit="a rank", why=f"What makes a {each.name}.", absent=0.0)
                for attribute, gain in each.grows.items()
            },
        }
        for name, each in CONTENT.classes.items()
    }
)
MONSTERS = _with_dials(
    {
        name: {
            "depth": dial(each.depth, 1, 9999, unit="level", why="New kinds come a few at a time."),
            **{
                stat: _times(getattr(each, stat), f"{each.name}, beside a plain monster.")
                for stat in ("health", "damage", "pace")
            },
        }
        for name, each in CONTENT.monsters.items()
    }
)
KNACK_STRENGTHS = _group(
    {
        name: dial(
            float(n), 0.01, 1.0 if n < 1 else 100.0, unit=unit, why="Enough to be noticed.", absent=float(n)
        )
        for name, (n, unit, _) in KNACKS.items()
    }
)
RELICS = _with_dials(
    {name: _changes(each.changes, f"the {each.name}") for name, each in CONTENT.relics.items()}
)
BUILDS = _with_dials(
    {
        name: {tier: _changes(getattr(each, tier), f"the build {each.name}") for tier in ("first", "second")}
        for name, each in CONTENT.builds.items()
    }
)
HOUSES = _with_dials(
    {
        name: {"opens_at": _opens_at(each.opens_at), "changes": _changes(each.changes, each.name)}
        for name, each in CONTENT.houses.items()
    }
)
TRAITS = _with_dials(
    {
        name: {
            "at_least": dial(each.at_least, 1, 9999, unit=each.deed, why="More than most heroes do."),
            "changes": _changes(each.changes, f"being {each.name}"),
        }
        for name, each in CONTENT.traits.items()
    }
)
HAUNTINGS = _with_dials(
    {
        name: {
            "boon": _changes(each.boon, f"the boon of {each.name}"),
            "curse": _changes(each.curse, f"the curse of {each.name}"),
        }
        for name, each in CONTENT.hauntings.items()
    }
)
PUZZLES = _plain("puzzles", CONTENT.puzzles)
BADGES = _plain("badges", CONTENT.badges)
HEROES = _words("heroes", CONTENT.names.heroes)
CURIOS = _words("curios", CONTENT.names.curios)


@dataclass(frozen=True, slots=True)
class Gear:
    things: Content[Thing]
    patterns: Content[Pattern]
    gems: Content[str]
    epithets: Content[str]


GEAR = Gear(*(Content(getattr(CONTENT.gear, table)) for table in ("things", "patterns", "gems", "epithets")))
