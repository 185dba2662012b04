"""A run's tables hold only the entries that its replay names, and its dials tell its revision."""

from dataclasses import dataclass, make_dataclass

import pytest

from tickwright.core.dial_text import format_dials, parse_dials
from tickwright.core.dials import DialTable
from tickwright.kit import BadInput, Content, dial, rules_revision


@dataclass(frozen=True)
class Beast:
    name: str
    health: int = dial(2, 1, 9, unit="health", why="")
    bite: int = dial(1, 1, 9, unit="health", why="")


WOLF, BEAR, LYNX = Beast("Wolf"), Beast("Bear", health=7), Beast("Lynx")


def table_of(entries, **options):
    fields = [("wild", Content, Content(entries, **options)), ("revision", int, rules_revision())]
    return DialTable(make_dataclass("Dials", fields, frozen=True)())


def as_recorded(table, values):
    return table.build(table.recorded(values)).wild


@pytest.mark.parametrize("entries", [(WOLF, LYNX, BEAR), ("grey", "spotted", "brown")])
def test_an_entry_added_in_the_middle_is_in_new_runs_only(entries):
    wolf, lynx, bear = entries
    before = table_of({"wolf": wolf, "bear": bear})
    after = table_of({"wolf": wolf, "lynx": lynx, "bear": bear})
    old = as_recorded(after, before.defaults())
    assert list(old.items()) == [("wolf", wolf), ("bear", bear)]
    assert list(old.declared) == list(as_recorded(after, after.defaults())) == ["wolf", "lynx", "bear"]
    assert after.recorded(before.defaults()) == before.defaults(), "saved again, it names no more"


def test_an_entrys_dials_are_turned_by_its_id():
    table = table_of({"bear": BEAR})
    assert table.defaults() == {"wild.bear.health": 7, "wild.bear.bite": 1}
    assert as_recorded(table, {"wild.bear.health": 3, "wild.bear.bite": 1})["bear"] == Beast("Bear", 3)


def test_a_named_entry_needs_all_its_dials():
    with pytest.raises(BadInput, match=r'no value for the dial "wild\.bear\.bite"'):
        table_of({"bear": BEAR}).recorded({"wild.bear.health": 3})


def test_original_entries_add_no_dial_and_are_in_every_run():
    table = table_of(dict.fromkeys(["Wolf", "Moth's Café", "Bear"]), original=["Wolf", "Bear"])
    assert parse_dials(table, format_dials(table.defaults()), "file") == table.defaults()
    (switch,) = table
    assert list(as_recorded(table, {})) == list(as_recorded(table, {switch: False})) == ["Wolf", "Bear"]
    assert list(as_recorded(table, {switch: True})) == ["Wolf", "Moth's Café", "Bear"]


def test_a_table_that_would_confuse_a_replay_is_refused():
    with pytest.raises(BadInput, match='"bear" is listed as original'):
        Content({"wolf": WOLF}, original=["bear"])
    with pytest.raises(BadInput, match='"wolf" must stay before "bear"'):
        Content({"bear": BEAR, "lynx": LYNX, "wolf": WOLF}, original=["wolf", "bear"])
    with pytest.raises(ValueError, match="differ only in case"):
        Content({"wolf": WOLF, "Wolf": WOLF})


def test_an_entry_that_has_moved_is_told_from_one_that_was_added():
    recorded = table_of({"wolf": WOLF, "bear": BEAR}).defaults()
    assert table_of({"lynx": LYNX, "wolf": WOLF, "fox": LYNX, "bear": BEAR}).moved_entry(recorded) is None
    assert table_of({"bear": BEAR, "lynx": LYNX, "wolf": WOLF}).moved_entry(recorded) == "wild.bear.health"


def test_the_revision_is_read_like_a_dial_and_is_none():
    table = table_of({})
    assert [table.build({}, revision).revision for revision in (1, 2)] == [1, 2]
    assert not table


def test_a_dial_keeps_the_name_that_it_had_before_its_table():
    table = table_of({"lynx": LYNX, "wolf": WOLF}, original=["wolf"], dial_names={"wolf.health": "vigour"})
    assert list(table) == ["wild.lynx.health", "wild.lynx.bite", "vigour", "wild.wolf.bite"]
    assert as_recorded(table, {"vigour": 5, "wild.wolf.bite": 3}) == {"wolf": Beast("Wolf", 5, 3)}
