"""How often people take each pick, against what it is worth."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

import numpy as np

from tickwright.core.game import Fields
from tickwright.lab.auditing.evidence import Size
from tickwright.lab.human_runs.clusters import Clusters, Ranged
from tickwright.lab.human_runs.folders import Side
from tickwright.lab.statistics.estimates import Z, margins
from tickwright.lab.statistics.rows import Column
from tickwright.lab.statistics.wording import figure


@dataclass(frozen=True)
class PickRow:
    name: str
    offers: int
    taken: float
    """The share of its offers."""
    favour: Ranged | None
    """That share, less the share taken of the offers of all other picks."""
    worth: Ranged | None
    """What having it adds to a bot's result, less the mean of that over all other picks. More is better."""
    verdict: Literal["overrated", "underrated"] | None
    with_it: float | None
    without_it: float | None
    """The people's mean scores."""

    def figures(self) -> tuple[str, ...]:
        """From `taken` on, as they are shown. Favour and worth are each followed by an interval."""
        favour = self.favour.figures(is_share=True) if self.favour else ("", "unknown")
        worth = self.worth.figures(is_share=False) if self.worth else ("", "unknown")
        return f"{self.taken:.1%}", *favour, *worth, figure(self.with_it), figure(self.without_it)

    def flat(self) -> Fields:
        fields = dict(vars(self))
        for name, each in {"favour": self.favour, "worth": self.worth}.items():
            fields |= {
                name: each and each.value,
                f"{name}_low": each and each.low,
                f"{name}_high": each and each.high,
            }
        return fields


def pick_rows(people: Side, worths: Mapping[str, Size], score: str, risk: float) -> list[PickRow]:
    """The most favoured first. A verdict needs two intervals to be sure: of favour, and of worth."""
    clusters, scores, rows = Clusters(people.rows), people.metric(score), []
    counts = {name: people.takes_and_offers(name) for name in sorted(people.names("picks"))}
    counts = {name: each for name, each in counts.items() if each[1].any()}
    known = {name: worths[name] for name in counts if name in worths and worths[name].n}
    all_takes, all_offers = people.takes_and_offers()

    def mean_among(runs: Column) -> float | None:
        return float(clusters.weights @ (scores * runs) / (clusters.weights @ runs)) if runs.any() else None

    for name, (takes, offers) in counts.items():
        taken, favour, worth = clusters.share(takes, offers), None, _beyond_the_rest(name, known, risk)
        if len(counts) > 1:
            change = taken - clusters.share(all_takes - takes, all_offers - offers)
            favour = change.ranged(risk)
        verdict: Literal["overrated", "underrated"] | None = None
        if favour and worth and favour.sign * worth.sign < 0:
            verdict = "overrated" if favour.sign > 0 else "underrated"
        means = mean_among(np.sign(takes)), mean_among(1 - np.sign(takes))
        rows.append(PickRow(name, int(offers.sum()), taken.value, favour, worth, verdict, *means))
    return sorted(rows, key=lambda row: -row.taken)


def _beyond_the_rest(name: str, worths: Mapping[str, Size], risk: float) -> Ranged | None:
    if name not in worths or len(worths) < 2:
        return None
    own, others = worths[name], [size for other, size in worths.items() if other != name]
    lead = own.value - fmean(size.value for size in others)
    error = math.hypot(_error(own), math.hypot(*map(_error, others)) / len(others))
    margin, _ = margins(error, 0.0, own.n, risk)
    return Ranged(lead, lead - margin, lead + margin)


def _error(size: Size) -> float:
    """Its interval is Student's, so this errs on the large side."""
    return (size.high - size.low) / (2 * Z)
