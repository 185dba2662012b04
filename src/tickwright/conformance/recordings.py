"""A run as a list of steps, which the checks follow again and again with no bot."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self

from tickwright.conformance.child import WATCHDOG
from tickwright.conformance.faults import Fault, frames_of, placed
from tickwright.core.bots import playing
from tickwright.core.errors import BadInput, IllegalAction, quoted
from tickwright.core.game import Action, Event, Fields, State, Wait
from tickwright.core.replay import Input
from tickwright.core.rules import Rules
from tickwright.core.run import Run


@dataclass(frozen=True)
class Trial:
    """All that decides one run."""

    rules: Rules
    setup: Fields
    bot: str
    seed: int
    tick_limit: int
    most_steps: int

    def start(self) -> State:
        return Run(self.rules, self.seed, self.setup).state


class Step(NamedTuple):
    """An action, an answer, or time passing as far as the next change."""

    method: Literal["apply", "answer", "advance"]
    given: Any

    def take(self, state: State) -> list[Event]:
        WATCHDOG.beat(state.time)
        events: list[Event] = getattr(state, self.method)(deepcopy(self.given))
        return events


@dataclass(frozen=True)
class Recording(Trial):
    steps: list[Step]
    time: int
    is_over: bool
    refusal: Fault | None
    """It stopped because the game refused an action that it had listed."""
    examined: frozenset[int] = frozenset()
    """The numbers of steps after which it is looked at closely."""


class _Enough(BaseException):
    """Not an Exception, so that it passes through the bot's loop."""


class RecordedRun(Run):
    def __init__(self, trial: Trial) -> None:
        WATCHDOG.beat(0)
        super().__init__(trial.rules, trial.seed, trial.setup, trial.bot)
        self.steps: list[Step] = []
        self.events: list[Event] = []
        self.refusal: Fault | None = None
        self._trial = trial
        self._choice: Action | Wait = None

    def play(self) -> Self:
        """To the end, the tick limit or the most steps."""
        try:
            with suppress(_Enough):
                playing.play(self, tick_limit=self._trial.tick_limit, onlooker=self._note_choice)
        except BadInput as wrapped:
            error: BaseException = wrapped
            while isinstance(error, BadInput) and error.__cause__ is not None:
                error = error.__cause__
            self._explain(error)
        return self

    def _apply(self, given: Input) -> list[Event]:
        self._before_step()
        events = super()._apply(given)
        step = Step("apply", given.action) if given.answer is None else Step("answer", given.answer)
        return self._after_step(step, given.t, events)

    def advance(self, to: int) -> list[Event]:
        events: list[Event] = []
        while (now := self.time) < to and not self.over:
            self._before_step()
            stop = min(to, max(self.state.next_change() or to, now + 1))
            events += self._after_step(Step("advance", stop), now, super().advance(stop))
            if not self.settle() and self.time == now and not self.over and self.state.question() is None:
                raise Fault(f"advance({stop}) let no time pass.", tick=now)
        return events

    def _before_step(self) -> None:
        if len(self.steps) >= self._trial.most_steps:
            raise _Enough
        WATCHDOG.beat(self.time)

    def _after_step(self, step: Step, was: int, events: list[Event]) -> list[Event]:
        if not isinstance(events, list):
            problem = f"{step.method}() returned {quoted(events)}, not a list of events."
            raise Fault(problem, "With nothing to tell, return [].", tick=was)
        if type(self.time) is not int or self.time < was:
            problem = f"Time went from {was} to {quoted(self.time)}."
            raise Fault(problem, "Time is a whole number that never falls.", tick=was)
        self.steps.append(step)
        self.events += events
        return events

    def _note_choice(self, state: State, choice: Action | Wait) -> None:
        self._choice = choice

    def _explain(self, error: BaseException) -> None:
        state, choice = self.state, self._choice
        if isinstance(error, IllegalAction) and state.question() is not None:
            fault = Fault(f"Its question was not settled: {error}", "Game.reply answers when no model does.")
        elif isinstance(error, IllegalAction) and choice in state.actions():
            self.refusal = refusal_of(choice, error, self.time)
            return
        elif isinstance(error, IllegalAction):
            fault = Fault(f"The bot chose {quoted(choice)}, which was refused: {error}")
        elif isinstance(error, BadInput):
            fault = Fault(f"The bot {error}", "Unless an action moves `time` on, a run can last for ever.")
        elif isinstance(error, IndexError) and _is_dead_end(self):
            fault = Fault("The run is not over, and has no legal action.", "End it here, or offer a pass.")
        else:
            raise error
        raise replace(fault, tick=self.time)


class UnhashedRun(RecordedRun):
    """A state that cannot be hashed is left to a check that can name the field."""

    @property
    def state_hash(self) -> str:
        return ""


def record(trial: Trial) -> Recording:
    run = UnhashedRun(trial).play()
    return Recording(**vars(trial), steps=run.steps, time=run.time, is_over=run.over, refusal=run.refusal)


def refusal_of(action: Action, error: IllegalAction, tick: int) -> Fault:
    fault = Fault(
        f"actions() lists {quoted(action)}, and apply() refuses it: {error}",
        "Let both use one test of what is legal. An action arrives through JSON, so a tuple comes as a list.",
        tick=tick,
        field="actions",
    )
    return placed(fault, frames_of(error), WATCHDOG.folder)


def _is_dead_end(run: Run) -> bool:
    return run.rules.game.manifest.clock == "turns" and not run.over and not run.state.actions()
