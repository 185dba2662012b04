"""What the store keeps about a run, and the part of it that a browser may see."""

import json
import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from typing import Literal, Self, TypedDict

from tickwright.arcade.common.errors import Conflict
from tickwright.arcade.live.lag_quota import Pace
from tickwright.arcade.live.snapshots import Snapshot
from tickwright.core.dials import DialValue
from tickwright.core.dice import checked_seed
from tickwright.core.errors import BadInput
from tickwright.core.files import blaming, validated
from tickwright.core.game import AnyGame, Fields, Metrics, Picks
from tickwright.core.manifest import Manifest, Milestone
from tickwright.core.reads import digest_of
from tickwright.core.registry import find_game
from tickwright.core.replay import Input, Replay, Result
from tickwright.core.rules import Rules
from tickwright.core.run import Run

Origin = Literal["player", "bot", "file", "export"]


@dataclass(frozen=True)
class Recipe:
    """All that is fixed when a run is made. It holds the seed, so it stays on the server."""

    game: str
    revision: int
    preset: str | None
    dials: dict[str, DialValue]
    setup: Fields
    seed: str
    bot: str | None
    ranked: bool
    day: str | None = None
    """The day whose seed it has."""

    @classmethod
    def of(cls, replay: Replay, preset: str | None = None) -> Self:
        """Of a run that was played elsewhere, and so is never ranked."""
        return cls(
            replay.game,
            replay.revision,
            preset,
            replay.dials,
            replay.setup,
            replay.seed,
            replay.bot,
            ranked=False,
        )

    def rules(self) -> Rules:
        return Rules.recorded(find_game(self.game), self.revision, self.dials)

    def start(self) -> Run:
        return Run(self.rules(), checked_seed(self.seed), self.setup, self.bot)


@dataclass(frozen=True)
class Standing:
    """Where a run's inputs have led. It is stored so that lists and sequels need no simulation."""

    result: Result
    summary: Fields
    sequel: Fields | None
    """Until the run is over, what it has earned."""
    outcome: str | None
    picks: Picks

    @classmethod
    def of(cls, run: Run) -> Self:
        state = run.state
        sequel, outcome = (state.sequel(), state.outcome()) if run.over else (state.earned(), None)
        return cls(run.result(), state.summary(), sequel, outcome, state.picks())


@dataclass(frozen=True)
class Entry:
    """An input in its place in the log."""

    seq: int
    given: Input
    checkpoint: str | None


@dataclass(frozen=True)
class Progress:
    """One write of a live run: where it stands, and the inputs that are new. With none, time alone passed."""

    run_id: str
    fence: int
    standing: Standing
    entries: tuple[Entry, ...] = ()
    pace: Pace | None = None
    snapshot: Snapshot | None = None


class RunInfo(TypedDict):
    """A run as the API shows it. A secret `seed` is null, as are `metrics` while a ranked run goes on."""

    id: str
    game: str
    preset: str | None
    bot: str | None
    ranked: bool
    day: str | None
    mine: bool
    origin: Origin
    over: bool
    inputs: int
    parent: str | None
    child: str | None
    has_sequel: bool
    seed: str | None
    summary: Fields | None
    metrics: Metrics | None
    touched: str


@dataclass(frozen=True)
class Saved:
    """All that a session opens from."""

    info: RunInfo
    fence: int
    record: Replay | Recipe
    """The run so far, or its recipe if it has never been opened."""
    pace: Pace
    snapshot: Snapshot | None


def entries_of(replay: Replay) -> tuple[Entry, ...]:
    hashes = {checkpoint.after - 1: checkpoint.state_hash for checkpoint in replay.checkpoints}
    return tuple(Entry(seq, given, hashes.get(seq)) for seq, given in enumerate(replay.inputs))


def replay_from(facts: Fields, log: Sequence[tuple[Fields | None, str | None]]) -> Replay:
    """From what a store keeps: a recipe's fields with `result` and `tracks`, and each input with its hash."""
    document = {name: value for name, value in facts.items() if name in Replay.model_fields}
    document["inputs"] = [given for given, _ in log]
    document["checkpoints"] = [
        {"after": after, "state_hash": state_hash}
        for after, (_, state_hash) in enumerate(log, 1)
        if state_hash
    ]
    with blaming("the stored run is damaged"):
        return validated(Replay, document)


def require_playable(run: RunInfo) -> None:
    if run["origin"] in ("file", "export"):
        raise Conflict("this run came from a replay file. It can be watched, but not played.")


def is_being_played(run: RunInfo) -> bool:
    return run["origin"] == "player" and not run["over"]


def is_earned(run: RunInfo) -> bool:
    """Played under rules and dice that the server chose. A daily run that has outlasted its day still is."""
    return run["ranked"] or run["day"] is not None


def milestone_of(manifest: Manifest) -> Milestone:
    if manifest.milestone:
        return manifest.milestone
    if manifest.signs[0] < 0:
        return Milestone(metric=manifest.score, most=math.inf, label="First finish")
    return Milestone(metric=manifest.score, label="First score")


def rule_set_id(game: str, revision: int, dials: dict[str, DialValue]) -> str:
    """The rules' version. It changes with any dial."""
    return sha256(json.dumps([game, revision, dials], sort_keys=True).encode()).hexdigest()[:24]


def todays_rule_sets(game: AnyGame) -> dict[str, str]:
    """Each preset's rules version, the default first. One that does not load cannot be played."""
    # The Lab page can save a preset while the server runs.
    return _rule_sets(game, tuple((name, digest_of(str(path))) for name, path in game.all_presets().items()))


@lru_cache(maxsize=64)
def _rule_sets(game: AnyGame, presets: tuple[tuple[str, str], ...]) -> dict[str, str]:
    found = {}
    for preset in dict.fromkeys((game.manifest.default_preset, *dict(presets))):
        with suppress(BadInput):
            rules = Rules.choose(game, preset, {})
            found[preset] = rule_set_id(game.manifest.id, rules.revision, rules.values)
    return found
