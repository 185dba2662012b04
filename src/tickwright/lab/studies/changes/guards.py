"""The checks that let a comparison fail a build."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from tickwright.core.errors import BadInput, quoted, unknown
from tickwright.lab.statistics.wording import figure, interval
from tickwright.lab.studies.changes.comparison import Comparison, PlayerComparison


@dataclass(frozen=True)
class Guard:
    metric: str
    margin: float
    is_percentage: bool

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (found := re.fullmatch(r"([^=]+?)(?:\s*=\s*(\d+\.?\d*|\.\d+)\s*(%?))?", text.strip())):
            raise BadInput(
                f"--guard: write a metric, as in score, score=2.5 or score=5%, not {quoted(text)}."
            )
        return cls(found[1], float(found[2] or 0), bool(found[3]))

    def failure(self, player: PlayerComparison) -> str | None:
        if (effect := player.effects.get(self.metric)) is None:
            raise BadInput(
                f"--guard: {unknown('metric on both sides is called', self.metric, player.effects)}"
            )
        if effect.low is None:
            raise BadInput("--guard: one seed gives no interval, so the guard could never fail. Play more.")
        margin = self.margin * abs(effect.before) / 100 if self.is_percentage else self.margin
        if effect.surely <= margin:
            return None
        allowed = f", and the margin is {self.margin:g}{'%' * self.is_percentage}" if self.margin else ""
        return (
            f"{self.metric} went {effect.word} by {figure(abs(effect.delta))} for {player.bot} "
            f"({interval(effect.low, effect.high, signed=True)}){allowed}."
        )


def guarded(found: Comparison, guards: Sequence[Guard], *, expect_same: bool) -> Comparison:
    players = []
    failures: list[str] = []
    for player in found.players:
        failed = {guard: text for guard in guards if (text := guard.failure(player))}
        failures += failed.values()
        metrics = {guard.metric for guard in failed}
        if expect_same and not player.is_paired:
            raise BadInput(f"--expect-same needs the same seeds on both sides. {player.sample}")
        if expect_same and (first := player.first_difference) is not None:
            failures.append(
                f"The runs were expected to be the same, and seed {first.seed} differs for {player.bot}."
            )
            metrics |= player.effects.keys()
        players.append(replace(player, failed_metrics=frozenset(metrics)))
    return replace(found, players=players, failures=failures, is_guarded=bool(guards) or expect_same)
