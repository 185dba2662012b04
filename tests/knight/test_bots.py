"""The bots' dials, and their short cuts: with no events, and through a run with a ban."""

from random import Random

import pytest

from tests.knight.boards import GAME, Drawn, of_type, started
from tickwright.core.bots.playing import play
from tickwright.core.dials import DialTable
from tickwright.games.knight.bots import Expert
from tickwright.games.knight.content.items import ITEMS
from tickwright.games.knight.rules.forms import JUMPERS, SLIDERS, moves_from
from tickwright.games.knight.rules.grid import SQUARES

SHORT = {"king.after": 120, "king.health": 10}
EXPERT = DialTable(GAME.bots["expert"].dials)


def played(banned, bot="expert", preset="standard", **options):
    run = play(started(1, SHORT, {"banned": banned}, preset, bot), **options)
    return run.state.save(), run.state.sequel()


@pytest.mark.parametrize("preset", ["standard", "turns"])
@pytest.mark.parametrize("bot", ["expert", "expert:slips=0.2", "greedy"])
def test_the_short_cut_ends_just_where_playing_every_move_does(bot, preset):
    usual = played([], bot, preset)[0]
    dropped, unseen = usual["dropped"], next(name for name in ITEMS if name not in usual["dropped"])
    for banned in ([dropped[-1]], [dropped[0]], [unseen], [unseen, dropped[len(dropped) // 2]]):
        assert played(banned, bot, preset, record=False) == played(banned, bot, preset)


@pytest.mark.parametrize("preset", sorted(GAME.presets))
@pytest.mark.parametrize("bot", ["expert", "expert:moves_a_second=20", "greedy"])
def test_a_run_with_no_events_is_the_same_run(bot, preset):
    def saved(**options):
        setup = {"chunk": 15, "items": Random(bot + preset).sample(list(ITEMS), 12)}
        run = play(started(2, {"knight.lives": 9}, setup, preset, bot), tick_limit=30_000, **options)
        return run.state.save()

    assert saved(record=False) == saved()


def test_a_run_with_no_events_has_them_again_afterwards():
    run = play(started(bot="expert"), record=False, tick_limit=5000)
    assert of_type(run.advance(7000), "beat")


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize("form", [*JUMPERS, *SLIDERS])
def test_a_way_there_is_a_way_back_as_the_expert_assumes(form, wraps):
    board = Drawn("1 . x .\n. K . A\nN . 2 .", *["cyclone"] * wraps, top=2).state
    board.form = form
    moves = {(square, to) for square in SQUARES for to in moves_from(board, square)}
    assert moves == {(to, square) for square, to in moves}


@pytest.mark.parametrize("bans", [0, 1])
def test_the_short_cut_keeps_to_a_tick_limit(bans):
    banned = played([])[0]["dropped"][-1:] * bans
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


def test_the_expert_waits_for_the_beat_to_bounce():
    def bounces(bot):
        board = Drawn("1 . 9\nN . .", top=5).wait(700)
        board.at(2, 5).staggered, board.run.bot = 99, bot
        return play(board.run, tick_limit=1270).metrics["bounces"]

    assert (bounces("expert:slips=0"), bounces("expert:slips=0,weights.bounce=0")) == (1, 0)
