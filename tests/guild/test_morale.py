"""A party that gets nowhere is warned of, and goes home."""

from tests.guild.scenes import corridor, fight, started, told
from tickwright.games.guild.rules import morale, systems
from tickwright.games.guild.rules.fighting import blows
from tickwright.games.guild.view import waiting

STUCK = {"travel.search": 99, "moods.doubt": 30, "moods.despair": 40}
"""The party looks round its first camp for longer than its heart lasts."""


def test_a_party_that_gets_nowhere_is_warned_of_and_then_goes_home():
    run = started(dials=STUCK)
    assert (run.advance(29), run.view()["waiting"]) == ([], [])
    (warning,) = run.advance(30)
    assert warning["asks"]
    assert "will go home in 40 ticks" in run.view()["journal"][-1][2]
    run.advance(69)
    assert [each["text"] for each in run.view()["waiting"]] == ["Losing heart: home within 20 ticks"]
    run.advance(999)
    assert (run.time, run.state.outcome(), run.view()["has_won"]) == (70, morale.DISHEARTENED, False)
    assert run.state.sequel()["games"] == 1


def test_a_new_door_gives_them_heart_again():
    delve = corridor("", "", "", dials=STUCK | {"moods.despair": 100}, explored=1)
    while not told(delve, "explore"):
        systems.run_until(delve, delve.time + 1)
    assert [len(told(delve, kind)) for kind in ("doubt", "heart")] == [1, 1]
    assert (morale.ticks_left(delve), waiting.decisions(delve)) == (None, [])


def test_so_does_a_beaten_boss():
    delve, (hero,), (boss,) = fight("the_cook", dials=STUCK)
    delve.time = 69
    blows.wound(delve, hero, boss, boss.health)
    assert morale.ticks_left(delve) is None


def test_menders_who_can_neither_win_nor_die_go_home():
    dials = {"horde.damage": 0.0, "horde.health": 999.0, "party.health": 99.0, "moods.gloom": 1.0}
    delve = corridor("", "the_cook", classes=["mender"] * 2, dials=dials)
    systems.run_until(delve, 20_000)
    assert len(told(delve, "panic")) > 4
    assert (delve.ending, delve.time) == (morale.DISHEARTENED, 1500)


def test_questions_left_unanswered_hold_nobody_up():
    run = started(1, {"riddles.trial": 9999, "riddles.patience": 99, "horde.damage": 0.0, "moods.ghost": 0.0})
    events = run.advance(2500)
    assert len(run.view()["riddles"]) > 3
    assert "doubt" not in [event["type"] for event in events]
