"""Where two runs part, in games with a clock."""

import pytest

import tickwright
from tickwright.lab.studies.changes.places import located
from tickwright.lab.studies.changes.steps import steps_of


def place_between(*runs):
    return located(0, [], tuple(map(steps_of, runs))).place


def guild(until, **dials):
    run = tickwright.start("guild", seed=3, dials=dials)
    run.advance(until)
    return run


def test_a_run_does_not_part_from_itself_and_a_shorter_one_parts_where_it_stops():
    assert place_between(guild(12), guild(12)) is None
    assert place_between(guild(12), guild(7)).time == 7


@pytest.mark.parametrize(
    ("first", "second", "agreed_until"), [(250, 270, 200), (250, 900, 200), (300, 301, 300)]
)
def test_an_input_at_another_time_is_a_choice(first, second, agreed_until):
    runs = [tickwright.start("knight", seed=3) for _ in range(2)]
    for run, time in zip(runs, (first, second), strict=True):
        run.act("start")
        run.advance(time)
        run.act(run.actions()[0])
    place = place_between(*runs)
    assert (place.time, place.inputs, place.choice.before["t"]) == (agreed_until, 1, first)


def test_a_change_between_inputs_is_placed_at_its_tick(monkeypatch):
    before = list(steps_of(run := guild(12)))
    save = type(run.state).save
    monkeypatch.setattr(
        type(run.state), "save", lambda state: save(state) | {"new": 1, "depth": 1 + (state.time >= 9)}
    )
    place = located(0, [], (before, steps_of(run))).place
    assert (place.time, place.input, [each.name for each in place.state]) == (9, None, ["depth"])
