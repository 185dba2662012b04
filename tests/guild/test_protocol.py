import json
from random import Random

import pytest

from tests.guild.scenes import meddled, started
from tickwright.core.bots.playing import play
from tickwright.core.errors import IllegalAction
from tickwright.core.playback import verify
from tickwright.games.guild.game import GAME
from tickwright.games.guild.rules.people import FALLEN


@pytest.mark.parametrize("depth", [1, 9, 19])
def test_a_game_saved_with_its_keys_in_any_order_and_loaded_at_every_step_has_the_same_future(depth):
    whole, broken = started(depth, setup={"depth": depth}), started(depth, setup={"depth": depth})
    for _ in zip(meddled(whole, 50, Random(1)), meddled(broken, 50, Random(1)), strict=True):
        broken.state.load(json.loads(json.dumps(broken.state.save(), sort_keys=True)))
        assert broken.state_hash == whole.state_hash
    assert verify(whole.replay()).problem is None


def test_a_copy_shares_nothing_and_a_view_is_never_changed_afterwards():
    run = started(4, setup={"depth": 9})
    run.advance(200)
    twin, before, view = run.state.copy(), run.state_hash, run.view()
    shown = json.dumps(view)
    list(meddled(run, 30, Random(2)))
    assert (run.rules.hash_of(twin), json.dumps(view)) == (before, shown)


def test_the_view_shows_nothing_of_unexplored_rooms():
    run = started(5, setup={"depth": 9})
    run.advance(150)
    before, delve = (run.view(), run.actions()), run.state.delve
    for room in delve.rooms:
        if not room.is_explored:
            room.monsters, room.finds, room.is_lair = [], ["relic"], not room.is_lair
    for lock in delve.locks:
        lock.key_room = lock.key_room if lock.has_key else delve.exit
    delve.exit = next(at for at, room in enumerate(delve.rooms) if not room.is_explored and at != delve.exit)
    assert (run.view(), run.actions()) == before
    assert len(before[0]["rooms"]) < len(run.state.view(reveal=True)["rooms"]) == len(delve.rooms)


@pytest.mark.parametrize(
    "action",
    [
        "wait",
        7,
        [],
        {},
        {"type": "steer"},
        {"type": "wait", "ticks": 10**9},
        {"type": "bar", "hero": 999, "bar": {}},
        {"type": "allot", "item": 999, "hero": None},
        {"type": "answer", "riddle": 1, "choice": "x"},
        {"type": "stow", "relic": "post_horn"},
        {"type": "send", "gear": [1]},
        {"type": "rations", "size": "huge"},
    ],
)
def test_a_bad_order_is_refused_and_changes_nothing(action):
    run = started()
    before = run.state_hash
    with pytest.raises(IllegalAction):
        run.act(action)
    assert (run.state_hash, run.inputs) == (before, [])


def test_a_script_that_always_takes_the_first_action_plays_the_idle_bots_game():
    run = started(3)
    while not run.over:
        run.act(run.actions()[0])
    assert run.state_hash == play(started(3, bot="idle"), record=False).state_hash


@pytest.mark.slow
def test_every_hero_can_always_say_why_and_nothing_grows_without_bound():
    run, sizes = (
        started(6, {"dungeon.more_rooms": 0, "dungeon.first_rooms": 20, "horde.damage_curve": 0.0}),
        [],
    )
    steward = GAME.bots["steward"]
    while not run.over:
        while order := steward.order(run.state.delve):
            run.state.apply(order)
        run.advance(run.time + 100)
        delve = run.state.delve
        assert all(hero.reasons or delve.time - delve.progress_at <= 10 for hero in delve.heroes)
        assert all(0 <= hero.health <= hero.sheet.health for hero in delve.heroes)
        assert all((hero.health == 0) == (hero.status == FALLEN) for hero in delve.heroes)
        sizes.append(max(len(delve.journal), len(delve.spare), len(delve.curios), len(delve.riddles)))
    assert run.metrics["levels"] > 10
    assert max(sizes) == 60


@pytest.mark.parametrize("seed", range(12))
def test_dials_at_their_limits_break_nothing(seed):
    dice = Random(seed)
    dials = {
        name: dice.choice([each.min, each.max]) for name, each in GAME.dials.items() if dice.random() < 0.3
    }
    run = started(seed, dials, {"depth": dice.choice([1, 5, 10])})
    list(meddled(run, 25, dice))
    assert run.time > 0
    assert json.dumps([run.view(), run.metrics], allow_nan=False)
    assert verify(run.replay()).problem is None
