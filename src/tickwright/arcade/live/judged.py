"""A live run of a judged game: the action is stored, then the judge is asked, then its answer is stored."""

from dataclasses import dataclass

from tickwright.arcade.live.turns import LiveRun
from tickwright.core.game import Event, Fields
from tickwright.core.run import Run
from tickwright.llm.judged import JudgedGame
from tickwright.llm.referee import AnyJudgedGame
from tickwright.llm.tokens import spent_in


@dataclass(frozen=True)
class Asked:
    run_id: str
    seq: int
    """The place in the log that the answer will take."""
    game: AnyJudgedGame
    question: Fields
    dials: object
    spent: int


class JudgedRun(LiveRun):
    def asked(self) -> Asked | None:
        run = self._run
        if run is None or run.over or (question := run.state.question()) is None:
            return None
        assert isinstance(run.rules.game, JudgedGame)
        return Asked(
            self._id, len(run.inputs), run.rules.game, question, run.rules.dials, spent_in(run.inputs)
        )

    def draft_answer(self, answer: Fields) -> Fields:
        """Only the server's referee gets here: no message from a client leads to it."""
        run = self._current()
        self._run, self._can_be_resent = None, False
        events = run.answer(answer)
        self._store(run)
        self._run = run
        return self._state(run, events)

    def last_fell_back(self) -> bool:
        answers = (given.answer for given in reversed(self._run.inputs if self._run else []) if given.answer)
        return "notice" in next(answers, {})

    def _settle(self, run: Run) -> list[Event]:
        """Questions stay open, for the conversation to put to the referee."""
        return []
