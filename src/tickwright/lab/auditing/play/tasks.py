"""What the audit asks a worker to do. Each task takes a setting first."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import NamedTuple

from tickwright.core.bots.episodes import Choice, Episode, Failure, NoMoves
from tickwright.core.bots.from_files import FunctionBot
from tickwright.core.bots.strong.budget import Budget
from tickwright.core.bots.strong.ground import Ground
from tickwright.core.bots.strong.learned import Learned
from tickwright.core.bots.strong.survey import step_for
from tickwright.core.bots.strong.training import adapt, train
from tickwright.core.game import State
from tickwright.core.playback import verify
from tickwright.core.replay import Replay
from tickwright.core.system.watchdog import WATCHDOG
from tickwright.lab.auditing.play.lines import FIRST, Line, LinePlayer, Pick
from tickwright.lab.auditing.play.options import key_of
from tickwright.lab.auditing.play.players import Player, Result, Setting, Stage
from tickwright.lab.auditing.play.watching import Sightings, watched
from tickwright.lab.execution.jobs import get_ready

Play = tuple[Player, int]
"""With a seed."""
MOST_OPENINGS = 600


class Recording(NamedTuple):
    replay: Replay | None
    result: Result
    choices: list[Choice]


class Trained(NamedTuple):
    packed: bytes
    was_hurried: bool
    failures: list[Failure]


@contextmanager
def _staged(setting: Setting) -> Iterator[Stage]:
    get_ready(setting.job.game, setting.job.fingerprint)
    with WATCHDOG.watching():
        yield Stage(setting)


def play(setting: Setting, plays: Sequence[Play], seconds: float) -> list[Result]:
    """As many of them as there is time for, and at least one."""
    results: list[Result] = []
    with _staged(setting) as stage:
        until, bot = time.monotonic() + seconds, setting.job.bot_source and stage.best_bot
        for player, seed in plays:
            with bot.file.playing(seed) if isinstance(bot, FunctionBot) else nullcontext():
                results.append(stage.played(player, seed)[1])
            if time.monotonic() > until:
                break
    return results


def watch(setting: Setting, plays: Sequence[Play], seconds: float) -> tuple[Sightings, list[Failure]]:
    seen, tries, failures = Sightings(), Counter[str](), []
    with _staged(setting) as stage:
        until, bot = time.monotonic() + seconds, setting.job.bot_source and stage.best_bot
        for player, seed in plays:
            with bot.file.playing(seed) if isinstance(bot, FunctionBot) else nullcontext():
                failure = watched(stage, player, seed, seen, tries).failure
            failures += [failure] if failure else []
            if time.monotonic() > until:
                break
    return seen, failures


def step(setting: Setting) -> int:
    with _staged(setting) as stage:
        return step_for(Ground(stage.rules, stage.setup))


def learn(setting: Setting, work: float, seconds: float, line: Line | None = None) -> Trained:
    """From nothing, or on from what the setting's job has learned, by first imitating any line."""
    get_ready(setting.job.game, setting.job.fingerprint)
    stage, budget = Stage(setting), Budget(work, lambda share: None, seconds)
    ground, known = Ground(stage.rules, stage.setup, stage.restricting), setting.job.learned
    teacher = None if line is None else LinePlayer(line, stage.game, setting.step, 0, stage.taking)
    learned = (
        train(ground, budget) if known is None else adapt(Learned.unpacked(known), ground, budget, teacher)
    )
    return Trained(learned.packed(), budget.was_hurried, list(ground.failures.values()))


def record(setting: Setting, player: Player, seed: int, most_kept: int | None = None) -> Recording:
    with _staged(setting) as stage:
        episode, result = stage.played(player, seed)
        return Recording(_replay(stage, episode, episode.choices[:most_kept]), result, episode.choices[-400:])


def record_failure(setting: Setting, failure: Failure) -> tuple[Replay | None, bool]:
    """The run up to the moment before it, and whether the game is to blame, and not a bot."""
    with _staged(setting) as stage:
        episode = Episode(stage.rules, stage.setup, failure.seed)
        replay = _replay(stage, episode, failure.choices)
        for choice in failure.choices:
            if not episode.has_stopped:
                episode.guarded(episode.make, choice)
        if episode.failure is None and failure.what.startswith("refuses"):
            return replay, failure.last in (episode.guarded(episode.state.actions) or [])
        if episode.failure is None and failure.last is None:
            episode.guarded(_ask_everything, episode.state)
            return replay, episode.failure is not None
        return replay, True


def _ask_everything(state: State) -> None:
    for ask in (state.view, state.metrics, state.picks, state.copy, state.save):
        ask()
    if state.over:
        state.outcome()
    elif not state.actions() and type(state).advance is State.advance:
        raise NoMoves
    else:
        for action in state.actions()[:MOST_OPENINGS]:
            state.copy().apply(action)


def mismatch(setting: Setting, replay: Replay) -> str | None:
    """Why the replay does not verify, if it does not."""
    with _staged(setting) as stage:
        episode = Episode(stage.rules, stage.setup, int(replay.seed))
        problem = episode.guarded(lambda: verify(Replay.parse(replay.text())).problem)
        return problem if episode.failure is None else f"the game {episode.failure.what}."


def best_opening(setting: Setting, seed: int, seconds: float) -> tuple[Line, Result] | None:
    """The action to repeat that does best on this deal: found with other dice, and played with the real."""
    with _staged(setting) as stage:
        until, episode = time.monotonic() + seconds, Episode(stage.rules, stage.setup, seed)
        actions = [] if episode.has_stopped else episode.guarded(episode.state.actions) or []
        picks = [Pick("action", key_of(action)) for action in actions[:MOST_OPENINGS]]
        totals = {Line((pick,), FIRST): [0.0] * len(episode.merit) for pick in picks}
        for salt, kept in enumerate((24, 8, 4, 2, 1), 1):
            for line, total in totals.items():
                if time.monotonic() > until:
                    return None
                result = stage.played(Player(line=line, salt=salt), seed)[1]
                totals[line] = (
                    [sum(pair) for pair in zip(total, result.merit, strict=True)]
                    if result.is_over
                    else [-1e300] * len(total)
                )
            totals = {
                line: totals[line] for line in sorted(totals, key=totals.__getitem__, reverse=True)[:kept]
            }
        return next(((line, stage.played(Player(line=line), seed)[1]) for line in totals), None)


def _replay(stage: Stage, played: Episode, choices: list[Choice]) -> Replay | None:
    """None if the game fails even to start."""
    episode = Episode(stage.rules, played.setup, played.seed, played.judge)
    for choice in choices:
        if not episode.has_stopped:
            episode.guarded(partial(episode.make, choice, record=True))
    return episode.guarded(episode.run.replay) if episode.has_started else None
