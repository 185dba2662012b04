"""Fitting dials to the targets, with as little change as will do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tickwright.core.dial_text import file_of_dials, format_dials
from tickwright.core.dials import DialValue
from tickwright.core.files import blaming
from tickwright.core.game import Fields
from tickwright.core.rules import Rules
from tickwright.lab.execution.jobs import Job, Variant
from tickwright.lab.execution.runner import Runner
from tickwright.lab.execution.shared_runs import SharedRuns
from tickwright.lab.search.journal import Trial
from tickwright.lab.search.searching import Objective, Search, Values, check_search, search
from tickwright.lab.search.space import Space
from tickwright.lab.statistics.estimates import Z
from tickwright.lab.statistics.rows import Column, Rows
from tickwright.lab.statistics.seeds import spell_seeds
from tickwright.lab.targets.judging import judge, judged
from tickwright.lab.targets.target_file import Targets, usual_dials
from tickwright.lab.targets.verdicts import Judgement

MARGIN = 2.0
"""In standard errors. A target met by less would often be missed on other seeds."""
UNDEFINED_MISS = 10.0
COST_OF_DISTANCE = 0.01


@dataclass(frozen=True)
class Tuning:
    start: Variant
    search: Search
    held_out: Judgement

    @property
    def changes(self) -> dict[str, DialValue]:
        was = self.start.rules.values
        return {name: value for name, value in self.search.best.values.items() if value != was[name]}

    def document(self) -> Fields:
        was = self.start.rules.values
        return {
            "before": self.search.trials[0].detail,
            "after": self.search.best.detail,
            "held_out": self.held_out.document(),
            "changes": {name: {"was": was[name], "value": value} for name, value in self.changes.items()},
            "trials": [
                {"dials": each.values, "met": each.detail["met"], "share_of_seeds": each.share}
                for each in self.search.trials
            ],
            "resumed": self.search.resumed,
        }


def tune(
    variant: Variant,
    targets: Targets,
    dials: Sequence[str],
    trials: int,
    seeds: range,
    held_out: range,
    runner: Runner,
    *,
    resume: bool = False,
) -> Tuning:
    check_search(seeds, held_out)
    with blaming("--dial" if dials else targets.path):
        space = Space(variant.game.dials, variant.rules.values, dials or usual_dials(variant.game, targets))
    question = [
        (each.name, each.kind, each.text, each.min, each.max, list(each.formula.reads))
        for each in targets.each
    ]
    found = search(_Fit(variant, targets), space, seeds, trials, question, runner, resume=resume)
    fitted, given = variant.changed(found.best.values), None if held_out == targets.seeds else held_out
    return Tuning(variant, found, judge(fitted, targets, given, SharedRuns(runner), "Held out"))


def dial_file(tuning: Tuning, suffix: str = ".toml") -> str | bytes:
    """It holds the starting point too, so that it serves alone, with --dials or as a preset."""
    game, judgement, fitted = tuning.start.game, tuning.held_out, tuning.search.best.values
    usual, was = Rules.choose(game, None, {}).values, tuning.start.rules.values
    kept = {
        name: value
        for name, value in was.items()
        if name not in tuning.changes
        and (name in fitted or not value == usual[name] == game.dials[name].default)
    }
    if suffix in (".csv", ".xlsx"):
        return file_of_dials(game.dials, tuning.changes | kept, suffix)
    lines = [
        f"# Meets {judgement.met} of {len(judgement.verdicts)} targets on the held-out seeds "
        f"{spell_seeds(judgement.seeds)}.",
        *(
            f"{format_dials({name: value}).strip()}  # from {str(was[name]).lower()}"
            for name, value in tuning.changes.items()
        ),
    ]
    return "\n".join([*lines, *["", "# As they were:"] * bool(kept)]) + "\n" + format_dials(kept)


class _Fit(Objective):
    """A loss under 1 means that every target is met with a margin. It is then the distance that counts."""

    def __init__(self, variant: Variant, targets: Targets) -> None:
        self._variant, self._targets = variant, targets
        self._mins = np.array([-np.inf if each.min is None else each.min for each in targets.each])
        self._maxes = np.array([np.inf if each.max is None else each.max for each in targets.each])
        self._widths = self._maxes - self._mins
        bounds = np.abs(np.where(np.isfinite(self._mins), self._mins, self._maxes))
        scales = np.where(np.isfinite(self._widths) & (self._widths > 0), self._widths, bounds)
        self._scales = np.where(scales > 0, scales, 1.0)

    def jobs(self, values: Values, seeds: range) -> list[Job]:
        return self._targets.jobs(self._variant.changed(values), seeds)

    def trial(self, values: Values, seeds: range, tables: Mapping[str, Rows]) -> Trial:
        judgement = judged(self._variant.game, self._targets, seeds, tables)
        return Trial(
            values=dict(values),
            figures=[each.value for each in judgement.verdicts],
            errors=[((each.high or 0) - (each.low or 0)) / (2 * Z) for each in judgement.verdicts],
            share=1,
            detail=judgement.document() | {"held_out": False},
        )

    def loss(self, figures: Column, errors: Column, places: Column) -> Column:
        return self._loss(self._beyond(figures), np.minimum(MARGIN * errors, 0.4 * self._widths), places)

    def best_case_loss(self, figures: Column, errors: Column, places: Column) -> float:
        return float(self._loss(self._beyond(figures) - MARGIN * errors, np.zeros_like(errors), places))

    def is_worth_trying(self, values: Values, places: Column, best_loss: float) -> bool:
        distance = np.abs(places).sum()
        return bool(distance / (1 + distance) < best_loss) and self._variant.allows(values)

    def _beyond(self, figures: Column) -> Column:
        beyond = np.maximum(self._mins - figures, figures - self._maxes)
        return np.asarray(np.where(np.isnan(beyond), UNDEFINED_MISS * self._scales, beyond))

    def _loss(self, beyond: Column, margins: Column, places: Column) -> Column:
        miss = (np.maximum(beyond + margins, 0) / self._scales + (beyond > 0)).sum(axis=-1)
        distance = np.abs(places).sum(axis=-1)
        return np.asarray(
            np.where(miss > 0, 1 + miss + COST_OF_DISTANCE * distance, distance / (1 + distance))
        )
