"""Our games' targets can fail. `scripts.failing_targets` shows it for all of them."""

import re
import tomllib
from dataclasses import replace

import pytest

from scripts.failing_targets import ALL_DRAWBACK, STUCK, unlisted
from tickwright.core.registry import find_game
from tickwright.games.guild.content import CONTENT
from tickwright.lab.execution.runner import Runner
from tickwright.lab.targets.target_file import Targets


def verdict_under(spoiler):
    with Runner(1) as runner:
        (verdict,) = spoiler.verdicts(runner)
    return verdict


@pytest.mark.parametrize("game", ["warren", "knight", "hunker", "guild"])
def test_every_target_has_dials_that_should_spoil_it(game):
    assert unlisted(game) == []


@pytest.mark.slow
def test_a_relic_that_is_all_drawback_is_named():
    whole, spoiled = (
        {member.name for member in verdict_under(replace(ALL_DRAWBACK, dials=dials)).missed_by}
        for dials in ({}, ALL_DRAWBACK.dials)
    )
    assert spoiled - whole == {"dowsing_rod"}


def test_each_relic_has_one_test():
    guild = find_game("guild")
    targets = [each for each in Targets.read(guild).each if re.match("(?i).*relics.*own metric", each.name)]
    tested = [name for each in targets for part in each.formula.parts for name in part.group.short_names]
    assert sorted(tested) == sorted(CONTENT.relics)
    assert all(each.formula.tests == each.min for each in targets)


def test_each_class_and_relic_of_the_guild_is_tested_on_the_metric_that_its_entry_names():
    file = tomllib.loads((find_game("guild").folder / "targets.toml").read_text(encoding="utf-8"))
    formulas, named = " ".join(each["value"] for each in file["target"]), {}
    for minus, group, metric in re.findall(r"count\(upper\((-?)effect\((\w+)\.(\w+)\)\) < 0\)", formulas):
        bots = file["bots"][group]
        is_less = bool(minus) == (bots["for_each"] == "without")
        named |= dict.fromkeys(bots["only"], "-" * is_less + metric)
    assert named == {name: each.helps for name, each in (CONTENT.classes | CONTENT.relics).items()}


@pytest.mark.slow
def test_a_party_that_gets_nowhere_misses_the_stall_target():
    assert not verdict_under(STUCK).ok
    assert verdict_under(replace(STUCK, dials={})).ok
