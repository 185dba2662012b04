"""What a run keeps only to be fast."""

from typing import Annotated

from tickwright.games.warren.compiler.structs import Array, Struct
from tickwright.games.warren.content.hunters import LONGEST_SIGHT
from tickwright.games.warren.rules.base.grid import CELLS, STRIDE
from tickwright.games.warren.rules.base.names import FIRST_WARREN

PLACES_AT_ONCE = 16
MAX_PLACES = 3 * PLACES_AT_ONCE
"""Room for each kind of ground, each warren and the troop itself."""
MAX_ROLLS = 64
"""One for each hunter."""
CACHED_FIELDS = 128
LINES_A_WORD = 16
# For each range of sight, the words that its lines take.
SIGHT_WORDS = [2 * sight * (sight + 1) // LINES_A_WORD + 1 for sight in range(LONGEST_SIGHT + 1)]


class Field(Struct):
    """For each cell, the cost of the cheapest way there from one origin."""

    costs: Annotated[Array[int], CELLS, "h"]


class Grid(Struct):
    """Room for a rule's workings. One that the rule makes for itself is always in the processor's cache."""

    is_cleared = False
    cells: Annotated[Array[float], CELLS]


class SightWord(Struct):
    """For each cell, a bit for each of LINES_A_WORD lines: whether its end can be seen from there."""

    bits: Annotated[Array[int], CELLS, "H"]


class Route(Struct):
    """The cells that the troop means to enter, from its goal backward."""

    length: int
    cells: Annotated[Array[int], CELLS, "h"]


class Memo(Struct):
    """Caches of what follows from the ground alone, and scratch space. Never saved."""

    hunter_steps: Field
    troop_steps: Field
    other_route: Route
    edges: Annotated[Array[int], CELLS, "h"]
    edge_count: int
    nearest_land: Annotated[Array[int], CELLS, "h"]
    falloff: Annotated[Array[float], 2 * STRIDE]
    noises: Annotated[Array[float], MAX_PLACES]
    quietness: Annotated[Array[float], MAX_PLACES]
    rolls: Annotated[Array[float], MAX_ROLLS]
    cells_by_ground: Annotated[Array[int], CELLS, "h"]
    """The cells of each kind of ground but mountains and the open, one kind after another."""
    ground_ends: Annotated[Array[int], FIRST_WARREN]
    columns: Annotated[Array[float], STRIDE]
    outdoors: Annotated[Array[float], STRIDE]
    neighbours: Annotated[Array[float], CELLS]
    """How many of the cells beside each one are passable, or -1 if it is not passable itself."""
    spread_parts: Annotated[Array[float], CELLS]
    """The share of each cell's belief that goes to each of those, in a tick."""
    field_keys: Annotated[Array[int], CACHED_FIELDS, "h"]
    field_slots: Annotated[Array[int], 2 * CELLS, "h"]
    field_reaches: Annotated[Array[int], CACHED_FIELDS, "h"]
    """The cost up to which each field is final."""
    fields_made: int
    # These are most of a world's size, and are always written before they are read.
    sight_words: Annotated[Array[SightWord], sum(SIGHT_WORDS)]
    fields: Annotated[Array[Field], CACHED_FIELDS]
