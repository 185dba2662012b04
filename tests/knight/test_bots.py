"""The bots' dials, and their short cut through a run with a ban."""

import pytest

from tests.knight.boards import GAME, started
from tickwright.core.bots.playing import play
from tickwright.core.dials import DialTable
from tickwright.games.knight.bots import Expert

SHORT = {"king.after": 120, "king.health": 10}
EXPERT = DialTable(GAME.bots["expert"].dials)


def played(banned, bot="expert", preset="standard", **options):
    run = play(started(1, SHORT, {"banned": banned}, preset, bot), **options)
    return run.state.save(), run.state.sequel()


@pytest.mark.parametrize("preset", ["standard", "turns"])
@pytest.mark.parametrize("bot", ["expert", "expert:slips=0.2", "greedy"])
def test_the_short_cut_ends_just_where_playing_every_move_does(bot, preset):
    usual = played([], bot, preset)[0]
    dropped, unseen = usual["dropped"], next(name for name in usual["pool"] if name not in usual["dropped"])
    for banned in ([dropped[-1]], [dropped[0]], [unseen], [unseen, dropped[len(dropped) // 2]]):
        assert played(banned, bot, preset, record=False) == played(banned, bot, preset)


def test_the_short_cut_keeps_to_a_tick_limit():
    banned = played([])[0]["dropped"][-1:]
    assert played(banned, record=False, tick_limit=45_000) == played(banned, tick_limit=45_000)


def test_a_second_ban_of_an_item_that_never_drops_costs_no_move(monkeypatch):
    usual = played([])[0]
    first, second, *_ = (name for name in usual["pool"] if name not in usual["dropped"])
    played([first], record=False)
    monkeypatch.delattr(Expert, "decide")
    assert played([second], record=False)[0]["score"] == usual["score"]


def test_the_short_cut_keeps_a_draft():
    def drafted(**options):
        run = started(1, SHORT, {"banned": ["axe"]}, bot="expert")
        run.act({"draft": run.view()["draft"]["ready_made"]["Strike"]})
        return play(run, **options).state_hash

    assert drafted(record=False) == drafted()


@pytest.mark.parametrize("name", EXPERT)
def test_each_dial_of_the_expert_changes_its_play(name):
    def hash_with(value):
        setup = {"chunk": 9, "items": ["coin"]}
        dials = {"knight.lives": 99, "king.after": 20, "item.coin.one_in": 2}
        return play(started(0, dials, setup, bot=f"expert:{name}={value}"), record=False).state_hash

    assert hash_with(EXPERT[name].min) != hash_with(EXPERT[name].max)
