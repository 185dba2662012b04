"""How a run comes to be: new, daily, as a sequel, from a bot or a file, or taken over."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from hashlib import sha256
from typing import TYPE_CHECKING

from tickwright.arcade.common import days
from tickwright.arcade.common.budget import Budget
from tickwright.arcade.common.errors import Conflict, TooMany
from tickwright.arcade.live.lookahead import next_change
from tickwright.arcade.live.records import Recipe, Standing
from tickwright.arcade.live.snapshots import Snapshot
from tickwright.arcade.runs.keeper import Keeper
from tickwright.arcade.runs.run_request import RunRequest
from tickwright.core.bots import playing
from tickwright.core.dice import MAX_SEED, checked_seed
from tickwright.core.errors import BadInput, unknown
from tickwright.core.game import Event, Fields
from tickwright.core.playback import verify
from tickwright.core.replay import Input, Replay
from tickwright.core.rules import Rules
from tickwright.core.run import Run

if TYPE_CHECKING:
    # An export has no database, and no daily runs.
    from tickwright.arcade.store.run_store import Store

ID_BYTES = 8
MAX_BOT_INPUTS = 50_000
MAX_OPEN_RUNS = 100
"""Unfinished, of those that one player has started in 24 hours. So waiting always makes room."""


def create_run(
    store: Keeper,
    rules: Rules,
    *,
    preset: str | None,
    seed: int | None,
    setup: Mapping[str, object],
    ranked: bool,
    player: str | None = None,
) -> str:
    """Keep a new run for the player. The game does not start until the run is first opened."""
    if ranked and seed is not None:
        raise BadInput("a ranked run cannot start from a chosen seed.")
    check_room(store, player)
    run_id = _new_id()
    setup = setup or _record(store, rules, player)
    store.add(run_id, _recipe(rules, preset, seed, setup, ranked=ranked), player)
    return run_id


def create_requested(store: Keeper, order: RunRequest, player: str, budget: Budget | None) -> str:
    """Any but a daily run."""
    rules, preset, seed, setup = order.rules, order.preset, order.seed, order.setup
    if order.bot is None:
        return create_run(
            store, rules, preset=preset, seed=seed, setup=setup, ranked=order.ranked, player=player
        )
    return create_bot_run(
        store, rules, order.bot, preset=preset, seed=seed, setup=setup, player=player, budget=budget
    )


def create_daily(store: "Store", rules: Rules, player: str) -> str:
    """A player has one try at a game's seed of the day. Asking again gives the same run."""
    game, day = rules.game.manifest.id, days.today()
    if tried := store.recent(player, game=game, day=day):
        return tried[0]["id"]
    if store.has_spent_try(player, game, day):
        raise Conflict("This device has had its try at today's seed. A new seed comes at midnight UTC.")
    recipe = _recipe(rules, None, None, _record(store, rules, player), ranked=True)
    recipe = replace(recipe, seed=store.daily_seed(game, day, recipe.seed), day=day)
    run_id = _id_from(player, game, day)
    with suppress(Conflict):
        store.add(run_id, recipe, player)
    return run_id


def check_room(store: Keeper, player: str | None) -> None:
    if player and store.open_runs(player, made_since=days.now(-timedelta(days=1))) >= MAX_OPEN_RUNS:
        raise TooMany(
            f"you have started {MAX_OPEN_RUNS} runs in a day that are unfinished. Finish one first."
        )


def create_sequel(store: Keeper, parent: str, player: str | None = None) -> str:
    """The run that follows a finished one. Asking again gives the same run."""
    setup = store.sequel_setup(parent)
    if setup is None:
        is_over = store.info(parent)["over"]
        raise Conflict("no run follows this one." if is_over else "this run has no sequel until it is over.")
    before = store.recipe(parent)
    rules = before.rules()
    rules = replace(rules, revision=rules.game.manifest.revision)
    if ranked := before.ranked or before.day is not None:
        setup = setup | _record(store, rules, player)
        # A ranked line follows the designer's changes to its preset, if what it carries is still legal.
        with suppress(BadInput):
            todays = Rules.choose(rules.game, before.preset, {})
            todays.checked_setup(setup)
            rules = todays
    with suppress(Conflict):
        recipe = _recipe(rules, before.preset, None, setup, ranked=ranked)
        store.add(_new_id(), recipe, player, parent=parent)
    child = store.info(parent)["child"]
    assert child is not None
    return child


def create_bot_run(
    store: Keeper,
    rules: Rules,
    bot: str,
    *,
    preset: str | None,
    seed: int | None,
    setup: Mapping[str, object],
    player: str | None = None,
    budget: Budget | None = None,
) -> str:
    """Let one of the game's own bots play a whole run, and keep it to be watched."""
    # The core would also load `file.py:name`, and a request must never choose code to run.
    if bot not in rules.game.bots:
        raise unknown("bot", bot, rules.game.bots)
    recipe = replace(_recipe(rules, preset, seed, setup, ranked=False), bot=bot)
    run = playing.play(_BoundedRun(recipe, rules, budget or Budget()))
    run_id = _new_id()
    store.add_played(run_id, recipe, player, "bot", run.replay(), Standing.of(run))
    return run_id


def create_takeover(store: Keeper, source: str, run: Run, player: str) -> str:
    """Keep the start of another run, as `run` holds it, for the player to go on with."""
    if run.over:
        raise Conflict("the run is over at this moment. Step back, and take over from there.")
    check_room(store, player)
    recipe, run_id = replace(store.recipe(source), bot=None, ranked=False, day=None), _new_id()
    store.add_played(run_id, recipe, player, "player", run.replay().taken_over(), Standing.of(run))
    if run.rules.game.manifest.clock == "ticks":
        store.keep_snapshot(run_id, store.claim(run_id), Snapshot.of(run))
    return run_id


def create_alternative(store: Keeper, ended: Run, number: int, player: str) -> str:
    """Keep a run that might have been, to be watched. Asking again gives the same run."""
    if not ended.over or (actions := ended.state.alternative(number)) is None:
        raise Conflict(f"this run has no alternative {number}.")
    run = Run(ended.rules, ended.seed, ended.setup, "twin")
    for action in actions:
        run.act(action)
    return keep_replay(store, run.replay(), run, player)


def import_replay(store: Keeper, replay: Replay, player: str | None = None) -> str:
    verdict = verify(replay)
    if verdict.problem is not None:
        raise BadInput(f"the replay does not verify: {verdict.problem}")
    return keep_replay(store, replay, verdict.run, player)


def keep_replay(store: Keeper, replay: Replay, run: Run, player: str | None) -> str:
    """Keep a verified replay to be watched. Its id is a hash of its content, so a second adds nothing."""
    run_id = _id_from(player or "", replay.text())
    with suppress(Conflict):
        store.add_played(run_id, Recipe.of(replay), player, "file", replay, Standing.of(run))
    return run_id


class _BoundedRun(Run):
    """Under some dials a bot never loses, and a request has to end."""

    def __init__(self, recipe: Recipe, rules: Rules, budget: Budget) -> None:
        super().__init__(rules, int(recipe.seed), recipe.setup, recipe.bot)
        self._budget = budget

    def advance(self, to: int) -> list[Event]:
        events = []
        while self.time < to and (due := next_change(self.state)) is not None and due < to:
            self._budget.check()
            events += super().advance(due)
            if self.state.question() is not None:
                return events
        self._budget.check()
        return events + super().advance(to)

    def take(self, given: Input) -> list[Event]:
        if len(self.inputs) >= MAX_BOT_INPUTS:
            raise BadInput(f"was still playing after {MAX_BOT_INPUTS:,} inputs. Choose harder dials.")
        return super().take(given)


def _record(store: Keeper, rules: Rules, player: str | None) -> Fields:
    sequels = store.earned_sequels(player, rules.game.manifest.id) if player else []
    return rules.game.record(sequels) if sequels else {}


def _recipe(
    rules: Rules, preset: str | None, seed: int | None, setup: Mapping[str, object], *, ranked: bool
) -> Recipe:
    manifest = rules.game.manifest
    return Recipe(
        game=manifest.id,
        revision=rules.revision,
        preset=preset or manifest.default_preset,
        dials=rules.values,
        setup=rules.checked_setup(setup).model_dump(mode="json"),
        seed=str(secrets.randbelow(MAX_SEED + 1) if seed is None else checked_seed(seed)),
        bot=None,
        ranked=ranked,
    )


def _new_id() -> str:
    return secrets.token_hex(ID_BYTES)


def _id_from(*parts: str) -> str:
    return sha256("".join(parts).encode()).hexdigest()[: 2 * ID_BYTES]
