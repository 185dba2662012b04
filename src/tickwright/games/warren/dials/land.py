"""Dials of the night's length and of the map."""

from dataclasses import dataclass

from tickwright.core.dials import dial
from tickwright.games.warren.compiler.jit import Frozen


@dataclass(frozen=True)
class Night:
    ticks: int = dial(54, 10, 120, unit="ticks", why="Room for two or three moves and a long stay.")
    dawns: int = dial(8, 1, 12, unit="dawns", why="Outlasting the hunt should be rare but thinkable.")
    truce: int = dial(3, 0, 9, unit="ticks", why="Hunters leave before dawn, so the end is a relief.")


@dataclass(frozen=True)
class Land:
    width: int = dial(28, 18, 30, unit="cells", why="Too wide to search in one night.")
    height: int = dial(18, 14, 18, unit="cells", why="The whole map fits a laptop screen.")
    coarse_cell: float = dial(7.0, 1.5, 16.0, unit="cells", why="The size of a valley or a range.")
    middle_cell: float = dial(3.5, 1.5, 16.0, unit="cells", why="The size of a wood or a bay.")
    fine_cell: float = dial(1.8, 1.5, 16.0, unit="cells", why="Ragged edges to hide along.")
    coarse_weight: float = dial(
        6.0, 0.1, 10.0, unit="parts", why="Large shapes lead, so a map reads at once."
    )
    middle_weight: float = dial(3.0, 0.0, 10.0, unit="parts", why="Breaks large shapes into places.")
    fine_weight: float = dial(1.0, 0.0, 10.0, unit="parts", why="Texture only: more would be speckle.")
    mountain_base: float = dial(
        0.03, 0.0, 0.1, unit="share", why="Even a plain has something to block sight."
    )
    mountain_span: float = dial(0.17, 0.0, 0.25, unit="share", why="What full relief adds.")
    lake_base: float = dial(0.02, 0.0, 0.1, unit="share", why="Even a dry map has water to escape across.")
    lake_span: float = dial(0.16, 0.0, 0.25, unit="share", why="What full water adds.")
    forest_base: float = dial(0.08, 0.0, 0.2, unit="share", why="There is always somewhere to hide.")
    forest_span: float = dial(0.42, 0.0, 0.5, unit="share", why="What full cover adds.")
    warrens_base: int = dial(5, 2, 8, unit="warrens", why="Enough for each kind to appear.")
    warrens_span: int = dial(4, 0, 6, unit="warrens", why="What a frame's full warren dial adds.")
    warren_spacing: int = dial(6, 2, 9, unit="cells", why="A move is a journey, not a side step.")
    warren_margin: int = dial(2, 0, 4, unit="cells", why="No hunter arrives already at a mouth.")
    extra_links: float = dial(0.25, 0.0, 1.0, unit="chance", why="Loops give a choice of road.")
    road_base: float = dial(0.25, 0.0, 1.0, unit="chance", why="Even wild land has the odd road.")
    road_span: float = dial(0.75, 0.0, 1.0, unit="chance", why="At full roads every link is paved.")


@dataclass(frozen=True)
class Ground:
    open_cost: int = dial(2, 1, 9, unit="move points", why="The yardstick: a hunter's cell a tick.")
    road_cost: int = dial(1, 1, 9, unit="move points", why="Fast for both sides.")
    forest_cost: int = dial(3, 1, 9, unit="move points", why="Cover is paid for in time.")
    lake_cost: int = dial(6, 1, 9, unit="move points", why="Slow, but hunters cannot follow.")
    open_noise: float = dial(1.0, 0.0, 3.0, unit="×", why="The yardstick for noise.")
    road_noise: float = dial(1.4, 0.0, 3.0, unit="×", why="Speed is paid for in noise.")
    forest_noise: float = dial(0.6, 0.0, 3.0, unit="×", why="The quiet way round.")
    lake_noise: float = dial(1.2, 0.0, 3.0, unit="×", why="Splashing carries.")


@dataclass(frozen=True)
class Frame(Frozen):
    water: float = dial(0.35, 0.0, 1.0, unit="share", why="How much of this frame is lake.")
    relief: float = dial(0.35, 0.0, 1.0, unit="share", why="How much of this frame is mountain.")
    cover: float = dial(0.35, 0.0, 1.0, unit="share", why="How much of this frame is forest.")
    roads: float = dial(0.35, 0.0, 1.0, unit="share", why="How well this frame's warrens are joined.")
    warrens: float = dial(0.45, 0.0, 1.0, unit="share", why="How many warrens this frame has.")


@dataclass(frozen=True)
class Frames:
    heath: Frame = Frame(water=0.2, relief=0.2, cover=0.25, roads=0.3, warrens=0.4)
    fen: Frame = Frame(water=0.75, relief=0.1, cover=0.4, roads=0.15, warrens=0.4)
    crags: Frame = Frame(water=0.15, relief=0.75, cover=0.2, roads=0.25, warrens=0.25)
    wildwood: Frame = Frame(water=0.25, relief=0.2, cover=0.75, roads=0.1, warrens=0.4)
    crossroads: Frame = Frame(water=0.2, relief=0.2, cover=0.2, roads=0.75, warrens=0.4)
    downs: Frame = Frame(water=0.15, relief=0.4, cover=0.15, roads=0.4, warrens=0.65)
    tarns: Frame = Frame(water=0.6, relief=0.6, cover=0.2, roads=0.2, warrens=0.2)
    barrens: Frame = Frame(water=0.1, relief=0.35, cover=0.1, roads=0.25, warrens=0.1)
    orchards: Frame = Frame(water=0.25, relief=0.15, cover=0.55, roads=0.6, warrens=0.4)
    meres: Frame = Frame(water=0.65, relief=0.2, cover=0.35, roads=0.5, warrens=0.4)
    pinewood: Frame = Frame(water=0.35, relief=0.6, cover=0.6, roads=0.25, warrens=0.4)
    dales: Frame = Frame(water=0.5, relief=0.45, cover=0.45, roads=0.45, warrens=0.4)
