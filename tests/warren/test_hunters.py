"""When hunters come, how they choose a target, and how they walk."""

from collections import Counter

import pytest

from tests.warren import reference
from tests.warren.boards import DEAF, NO_LUCK, drawn, spot
from tests.warren.players import played, started
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.grid import cell_at
from tickwright.games.warren.rules.hunters import search, tracks

STRENGTHS = {"sweeper": 1.0, "tracker": 0.9, "listener": 0.8, "hound": 1.3}


def targets(board):
    search.choose_targets(board.world, board.dials)
    return [spot(hunter.target) for hunter in board.hunters]


def lay_trail(board, columns):
    for step, x in enumerate(columns, 1):
        board.world.footprints[cell_at(x, 0)] = board.world.steps = step


@pytest.mark.parametrize("night", range(1, 9))
def test_dusk_brings_one_more_hunter_each_night_and_all_are_stronger(night):
    state = started(night, setup={"night": night}).state
    hunters = state.world.hunters[: state.world.hunter_count]
    kinds = [STRENGTHS[names.HUNTER_KINDS[hunter.kind]] for hunter in hunters]
    assert len(hunters) == night + 1
    assert [hunter.strength for hunter in hunters] == pytest.approx(
        [7.73 * k * (1 + 0.287 * (night - 1)) for k in kinds]
    )


@pytest.mark.parametrize("night", [1, 2, 3, 4])
def test_kinds_are_drawn_evenly_from_those_unlocked(night):
    worlds = [started(seed, {"hunter.first_night": 6}, {"night": night}).state.world for seed in range(60)]
    kinds = Counter(hunter.kind for world in worlds for hunter in world.hunters[: world.hunter_count])
    shares = {kind: count / kinds.total() for kind, count in kinds.items()}
    assert shares == pytest.approx(dict.fromkeys(range(night), 1 / night), abs=0.07)


def test_hunters_enter_along_all_four_edges_and_nowhere_else():
    worlds = [started(seed).state.world for seed in range(40)]
    entries = [spot(hunter.cell) for world in worlds for hunter in world.hunters[:2]]
    edges = {f"x={x}" if x in (0, 27) else f"y={y}" for x, y in entries}
    assert edges == {"x=0", "x=27", "y=0", "y=17"}


def test_a_reinforcement_comes_every_eleven_ticks():
    board = drawn(". . . . . . D@", {"hunter.reinforce_every": 11}, size=500)
    assert [tick for tick in range(1, 55) if "arrival" in board.wait()] == [11, 22, 33, 44]


def test_a_fallen_hunter_returns_after_twelve_ticks():
    board = drawn("D@ . s", NO_LUCK, size=50)
    board.play("attack 0")
    assert [ticks for ticks in range(1, 20) if "return" in board.wait()] == [12]


def test_dusk_clears_hunters_and_tracks():
    board = drawn("D@ . . . . . . . . . h h h h h", tick=53)
    lay_trail(board, [1, 2])
    board.wait()
    board.play(board.actions()[0])
    assert sum(hunter.alive for hunter in board.world.hunters) == 3
    assert not any(board.world.footprints)


@pytest.mark.parametrize(
    ("hunter", "ground", "columns"),
    [("s", ".", [1, 2, 3]), ("s", "=", [2, 4, 6]), ("s", "f", [0, 1, 2]), ("h", ".", [1, 3, 4])],
)
def test_a_hunter_pays_for_the_ground_and_saves_what_is_left(hunter, ground, columns):
    board, reached = drawn(f"{hunter} {f'{ground} ' * 14} D@"), []
    for _ in columns:
        board.wait()
        reached.append(board.hunter_spots[0][0])
    assert reached == columns


def test_a_waiting_hunter_banks_at_most_three_points():
    board = drawn("D@ . . s", size=50).located()
    board.wait(4)
    assert board.hunters[0].points == 3


def test_a_hunter_walks_round_a_lake():
    board = drawn("""
        s ~ . . . . . . . D@
        . . . ^ ^ ^ ^ ^ ^ ^
    """)
    board.wait(3)
    assert board.hunter_spots == [(2, 1)]


@pytest.mark.parametrize(("far_mass", "target"), [(0.39, (0, 0)), (0.41, (9, 0))])
def test_a_cell_nine_away_is_worth_half(far_mass, target):
    board = drawn("l . . . . . . . . . D@").believing({(0, 0): 0.2, (9, 0): far_mass})
    assert targets(board) == [target]


@pytest.mark.parametrize(("other", "second_target"), [(4, (1, 0)), (5, (5, 0))])
def test_a_cell_is_worth_less_when_another_is_heading_within_three_of_it(other, second_target):
    board = drawn("ll . . . . . D@").believing({(1, 0): 0.55, (other, 0): 0.45})
    assert targets(board) == [(1, 0), second_target]


def test_a_hunter_keeps_its_target_for_three_ticks():
    board, chosen = drawn(". . l . . D@"), []
    for board.world.tick in range(5):
        chosen += targets(board.believing({(board.world.tick, 0): 1.0}))
    assert chosen == [(0, 0)] * 3 + [(3, 0)] * 2


def test_a_sighting_makes_every_hunter_choose_again():
    board = drawn("@ . . s . . . . . . . . l . D").rooted()
    targets(board)
    board.wait()
    assert [spot(hunter.target) for hunter in board.hunters] == [(0, 0), (0, 0)]


@pytest.mark.parametrize(("in_sector", "target"), [(0.021, (20, 0)), (0.019, (2, 0))])
def test_a_sweeper_keeps_to_its_sector_while_that_holds_two_percent(in_sector, target):
    board = drawn("s s D@" + " ." * 25).believing({(2, 0): 1 - in_sector, (20, 0): in_sector})
    assert targets(board) == [(2, 0), target]


@pytest.mark.parametrize("seed", range(15))
def test_the_pruned_search_finds_the_best_cell_of_all(seed):
    state = played(seed, 5 + seed, {"night": 4, "size": 20})
    world, cells = state.world, [(x, y) for x in range(28) for y in range(18)]
    headings = [spot(hunter.target) for hunter in world.hunters if hunter.alive and hunter.target]

    def worth(cell):
        crowd = sum(reference.apart(cell, heading) <= 3 for heading in headings)
        return world.belief[cell_at(*cell)] / (1 + reference.apart(cell, (9, 9)) / 9) / (1 + crowd)

    search.weigh_up_columns(world)
    chosen = spot(search.best_cell(world, state.dials, cell_at(9, 9), (0, 28)))
    assert worth(chosen) == pytest.approx(max(map(worth, cells)))


@pytest.mark.parametrize(("hunter", "age", "column"), [("t", 14, 5), ("t", 15, 3), ("l", 1, 3)])
def test_only_a_tracker_follows_tracks_and_only_for_fourteen_ticks(hunter, age, column):
    board = drawn(f"N . . . {hunter} . . . . . . . D@", DEAF, tick=age - 1).believing({(0, 0): 1.0})
    lay_trail(board, range(3, 9))
    board.wait()
    assert board.hunter_spots == [(column, 0)]


def test_a_trails_end_points_at_the_warrens_within_four():
    board = drawn("C . . . t . D . . N@").believing({(9, 0): 1.0})
    lay_trail(board, [3, 4])
    tracks.sniff(board.world, board.dials, board.hunters[0], False)
    assert [board.belief(x, 0) for x in (0, 6, 9)] == pytest.approx([0.03 / 1.08, 0.05 / 1.08, 1 / 1.08])


def test_a_mustering_tracker_does_not_find_the_same_trail_every_tick():
    board = drawn("D@ . . t . .", size=50).located()
    lay_trail(board, [5, 4, 3, 2, 1])
    assert "trail" not in board.wait(4)


def test_a_long_nose_does_not_reach_round_the_edge_of_the_map():
    board = drawn(f"D@ {'. ' * 29}\nt", {"land.width": 30, "tracks.nose": 3})
    lay_trail(board, [29])
    assert tracks.freshest_print(board.world, board.dials, board.hunters[0], 3) == 0


def test_in_the_last_three_ticks_hunters_make_for_the_edge_and_start_no_fight():
    board = drawn(
        """
        ^ ^ ^ ^ ^  ^
        . . . . h@ D
        """,
        size=1,
        tick=51,
    )
    assert board.wait(2) == ["truce"]
    assert board.hunter_spots == [(1, 1)]


def test_four_ticks_before_dawn_they_still_fight():
    assert drawn("D @ h", size=1, tick=50).wait() == ["fall"]
