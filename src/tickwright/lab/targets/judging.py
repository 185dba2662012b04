"""Each target's value, interval and verdict."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass

from tickwright.core.bots.names import find_bot
from tickwright.core.files import blaming
from tickwright.core.game import AnyGame, Fields
from tickwright.lab.execution.jobs import Variant
from tickwright.lab.execution.runner import Runner
from tickwright.lab.statistics.resampling import Bootstrap
from tickwright.lab.statistics.rows import Rows
from tickwright.lab.statistics.seeds import overlap, spell_seeds
from tickwright.lab.statistics.wording import NEEDS_SEEDS
from tickwright.lab.targets.formula_intervals import estimate_of
from tickwright.lab.targets.target_file import Target, Targets


@dataclass(frozen=True)
class Verdict:
    name: str
    kind: str
    formula: str
    value: float | None
    """None if the formula divides by zero."""
    low: float | None
    high: float | None
    min: float | None
    max: float | None
    ok: bool
    close: bool
    """Other seeds could give the other verdict, as when the interval crosses a bound."""
    n: int
    bots: list[str]
    needs_seeds: bool = False
    """A few runs decide the figure, so its interval may be too narrow. Such a verdict is `close` too."""

    @property
    def word(self) -> str:
        if self.value is None:
            return "missed: divides by zero"
        doubt = f", {NEEDS_SEEDS}" if self.needs_seeds else ", too close to call" if self.close else ""
        return ("met" if self.ok else "missed") + doubt

    @property
    def wanted(self) -> str:
        if self.min is not None and self.max is not None:
            return f"{self.min:g} to {self.max:g}"
        return f"at most {self.max:g}" if self.min is None else f"at least {self.min:g}"


@dataclass(frozen=True)
class Judgement:
    seeds: range
    held_out: bool
    verdicts: list[Verdict]
    best: dict[str, str]
    """The bot that each `best` name came to stand for."""
    all_seeing: list[str]

    @property
    def met(self) -> int:
        return sum(verdict.ok for verdict in self.verdicts)

    @property
    def close(self) -> int:
        return sum(verdict.close for verdict in self.verdicts)

    def document(self) -> Fields:
        return {
            "met": self.met,
            "total": len(self.verdicts),
            "close": self.close,
            "seeds": spell_seeds(self.seeds),
            "held_out": self.held_out,
            "best": self.best,
            "all_seeing": self.all_seeing,
            "targets": [asdict(verdict) for verdict in self.verdicts],
        }


def judge(
    variant: Variant, targets: Targets, seeds: range, runner: Runner, label: str = "Judging"
) -> Judgement:
    jobs = targets.jobs(variant, seeds)
    tables = runner.tables(jobs, label)
    return judged(
        variant.game, targets, seeds, {job.player: rows for job, rows in zip(jobs, tables, strict=True)}
    )


def judged(game: AnyGame, targets: Targets, seeds: range, tables: Mapping[str, Rows]) -> Judgement:
    bootstrap = Bootstrap(tables)
    read = {group for target in targets.each for group in target.formula.reads}
    with blaming(targets.path):
        verdicts = [_verdict(target, bootstrap) for target in targets.each]
    return Judgement(
        seeds,
        not overlap(seeds, targets.tuning_seeds),
        verdicts,
        {
            name: group.playing(bootstrap)[0]
            for name, group in targets.groups.items()
            if group.best_by and group in read
        },
        [bot for bot in tables if bot not in targets.starts and find_bot(game, bot).all_seeing],
    )


def _verdict(target: Target, bootstrap: Bootstrap) -> Verdict:
    players = {group: group.playing(bootstrap) for group in target.formula.reads}
    seeds = min(len(bootstrap.tables[player]) for each in players.values() for player in each)
    named = ([start.bot for start in group.starts] or each for group, each in players.items())
    bots = list(dict.fromkeys(bot for each in named for bot in each))
    found = estimate_of(target.formula, bootstrap, seeds)
    value = low = high = None
    is_ok = is_close = needs_seeds = False
    if found is not None:
        value, low, high, needs_seeds = found.mean, found.low, found.high, found.needs_seeds
        assert low is not None
        assert high is not None
        is_ok = target.allows(value)
        # A sure verdict holds at both ends, and a miss cannot have the whole band between them.
        is_close = any(target.allows(end) != is_ok for end in (low, high)) or any(
            bound is not None and low < bound < high for bound in (target.min, target.max)
        )
    facts = (target.name, target.kind, target.text, value, low, high, target.min, target.max)
    return Verdict(*facts, is_ok, is_close or needs_seeds, seeds, bots, needs_seeds)
