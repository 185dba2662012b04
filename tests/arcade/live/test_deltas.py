"""Views cut down to what has changed."""

import pytest

from tickwright.arcade.live.deltas import Deltas


def test_the_first_view_goes_whole_and_later_ones_as_changes_from_the_last():
    deltas = Deltas()
    views = [{"cards": ["egg"], "score": score} for score in (0, 5, 5, 0, None)]
    assert [deltas.pack(view) for view in views] == [
        {"view": views[0]},
        {"changed": {"score": 5}, "patched": {}},
        {"changed": {}, "patched": {}},
        {"changed": {"score": 0}, "patched": {}},
        {"changed": {"score": None}, "patched": {}},
    ]


def test_a_view_that_gains_or_loses_a_field_goes_whole():
    deltas = Deltas()
    views = [{"score": 0}, {"score": 0, "ending": "won"}, {"score": 0}]
    assert [deltas.pack(view) for view in views] == [{"view": view} for view in views]


@pytest.mark.parametrize(
    ("old", "new", "patch"),
    [
        ([1, 2, 3], [1, 5, 3], {1: 5}),
        ([1, 2], [1, 2, None], {2: None}),
        ({"a": 1, "b": 2}, {"a": 1, "b": 2, "c": None}, {"c": None}),
        ([1, 2, 3], [4, 5, 3], None),
        ([1, 2, 3, 4], [1, 2, 5], None),
        ({"a": 1, "b": 2}, {"c": 3, "a": 1, "b": 2}, None),
        ({"a": 1, "b": 2, "c": 3, "d": 4}, {"a": 1, "b": 2, "c": 5}, None),
        ({0: 1, 1: 2}, [1, 2, 3], None),
    ],
)
def test_a_list_or_an_object_is_patched_if_it_keeps_its_order_and_most_of_its_entries(old, new, patch):
    deltas = Deltas()
    deltas.pack({"things": old})
    changed, patched = ({}, {"things": patch}) if patch else ({"things": new}, {})
    assert deltas.pack({"things": new}) == {"changed": changed, "patched": patched}
