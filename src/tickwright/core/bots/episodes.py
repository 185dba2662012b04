"""A run for a search to play: it may be cut short, and a game that throws or hangs ends only that run."""

import math
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from tickwright.core.bots.general import luck_for
from tickwright.core.errors import IllegalAction, quoted
from tickwright.core.game import Action, Bot, State, Wait
from tickwright.core.rules import Rules
from tickwright.core.run import Judge, Run
from tickwright.core.system.watchdog import WATCHDOG, Hang

Result = TypeVar("Result")
Choice = Action | Wait


@dataclass(frozen=True)
class Failure:
    seed: int
    what: str
    """As the end of a sentence that starts "The game"."""
    place: str
    """The file and line, which like failures share."""
    choices: list[Choice]
    """Those that were made without fault."""
    last: Choice | None
    """The one that was being made, if any was."""


class Episode:
    def __init__(self, rules: Rules, setup: BaseModel, seed: int, judge: Judge | None = None) -> None:
        """`judge` is asked before the game's own."""
        self.judge, self.has_started = judge, False
        self.setup, self.seed, self.luck = setup, seed, luck_for(seed)
        self.choices: list[Choice] = []
        self.failure: Failure | None = None
        self.merit = (0.0,) * len(rules.game.manifest.ranking)
        """As `measure` last found it."""
        self.is_over = False
        self.most_time = math.inf
        self._making: Choice | None = None
        self._manifest, self._folder = rules.game.manifest, rules.game.folder
        self.guarded(self._start, rules, setup)

    @property
    def state(self) -> State:
        return self.run.state

    @property
    def has_stopped(self) -> bool:
        return self.is_over or self.failure is not None

    @property
    def counts(self) -> bool:
        """Whether its score is a result. Where less is better, a run that is cut off only looks good."""
        return self.failure is None and (self.is_over or self._manifest.signs[0] > 0)

    def guarded(self, work: Callable[..., Result], *arguments: object) -> Result | None:
        """All calls into the game go through here. It gives None if the game failed."""
        try:
            return WATCHDOG.watched(work, *arguments)
        except (Exception, SystemExit, Hang) as error:
            self.failure = Failure(self.seed, *self._explained(error), list(self.choices), self._making)
            return None

    def make(self, choice: Choice, *, record: bool = False) -> None:
        """Only with `record` does the run keep what a replay needs."""
        run, self._making = self.run, choice
        if isinstance(choice, Wait):
            run.advance(max(choice.until, run.time + 1))
        elif record:
            run.take_action(choice)
        else:
            run.state.apply(choice)
        if run.state.question() is not None:
            run.settle(record=record)
        self._making = None
        self.choices.append(choice)
        self.is_over = run.state.over

    def measure(self) -> None:
        self.merit = self._manifest.merit(self.run.state.metrics())

    def play(self, bot: Bot, most_moves: int) -> None:
        """Until the run stops, or has that many moves in all. The bot is already this run's."""
        while not self.has_stopped and len(self.choices) < most_moves and self.run.time < self.most_time:
            self.guarded(self._move, bot)
        if self.failure is None:
            self.guarded(self.measure)

    def race_ahead(self, bot: Bot) -> None:
        """By the bot's fast path, if it has one, which notes no choices."""
        if not self.has_stopped:
            self.guarded(bot.play_out, self.state, self.luck)
            self.is_over = self.state.over

    def _start(self, rules: Rules, setup: BaseModel) -> None:
        self.run = Run(rules, self.seed, setup)
        self.has_started = True
        if self.judge is not None:
            self.run.ask_first(self.judge)
        self.run.settle()
        self.is_over = self.run.over
        self.measure()

    def _move(self, bot: Bot) -> None:
        self.make(bot.choose(self.run.state, self.luck))

    def _explained(self, error: BaseException) -> tuple[str, str]:
        if isinstance(error, NoMoves):
            return "is not over, and offers no action", "actions()"
        frames = traceback.extract_tb(error.__traceback__)
        own = [at for at in frames if Path(at.filename).is_relative_to(self._folder)] or frames
        last = own[-1]
        place = f"{Path(last.filename).name}, line {last.lineno}"
        if isinstance(error, Hang):
            # It is stopped at any line of its loop, so the call that it never left says more.
            return "hangs", f"{Path(own[0].filename).name}, in {own[0].name}"
        if isinstance(error, IllegalAction) and self._making is not None:
            return f"refuses the action {quoted(self._making)} ({str(error).rstrip('.')})", place
        return f"raises {type(error).__name__}: {str(error)[:200].rstrip('.')}", place


class NoMoves(Exception):
    """A bot's complaint that there is nothing to choose from."""
