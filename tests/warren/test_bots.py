"""The bots, and the findings that the page expects of them."""

from dataclasses import replace
from statistics import mean, stdev

import pytest

from tests.warren.boards import drawn
from tests.warren.players import started
from tickwright.core.bots.playing import play
from tickwright.core.dials import DialTable
from tickwright.core.run import Run
from tickwright.games.warren.bots import BOTS
from tickwright.games.warren.rules import kernel
from tickwright.games.warren.rules.base import names
from tickwright.games.warren.rules.tactics import Tactic

ROAD_HOME = "C = = = S@ . . . . . ."


def choice(bot, board):
    return BOTS[bot].choose(board, 0)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_finishes_and_its_fast_path_reaches_the_same_state(bot):
    for seed in range(1 if bot == "expert" else 4):
        recorded, raced = (play(started(seed, bot=bot), record=record) for record in (True, False))
        assert recorded.over
        assert raced.state_hash == recorded.state_hash


@pytest.mark.parametrize(("ticks", "action"), [(5, "stay"), (6, "go 0 0")])
def test_a_mover_leaves_on_time(ticks, action):
    board = drawn(ROAD_HOME)
    board.wait(ticks)
    assert choice("move-6", board) == action


@pytest.mark.parametrize(("size", "action"), [(13, "stay"), (14, "go 0 0")])
def test_a_grower_leaves_at_its_size(size, action):
    board = drawn(ROAD_HOME, size=size)
    board.wait()
    assert choice("grow-15", board) == action


@pytest.mark.parametrize(
    ("way", "action"), [(". . . s", "stay"), (". . s", "go 0 0"), ("= = = = s", "go 0 0")]
)
def test_within_is_a_hunters_travel_time(way, action):
    assert choice("flee-3", drawn(f"C = = = S@ {way}")) == action


@pytest.mark.parametrize(
    ("way", "size", "action"),
    [("s l", 9, "attack 1"), ("s l", 8, "go 0 0"), (". . s", 10, "go 0 0"), (". . s", 11, "stay")],
)
def test_a_hybrid_attacks_the_weakest_or_runs_by_its_margin(way, size, action):
    assert choice("hybrid-3-1.3", drawn(f"C = = = S@ {way}", size=size)) == action


@pytest.mark.parametrize(("depth", "bonus"), [("deep", 2), ("mid", 0), ("shallow", -1.5)])
def test_a_destination_scores_their_ticks_against_ours(depth, bonus):
    board = drawn("C . . S@ . . . s", depth=depth)
    assert kernel.rate(board.world, board.dials, Tactic(), 0) == pytest.approx(7 - 1.3 * 2 + bonus)


def test_a_bot_does_not_run_where_the_hunters_would_be_first():
    assert choice("flee-3", drawn("S@ . s . . C")) == "stay"


def test_bots_take_boons_in_the_pages_order():
    board, taken = drawn("D@ . . . . .", {"dawn.offers": 8}, tick=53), []
    board.wait()
    for _ in names.BOONS:
        taken.append(choice("stay", board).removeprefix("take "))
        board.world.offers[names.HEIRLOOMS.index(taken[-1])] = 0
    assert taken == ["hush", "brood", "walls", "deepen", "teeth", "legs", "scatter", "dig"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bot", "dials", "seeds", "least", "most"),
    [
        ("stay", {"hunter.entry_gap": 0}, 2000, 0.9, 1.0),
        ("attack", {}, 2000, 1.3, 1.7),
        ("hybrid", {}, 2000, 2.1, 3.4),
        ("stay", {"siege.enabled": False}, 200, 7.2, 7.8),
    ],
)
def test_the_expected_findings_appear(bot, dials, seeds, least, most):
    rules = started(0, dials).rules
    nights = [play(Run(rules, seed, {}, bot), record=False).metrics["nights"] for seed in range(seeds)]
    margin = 1.96 * stdev(nights) / seeds**0.5
    assert least - margin <= mean(nights) <= most + margin


@pytest.mark.parametrize("name", [name for name in BOTS if name != "stay"])
def test_a_bots_dials_start_within_their_ranges(name):
    table = DialTable(BOTS[name].dials)
    defaults = {dial.name: dial.default for dial in table.values()}
    assert table.build(table.checked(defaults)) == BOTS[name].dials


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("hybrid", {"move_within": 9}),
        ("hybrid", {"hides": True, "digs": True, "decoys": True}),
        ("flee-3", {"move_within": 9}),
        ("move-6", {"move_every": 3}),
        ("grow-15", {"move_at_size": 6}),
        ("attack", {"attack_margin": 3.0}),
        ("random", {"whim": 0.4}),
        ("expert", {"lookahead": 2}),
    ],
)
def test_turning_a_bots_dials_changes_its_play_on_both_paths(name, changes):
    turned = BOTS[name].with_dials(replace(BOTS[name].dials, **changes))
    changed = 0
    for seed in range(10):
        usual, raced, stepped = (started(seed, {"night.dawns": 3}).state for _ in range(3))
        BOTS[name].play_out(usual, 0)
        turned.play_out(raced, 0)
        while not stepped.over:
            stepped.apply(turned.choose(stepped, 0))
        assert stepped.save() == raced.save()
        changed += raced.save() != usual.save()
    assert changed > 0
