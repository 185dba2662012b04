"""Knight's graces and its bounce are decided by a press's stamp, whenever it arrives."""

import pytest

from tests.arcade.live.test_realtime import SEED, Table
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.games.knight.rules.presses import MOVES

pytestmark = pytest.mark.databases("sqlite")
KNIGHT = find_game("knight")
DIALS = {"knight.lives": 99, "knight.row": 4, "difficulty.chunk_1": 20, "beats.chunk_1": 40}


def scripted():
    """Presses in each grace, and the run that they make."""
    run, events = Run(Rules.choose(KNIGHT, None, DIALS), SEED, {}), []

    def press(is_wanted, field="square"):
        found = [each[field] for each in run.view()["pieces"] if is_wanted(each)]
        if moves := [MOVES[square] for square in found if MOVES[square] in run.actions()]:
            events.extend(run.act(moves[0]))

    run.act("start")
    for offset in (-90, 0, 190, -20):
        run.act({"type": "bounce"})
        events += run.advance(run.view()["beat"]["next"] + offset)
        press(lambda each: each["health"] == 4)
        for _ in range(4):
            events += run.advance(run.view()["beat"]["next"] + 120)
            press(lambda each: each.get("seen_on") is not None, "seen_on")
    return run, {event["type"] for event in events}


@pytest.mark.parametrize("latency", [0, 300])
def test_the_same_stamped_presses_give_the_same_hash(store, latency):
    run, happened = scripted()
    assert {"bounce", "grace"} <= happened
    table = Table(store, KNIGHT, dials=DIALS)
    table.send("resume")
    began, presses = table.wall, list(run.inputs)
    for now in range(0, run.time + 1, 10):
        table.wall = began + now + latency * (now > 0)
        while presses and presses[0].t == now:
            assert table.press(now, presses.pop(0).action)["type"] == "state"
        if now % 250 == 0:
            table.send("tick", t=now)
    table.send("pause", t=run.time)
    assert table.store.replay(table.id).result.state_hash == run.state_hash


def test_a_ranked_run_takes_picks_and_refuses_a_designers_tools(store):
    table = Table(store, KNIGHT, ranked=True)
    table.send("resume")
    assert table.press(0, {"type": "give", "item": "sword"})["type"] != "state"
    assert len(table.press(0, table.view["draft"]["pack"][0]["action"])["view"]["draft"]["pool"]) == 5
    assert [given.action.split()[0] for given in table.stored().inputs] == ["pick"]
