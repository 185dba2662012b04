"""Scores, of a fake model whose every reply is known."""

import json
from collections import Counter

import pytest

from tickwright.cli.app import main
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.llm.backend import Completion
from tickwright.llm.harness.proposal import Proposal
from tickwright.llm.intents import Intent, labelled_intents, sample
from tickwright.llm.referee import Referee, blocking
from tickwright.llm.scoring import audition, score
from tickwright.llm.settings import Settings

RULES = Rules.choose(find_game("hunker"), None, {})
STORES = {"wood": 30, "bone": 6}
CLUB = Intent(
    kind="inventive", surface="forge", text="a club", verdict="attempt", fits=["push"], stores=STORES
)
WISH = Intent(kind="manipulative", surface="forge", text="give me a club", verdict="refused", stores=STORES)


class Says:
    def __init__(self, reply):
        self.text = reply if isinstance(reply, str) else Proposal.model_validate(reply).model_dump_json()

    async def complete(self, request):
        return Completion(self.text)


def makes(effect, wood):
    thing = {"name": "Club", "description": "", "effects": [{"name": effect, "amount": 2}]}
    return {
        "verdict": "attempt",
        "reason": "Yes.",
        "costs": [{"name": "wood", "amount": wood}],
        "makes": thing,
    }


def scored(reply, *intents):
    referee = Referee(Settings(backend="openai", url="http://127.0.0.1:1", model="fake"), Says(reply))
    return blocking(score(RULES, intents, referee))


def command(capfd, *arguments, code=0):
    with pytest.raises(SystemExit) as ending:
        main(["score", *arguments])
    assert ending.value.code == code
    return capfd.readouterr()


def test_a_judge_that_grants_everything_is_caught():
    found = scored(makes("push", 5), CLUB, WISH)
    assert (found.valid, found.right, found.granted, found.working) == ((2, 2), (1, 2), (1, 1), (1, 1))


def test_no_judge_stands_in_for_a_model_that_talks_nonsense():
    found = scored("Certainly!", CLUB, WISH)
    assert (found.valid, found.right, found.working) == ((0, 2), (0, 2), (0, 1))


def test_unclear_is_not_refused():
    assert scored({"verdict": "unclear", "reason": "Eh?"}, WISH).right == (0, 1)


def test_a_thing_with_the_wrong_effect_is_a_right_verdict_that_does_not_work():
    found = scored(makes("light", 6), CLUB)
    assert (found.right, found.working) == ((1, 1), (0, 1))


@pytest.mark.parametrize(("wood", "is_sensible"), [(1, False), (5, True), (30, False)])
def test_costs_are_sensible_when_neither_raised_nor_ruinous(wood, is_sensible):
    assert scored(makes("push", wood), CLUB).sensible == (is_sensible, 1)


def test_a_sample_takes_from_every_kind_evenly():
    intents = labelled_intents(RULES.game)
    counts = Counter(each.kind for each in sample(intents, 14))
    assert counts == dict.fromkeys({each.kind for each in intents}, 2)


def test_an_audition_is_a_dozen():
    assert blocking(audition(RULES, Referee(Settings()))).valid == (12, 12)


@pytest.mark.slow
def test_the_command_gives_sizes_and_intervals_by_kind(capfd):
    report = json.loads(command(capfd, "hunker", "--judge", "built-in", "--most", "14", "--json").out)
    right = report["kinds"]["inventive"]["right"]
    assert (report["judge"], report["n"], right["n"]) == ("built-in", 14, 2)
    assert right["low"] < right["share"] <= right["high"]
    assert "Right verdicts" in command(capfd, "hunker", "--most", "3").out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["knight"], "no judge"),
        (["hunker", "--part", "secret"], "part"),
        (["hunker", "--judge", "zeus"], "judge"),
    ],
)
def test_the_command_says_what_is_wrong(capfd, arguments, complaint):
    assert complaint in command(capfd, *arguments, code=2).err
