"""The frames: the kinds of land that a map can be."""

from dataclasses import dataclass

from tickwright.games.warren.compiler.jit import Frozen
from tickwright.kit import Content, dial


@dataclass(frozen=True)
class Frame(Frozen):
    water: float = dial(0.35, 0.0, 1.0, unit="share", why="How much of this frame is lake.")
    relief: float = dial(0.35, 0.0, 1.0, unit="share", why="How much of this frame is mountain.")
    cover: float = dial(0.35, 0.0, 1.0, unit="share", why="How much of this frame is forest.")
    roads: float = dial(0.35, 0.0, 1.0, unit="share", why="How well this frame's warrens are joined.")
    warrens: float = dial(0.45, 0.0, 1.0, unit="share", why="How many warrens this frame has.")


FRAMES = Content(
    {
        "heath": Frame(water=0.2, relief=0.2, cover=0.25, roads=0.3, warrens=0.4),
        "fen": Frame(water=0.75, relief=0.1, cover=0.4, roads=0.15, warrens=0.4),
        "crags": Frame(water=0.15, relief=0.75, cover=0.2, roads=0.25, warrens=0.25),
        "wildwood": Frame(water=0.25, relief=0.2, cover=0.75, roads=0.1, warrens=0.4),
        "crossroads": Frame(water=0.2, relief=0.2, cover=0.2, roads=0.75, warrens=0.4),
        "downs": Frame(water=0.15, relief=0.4, cover=0.15, roads=0.4, warrens=0.65),
        "tarns": Frame(water=0.6, relief=0.6, cover=0.2, roads=0.2, warrens=0.2),
        "barrens": Frame(water=0.1, relief=0.35, cover=0.1, roads=0.25, warrens=0.1),
        "orchards": Frame(water=0.25, relief=0.15, cover=0.55, roads=0.6, warrens=0.4),
        "meres": Frame(water=0.65, relief=0.2, cover=0.35, roads=0.5, warrens=0.4),
        "pinewood": Frame(water=0.35, relief=0.6, cover=0.6, roads=0.25, warrens=0.4),
        "dales": Frame(water=0.5, relief=0.45, cover=0.45, roads=0.45, warrens=0.4),
    },
    original=(
        *("heath", "fen", "crags", "wildwood", "crossroads", "downs"),
        *("tarns", "barrens", "orchards", "meres", "pinewood", "dales"),
    ),
)
