"""The kinds of hunter."""

from dataclasses import dataclass

from tickwright.games.warren.content.entry import Numbered
from tickwright.kit import Content, dial

LONGEST_SIGHT = 8


@dataclass(frozen=True)
class HunterKind(Numbered):
    sweeps: bool = False
    """Those that do share the map in strips."""
    follows_tracks: bool = False
    hears_into_forest: bool = False
    from_night: int = dial(1, 1, 13, unit="night", why="One new threat a night is enough to learn.")
    strength: float = dial(1.0, 0.1, 5.0, unit="×", why="Better senses are paid for in strength.")
    sight: int = dial(5, 0, LONGEST_SIGHT, unit="cells", why="Under the gap between warrens.")
    hearing: float = dial(1.0, 0.0, 5.0, unit="×", why="How far this kind hears the same noise.")
    move_points: float = dial(2.0, 0.5, 9.0, unit="move points", why="Decides whether it can be outrun.")


_ORIGINAL = ("sweeper", "tracker", "listener", "hound")
HUNTERS = Content(
    {
        "sweeper": HunterKind(0, "Sees {sight} cells, and searches its own strip of the map.", sweeps=True),
        "tracker": HunterKind(
            1,
            "Sees {sight}, and follows tracks up to {dials.tracks.last} ticks old.",
            follows_tracks=True,
            from_night=2,
            strength=0.9,
            sight=4,
        ),
        "listener": HunterKind(
            2,
            "Sees {sight}, but hears ×{hearing:g}, even in forest.",
            hears_into_forest=True,
            from_night=3,
            strength=0.8,
            sight=3,
            hearing=1.9,
        ),
        "hound": HunterKind(
            3,
            "Sees {sight}, and runs at {move_points:g} move points a tick. "
            "Strength ×{strength:g}, from night {from_night}.",
            from_night=4,
            strength=1.3,
            sight=4,
            hearing=0.8,
            move_points=3.0,
        ),
    },
    original=_ORIGINAL,
    dial_names={
        f"{kind}.{name}": f"{kind}.{name}" for kind in _ORIGINAL for name in HunterKind.__annotations__
    },
)
