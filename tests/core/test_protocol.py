import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import tickwright
from tests.core.toy.game import ASKS_AT, ENDS_AT
from tickwright import BadInput, IllegalAction
from tickwright.core.playback import play_back, restart, verify
from tickwright.core.replay import Input

pytestmark = pytest.mark.usefixtures("drip")


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.lists(st.integers(0, 3000)))
def test_time_passes_the_same_in_one_step_or_many(stops):
    at_once, in_steps = tickwright.start("drip", 1), tickwright.start("drip", 1)
    events = [event for stop in [*sorted(stops), 3000] for event in in_steps.advance(stop)]
    assert events == at_once.advance(3000)
    assert in_steps.state_hash == at_once.state_hash


def test_a_stamped_input_lets_time_pass_first():
    run = tickwright.start("drip", dials={"roof.wet": 1})
    events = run.take(Input(t=250, action="empty"))
    assert [(event["t"], event["type"]) for event in events] == [(100, "drop"), (200, "drop"), (250, "act")]
    assert run.metrics["kept"] == 4


@pytest.mark.parametrize(
    ("refused", "reason"),
    [
        (Input(t=900, action="dance"), "no action"),
        (Input(t=100, action="empty"), "in the past"),
        (Input(t=900, answer={"bonus": 1}), "asked nothing"),
        (Input(t=ASKS_AT + 1, action="empty"), "waiting for an answer"),
        (Input(t=ASKS_AT + 1, answer={"bonus": 1}), "waiting for an answer"),
        (Input(t=ASKS_AT, answer={"bonus": "lots"}), "needs a bonus"),
    ],
)
def test_a_refused_input_changes_and_records_nothing(refused, reason):
    run = tickwright.start("drip", dials={"judge": True})
    run.advance(500)
    before = run.replay()
    with pytest.raises(IllegalAction, match=reason):
        run.take(refused)
    assert run.replay() == before


def test_a_question_stops_the_clock_until_it_is_answered():
    run = tickwright.start("drip", dials={"judge": True})
    run.advance(ENDS_AT)
    assert (run.time, run.state.question(), run.actions()) == (ASKS_AT, {"ask": "bonus"}, [])
    with pytest.raises(IllegalAction, match="waiting for an answer"):
        run.advance(ENDS_AT)
    run.answer({"bonus": 40})
    run.advance(ENDS_AT + 500)
    assert (run.over, run.time, run.metrics["kept"]) == (True, ENDS_AT, 40)


def test_a_replay_holds_the_answer_and_the_time_after_the_last_input():
    run = tickwright.start("drip", dials={"judge": True})
    lived = run.advance(ENDS_AT) + run.answer({"bonus": 40}) + run.advance(ENDS_AT)
    replay = run.replay()
    assert [event for events in play_back(replay, restart(replay)) for event in events] == lived


def test_a_run_that_is_waiting_for_its_answer_verifies():
    run = tickwright.start("drip", dials={"judge": True})
    run.advance(ENDS_AT)
    assert verify(run.replay()).problem is None


def test_a_finished_run_takes_no_more():
    run = tickwright.start("drip")
    run.advance(ENDS_AT)
    assert run.actions() == []
    with pytest.raises(IllegalAction, match="the run is over"):
        run.act("empty")


def test_a_loaded_state_has_the_same_future():
    run, resumed = tickwright.start("drip", 5), tickwright.start("drip", 5)
    run.take(Input(t=1500, action="empty"))
    resumed.state.load(json.loads(json.dumps(run.state.save())))
    assert resumed.advance(ENDS_AT) == run.advance(ENDS_AT)
    assert resumed.state_hash == run.state_hash


def test_a_new_saved_field_changes_no_hash(monkeypatch):
    run = tickwright.start("drip")
    before, saved = run.state_hash, run.state.save()
    monkeypatch.setattr(run.state, "save", lambda: saved | {"puddles": 3})
    assert run.state_hash == before


def test_changing_an_action_afterwards_leaves_the_record_alone():
    run, action = tickwright.start("drip"), {"say": None}
    run.act(action)
    action["say"] = "something else"
    assert run.inputs[0].action == {"say": None}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "drop"}, 'Did you mean "drip"'),
        ({"game": "drip", "seed": -1}, "a seed is"),
        ({"game": "drip", "dials": {"wroth": 1}}, 'Did you mean "worth"'),
        ({"game": "drip", "setup": {"pail": 1}}, 'setup: field "pail": there is no such field'),
    ],
)
def test_start_refuses_what_it_cannot_use(arguments, message):
    with pytest.raises(BadInput, match=message):
        tickwright.start(**arguments)
