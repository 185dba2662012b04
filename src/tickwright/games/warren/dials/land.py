"""Dials of the night's length and of the map."""

from dataclasses import dataclass

from tickwright.kit import dial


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
