"""The studies that the Lab page can ask for: their options, and what each gives the page.

A result's `brief` is its line in the list of tries.
"""

from abc import abstractmethod
from dataclasses import asdict

from pydantic import Field, FiniteFloat

from tickwright.arcade.lab.tries import AUDIT_PAGE
from tickwright.arcade.runs.run_request import RunRequest
from tickwright.core.dials import DialValue
from tickwright.core.errors import BadInput, unknown
from tickwright.core.game import AnyGame, Fields
from tickwright.core.replay import Part
from tickwright.core.system import extras
from tickwright.lab.execution.jobs import Variant
from tickwright.lab.execution.runner import Runner
from tickwright.lab.execution.shared_runs import SharedRuns
from tickwright.lab.options import AUDIT_SEEDS
from tickwright.lab.statistics.curves import round_marks
from tickwright.lab.statistics.seeds import spell_seeds
from tickwright.lab.statistics.tally import summarise
from tickwright.lab.statistics.wording import figure, interval
from tickwright.lab.studies.comparing import usual_bot
from tickwright.lab.targets.judging import judge
from tickwright.lab.targets.target_file import Targets, usual_ranges

MOST_STEPS = 12


def bot_of(order: RunRequest) -> str:
    game = order.rules.game
    # The lab would also load `file.py:name`, and a request must never choose code to run.
    if order.bot not in (None, usual_bot(game), *game.bots):
        raise unknown("bot", order.bot, game.bots)
    return order.bot or usual_bot(game)


def tuning_seeds(game: AnyGame, count: int) -> range:
    """Turning dials by eye is tuning too, and must not use up the held-out seeds."""
    tuning, held_out = usual_ranges(Targets.if_any(game))
    seeds = range(tuning.start, tuning.start + count)
    return range(tuning.start, held_out.start) if held_out.start in seeds else seeds


class Study(Part):
    @abstractmethod
    def check(self, order: RunRequest) -> None:
        """Refuse what can be refused before a process is started."""

    @abstractmethod
    def run(self, order: RunRequest, runner: Runner) -> Fields: ...


class Curve(Study):
    """Every metric at each of several values of one dial."""

    dial: str
    low: FiniteFloat = 0
    high: FiniteFloat = 1
    seeds: int = Field(200, ge=2, le=10_000)

    def check(self, order: RunRequest) -> None:
        bot_of(order)
        self._values(order.rules.game)

    def run(self, order: RunRequest, runner: Runner) -> Fields:
        game, variant, bot = order.rules.game, Variant(order.rules, order.setup), bot_of(order)
        values, seeds = self._values(game), tuning_seeds(game, self.seeds)
        jobs = [variant.changed({self.dial: value}).job(bot, seeds) for value in values]
        points = [summarise(rows).metrics for rows in runner.tables(jobs, f"Varying {self.dial}")]
        metrics = {}
        for name in points[0]:
            each = [point[name] for point in points]
            ends = [end for at in each for end in (at.low, at.mean, at.high) if end is not None]
            metrics[name] = {"points": list(map(asdict, each)), "marks": round_marks(min(ends), max(ends), 5)}
        about = {"dial": self.dial, "bot": bot, "seeds": len(seeds), "brief": self.dial}
        return about | {"values": values, "metrics": metrics}

    def _values(self, game: AnyGame) -> list[DialValue]:
        """The two ends, and round numbers between them."""
        if (dial := game.dials.get(self.dial)) is None:
            raise unknown("dial", self.dial, game.dials)
        if dial.kind is bool:
            return [False, True]
        low, high = sorted(map(dial.checked, (self.low, self.high)))
        if low == high:
            raise BadInput("give two different values for the curve to run between.")
        marks = round_marks(low, high, MOST_STEPS, smallest_step=float(dial.kind is int))
        return [low, *(dial.checked(mark) for mark in marks if low < mark < high), high]


class TargetCheck(Study):
    held_out: bool = False

    def check(self, order: RunRequest) -> None:
        Targets.read(order.rules.game, None)

    def run(self, order: RunRequest, runner: Runner) -> Fields:
        targets = Targets.read(order.rules.game, None)
        seeds = None if self.held_out else targets.tuning_seeds
        found = judge(Variant(order.rules, order.setup), targets, seeds, SharedRuns(runner))
        verdicts = [
            {
                "name": each.name,
                "wanted": each.wanted,
                "value": figure(each.value, beside=each.bounds),
                "interval": interval(each.low, each.high, beside=each.bounds),
                "sample": each.sample,
                "word": each.word,
                "ok": each.ok,
                "blamed": each.blamed,
            }
            for each in found.verdicts
        ]
        return {
            "brief": f"{found.met} of {len(verdicts)} met",
            "seeds": spell_seeds(found.seeds),
            "held_out": found.held_out,
            "cut": found.cut,
            "all_seeing": found.all_seeing,
            "verdicts": verdicts,
        }


class Audit(Study):
    minutes: float = Field(5, ge=0.05, le=1440)

    def check(self, order: RunRequest) -> None:
        from tickwright.core.bots.strong.bot import LIBRARIES

        extras.require(*LIBRARIES, "jinja2")

    def run(self, order: RunRequest, runner: Runner) -> Fields:
        from tickwright.lab.auditing.course import audit
        from tickwright.lab.reporting.audit_page import HEADINGS, render

        variant = Variant(order.rules, order.setup)
        found = audit(variant, Targets.if_any(variant.game), AUDIT_SEEDS, self.minutes, runner)
        findings = [
            {
                "heading": HEADINGS[each.kind],
                "subjects": each.subjects,
                "text": each.text,
                "replay": each.replay and each.replay.text(),
            }
            for each in found.findings
        ]
        return {
            "brief": f"{len(findings) or 'no'} finding{'s' * (len(findings) != 1)}",
            "runs": found.runs,
            "seconds": found.seconds,
            "scale": found.scale,
            "findings": findings,
            "accepted": len(found.accepted),
            "checks": [asdict(each) | {"heading": HEADINGS[each.kind]} for each in found.checks],
            "notes": found.notes + found.advice,
            "page": render(found, variant, order.preset, AUDIT_PAGE),
        }


BY_KIND: dict[str, type[Study]] = {"curve": Curve, "targets": TargetCheck, "audit": Audit}
