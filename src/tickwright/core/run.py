"""A run: a game's state together with the record of how it got there."""

from collections.abc import Callable, Mapping
from functools import partial
from os import PathLike
from pathlib import Path

from pydantic import BaseModel

from tickwright.core.dice import checked_seed
from tickwright.core.errors import IllegalAction
from tickwright.core.game import Action, Event, Fields, Metrics
from tickwright.core.plain import plain
from tickwright.core.replay import CHECKPOINT_EVERY, Checkpoint, Input, Replay, Result
from tickwright.core.rules import Rules

ADVANCE_MS = 10_000
Judge = Callable[[Fields], Fields | None]
"""Answers a question, or leaves it open."""


class Run:
    def __init__(
        self, rules: Rules, seed: int, setup: Mapping[str, object] | BaseModel, bot: str | None = None
    ) -> None:
        self.rules = rules
        self.seed = checked_seed(seed)
        self.bot = bot
        self.setup = setup if isinstance(setup, BaseModel) else rules.checked_setup(setup)
        self.state = rules.game.start(self.seed, rules.dials, self.setup)
        self.inputs: list[Input] = []
        self.checkpoints: list[Checkpoint] = []
        self.is_ranked = False
        self.judge: Judge = partial(rules.game.reply, dials=rules.dials)

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def time(self) -> int:
        return self.state.time

    @property
    def metrics(self) -> Metrics:
        return self.state.metrics()

    @property
    def state_hash(self) -> str:
        return self.rules.hash_of(self.state)

    def view(self) -> Fields:
        """What the player sees."""
        return self.state.view()

    def actions(self) -> list[Action]:
        return [] if self.over or self.state.question() is not None else self.state.actions()

    def act(self, action: Action) -> list[Event]:
        """Take an action now, and let `judge` answer what it asks.

        A refused action raises IllegalAction and is not recorded.
        """
        return self.take_action(action) + self.settle()

    def take_action(self, action: Action) -> list[Event]:
        """As `act`, but what it asks stays open."""
        if action is None:
            raise IllegalAction("an action cannot be empty.")
        return self.take(Input(t=self.time, action=plain(action)))

    def ask_first(self, judge: Judge) -> None:
        """What that judge leaves open goes to the present one."""
        usual = self.judge
        self.judge = lambda question: judge(question) or usual(question)

    def settle(self, *, record: bool = True) -> list[Event]:
        """Put each open question to `judge`, until there is none or the judge leaves one open.

        Without `record`, the answers are left out of the replay.
        """
        events = []
        while not self.state.over and (question := self.state.question()) is not None:
            if (reply := self.judge(question)) is None:
                break
            events += self.answer(reply) if record else self.state.answer(plain(reply))
        return events

    def answer(self, reply: Fields) -> list[Event]:
        return self.take(Input(t=self.time, answer=plain(reply)))

    def advance(self, to: int) -> list[Event]:
        """Let a clocked game's time pass."""
        to, state, now = plain(to), self.state, self.state.time
        if to < now:
            raise IllegalAction(f"time {to} is in the past: the run is at {now}.")
        if to == now or state.over:
            return []
        if state.question() is not None:
            raise IllegalAction("the game is waiting for an answer.")
        # In pieces, so that a server can tell a long stretch of play from a step that never ends.
        piece, events = ADVANCE_MS // self.rules.game.manifest.ms_a_unit or 1, []
        while to > now + piece:
            events += state.advance(until := now + piece)
            if (now := state.time) < until or state.over or state.question() is not None:
                return events
        events += state.advance(to)
        return events

    def take(self, given: Input) -> list[Event]:
        """Advance to an input's stamp, then apply and record it. A refused input costs no time."""
        before = self.state.copy() if given.t > self.time else self.state
        try:
            events = self.advance(given.t) + self._apply(given)
        except IllegalAction:
            self.state = before
            raise
        self.inputs.append(given)
        if len(self.inputs) % CHECKPOINT_EVERY == 0:
            self.checkpoints.append(Checkpoint(after=len(self.inputs), state_hash=self.state_hash))
        return events

    def _apply(self, given: Input) -> list[Event]:
        if self.over:
            raise IllegalAction("the run is over.")
        is_asking = self.state.question() is not None
        if given.t != self.time or (is_asking and given.answer is None):
            raise IllegalAction("the game is waiting for an answer.")
        if given.answer is None:
            if self.is_ranked and self.rules.game.is_designers_action(given.action):
                raise IllegalAction("a designer's tools work only in an unranked run.")
            return self.state.apply(given.action)
        if not is_asking:
            raise IllegalAction("the game has asked nothing.")
        return self.state.answer(given.answer)

    def result(self) -> Result:
        return Result(time=self.time, over=self.over, metrics=self.metrics, state_hash=self.state_hash)

    def replay(self) -> Replay:
        return Replay(
            game=self.rules.game.manifest.id,
            revision=self.rules.revision,
            seed=str(self.seed),
            bot=self.bot,
            setup=self.setup.model_dump(mode="json"),
            dials=self.rules.values,
            inputs=self.inputs,
            checkpoints=self.checkpoints,
            result=self.result(),
        )

    def __getstate__(self) -> Fields:
        """A state may hold compiled memory, so it goes as what it saves. The game's judge is made anew."""
        is_games = getattr(self.judge, "func", None) == self.rules.game.reply
        kept = {name: value for name, value in vars(self).items() if not (name == "judge" and is_games)}
        return kept | {"state": self.state.save()}

    def __setstate__(self, fields: Fields) -> None:
        Run.__init__(self, fields["rules"], fields["seed"], fields["setup"])
        self.state.load(fields["state"])
        vars(self).update(fields | {"state": self.state})

    def save(self, path: str | PathLike[str]) -> None:
        """Write the replay so far."""
        self.replay().write(Path(path))
