"""What the screen says of the future comes true. `benchmarks/warren/advice.py` takes larger samples."""

import pytest

from benchmarks.warren.evidence import FIGHTS, Forecasts, positions, safer_runs
from tests.warren.boards import NO_LUCK, drawn
from tests.warren.golden_runs import FOLDER
from tests.warren.players import played
from tickwright.core.playback import recorded_rules
from tickwright.core.replay import Replay
from tickwright.core.run import Run
from tickwright.games.warren.rules import kernel
from tickwright.games.warren.rules.advice import survey
from tickwright.games.warren.rules.base.grid import cell_at

PRESETS = pytest.mark.parametrize("preset", ["classic", "tuned"])


def verdict(board, square):
    return int(board.view()["survey"]["verdicts"][square])


def test_the_verdict_counts_the_head_start():
    board = drawn("C = = = = = = = = = = = =N@ = = =s", NO_LUCK, size=2)
    assert verdict(board, 0) == survey.SAFER
    board.troop.watched = 54
    assert (verdict(board, 0), board.view()["survey"]["dangers"][0]) == (survey.THEY_ARE_FIRST, 9)


@pytest.mark.parametrize(
    ("rules_of", "seed", "stays", "warren"), [("besieged", 30, 6, 3), ("tuned-expert", 63, 24, 6)]
)
def test_a_run_on_which_the_troop_dies_at_once_is_not_called_safer(rules_of, seed, stays, warren):
    run = Run(recorded_rules(Replay.read(FOLDER / f"{rules_of}.json")), seed, {})
    for _ in range(stays):
        run.act("stay")
    goal = run.view()["warrens"][warren]
    assert verdict(run, goal["y"] * 28 + goal["x"]) == survey.THEY_ARE_FIRST
    run.act(f"go {goal['x']} {goal['y']}")
    assert run.over


def test_the_verdict_counts_a_hunter_who_could_cut_across_the_way():
    rows = ["N@" + " =" * 26 + " C", "^ " * 5 + ".", "^ " * 5 + "s"]
    board = drawn("\n".join(rows), size=2)
    assert (verdict(board, 27), board.view()["survey"]["dangers"][27]) == (survey.THEY_ARE_FIRST, 6)
    board.troop.size = 40
    assert board.view()["survey"]["dangers"][27] == -1


def test_a_siege_shows_who_waits_who_closes_in_and_when_they_will_strike():
    board = drawn("S@ . . s . . s", NO_LUCK, size=12).located()
    board.troop.watched, board.troop.besieged = 1, True
    view = board.view()
    assert [(each["intent"], each["next"]["x"]) for each in view["hunters"]] == [
        ("musters", 3),
        ("musters", 5),
    ]
    assert (view["next"]["gain"], view["next"]["fight"], view["next"]["is_quiet"]) == (0, None, False)
    board.hunters[0].cell, board.hunters[1].cell = cell_at(2, 0), cell_at(3, 0)
    assert board.view()["next"]["fight"] == {"chance": "expected", "pack": 15.5, "odds": 0}
    assert "fall" in board.wait()


def test_a_siege_by_too_few_is_quiet_and_announces_no_growth():
    board = drawn("N@ s", size=50).rooted()
    events = board.wait(25)
    assert ("siege" in events, "growth" in events, board.view()["next"]["is_quiet"]) == (True, False, True)


@pytest.mark.parametrize("seed", range(8))
def test_the_advice_gives_away_neither_the_belief_nor_the_targets_nor_the_dice(seed):
    state = played(seed, 9 + seed, {"night": 3, "size": 12})
    other = state.copy()
    other.salt(seed + 99)
    for cell in range(len(other.world.belief)):
        other.world.belief[cell] = cell == other.world.warrens[1].cell
    for hunter in other.world.hunters[: other.world.hunter_count]:
        hunter.target, hunter.rethinks_at = other.world.warrens[2].cell, 0
    assert [other.view()[part] for part in ("next", "hunters", "survey")] == [
        state.view()[part] for part in ("next", "hunters", "survey")
    ]


@pytest.mark.slow
@PRESETS
def test_a_run_that_is_called_safer_is_never_caught_at_once_and_seldom_at_all(preset):
    counts = safer_runs(range(300), preset)
    assert counts["caught_at_once"] == 0
    assert counts["caught"] <= 0.02 * counts["runs"]
    assert counts["with_square"] >= counts["moments"] / 3 > 100


@pytest.mark.slow
@PRESETS
def test_the_next_tick_is_as_forecast(preset):
    told = Forecasts()
    told.watch(range(12), preset, "hybrid")
    told.watch(range(60), preset, "attack")
    counts = told.counts
    assert (counts["wrong_gain"], counts["searches_within"]) == (0, counts["searches"])
    # Under tuned the hunters' guess moves with their dice.
    assert counts["none.fought"] <= counts["none"] / 1000 * (preset == "tuned")
    assert counts["moves_right"] >= 0.95 * counts["moves"] > 1000
    assert counts["expected.fought"] >= 0.8 * counts["expected"] > 10
    for chance in ("heard", "attack", "defence"):
        _, shown, error, happened = told.outcomes(chance)
        assert abs(shown - happened) < 3 * error, chance
        assert chance == "heard" or all(odds == won for odds, won in told.chances[chance] if odds in (0, 1))


@pytest.mark.slow
def test_no_fight_comes_sooner_than_the_countdown_unless_another_hunter_arrives():
    fights = 0
    for seed in range(150):
        soonest = 0
        for state, _ in positions(seed, "classic", "stay"):
            kernel.take_survey(state.world, state.dials, told := survey.Survey())
            soonest = max(soonest, state.time + told.packs[state.world.troop.cell])
            events = {event["type"] for event in state.copy().apply("stay")}
            fights += (is_fight := bool(events & FIGHTS))
            assert not is_fight or state.time + 1 >= soonest
            soonest *= events.isdisjoint({"arrival", "return", "dawn", "defence"})
    assert fights > 100
