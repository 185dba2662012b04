"""Routes, move points and the survey."""

import math

import pytest

from tests.warren import reference
from tests.warren.boards import NO_HUNTERS, drawn
from tests.warren.players import played, started
from tickwright.games.warren.rules.advice import survey
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.base.grid import cell_at
from tickwright.games.warren.rules.troop.travel import give_head_start


def columns_reached(board, goal, ticks):
    board.play(f"go {goal} 0")
    reached = [board.at[0]]
    for _ in range(ticks - 1):
        board.wait()
        reached.append(board.at[0])
    return reached


def surveyed_route(view, goal):
    """From the first step to the goal."""
    width, route = view["land"]["width"], []
    while goal != reference.xy(view["troop"]):
        route.insert(0, goal)
        goal = divmod(view["survey"]["previous"][goal[1] * width + goal[0]], width)[::-1]
    return route


@pytest.mark.parametrize(
    ("ground", "columns"),
    [(".", [1, 3, 4, 6]), ("=", [3, 6, 9, 12]), ("f", [1, 2, 3, 4]), ("~", [0, 1, 1, 2])],
)
def test_three_points_a_tick_pay_for_the_ground(ground, columns):
    assert columns_reached(drawn("N@" + f" {ground}" * 13), 13, 4) == columns


def test_legs_add_a_move_point():
    assert columns_reached(drawn("N@" + " =" * 13, boons=["legs"]), 13, 2) == [4, 8]


def test_leaving_a_defense_warren_costs_two_points_once():
    assert columns_reached(drawn("D@" + " =" * 13), 13, 2) == [1, 4]


def test_the_bank_caps_what_the_troop_saves():
    assert columns_reached(drawn("N@ ~ .", {"troop.bank": 2}), 2, 5) == [0] * 5


def test_a_troop_that_reaches_open_ground_holds_there():
    assert drawn("N@ . .").play("go 1 0") == ["departure", "hold"]


def test_a_troop_can_hold_part_way_if_journeys_are_no_commitment():
    board = drawn("N@ . . . . D", {"route.commitment": False})
    board.play("go 5 0", "hold", "stay")
    assert (board.at, board.troop.stance, board.troop.points) == ((1, 0), names.HOLDING, 0)


def test_a_route_passes_through_a_warren_without_stopping():
    board = drawn("N@ C . . D")
    board.play("go 4 0")
    assert (board.at, board.troop.stance) == ((1, 0), names.MOVING)


def test_a_route_takes_a_longer_road_if_that_is_cheaper():
    board = drawn("""
        N@ f f C
        =  = = =
    """)
    assert surveyed_route(board.view(), (3, 0)) == [(0, 1), (1, 1), (2, 1), (3, 1), (3, 0)]


def test_a_route_keeps_three_cells_from_a_hunter_if_it_can():
    board = drawn("""
        N@ . . s . . C
        .  ^ ^ ^ ^ ^ .
        .  ^ ^ ^ ^ ^ .
        .  . . . . . .
    """)
    assert (3, 3) in surveyed_route(board.view(), (6, 0))


@pytest.mark.parametrize(("watched", "points"), [(0, 0), (10, 0.8), (120, 8)])
def test_bolting_gives_hunters_within_five_a_head_start(watched, points):
    board = drawn("N@ . . . . s s")
    board.troop.watched = watched
    give_head_start(board.world, board.dials)
    assert [hunter.points for hunter in board.hunters] == pytest.approx([points, 0])


def test_the_head_start_is_given_on_setting_out_and_not_again():
    board = drawn(". . . N@ . s").rooted()
    board.troop.watched = 10
    board.play("go 0 0", "continue")
    assert board.hunters[0].points == pytest.approx(-1000 + 0.8 + 2 * 2)


def test_watched_counts_the_ticks_located_in_a_row():
    board = drawn("N@ . . . C").located()
    board.wait(2)
    assert board.troop.watched == 2
    assert board.believing({(4, 0): 1.0}).wait() == ["lost"]
    assert board.troop.watched == 0


@pytest.mark.parametrize("seed", range(12))
def test_surveyed_routes_are_the_cheapest_by_the_reference(seed):
    view = played(seed, 20, {"night": 3, "size": 30}).view()
    land, hunters = reference.land_of(view), [reference.xy(hunter) for hunter in view["hunters"]]
    expected = reference.cheapest(land, reference.TROOP_COSTS, reference.xy(view["troop"]), hunters)
    price = {cell: reference.TROOP_COSTS[land[cell]] + reference.danger(cell, hunters) for cell in expected}
    reachable = [
        cell for cell, verdict in zip(land, view["survey"]["verdicts"], strict=True) if verdict != "0"
    ]
    assert {goal: sum(price[step] for step in surveyed_route(view, goal)) for goal in reachable} == expected


@pytest.mark.parametrize("seed", range(6))
def test_the_hunters_arrival_times_agree_with_the_reference(seed):
    view = started(seed, setup={"night": 5}).view()
    land, soonest = reference.land_of(view), {}
    for hunter in view["hunters"]:
        for cell, cost in reference.cheapest(land, reference.HUNTER_COSTS, reference.xy(hunter)).items():
            ticks = math.ceil(cost / (3 if hunter["kind"] == "hound" else 2))
            soonest[cell] = min(ticks, soonest.get(cell, ticks))
    assert {(x, y): view["survey"]["theirs"][y * 28 + x] for x, y in soonest} == soonest


@pytest.mark.parametrize("seed", range(20))
def test_left_alone_the_troop_takes_the_surveyed_route_in_the_surveyed_time(seed):
    run = started(seed, NO_HUNTERS)
    view, world = run.view(), run.state.world
    for x, y in [reference.xy(warren) for warren in view["warrens"]]:
        if (x, y) == reference.xy(view["troop"]):
            continue
        state, route = run.state.copy(), surveyed_route(view, (x, y))
        state.apply(f"go {x} {y}")
        while state.world.troop.stance == names.MOVING:
            state.apply("continue")
        left = [world.troop.cell, *(cell_at(*step) for step in route[:-1])]
        dry = {cell: step for step, cell in enumerate(left, 1) if world.ground[cell] != names.LAKE}
        assert {cell: step for cell, step in enumerate(state.world.footprints) if step} == dry
        assert state.time == view["survey"]["ours"][y * 28 + x]


@pytest.mark.parametrize(
    ("goal", "verdict"),
    [(0, survey.SAFER), (9, survey.AS_SAFE), (12, survey.RISKY), (15, survey.RISKY)],
)
def test_the_verdict_compares_the_lead_there_with_the_lead_here(goal, verdict):
    board = drawn(". . . . . . . . . . N@ . . . . . . s", size=2)
    assert int(board.view()["survey"]["verdicts"][goal]) == verdict
