"""What the arcade and the lab count on."""

import json

import pytest

from tests.knight.boards import CARGO, GAME, Drawn, of_type, started
from tickwright import IllegalAction
from tickwright.core.bots.playing import play


def under_way(seed=0):
    items = ["comet", "fire", "egg", "wall", "snow", "bell", "coin"]
    return play(started(seed, setup={"chunk": 12, "items": items}, bot="expert"), tick_limit=9000)


@pytest.mark.parametrize(
    "action",
    ["start", "retire", "wait", "strike", "move 0 0", "move 9 9", "", 7, ["move"], {}, {"draft": []}],
)
def test_a_refused_action_changes_nothing(action):
    board = Drawn("N . . 1", top=3).wait(500)
    before = board.run.state.save()
    with pytest.raises(IllegalAction):
        board.run.state.apply(action)
    assert (board.run.state.save(), board.run.state.advance(500)) == (before, [])


def test_a_refused_first_press_starts_no_clock():
    run = started()
    with pytest.raises(IllegalAction):
        run.act("move 0 0")
    assert run.state_hash == started().state_hash


def test_a_finished_run_takes_no_more():
    state = play(started(bot="idle")).state
    assert state.actions() == []
    with pytest.raises(IllegalAction, match="over"):
        state.apply("move 2 5")


def test_a_copy_shares_nothing_and_has_the_same_future():
    state = under_way().state
    twin, before = state.copy(), json.dumps(state.save())
    future = twin.advance(60_000)
    assert json.dumps(state.save()) == before
    assert (state.advance(60_000), state.save()) == (future, twin.save())


def test_looking_changes_nothing():
    state = under_way().state
    before = json.dumps(state.save())
    for look in (state.view, state.actions, state.metrics, state.summary, state.next_change):
        look()
    assert json.dumps(state.save()) == before


def test_the_view_holds_no_plan_seed_or_dice():
    state = under_way().state
    twin = state.copy()
    assert twin.board.plan
    twin.board.seed, twin.board.rolls, twin.board.plan, twin.board.planned = 99, {}, [], 0
    assert (twin.view(), twin.summary(), twin.metrics()) == (state.view(), state.summary(), state.metrics())


def test_a_salted_copy_looks_the_same_and_meets_other_pawns():
    state = under_way().state
    twin = state.copy()
    twin.salt(1)
    assert twin.view() == state.view()
    assert of_type(twin.advance(15_000), "spawn") != of_type(state.advance(15_000), "spawn")


def test_the_hash_covers_all_that_can_change_what_follows():
    run = started()
    unhashed = set(run.state.save()) - set(GAME.manifest.hashed[GAME.manifest.revision])
    tallies = {
        "own_captures",
        "moves",
        "lives_lost",
        "best_combo",
        "drafted",
        "offered",
        "fired",
        "is_edited",
    }
    assert unhashed == tallies | {"is_practice", "braced", "rallied", "rally_hits"}


def test_the_manifest_explains_every_metric():
    assert set(started().metrics) == set(GAME.manifest.metrics)


def test_a_pick_goes_by_its_items_id_and_is_taken_with_its_carrier():
    board = Drawn("N . .\n. . c")
    board.state.dropped.append(CARGO)
    assert CARGO in {card["id"] for card in GAME.items(board.state.dials)}
    assert board.run.state.picks() == {CARGO: (1, 0)}
    assert board.move(2, 1).run.state.picks() == {CARGO: (1, 1)}
