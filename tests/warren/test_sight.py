"""Lines of sight."""

import pytest

from tests.warren import reference
from tests.warren.boards import drawn, spot
from tests.warren.players import started
from tickwright.games.warren.rules.base.grid import cell_at
from tickwright.games.warren.rules.land.sight import gaze_from
from tickwright.games.warren.rules.pursuit.sensing import sees


def is_seen(picture):
    board = drawn(picture)
    return sees(board.world, board.dials, board.hunters[0], board.troop.cell)


@pytest.mark.parametrize(("hunter", "sight"), [("s", 5), ("t", 4), ("l", 3), ("h", 4)])
def test_each_kind_sees_as_far_as_its_sight(hunter, sight):
    seen = [is_seen(f"D {hunter} {'. ' * (away - 1)} @") for away in (sight, sight + 1)]
    assert seen == [True, False]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("s ^ @", False),
        ("s ~ ~ = ~ @", True),
        ("s f . @", True),
        ("s f . . @", False),
        ("s . . f@", True),
        ("s . . . f@", False),
        ("s f f@", False),
        ("fs . . . . @", True),
    ],
)
def test_mountains_block_a_line_and_forest_shortens_it(row, expected):
    assert is_seen(f"D {row}") == expected


def test_a_slanting_line_is_blocked_only_by_the_cells_that_it_crosses():
    assert is_seen("""
        D s . ^ ^
        . ^ ^ . @
    """)
    assert not is_seen("""
        D s . . .
        . . . ^ @
    """)


@pytest.mark.parametrize("frame", ["crags", "wildwood", "pinewood", "tarns"])
def test_gazes_agree_with_the_reference(frame):
    state = started(3, setup={"frame": frame}).state
    land = reference.land_of(state.view())
    for eye in [cell for cell in land if land[cell] in ".=f"][::5]:
        for sight in (3, 4, 5):
            seen = {spot(cell) for cell in gaze_from(state.world, cell_at(*eye), sight)}
            assert seen == {cell for cell in land if reference.can_see(land, eye, cell, sight)}
