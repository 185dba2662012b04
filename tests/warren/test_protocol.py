"""Legal actions, copies, saves and secrets."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.warren.boards import drawn
from tests.warren.players import Wanderer, played, started
from tests.warren.variants import starts
from tickwright import IllegalAction
from tickwright.core.bots.playing import play
from tickwright.games.warren.actions import ONWARD, ORDERS
from tickwright.games.warren.bots import BOTS
from tickwright.games.warren.rules.hunters.belief import collapse

FAIR_BOTS = [name for name, bot in BOTS.items() if not bot.all_seeing]


def wandered(start, actions):
    state, player = started(*start).state, Wanderer(1)
    while actions and not state.over:
        state.apply(player.choose(state))
        actions -= 1
    return state


def future(state):
    player, events = Wanderer(2), []
    while not state.over:
        events += state.apply(player.choose(state))
    return events, state.save()


@pytest.mark.slow
@settings(max_examples=30)
@given(starts(), st.integers(0, 80))
def test_listed_actions_are_taken_and_all_others_are_refused_without_a_trace(start, actions):
    state = wandered(start, actions)
    listed, saved = state.actions(), state.save()
    assert len(set(listed)) == len(listed)
    assert bool(listed) != state.over
    for action in {*ORDERS, ONWARD} - set(listed):
        with pytest.raises(IllegalAction):
            state.apply(action)
    assert state.save() == saved
    for action in listed:
        trial = state.copy()
        trial.apply(action)
        assert trial.world.order_count == state.world.order_count + 1


@pytest.mark.parametrize("action", ["", "go", "go 1", "go 99 99", "attack -1", "STAY", 3, True, ["stay"], {}])
def test_nonsense_is_refused_with_the_forms_that_exist(action):
    with pytest.raises(IllegalAction, match="go X Y"):
        drawn("D@ .").apply(action)


def test_last_nights_hunters_cannot_be_attacked():
    board = drawn("h h h h h\n^ ^ ^ ^ D@", size=100, tick=53).rooted()
    board.wait()
    board.play(board.actions()[0])
    with pytest.raises(IllegalAction, match="No such hunter"):
        board.play("attack 4")


@pytest.mark.slow
@settings(max_examples=30)
@given(starts(), st.integers(0, 80))
def test_a_copy_and_a_loaded_save_have_the_same_future(start, actions):
    state, loaded = wandered(start, actions), started(*start).state
    loaded.load(json.loads(json.dumps(state.save())))
    assert loaded.view(reveal=True) == state.view(reveal=True)
    assert future(state.copy()) == future(loaded) == future(state)


def test_looking_at_a_run_does_not_change_it():
    watched, player = started(5, setup={"size": 30}), Wanderer(2)
    while not watched.over:
        watched.view()
        watched.act(player.choose(watched.state))
    assert watched.state.save() == future(started(5, setup={"size": 30}).state)[1]


def with_other_secrets(state):
    other = state.copy()
    world = other.world
    world.seed ^= 0x5EC2E7
    if state.view()["belief"] is None:
        collapse(world, world.troop.cell)
    for hunter in world.hunters:
        hunter.target, hunter.rethinks_at = world.warrens[0].cell, 99
    return other


@pytest.mark.parametrize("seed", range(30))
def test_secrets_change_neither_the_view_nor_the_actions_nor_a_fair_bots_choice(seed):
    state = played(seed, 10 + 2 * seed)
    other = with_other_secrets(state)
    assert other.view(reveal=True) != state.view(reveal=True)
    assert (other.view(), other.actions()) == (state.view(), state.actions())
    for name in FAIR_BOTS:
        assert BOTS[name].choose(other, seed) == BOTS[name].choose(state, seed), name


def test_no_view_holds_the_seed():
    run = play(started(2**63 - 1, bot="hybrid"))
    assert str(run.seed) not in json.dumps([started(run.seed).view(), run.view(), run.state.summary()])


def test_the_hash_leaves_out_only_what_the_manifest_accounts_for():
    run = started(0)
    unhashed = set(run.state.save()) - set(run.rules.game.manifest.hashed[run.rules.revision])
    shown = ("stays", "digs", "scattered", "last_move", "last_move_time", "last_move_tick")
    tallies = {f"tally.{name}" for name in shown}
    assert {name.split(".")[0] for name in unhashed - tallies} == {
        "journal",
        "note_count",
        "altitude",
    }
