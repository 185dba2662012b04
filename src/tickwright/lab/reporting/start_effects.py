"""The targets' `for_each` groups, member by member."""

from collections.abc import Mapping
from dataclasses import dataclass

from tickwright.lab.execution.jobs import Variant
from tickwright.lab.statistics.estimates import Estimate, Sample
from tickwright.lab.statistics.rows import Rows
from tickwright.lab.studies.comparing import Effect, effects_between
from tickwright.lab.targets.target_file import Targets


@dataclass(frozen=True)
class StartEffect:
    name: str
    about: str
    level: Estimate
    effect: Effect


@dataclass(frozen=True)
class StartEffects:
    name: str
    bot: str
    field: str
    metric: str
    is_share: bool
    """The metric is 0 or 1 in every run, such as a win, so its mean is a rate."""
    lines: list[StartEffect]
    """The highest first."""

    @property
    def seeds(self) -> str:
        """A start that surely met its target early has played fewer than the others."""
        counts = [line.level.n for line in self.lines]
        return " to ".join(f"{count:,}" for count in sorted({min(counts), max(counts)}))


def start_effects(variant: Variant, targets: Targets, tables: Mapping[str, Rows]) -> list[StartEffects]:
    cards = {card["id"]: card for card in variant.game.items(variant.rules.dials)}
    found = []
    for name, group in targets.groups.items():
        read = {metric for target in targets.each for metric in target.formula.reads.get(group, ())}
        for metric in sorted(read) if group.starts else ():
            lines, is_share = [], True
            for start in group.starts:
                rows, card = tables[start.label], cards.get(start.value, {})
                if metric in rows.values:
                    effect = effects_between(tables[start.baseline.label], rows)[metric]
                    sample = Sample.of(rows.values[metric])
                    level, is_share = sample.estimate(), is_share and sample.is_yes_or_no
                    lines.append(
                        StartEffect(card.get("name", start.value), card.get("text", ""), level, effect)
                    )
            lines.sort(key=lambda line: -line.level.mean)
            first = group.starts[0]
            found += [StartEffects(name, first.bot, first.field, metric, is_share, lines)] * bool(lines)
    return found
