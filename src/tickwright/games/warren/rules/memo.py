"""What a run keeps only to be fast."""

from typing import Annotated

from tickwright.games.warren.compiler.structs import Array, Struct
from tickwright.games.warren.dials.hunters import LONGEST_SIGHT
from tickwright.games.warren.rules.grid import CELLS, STRIDE
from tickwright.games.warren.rules.names import FIRST_WARREN

PLACES_AT_ONCE = 16
MAX_PLACES = 3 * PLACES_AT_ONCE
"""Room for each kind of ground, each warren and the troop itself."""
MAX_ROLLS = 64
"""One for each hunter."""
CACHED_FIELDS = 128
SIGHT_LINES = 2 * LONGEST_SIGHT * (LONGEST_SIGHT + 1) + 1
SIGHT_MARGIN = LONGEST_SIGHT * STRIDE


class Field(Struct):
    """For each cell, the cost of the cheapest way there from one origin."""

    costs: Annotated[Array[int], CELLS, "h"]


class SightLine(Struct):
    """For each cell, the range needed to see along this line from there."""

    needs: Annotated[Array[int], CELLS, "b"]


class Memo(Struct):
    """Caches of what follows from the ground alone, and scratch space. Never saved."""

    hunter_steps: Field
    troop_steps: Field
    wary_steps: Field
    route: Field
    spare: Field
    edges: Annotated[Array[int], CELLS, "h"]
    edge_count: int
    nearest_land: Annotated[Array[int], CELLS, "h"]
    to_see_through: Annotated[Array[int], CELLS + 2 * SIGHT_MARGIN, "b"]
    to_see_into: Annotated[Array[int], CELLS + 2 * SIGHT_MARGIN, "b"]
    spread_share: Annotated[Array[float], CELLS]
    passable: Annotated[Array[float], CELLS]
    falloff: Annotated[Array[float], 2 * STRIDE]
    noises: Annotated[Array[float], MAX_PLACES]
    quietness: Annotated[Array[float], MAX_PLACES]
    rolls: Annotated[Array[float], MAX_ROLLS]
    cells_by_ground: Annotated[Array[int], CELLS, "h"]
    """The cells of each kind of ground but mountains and the open, one kind after another."""
    ground_ends: Annotated[Array[int], FIRST_WARREN]
    is_ground_listed: bool
    scratch: Annotated[Array[float], CELLS]
    columns: Annotated[Array[float], STRIDE]
    outdoors: Annotated[Array[float], STRIDE]
    neighbours: Annotated[Array[float], CELLS]
    """How many of the cells beside each one are passable, or -1 if it is not passable itself."""
    field_keys: Annotated[Array[int], CACHED_FIELDS, "h"]
    field_slots: Annotated[Array[int], 2 * CELLS, "h"]
    field_reaches: Annotated[Array[int], CACHED_FIELDS, "h"]
    """The cost up to which each field is final."""
    fields_made: int
    # These are most of a world's size, and are always written before they are read.
    sight_lines: Annotated[Array[SightLine], SIGHT_LINES]
    fields: Annotated[Array[Field], CACHED_FIELDS]
