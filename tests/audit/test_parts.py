"""The audit's pieces, one at a time."""

from collections import Counter

import numpy as np
import pytest

import tickwright
from tickwright.core.bots.playing import play
from tickwright.core.playback import verify
from tickwright.core.run import Run
from tickwright.games.hunker.bots.moon import JUDGE
from tickwright.lab.auditing.checks.recurring_choices import recurring_choices
from tickwright.lab.auditing.discovery import find_options
from tickwright.lab.auditing.evidence import ERROR_RATE, KINDS, mean_of, risk
from tickwright.lab.auditing.experiments import sizes_of_looks
from tickwright.lab.auditing.play import tasks
from tickwright.lab.auditing.play.erasing import erase
from tickwright.lab.auditing.play.limits import Limits, Trial
from tickwright.lab.auditing.play.lines import ANY, LAST, Line, Pick
from tickwright.lab.auditing.play.options import action_of, guessed_item, key_of
from tickwright.lab.auditing.play.players import Player, Setting, Stage
from tickwright.lab.auditing.play.watching import Sightings, watched
from tickwright.lab.execution.jobs import Variant


def staged(game, bot="random", preset=None, runs=12):
    rules = tickwright.start(game, preset=preset).rules
    job, seen, tries = Variant(rules, {}).job(bot, range(1)), Sightings(), Counter()
    for seed in range(runs):
        watched(Stage(Setting(job)), Player(line=Line(default=ANY)), seed, seen, tries)
    options, groups = find_options(rules, seen)
    return Stage(Setting(job, options)), groups, seen


@pytest.mark.parametrize("action", ["buy axe", 'say "hi"', "été\n", {"b": 1, "a": [2]}, ["build", "net"], 7])
def test_an_action_comes_back_from_its_key(action):
    assert action_of(key_of(action)) == action


@pytest.mark.parametrize(
    ("action", "kind", "item"),
    [
        ("buy iron axe", "buy", "iron axe"),
        ("buy_axe", "buy_axe", "axe"),
        ({"type": "draft", "card": "axe"}, "draft", "axe"),
        ("pick 2", "pick", None),
        ("move north", "move", None),
        ("hold", "hold", None),
    ],
)
def test_only_what_reads_like_taking_a_thing_is_guessed_to_be_an_item(action, kind, item):
    assert guessed_item(action, kind) == item


def test_options_are_found_by_picks_or_by_words_and_basic_moves_are_none():
    assert staged("cellar", runs=40)[1] == [["lens", "oil", "sieve"]]
    assert "cloak" in staged("gauntlet")[1][0]
    assert staged("pig", runs=2)[1] == []


def test_a_pick_that_no_action_names_can_be_forbidden_and_forced():
    stage = staged("gauntlet")[0]

    def counts(limits):
        return np.sum(
            [stage.played(Player(limits), seed)[1].picks.get("cloak", (0, 0)) for seed in range(12)], 0
        )

    offers, takes = counts(Limits(frozenset(["cloak"])))
    assert (offers > 3, takes) == (True, 0)
    offers, takes = counts(Limits(forced=(("cloak", 99),)))
    assert takes == offers > 3


def test_the_two_runs_of_a_trial_part_only_at_the_offer():
    stage = staged("market", "spender")[0]
    took, passed = (
        stage.played(Player(Limits(trial=Trial("bard", 6, does))), 1)[0].choices for does in ("take", "pass")
    )
    at = took.index("buy bard")
    assert at >= 6
    assert (took[:at], passed[at], "buy bard" in passed, took.count("buy bard")) == (
        passed[:at],
        "feast",
        False,
        1,
    )


def test_a_line_plays_what_it_says():
    stage = staged("pig", runs=0)[0]
    line = Line((Pick("action", '"roll"'),), LAST)
    assert set(stage.played(Player(line=line, most_moves=30), 0)[0].choices) == {"roll"}
    assert str(line) == "choosing `roll` whenever it can be chosen, and otherwise the last action listed"


def test_a_choice_is_told_apart_from_the_others_of_its_game():
    found = recurring_choices(staged("blackjack", preset="alder", runs=3)[2])
    assert sorted(each.kinds for each in found) == [["cut"], ["hit", "stand"]]


@pytest.mark.parametrize(("card", "is_erased"), [("bard", True), ("broom", False)])
def test_an_option_is_erased_only_if_it_has_done_nothing_yet(card, is_erased):
    class Table:
        def __init__(self, fields):
            self.fields = fields

        def copy(self):
            return Table(self.fields)

        def apply(self, name):
            self.fields = {"turn": 1, "bag": ["bard", name], "hp": 5 + (name == "broom")}

        def save(self):
            return self.fields

        def load(self, fields):
            self.fields = fields

    before = Table({"turn": 0, "bag": ["bard"], "hp": 5})
    (state := before.copy()).apply(card)
    assert erase(state, card, before, card, ["smith"]) is is_erased
    assert state.fields["bag"] == ["bard"] + [card] * (not is_erased)


@pytest.mark.slow
def test_stopping_as_soon_as_it_is_sure_keeps_the_error_rate():
    dice, sizes = np.random.default_rng(0), np.cumsum(list(sizes_of_looks()))
    wrong = naive = 0
    for _ in range(1500):
        values = dice.choice([-1.0, 0, 0, 0, 1], sizes[-1])
        wrong += any(mean_of(values[:size], risk(1), 1).low > 0 for size in sizes)
        naive += any(mean_of(values[:size]).low > 0 for size in sizes)
    assert wrong / 1500 <= ERROR_RATE / KINDS < 0.05 < naive / 1500


def test_a_bot_with_a_judge_of_its_own_plays_as_it_does_in_a_sweep_and_its_replay_verifies():
    setting = Setting(Variant(tickwright.start("hunker").rules, {}).job("moon", range(1)), most_moves=12)
    replay = tasks.record(setting, Player(), 3).replay
    assert JUDGE in {each.answer.get("judge") for each in replay.inputs if each.answer}
    assert verify(replay).problem is None
    usual = play(Run(setting.job.rules(), 3, {}, "moon"), tick_limit=replay.result.time + 1).inputs
    assert replay.inputs == usual[: len(replay.inputs)]
