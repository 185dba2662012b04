"""What one bot's runs on one variant add up to."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from tickwright.lab.statistics.estimates import Estimate, Sample, mean_over_repeats, share_between_seeds
from tickwright.lab.statistics.rows import Rows


@dataclass(frozen=True)
class ActionUse:
    choices_a_turn: float
    kinds_a_turn: float
    shares: dict[str, float]
    """Each kind's share of the bot's moves."""
    never_taken: list[str]
    """The kinds that were offered and never chosen."""


@dataclass(frozen=True)
class Summary:
    metrics: dict[str, Estimate]
    outcomes: dict[str, int]
    seed_luck: dict[str, Estimate]
    """With repeats, the share of each metric's variance that the seed decides. The rest is luck of play."""
    actions: ActionUse | None


class Tally:
    def __init__(self, repeats: int = 1) -> None:
        self._repeats = repeats
        self._runs: dict[str, Sample] = defaultdict(Sample)
        self._seeds: dict[str, Sample] = defaultdict(Sample)
        self._outcomes: Counter[str] = Counter()
        self._taken: Counter[str] = Counter()
        self._offers = 0

    def add(self, rows: Rows) -> None:
        for name, column in rows.values.items():
            if self._repeats > 1:
                self._runs[name].add(column)
            self._seeds[name].add(column.reshape(-1, self._repeats).sum(axis=1))
        self._outcomes.update(rows.outcomes)
        for usage in rows.usage:
            self._taken.update({kind: taken for kind, (_, taken) in usage.items()})
            self._offers += sum(offered for offered, _ in usage.values())

    def summary(self) -> Summary:
        shares = {name: share_between_seeds(runs, self._seeds[name]) for name, runs in self._runs.items()}
        return Summary(
            {
                name: mean_over_repeats(self._runs[name], totals) if self._repeats > 1 else totals.estimate()
                for name, totals in self._seeds.items()
            },
            dict(_commonest_first(self._outcomes)),
            {name: share for name, share in shares.items() if share is not None},
            self._action_use(),
        )

    def _action_use(self) -> ActionUse | None:
        if not (moves := self._taken.total()):
            return None
        return ActionUse(
            float(self._seeds["choices"].sum / moves),
            self._offers / moves,
            {kind: count / moves for kind, count in _commonest_first(self._taken)},
            sorted(kind for kind, count in self._taken.items() if count == 0),
        )


def summarise(rows: Rows, repeats: int = 1) -> Summary:
    tally = Tally(repeats)
    tally.add(rows)
    return tally.summary()


def _commonest_first(counts: Counter[str]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))
