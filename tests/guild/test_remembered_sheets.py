"""A view remembers the heroes' sheets, and must never show a stale one."""

import pytest

import tickwright
from tickwright.core.bots.playing import play
from tickwright.core.run import Run
from tickwright.games.guild.view.party import Sheets


@pytest.mark.slow
def test_remembered_sheets_equal_fresh_ones_at_every_tick_and_order():
    rules = tickwright.start("guild").rules
    inputs = play(Run(rules, 3, {}, "steward"), tick_limit=1500).inputs
    run, remembered, seen = Run(rules, 3, {}), Sheets(), []

    def look():
        sheets = remembered.of(run.state.delve)
        assert sheets == Sheets().of(run.state.delve)
        seen.append(sheets[0])

    for given in inputs:
        while run.time < given.t:
            run.advance(run.time + 1)
            look()
        run.take(given)
        look()
    assert 10 < len(set(map(id, seen))) < len(seen) / 4
