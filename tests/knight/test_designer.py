"""A designer's tools, and the practice of the bounce."""

import json

import pytest

from tests.knight.boards import Drawn, of_type, started
from tickwright import IllegalAction
from tickwright.core.playback import verify
from tickwright.core.replay import Replay

TOOLS = [
    {"type": "dial", "name": "item.dagger.every", "value": 1},
    {"type": "jump", "chunk": 12},
    {"type": "give", "item": "dagger"},
    {"type": "bounce"},
]


def edited():
    run = started()
    run.act("start")
    for tool in TOOLS:
        run.advance(run.time + 700)
        run.act(tool)
    run.advance(run.time + 3000)
    return run


def test_a_run_with_each_tool_replays_and_reloads():
    run, resumed = edited(), started()
    assert verify(Replay.parse(run.replay().text())).problem is None
    resumed.state.load(json.loads(json.dumps(run.state.save())))
    assert resumed.view() == run.view()
    assert (run.view()["chunk"]["number"], run.view()["items"][0]["id"]) == (12, "dagger")
    assert run.view()["cards"]["dagger"]["text"].endswith("every capture.")


def test_a_dial_acts_at_once():
    board = Drawn(". . 3\nN . .").act({"type": "dial", "name": "knight.damage", "value": 3})
    assert board.move(2, 0).state.score == 3


def test_a_bounce_that_is_set_up_can_be_played():
    board = Drawn("N", top=7).act({"type": "bounce"})
    (tank,) = (piece["square"] for piece in board.run.view()["pieces"] if piece["verdict"] == "strike")
    board.beats().strike(tank % 8, tank // 8)
    assert (board.run.metrics["bounces"], board.state.score) == (1, 0)


@pytest.mark.parametrize("tool", TOOLS)
def test_a_ranked_run_refuses_them(tool):
    run = started()
    run.is_ranked = True
    with pytest.raises(IllegalAction, match="unranked"):
        run.act(tool)


@pytest.mark.parametrize(
    ("tool", "message"),
    [
        ({"type": "dial", "name": "knight.damge", "value": 2}, 'Did you mean "knight.damage"'),
        ({"type": "dial", "name": "knight", "value": 2}, "no dial"),
        ({"type": "dial", "name": "revision", "value": 1}, "no dial"),
        ({"type": "dial", "name": "knight.damage", "value": 0}, "from 1 to 99"),
        ({"type": "dial", "name": "turns.enabled", "value": True}, "only at the start"),
        ({"type": "jump", "chunk": 0}, "chunk"),
        ({"type": "give", "item": "swrod"}, 'Did you mean "sword"'),
        ({"type": "give", "item": "dagger"}, "already holds Dagger"),
        ({"type": "cheat"}, "cheat"),
    ],
)
def test_a_bad_use_says_why_and_changes_nothing(tool, message):
    run = edited()
    before = run.state.save()
    with pytest.raises(IllegalAction, match=message):
        run.act(tool)
    assert run.state.save() == before


def test_an_edited_run_sets_no_record():
    run = edited()
    run.state.board.score = 500
    run.advance(600_000)
    assert (run.state.sequel()["best"], run.view()["is_record"]) == (0, False)


def test_a_practice_sets_up_bounces_until_enough_are_made():
    run = started(dials={"practice.bounces": 2}, setup={"practice": True})
    run.act("start")
    events = run.advance(30_000)
    assert (run.view()["lives"], of_type(events, "skull")) == (3, [])
    for _ in range(6):
        run.advance(run.view()["beat"]["next"])
        for piece in run.view()["pieces"]:
            if piece["verdict"] == "strike" and not run.over:
                run.act(f"move {piece['square'] % 8} {piece['square'] // 8}")
        if run.over:
            break
    assert (run.state.outcome(), run.metrics["bounces"], run.metrics["score"]) == (
        "the practice is done",
        2,
        0,
    )
