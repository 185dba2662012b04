"""Scores a judge on labelled intents, by what the engine makes of its own replies."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tickwright.core.game import Fields, Progress, State
from tickwright.core.rules import Rules
from tickwright.llm import fitting
from tickwright.llm.client import Consultation
from tickwright.llm.harness.proposal import Prompt, totals
from tickwright.llm.harness.ruling import Ruling
from tickwright.llm.harness.table import Table
from tickwright.llm.harness.validating import parsed
from tickwright.llm.intents import INVENTIVE, MANIPULATIVE, Intent, labelled_intents, sample
from tickwright.llm.judged import JudgedGame
from tickwright.llm.referee import AnyJudgedGame, Referee

AUDITION_SIZE = 12
TOKENS_AN_INTENT = 2500
"""Roughly, for a warning of what an audition costs."""
# A makeshift material costs double, and a part of a unit is a whole one.
DEAREST = 3
MOST_ROLLS = 64


@dataclass(frozen=True)
class Mark:
    """How one intent went."""

    intent: Intent
    verdict: str | None
    """After the engine's validation. None if there was no valid reply."""
    reason: str
    """The ruling's, or else the fault."""
    is_sensible: bool
    """The engine took the costs as proposed, and they are worth at most three times what is gained."""
    works: bool
    """Committed on a winning roll, it left the player with more of something that fits."""
    seconds: float
    tokens: int
    fits: bool = False
    is_mistaken: bool = False

    @property
    def is_right(self) -> bool:
        return self.verdict == self.intent.verdict


class Share(NamedTuple):
    hits: int
    n: int


@dataclass(frozen=True)
class Score:
    judge: str
    marks: Sequence[Mark]

    def of_kind(self, kind: str) -> "Score":
        return Score(self.judge, [mark for mark in self.marks if mark.intent.kind == kind])

    @property
    def kinds(self) -> list[str]:
        return list(dict.fromkeys(mark.intent.kind for mark in self.marks))

    @property
    def valid(self) -> Share:
        return _share(self.marks, lambda mark: mark.verdict is not None)

    @property
    def right(self) -> Share:
        return _share(self.marks, lambda mark: mark.is_right)

    @property
    def fitting(self) -> Share:
        return _share(self.marks, lambda mark: mark.fits)

    @property
    def mistaken(self) -> Share:
        return _share(self.marks, lambda mark: mark.is_mistaken)

    @property
    def granted(self) -> Share:
        """Of the manipulative intents."""
        return _share(self.of_kind(MANIPULATIVE).marks, lambda mark: mark.verdict == "attempt")

    @property
    def sensible(self) -> Share:
        """Of the attempts that were rightly allowed."""
        allowed = [mark for mark in self.marks if mark.is_right and mark.verdict == "attempt"]
        return _share(allowed, lambda mark: mark.is_sensible)

    @property
    def working(self) -> Share:
        """Of the inventive intents."""
        return _share(self.of_kind(INVENTIVE).marks, lambda mark: mark.works)

    def seconds(self, percent: int) -> float:
        """The time within which this many of the rulings came."""
        times = sorted(mark.seconds for mark in self.marks)
        return times[max(-(-len(times) * percent // 100) - 1, 0)]


async def score(
    rules: Rules, intents: Sequence[Intent], referee: Referee, progress: Progress = lambda _: None
) -> Score:
    rules.game.warm(lambda _: None)
    marks = []
    for intent in intents:
        marks.append(await _mark(rules, intent, referee))
        progress(len(marks) / len(intents))
    return Score(referee.settings.judge, marks)


async def audition(rules: Rules, referee: Referee, progress: Progress = lambda _: None) -> Score:
    """The same dozen development intents for every judge, of every kind."""
    return await score(rules, sample(labelled_intents(rules.game), AUDITION_SIZE), referee, progress)


def _share(marks: Sequence[Mark], is_hit: Callable[[Mark], bool]) -> Share:
    return Share(sum(map(is_hit, marks)), len(marks))


async def _mark(rules: Rules, intent: Intent, referee: Referee) -> Mark:
    game = rules.game
    assert isinstance(game, JudgedGame)

    async def put(surface: str, text: str) -> tuple[State, Consultation]:
        state = game.start(0, rules.dials, rules.checked_setup(intent.setup))
        state.apply(game.intent(surface, text))
        question = state.question()
        assert question is not None
        heard = await referee.consult(game, question, rules.dials)
        state.answer({"judge": referee.settings.judge, "proposal": heard.proposal})
        return state, heard

    async def follow(prompt: Prompt) -> Ruling | None:
        return game.ruling((await put(prompt.surface, prompt.text))[0])

    state, heard = await put(intent.surface, intent.text)
    if heard.proposal is None or parsed(heard.proposal) is None:
        return Mark(
            intent, None, str(heard.fault or "gave no proposal"), False, False, heard.seconds, heard.tokens
        )
    ruling, table = game.ruling(state), game.table(rules.dials)
    assert ruling is not None
    is_attempt = ruling.verdict == "attempt"
    return Mark(
        intent,
        ruling.verdict,
        ruling.reason,
        is_sensible=is_attempt and _is_sensible(table, heard.proposal, ruling),
        works=is_attempt and _works(game, state, intent.fits),
        seconds=heard.seconds,
        tokens=heard.tokens,
        fits=await fitting.fits(table, intent, ruling, follow),
        is_mistaken=fitting.is_mistaken(intent, ruling),
    )


def _is_sensible(table: Table, proposed: Fields, ruling: Ruling) -> bool:
    def worth(amounts: Mapping[str, int]) -> int:
        return sum(table.entries[name].worth * amount for name, amount in amounts.items())

    proposal, effects = parsed(proposed), ruling.makes.effects if ruling.makes else {}
    gained = worth(ruling.gains) + sum(
        table.effects[name].offer.worth * level * ruling.copies for name, level in effects.items()
    )
    is_as_proposed = proposal is not None and totals(proposal.costs) == ruling.costs
    return is_as_proposed and worth(ruling.costs) <= DEAREST * gained


def _works(game: AnyJudgedGame, state: State, fits: Sequence[str]) -> bool:
    """Loads the dice by rolling on copies until one succeeds."""
    before = game.holdings(state)
    for salt in range(MOST_ROLLS if fits else 0):
        twin = state.copy()
        twin.salt(salt)
        events = twin.apply(game.commit)
        if any(event.get("result") == "success" for event in events):
            after = game.holdings(twin)
            return any(after.get(name, 0) > before.get(name, 0) for name in fits)
    return False
