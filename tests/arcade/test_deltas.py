"""Views cut down to what has changed."""

from tickwright.arcade.deltas import Deltas


def test_the_first_view_goes_whole_and_later_ones_as_changes_from_the_last():
    deltas = Deltas()
    views = [{"cards": ["egg"], "score": score} for score in (0, 5, 5, 0, None)]
    assert [deltas.pack(view) for view in views] == [
        {"view": views[0]},
        {"changed": {"score": 5}},
        {"changed": {}},
        {"changed": {"score": 0}},
        {"changed": {"score": None}},
    ]


def test_a_view_that_gains_or_loses_a_field_goes_whole():
    deltas = Deltas()
    views = [{"score": 0}, {"score": 0, "ending": "won"}, {"score": 0}]
    assert [deltas.pack(view) for view in views] == [{"view": view} for view in views]
