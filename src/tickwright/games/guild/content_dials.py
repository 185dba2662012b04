"""Every number in `data/` as a dial, so that the lab can turn it and a replay records it."""

from dataclasses import field, make_dataclass
from typing import Any

from tickwright.core.dials import dial
from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.knacks import KNACKS
from tickwright.games.guild.levers import FACTORS

MOST = 50.0


def _group(members: dict[str, Any]) -> Any:  # noqa: ANN401
    """Of dials, or of tables of them."""
    fields = [
        (name, Any, field(default=_group(each)) if isinstance(each, dict) else each)
        for name, each in members.items()
    ]
    return make_dataclass("Group", fields, frozen=True)()


def _times(value: float, why: str) -> float:
    return dial(value, 0.01, MOST, unit="×", why=why, source="guessed")


def _changes(changes: dict[str, float], owner: str) -> dict[str, Any]:
    return {
        lever: _times(value, f"What {owner} does.")
        if lever in FACTORS
        else dial(value, 0.0, MOST, unit="as its card says", why=f"What {owner} does.", source="guessed")
        for lever, value in changes.items()
    }


CLASSES = _group(
    {
        name: {
            "power": _times(each.power, f"The {each.name}'s art, for each point of {each.attribute}."),
            "grows": {
                attribute: dial(gain, 0.0, MOST, unit="a rank", why=f"What makes a {each.name}.")
                for attribute, gain in each.grows.items()
            },
        }
        for name, each in CONTENT.classes.items()
    }
)
MONSTERS = _group(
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
        name: dial(float(usual), 0.01, 1.0 if usual < 1 else 100.0, unit=unit, why="Enough to be noticed.")
        for name, (usual, unit, _) in KNACKS.items()
    }
)
RELICS = _group({name: _changes(each.changes, f"the {each.name}") for name, each in CONTENT.relics.items()})
HAUNTINGS = _group(
    {
        name: {
            "boon": _changes(each.boon, f"the boon of {each.name}"),
            "curse": _changes(each.curse, f"the curse of {each.name}"),
        }
        for name, each in CONTENT.hauntings.items()
    }
)
