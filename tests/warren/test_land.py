"""Map making, over many seeds and every frame."""

from collections import Counter
from dataclasses import asdict
from functools import cache
from itertools import combinations
from statistics import mean

import pytest

from tests.warren import reference
from tests.warren.boards import dials_with
from tests.warren.players import started
from tickwright.games.warren.content.frames import FRAMES

SEEDS = range(15)
FRAME_DIALS = {name: asdict(frame) for name, frame in dials_with().frame.items()}
NO_ROADS = {"land.road_base": 0.0, "land.road_span": 0.0}
ALL_ROADS = {"land.road_base": 1.0}


@cache
def views(frame):
    return [started(seed + 100 * list(FRAMES).index(frame), setup={"frame": frame}).view() for seed in SEEDS]


def all_views():
    return [view for frame in FRAMES for view in views(frame)]


def sites(view):
    return [reference.xy(warren) for warren in view["warrens"]]


def test_there_are_twelve_frames_within_the_pages_bounds():
    values = [value for frame in FRAME_DIALS.values() for value in frame.values()]
    assert (len(FRAME_DIALS), min(values), max(values)) == (12, 0.1, 0.75)
    assert mean(values) == pytest.approx(0.35, abs=0.01)


def test_the_seed_draws_any_frame():
    assert {started(seed).state.summary()["frame"] for seed in range(100)} == set(FRAMES)


@pytest.mark.parametrize("frame", FRAMES)
def test_mountains_and_lakes_take_their_shares(frame):
    dials = FRAME_DIALS[frame]
    for view in views(frame):
        ground = view["land"]["ground"]
        assert len(ground) == 28 * 18
        assert ground.count("^") == pytest.approx(504 * (0.03 + 0.17 * dials["relief"]), abs=0.51)
        assert ground.count("~") == pytest.approx(504 * (0.02 + 0.16 * dials["water"]), abs=0.51)


@pytest.mark.parametrize("frame", FRAMES)
def test_forest_takes_its_share_where_nothing_else_does(frame):
    bare = {f"land.{part}_{end}": 0.0 for part in ("mountain", "lake") for end in ("base", "span")}
    ground = started(1, bare | NO_ROADS, {"frame": frame}).view()["land"]["ground"]
    assert ground.count("f") == pytest.approx(504 * (0.08 + 0.42 * FRAME_DIALS[frame]["cover"]), abs=0.51)


def test_mountains_are_the_highest_ground_and_lakes_the_lowest():
    for view in all_views():
        heights = {"^": [], "~": [], "other": []}
        for sign, height in zip(view["land"]["ground"], view["land"]["altitude"], strict=True):
            heights.get(sign, heights["other"]).append(height)
        assert max(heights["~"]) <= min(heights["other"]) <= max(heights["other"]) <= min(heights["^"])


@pytest.mark.parametrize("frame", FRAMES)
def test_warrens_are_spaced_on_open_ground(frame):
    for view in views(frame):
        land = reference.land_of(view)
        assert len(sites(view)) == round(5 + 4 * FRAME_DIALS[frame]["warrens"])
        assert all(land[x, y] == "." and 2 <= x < 26 and 2 <= y < 16 for x, y in sites(view))
        assert min(reference.apart(*pair) for pair in combinations(sites(view), 2)) >= 6


@pytest.mark.parametrize("frame", FRAMES)
def test_every_hunter_can_walk_to_every_warren(frame):
    for view in views(frame):
        reached = reference.cheapest(reference.land_of(view), reference.HUNTER_COSTS, sites(view)[0])
        assert {*sites(view), *map(reference.xy, view["hunters"])} <= set(reached)


def test_kinds_are_dealt_evenly_on_each_map():
    for view in all_views():
        counts = Counter(warren["kind"] for warren in view["warrens"])
        assert len(counts) == 4
        assert max(counts.values()) - min(counts.values()) <= 1


@pytest.mark.parametrize(("trait", "values"), [("kind", 4), ("depth", 3)])
def test_no_kind_or_depth_is_favoured_over_many_maps(trait, values):
    counts = Counter(warren[trait] for view in all_views() for warren in view["warrens"])
    assert [count / counts.total() for count in counts.values()] == pytest.approx(
        [1 / values] * values, abs=0.04
    )


def test_the_troop_may_start_in_any_warren():
    assert {view["troop"]["warren"] for view in all_views()} >= set(range(7))


@pytest.mark.parametrize("seed", SEEDS)
def test_paved_links_join_every_warren(seed):
    view = started(seed, ALL_ROADS, {"frame": "meres"}).view()
    land = reference.land_of(view) | dict.fromkeys(sites(view), "=")
    assert set(sites(view)) <= set(reference.cheapest(land, {"=": 1}, sites(view)[0]))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_road_never_bridges_a_lake_or_cuts_a_mountain(seed):
    wild, paved = (started(seed, roads, {"frame": "tarns"}).view()["land"] for roads in (NO_ROADS, ALL_ROADS))
    changes = {pair for pair in zip(wild["ground"], paved["ground"], strict=True) if pair[0] != pair[1]}
    assert set() < changes <= {(".", "="), ("f", "=")}


def test_the_roads_dial_brings_more_road():
    def paving(frame):
        return mean(view["land"]["ground"].count("=") for view in views(frame))

    assert paving("crossroads") > 2 * paving("wildwood") > 0
