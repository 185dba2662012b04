"""Couriers and the collection."""

import pytest

from tests.guild.scenes import started, told
from tickwright.core.errors import IllegalAction
from tickwright.games.guild import actions
from tickwright.games.guild.rules import (
    treasury,
    wounds,
)

BARE = {"opens.relics": 99, "opens.hauntings": 99}
"""A deep start brings no relic or boon that could help a courier."""


def sent(seed):
    run = started(seed, BARE, {"depth": 4, "collection": ["Milk Tooth"]})
    run.state.delve.curios = ["Glass Eye", "Last Biscuit"]
    run.act({"type": "send", "curios": ["Glass Eye"]})
    delve = run.state.delve
    delve.time, delve.stores["food"] = delve.parcel.due, 0
    treasury.deliver(delve)
    return run


@pytest.mark.slow
def test_one_courier_in_three_is_ambushed_and_what_arrives_outlasts_the_game():
    runs = [sent(seed) for seed in range(150)]
    assert sum(run.metrics["ambushes"] for run in runs) / 150 == pytest.approx(1 / 3, abs=0.1)
    lost, safe = (next(run for run in runs if run.metrics["ambushes"] == count) for count in (1, 0))
    assert (lost.view()["collection"], lost.metrics["food"], lost.view()["curios"]) == (
        ["Milk Tooth"],
        0,
        ["Last Biscuit"],
    )
    assert safe.metrics["food"] > 0
    safe.act({"type": "retire"})
    view = started(1, setup=safe.state.sequel()).view()
    assert (view["collection"], view["badges"]) == (["Milk Tooth", "Glass Eye"], ["first_post"])


def test_a_courier_runs_the_risk_and_earns_the_bounty_that_were_shown_when_it_left():
    """Three curios are worth 4.5, which the screen shows as 5."""
    for seed in range(12):
        for ambush, food in ((0.0, 5), (1.0, 0)):
            run = started(seed, dials=BARE | {"couriers.ambush": ambush}, setup={"depth": 4})
            delve = run.state.delve
            delve.curios = ["Glass Eye"] * 3
            shown = run.view()["courier"]
            assert (shown["ambush_percent"], shown["bounty"]["curios"]) == (100 * ambush, 1.5)
            run.act({"type": "send", "curios": ["Glass Eye"] * 3})
            delve.modifiers |= {"ambush": 0.2, "bounty": 1.8}
            delve.time, delve.stores["food"] = delve.parcel.due, 0
            treasury.deliver(delve)
            assert (run.metrics["ambushes"], run.metrics["food"]) == (ambush, food)


@pytest.mark.parametrize(
    ("parcel", "complaint"),
    [
        ({}, "from 1 to 8 finds"),
        ({"curios": ["Glass Eye"] * 2}, "not among the finds"),
        ({"curios": ["Glass Eye"], "gear": [12345]}, "not among the finds"),
        ({"curios": ["Glass Eye"], "relics": ["post_horn"]}, "not among the finds"),
    ],
)
def test_a_parcel_that_cannot_be_sent_costs_nothing(parcel, complaint):
    run = started(0, setup={"depth": 4, "relics": ["post_horn"]})
    run.state.delve.curios = ["Glass Eye"]
    before = run.state_hash
    with pytest.raises(IllegalAction, match=complaint):
        run.act({"type": "send", **parcel})
    assert run.state_hash == before


def on_the_road():
    run = started(0, dials=BARE | {"couriers.ambush": 1.0}, setup={"depth": 4})
    run.state.delve.curios = ["Glass Eye"]
    run.act({"type": "send", "curios": ["Glass Eye"]})
    return run


def test_a_parcel_on_the_road_arrives_when_the_party_retires():
    run = on_the_road()
    assert run.view()["courier"]["parcel"]["arrives_on_retiring"]
    texts = [event["text"] for event in run.act({"type": "retire"})]
    assert "The parcel arrived. New in the collection: Glass Eye." in texts
    assert run.state.sequel()["collection"] == ["Glass Eye"]


def test_a_parcel_takes_its_chance_when_the_party_is_lost():
    run = on_the_road()
    for hero in run.state.delve.heroes:
        wounds.hurt(run.state.delve, hero, 10**6, "want")
    run.state.advance(1)
    assert (run.metrics["ambushes"], run.state.delve.parcel) == (1, None)


def test_pinned_gear_is_not_packed_until_it_is_unpinned():
    run = started(0, setup={"depth": 9})
    delve = run.state.delve
    item = delve.spare[0]
    run.act({"type": "allot", "item": item.id, "hero": None})
    assert item.id not in actions.fullest_parcel(delve)["gear"]
    with pytest.raises(IllegalAction, match="pinned gear stays"):
        run.act({"type": "send", "gear": [item.id]})
    run.act({"type": "unpin", "item": item.id})
    run.act({"type": "send", "gear": [item.id]})
    assert item not in delve.spare


def test_a_delivery_says_what_the_stores_really_gained():
    run = started(0, dials=BARE | {"couriers.ambush": 0.0, "couriers.curio_bounty": 5.0}, setup={"depth": 4})
    delve = run.state.delve
    delve.curios = ["Glass Eye"]
    run.act({"type": "send", "curios": ["Glass Eye"]})
    delve.stores["water"] = delve.dials.needs.most - 2
    treasury.deliver(delve)
    assert (
        "food +5, water +2, oil +5. New in the collection: Glass Eye." in told(delve, "delivery")[0]["text"]
    )
