"""Playing a target only until its verdict is sure.

The runs are looked at after fixed shares of the seeds, so neither the workers nor a clock has a say. The
looks divide an interval's risk between them. All of their intervals therefore hold at once 95% of the time,
and so does whichever is the last: they are repeated confidence intervals.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from tickwright.core.errors import BadInput
from tickwright.core.files import blaming
from tickwright.lab.statistics.estimates import RISK
from tickwright.lab.statistics.resampling import Bootstrap
from tickwright.lab.statistics.rows import Rows
from tickwright.lab.targets.formula_intervals import Measured, grows_with_seeds, measured
from tickwright.lab.targets.target_file import Target, Targets

EARLY_SHARES = (1 / 8, 1 / 4, 1 / 2)
EARLY_RISK = 0.01
"""Of all the early looks together. The last look has the rest."""
FEWEST_FOR_A_SHARE = 20
FEWEST_FOR_A_MEAN = 50
"""More, since a score can have a long tail that a few seeds do not show."""
Play = Callable[[Mapping[str, int]], Mapping[str, Rows]]
"""Gives each of these players' rows, for that many of its first seeds."""


@dataclass(frozen=True)
class Look:
    """A target as it stood when it was last measured."""

    target: Target
    found: Measured | None
    bootstrap: Bootstrap
    risk: float

    @classmethod
    def at(cls, target: Target, bootstrap: Bootstrap, risk: float = RISK) -> "Look":
        seeds = min(len(bootstrap.tables[player]) for player in cls._playing(target, bootstrap))
        return cls(target, measured(target.formula, bootstrap, seeds, risk), bootstrap, risk)

    @staticmethod
    def _playing(target: Target, bootstrap: Bootstrap) -> list[str]:
        return [player for group in target.formula.reads for player in group.playing(bootstrap)]

    @property
    def playing(self) -> list[str]:
        """Of a `best`, only the winner."""
        return self._playing(self.target, self.bootstrap)

    @property
    def is_sure(self) -> bool:
        if (found := self.found) is None or found.needs_seeds:
            return False
        target, ends = self.target, (found.low, found.high)
        if all(map(target.allows, ends)):
            return True
        # A miss cannot have the whole band between its ends.
        return not any(map(target.allows, ends)) and not any(
            bound is not None and found.low < bound < found.high for bound in (target.min, target.max)
        )


def looks_until_sure(targets: Targets, planned: Mapping[str, int], play: Play) -> list[Look]:
    """Each target's last look. One that is sure is still measured again if others have its bots play on."""
    watches = [_Watch(target, planned) for target in targets.each]
    tables: dict[str, Rows] = {}
    for share in (*EARLY_SHARES, 1):
        counts = {player: math.ceil(share * count) for player, count in planned.items()}
        due = [watch for watch in watches if share in watch.risks]
        wanted = {player for watch in due if not watch.is_sure for player in watch.players}
        if not wanted:
            continue
        tables |= play({player: counts[player] for player in sorted(wanted)})
        bootstrap = Bootstrap(dict(tables))
        for watch in due:
            if watch.players <= wanted:
                with blaming(targets.path):
                    watch.look(bootstrap, share)
    return [watch.last for watch in watches if watch.last]


class _Watch:
    def __init__(self, target: Target, planned: Mapping[str, int]) -> None:
        self._target = target
        fewest = FEWEST_FOR_A_SHARE if target.formula.has_only_shares else FEWEST_FOR_A_MEAN
        seeds = min(planned[player] for player in target.players)
        early = [share for share in EARLY_SHARES if share * seeds >= fewest]
        self.risks = {share: EARLY_RISK / len(early) for share in early}
        self.risks[1] = RISK - EARLY_RISK * bool(early)
        self.last: Look | None = None
        self._settled: dict[str, Measured] = {}
        """The members of its group that surely meet it, and play no more for its sake."""

    @property
    def players(self) -> set[str]:
        starts = [start for group in self._target.formula.reads for start in group.starts]
        wanted = {start.baseline.label for start in starts if start.label not in self._settled}
        spare = {start.baseline.label for start in starts if start.baseline.label != start.bot} - wanted
        return self._target.players - self._settled.keys() - spare

    @property
    def is_sure(self) -> bool:
        return self.last is not None and self.last.is_sure

    def look(self, bootstrap: Bootstrap, share: float) -> None:
        self.last = None
        try:
            if share == 1 or not grows_with_seeds(self._target.formula, bootstrap):
                self.last = self._by_members(Look.at(self._target, bootstrap, self.risks[share]), share)
        except BadInput:
            # A kind of action that no run has been offered yet may still turn up.
            if share == 1:
                raise

    def _by_members(self, whole: Look, share: float) -> Look:
        """A target that every member must meet is as sure as its least sure member, with no correction.

        It can pass wrongly only if its worst member does, however many others there are.
        """
        target, found = self._target, whole.found
        if found is None or len(self.risks) == 1 or not _may_bind_each(target):
            return whole
        members = dict(self._members(whole))
        each = [*self._settled.values(), *(look.found for look in members.values() if look.found)]
        worst = min if target.max is None else max
        if not self._settled:
            values = [member.value for member in each]
            if len(each) < len(members) or not math.isclose(found.value, worst(values)):
                return whole
        for name, look in members.items():
            if share < 1 and look.found and look.is_sure and target.allows(look.found.value):
                self._settled[name] = look.found
        if target.max is None:
            return replace(whole, found=replace(found, low=min(found.value, *(m.low for m in each))))
        return replace(whole, found=replace(found, high=max(found.value, *(m.high for m in each))))

    def _members(self, whole: Look) -> Iterator[tuple[str, Look]]:
        formula = self._target.formula
        group = formula.parts[0].group
        for place, name in enumerate(group.members):
            if name not in self._settled:
                alone = replace(self._target, formula=formula.for_member(group, place))
                yield name, Look.at(alone, whole.bootstrap, whole.risk)


def _may_bind_each(target: Target) -> bool:
    """It has one bound, and takes one max or min over a group whose bots it reads nowhere else."""
    formula = target.formula
    if (target.min is None) == (target.max is None) or formula.uppers or len(formula.parts) != 1:
        return False
    (part,) = formula.parts
    elsewhere = {player for group in formula.reads if group != part.group for player in group.players}
    return part.function in ("max", "min") and elsewhere.isdisjoint(part.group.members)
