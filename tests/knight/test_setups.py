"""The draft, setups and the sequel."""

import pytest

from tests.knight.boards import PAGE, started
from tickwright import BadInput, IllegalAction
from tickwright.core.bots.playing import play
from tickwright.games.knight.content.archetypes import ARCHETYPES
from tickwright.games.knight.content.items import ITEMS

POOL = list(ITEMS)[:25]


def once_started(run):
    run.act("start")
    return run.state_hash


def test_drops_come_from_the_drafted_pool_and_drafting_starts_no_clock():
    run = started(dials=PAGE | {"tray.first": 1, "tray.single_steps": 0, "tray.step": 0})
    run.act({"draft": POOL})
    assert run.view()["phase"] == "ready"
    run.bot = "expert"
    dropped = play(run, tick_limit=20_000).state.board.dropped
    assert len(dropped) > 8
    assert set(dropped) <= set(POOL)


def test_the_order_of_picking_changes_nothing():
    first, second = started(dials=PAGE), started(dials=PAGE, setup={"pool": POOL[::-1]})
    first.act({"draft": POOL})
    assert once_started(first) == once_started(second)


def test_an_empty_draft_lets_anything_drop():
    run = started(dials=PAGE, setup={"pool": POOL})
    run.act({"draft": []})
    assert once_started(run) == once_started(started(dials=PAGE))


@pytest.mark.parametrize(
    ("pool", "message"),
    [
        (POOL[:24], "from 25 to 30"),
        (list(ITEMS)[:31], "from 25 to 30"),
        ([*POOL, POOL[0]], "different items"),
        ([*POOL, "swrod"], 'Did you mean "sword"'),
        ("sword", "a list of items"),
        ([["sword"]], "a list of items"),
    ],
)
def test_a_bad_draft_is_refused(pool, message):
    with pytest.raises(IllegalAction, match=message):
        started(dials=PAGE).act({"draft": pool})


@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_a_ready_made_pool_holds_its_archetype_and_can_be_drafted(archetype):
    run = started(dials=PAGE)
    pool = run.view()["draft"]["ready_made"][archetype]
    run.act({"draft": pool})
    assert {name for name, kind in ITEMS.items() if archetype in kind.tags} <= set(pool)
    assert once_started(run) == once_started(started(dials=PAGE, setup={"archetype": archetype}))


def test_a_designer_starts_at_any_chunk_with_any_items():
    run = started(setup={"chunk": 14, "items": ["crown", "axe"]})
    run.act("start")
    view = run.view()
    assert (view["chunk"]["number"], view["knight"]["form"]) == (14, "queen")
    assert ([item["id"] for item in view["items"]], run.metrics["items"]) == (["crown", "axe"], 0)


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"items": ["swrod"]}, 'Did you mean "sword"'),
        ({"banned": ["swrod"]}, 'Did you mean "sword"'),
        ({"archetype": "Rangd"}, 'Did you mean "Ranged"'),
        ({"items": ["axe", "axe"]}, "only once"),
        ({"pool": POOL, "archetype": "Ranged"}, "not both"),
        ({"pool": ["axe"]}, "from 25 to 30"),
        ({"chunk": 0}, '"chunk"'),
        ({"chunk": "3"}, '"chunk"'),
        ({"chunks": 3}, "no such field"),
    ],
)
def test_a_bad_setup_says_what_is_wrong(setup, message):
    with pytest.raises(BadInput, match=message):
        started(dials=PAGE, setup=setup)


@pytest.mark.parametrize(("best", "kept"), [(0, 7), (50, 50)])
def test_the_sequel_counts_the_run_and_remembers_the_best_and_the_pool(best, kept):
    run = started(dials=PAGE, setup={"runs": 2, "best": best}, bot="idle")
    run.act({"draft": POOL})
    assert run.state.sequel() is None
    run.state.board.score = 7
    sequel = play(run).state.sequel()
    assert (sequel["runs"], sequel["best"], sequel["pool"]) == (3, kept, POOL)
    assert started(dials=PAGE, setup=sequel).view()["draft"]["pool"] == POOL
