"""Legal dials and setups, many at once. `python -m scripts.dial_search` goes through far more."""

import pytest

import tickwright
from scripts import dial_search
from tickwright.core.rules import Rules
from tickwright.games.guild.rules import priorities

FLAT = {"party.lesson_growth": 0, "party.first_lesson": 1, "dungeon.levels": 99}
LARGE = {"dungeon.first_rooms": 200, "dungeon.most_rooms": 200, "horde.infested_share": 1}


@pytest.mark.slow
@pytest.mark.parametrize("game", dial_search.GAMES)
def test_no_case_hangs_or_raises(game):
    results = dial_search.search(game, range(25))
    # The cap on a step's time is the script's to judge.
    assert [each for each in results if each.fault and "A step took" not in each.fault] == []
    assert sum(each.steps for each in results) > 100


def test_the_search_reports_a_traceback(drip, monkeypatch):
    monkeypatch.setattr("tests.core.toy.game.Drip.view", lambda state: 1 / 0)
    assert "ZeroDivisionError" in dial_search.play(Rules.choose(drip, None, {}), {}, 0).fault


def test_a_deep_guild_with_flat_lessons_starts_without_training_level_by_level(monkeypatch):
    monkeypatch.setattr(priorities, "train", lambda *_: pytest.fail("It trained one level at a time."))
    run = tickwright.start("guild", dials=FLAT | LARGE, setup={"depth": 99})
    assert all(hero.level > 1_000_000 for hero in run.state.delve.heroes)


@pytest.mark.parametrize("more", [{"horde.boss_lessons": 99}, {"party.lesson_growth": 1e-15}])
def test_lessons_that_would_stall_the_guild_are_refused_in_words(more):
    with pytest.raises(tickwright.BadInput, match=r"Raise party\."):
        tickwright.start("guild", dials=FLAT | LARGE | more, setup={"depth": 99})
