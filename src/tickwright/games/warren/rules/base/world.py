"""The state of a run."""

from typing import Annotated

from tickwright.games.warren.compiler.structs import Array, Struct, layout, offset_of
from tickwright.games.warren.rules.base.grid import CELLS
from tickwright.games.warren.rules.base.memo import CACHED_FIELDS, Field, Memo, Route
from tickwright.games.warren.rules.base.names import HEIRLOOM_COUNT, WARREN_KIND_COUNT

# The dials' ranges keep a run within these. Only digging can reach MAX_WARRENS, and then it is refused.
MAX_HUNTERS = 64
MAX_WARRENS = 32
MAX_ORDERS = 1460 + HEIRLOOM_COUNT
JOURNAL_LENGTH = 96


class Warren(Struct):
    cell: int
    kind: int
    depth: int
    settled: int
    ticks: int
    """How long this troop has spent here, which hunters remember."""


class Troop(Struct):
    cell: int
    stance: int
    goal: int
    points: int
    allowance: int
    """The move points that the rest of this journey may cost, unless a pack bars it."""
    size: int
    reserve: int
    stopped_for: int
    watched: int
    """For how many ticks in a row it has been located."""
    besieged: bool
    scouting: int
    cover: int
    """The ticks that it can still lie hidden here."""
    cover_used: int
    """The ticks that it has lain hidden since it was last in a warren."""
    wet: int
    """The ticks that it has spent tonight on a lake or an island."""
    attunement: Annotated[Array[float], WARREN_KIND_COUNT]
    boons: Annotated[Array[int], HEIRLOOM_COUNT]
    heirlooms: Annotated[Array[int], HEIRLOOM_COUNT, "b"]


class Hunter(Struct):
    alive: bool
    kind: int
    cell: int
    strength: float
    points: float
    target: int
    rethinks_at: int
    returns_at: int
    sense: int
    on_trail: bool
    trail_done: int
    """The last footprint of a trail that it has followed to the end."""


class Decoy(Struct):
    ticks_left: int
    cell: int
    goal: int
    points: int


class Rearguard(Struct):
    cell: int
    strength: float


class Tally(Struct):
    """What the metrics and the ending are made from."""

    dawns: int
    born: int
    lost: int
    spent: int
    scattered: int
    """Sleepers who did not join the reserve."""
    peak: int
    moves: int
    attacks: int
    kills: int
    spends: int
    holding_ticks: int
    stays: int
    digs: int
    last_move: int
    """The last setting out from a stop: its place among the orders..."""
    last_move_time: int
    """...and the ticks of the run, and of that night, that came before it."""
    last_move_tick: int


class Note(Struct):
    """One line of the journal. `journal.py` says what each kind puts in these."""

    kind: int
    time: int
    cell: int
    subject: int
    count: int
    ours: float
    theirs: float


class World(Struct):
    seed: int
    phase: int
    night: int
    tick: int
    time: int
    ground: Annotated[Array[int], CELLS, "b"]
    places: Annotated[Array[int], CELLS, "b"]
    """The ground again, with each warren's own number on its cell."""
    altitude: Annotated[Array[int], CELLS, "b"]
    """From 0 to 99, for drawing contours."""
    warrens: Annotated[Array[Warren], MAX_WARRENS]
    warren_count: int
    troop: Troop
    route: Route
    decoy: Decoy
    rearguard: Rearguard
    hunters: Annotated[Array[Hunter], MAX_HUNTERS]
    hunter_count: int
    belief: Annotated[Array[float], CELLS]
    estimate: float
    """How many the hunters take the troop to be."""
    footprints: Annotated[Array[int], CELLS, "h"]
    """The number of tonight's last step that left each cell."""
    footprint_ticks: Annotated[Array[int], CELLS, "b"]
    steps: int
    habits: Annotated[Array[int], WARREN_KIND_COUNT]
    """The ticks that earlier generations spent in each kind of warren."""
    offers: Annotated[Array[int], HEIRLOOM_COUNT, "b"]
    picks: int
    tally: Tally
    orders: Annotated[Array[int], MAX_ORDERS, "h"]
    order_count: int
    journal: Annotated[Array[Note], JOURNAL_LENGTH]
    note_count: int
    memo: Memo

    def bytes_in_use(self) -> int:
        return _FIELDS_START + min(self.memo.fields_made, CACHED_FIELDS) * layout(Field).itemsize


_FIELDS_START = offset_of(layout(World), "memo.fields")
