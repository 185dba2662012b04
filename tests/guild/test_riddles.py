"""Ghosts and puzzles."""

import pytest

from tests.guild.scenes import corridor, started, told
from tickwright.games.guild import actions
from tickwright.games.guild.content import CONTENT
from tickwright.games.guild.content.modifiers import RULES, described
from tickwright.games.guild.rules import (
    clues,
    floors,
    ghosts,
    riddles,
)
from tickwright.games.guild.view import holdings, level, waiting


def haunted(seed=0, *, is_ghost=True, **options):
    delve = corridor("", seed=seed, **options)
    riddles.pose(delve, 1, is_ghost=is_ghost)
    return delve, delve.riddles[0]


@pytest.mark.parametrize("is_ghost", [True, False])
def test_clues_are_true_and_an_attentive_player_often_knows_before_the_heroes(is_ghost):
    ahead, kinds = 0, set()
    for seed in range(60):
        delve, riddle = haunted(seed, is_ghost=is_ghost)
        kinds.add(riddle.kind)
        knew_first = False
        while not riddles.try_next(delve, riddle):
            possible = riddles.still_possible(riddle)
            assert riddle.answer in possible
            assert riddle.clues[-1] in delve.journal[-1][2]
            knew_first |= len(possible) == 1
        ahead += knew_first
    assert ahead > 20
    assert kinds == set(CONTENT.hauntings if is_ghost else CONTENT.puzzles)


def test_the_heroes_always_leave_clues_first_and_only_one_that_tells_something_changes_the_choice():
    told_nothing = 0
    for seed in range(40):
        delve, riddle = haunted(seed)
        before, (asked,) = riddles.still_possible(riddle), waiting.decisions(delve)
        while not riddles.try_next(delve, riddle):
            after, (now,) = riddles.still_possible(riddle), waiting.decisions(delve)
            assert (now["key"] == asked["key"]) == (after == before)
            told_nothing, before, asked = told_nothing + (after == before), after, now
        assert len(riddle.clues) >= delve.dials.riddles.sure_errors
    assert told_nothing > 10


def test_the_view_keeps_the_answer_until_the_heroes_find_it():
    run = started(2, setup={"depth": 2})
    while not run.state.delve.riddles:
        run.advance(run.time + 1)
    riddle = run.state.delve.riddles[0]
    before = run.view()
    riddle.answer, riddle.untried = (
        next(each for each in riddle.untried if each != riddle.answer),
        riddle.untried[::-1],
    )
    assert run.view() == before
    while not riddle.is_known:
        ghosts.experiment(run.state.delve, 60)
    assert run.view()["riddles"][0]["answer"] == riddle.answer


def test_honouring_gives_the_boon_and_a_gift_for_deducing_it():
    delve, riddle = haunted()
    actions.obey(delve, {"type": "answer", "riddle": riddle.id, "choice": riddle.answer})
    assert (delve.riddles, delve.boons, len(told(delve, "gear"))) == ([], {riddle.kind: 2}, 1)
    (card,) = told(delve, "honour")
    for name in CONTENT.hauntings[riddle.kind].boon:
        assert described(name, round(delve.modifiers[name], 2)) in card["text"]


def test_a_ghost_that_the_heroes_worked_out_gives_the_lesser_boon_that_was_shown():
    delve, riddle = haunted()
    later = holdings.riddle(delve, riddle, reveal=False)["later_boon"]
    while not riddle.is_known:
        ghosts.experiment(delve, 60)
    actions.obey(delve, {"type": "answer", "riddle": riddle.id, "choice": riddle.answer})
    assert (delve.boons, told(delve, "gear")) == ({riddle.kind: 1}, [])
    assert holdings.fortunes(delve)["boons"][0]["changes"] == later


@pytest.mark.parametrize(
    ("kind", "guess", "answer", "clue"),
    [
        ("pocket_watch", "9 o'clock", "4 o'clock", "He taps the glass. Earlier than that."),
        ("school_slate", "31", "40", "The chalk squeaks: too small."),
        ("dog_collar", "Yew tree", "Cabbages", "Cool: 3 steps away."),
        ("dog_collar", "Beehives", "Cabbages", "Hot: 1 step away."),
        ("cracked_mirror", "Alice", "Mabel", "It shares 3 letters with the right one."),
        ("music_box", "kettle", "candle", "It flinches at the least noise."),
    ],
)
def test_each_kind_of_riddle_has_its_own_clue(kind, guess, answer, clue):
    assert clues.shown_by(kind, CONTENT.hauntings[kind].form, guess, answer) == [clue]


def test_each_ghost_has_its_own_story_and_a_boon_that_changes_a_rule():
    every = CONTENT.hauntings.values()
    assert len({each.form for each in every}) == 4
    assert len({text for each in every for text in (each.story, each.farewell) if text}) == 2 * len(every)
    assert all(each.boon.keys() & RULES for each in every)


def test_the_map_marks_each_riddle_s_room_on_its_own_level_only():
    delve, riddle = haunted()
    riddles.pose(delve, 0, is_ghost=False)
    assert [room["mark"] for room in level.rooms(delve, reveal=False)] == ["puzzle", riddle.form]
    floors.enter(delve, 2)
    assert {room["mark"] for room in level.rooms(delve, reveal=True)} == {None}


@pytest.mark.parametrize(("order", "risk"), [("banish", 1 / 3), ("answer", 1 / 2)])
def test_banishing_and_guessing_wrongly_risk_a_curse(order, risk):
    cursed = 0
    for seed in range(150):
        delve, riddle = haunted(seed)
        wrong = {"choice": next(each for each in riddle.untried if each != riddle.answer)}
        actions.obey(delve, {"type": order, "riddle": riddle.id} | (wrong if order == "answer" else {}))
        cursed += riddle.kind in delve.curses
    assert cursed / 150 == pytest.approx(risk, abs=0.1)


def test_an_ignored_ghost_follows_and_then_curses_and_the_curse_lifts():
    delve, riddle = haunted()
    states = []
    for depth in range(2, 8):
        floors.enter(delve, depth)
        states.append((riddle in delve.riddles, riddle.kind in delve.curses))
    assert states == [(True, False), *[(False, True)] * 3, *[(False, False)] * 2]
