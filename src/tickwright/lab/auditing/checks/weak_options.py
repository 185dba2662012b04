"""`too_weak`: an option is surely no better than taking nothing."""

from dataclasses import dataclass, field
from statistics import median

import numpy as np

from tickwright.lab.auditing.evidence import Floats, Size, mean_of, risk, scores_of
from tickwright.lab.auditing.experiments import Experiment, doubt, settle, sizes_of_looks
from tickwright.lab.auditing.findings import Check, Finding
from tickwright.lab.auditing.inquiry import OF_THE_GAP, Inquiry, listed
from tickwright.lab.auditing.play.limits import Limits, Trial
from tickwright.lab.auditing.play.players import Player
from tickwright.lab.auditing.worth import OptionRow

MOST_SUSPECTS = 16
WHEN = (0, 0.3, 0.65)
"""How far into a run it is taken. One card is good only early, and another only late."""
FEWEST = 20
FEWEST_IN_ALL = 100
ALIKE = 0.9


@dataclass
class Use:
    """One way to take an option, and the pairs of runs with it and with nothing in its place."""

    having: Player
    lacking: Player
    seeds: list[int] = field(default_factory=list)
    gains: list[float] = field(default_factory=list)
    situations: list[dict[str, float]] = field(default_factory=list)
    offers: int = 0

    def play(self, inquiry: Inquiry, count: int, until: float) -> None:
        """The second run is played only where the option came up."""
        arena, is_given = inquiry.arena, self.having.limits.trial is None
        seeds = arena.fresh_seeds(count)
        played = zip(seeds, arena.play([(self.having, seed) for seed in seeds], until), strict=False)
        had = [(seed, result) for seed, result in played if is_given or result.stepped_in]
        others = arena.play([(self.lacking, seed) for seed, _ in had], until)
        self.offers += len(others)
        for (seed, result), other in zip(had, others, strict=False):
            with_it, without = scores_of([result, other], inquiry.metric)
            if (is_given or other.stepped_in) and not np.isnan(with_it - without):
                self.seeds.append(seed)
                self.gains.append(with_it - without)
                self.situations.append(result.situation or {})


def check_weak(inquiry: Inquiry, check: Check, rows: list[OptionRow], until: float) -> None:
    is_given, least = bool(inquiry.arena.setting.options.by_setup), inquiry.thresholds.no_difference
    broken = {
        name for each in inquiry.findings if each.kind in ("pair", "too_strong") for name in each.subjects
    }
    measured = sorted(
        (row for row in rows if row.worth.n and row.name not in broken), key=lambda row: row.worth.value
    )
    suspects = [row.name for row in measured if row.worth.low <= least * inquiry.gap.value][:MOST_SUSPECTS]
    if not measured:
        check.not_tried = "There was no time to measure any option."
        return
    way = "given from the start" if is_given else "taken early, midway and late"
    check.tried = (
        f"{len(suspects)} of {len(measured)} options were not yet sure to be useful, and so were {way}."
    )
    scores = inquiry.baseline.scores(0)
    if is_given and np.mean(scores == np.nanmax(scores)) > ALIKE:
        check.tried, check.not_tried = (
            "",
            "The best bot nearly always gets the top score, which hides worths.",
        )
        return
    trials = {name: _trial(inquiry, name, risk(len(suspects)), until) for name in suspects}
    if unsure := settle(trials, until):
        check.not_tried = f"There was no time to be sure of {listed(unsure)}."


def _trial(inquiry: Inquiry, name: str, chance: float, until: float) -> Experiment:
    """It must be of no use at any time, with the other options or without them."""
    group = next(group for group in inquiry.groups if name in group)
    uses, nothing = _uses(inquiry, name, group, until), _nothing(inquiry)
    for count in sizes_of_looks():
        for use in uses:
            use.play(inquiry, count, until)
        most = max(len(use.gains) for use in uses)
        tried = [use for use in uses if len(use.gains) >= max(FEWEST, most / 10)]
        sizes = [mean_of(np.array(use.gains), chance, inquiry.spread) for use in tried]
        if any(size.value > 3 * size.error for size in sizes):
            return
        # Where it cannot be passed over or erased, nothing is learned.
        if most < 0.8 * max(use.offers for use in uses) > FEWEST:
            yield 2.4
            continue
        at_best = _at_its_best(tried, inquiry.spread)
        is_nothing = all(size.value <= nothing and size.high <= 3 * nothing for size in sizes)
        if is_nothing and at_best.n and at_best.value + 2 * at_best.error <= 3 * nothing:
            best = max(range(len(tried)), key=lambda at: sizes[at].value)
            _report(inquiry, name, sizes[best].scaled(1 / inquiry.gap.value), tried[best])
            return
        yield max(doubt(size, nothing) for size in [*sizes, at_best])
    yield 0


def _uses(inquiry: Inquiry, name: str, group: list[str], until: float) -> list[Use]:
    if name in inquiry.arena.setting.options.by_setup:
        return [Use(Player(Limits(forced=((name, 1),))), Player(Limits(frozenset([name]))))]

    def use(trial: Trial, others: frozenset[str] = frozenset(), *, echoes: bool = False) -> Use:
        having = Player(Limits(others, trial=trial._replace(does="take")))
        return Use(having, Player(Limits(others, trial=trial), echoes=having if echoes else None))

    (probe := use(trial := Trial(name, 0, "pass"), echoes=True)).play(inquiry, 2 * FEWEST, until)
    if probe.offers and not probe.gains:
        (probe := use(trial := Trial(name, 0, "erase"), echoes=True)).play(inquiry, 2 * FEWEST, until)
    # Where the same moves mostly end alike without it, making the same moves takes out all the noise.
    echoes = len(probe.gains) > 3 and np.mean(np.array(probe.gains) == 0) >= ALIKE
    uses = [
        use(trial._replace(after=int(share * inquiry.typical_moves)), echoes=bool(echoes)) for share in WHEN
    ]
    if trial.does == "pass" and len(group) > 1:
        uses.append(use(trial, frozenset(group) - {name}, echoes=bool(echoes)))
    return uses


def _nothing(inquiry: Inquiry) -> float:
    """In a game of many picks each is a small part of the gap, and a useless one must be smaller still."""
    picks = [sum(taken for _, taken in each.picks.values()) for each in inquiry.baseline.results(0)]
    return inquiry.gap.value * min(inquiry.thresholds.no_difference / 2, 0.1 / max(median(picks), 1))


def _at_its_best(uses: list[Use], spread: float) -> Size:
    """Its gain in the quarter of offers that look best, such as when it is cheap.

    Each half of the pairs is sorted by a line fitted to the other half.
    """
    gains = np.array([gain for use in uses for gain in use.gains])
    situations = [each for use in uses for each in use.situations]
    if len(gains) < FEWEST_IN_ALL:
        return mean_of(gains[:0])
    if not (names := sorted({name for each in situations for name in each})):
        return mean_of(gains, jolt=spread)
    numbers = np.array([[each.get(name, 0) for name in names] for each in situations])
    numbers = (numbers - numbers.mean(0)) / (numbers.std(0) + 1e-9)
    best: list[Floats] = []
    for half in (0, 1):
        known, outcomes = numbers[half::2], gains[half::2]
        fitted = np.linalg.solve(
            known.T @ known + 10 * np.eye(len(names)), known.T @ (outcomes - outcomes.mean())
        )
        order = np.argsort(-numbers[1 - half :: 2] @ fitted)
        best.append(gains[1 - half :: 2][order[: len(order) // 4]])
    return mean_of(np.concatenate(best), jolt=spread / 2)


def _report(inquiry: Inquiry, name: str, size: Size, use: Use) -> None:
    text = (
        f"`{name}` is no better than taking nothing. At its best it is worth {size.as_percent()} of "
        f"{OF_THE_GAP}, over {size.n:,} pairs of runs."
    )
    replay = inquiry.typical_replay(use.having, use.seeds, -np.array(use.gains))
    inquiry.findings.append(Finding("too_weak", [name], text, size, OF_THE_GAP, replay))
