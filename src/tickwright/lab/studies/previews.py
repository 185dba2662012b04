"""A comparison that answers at once and sharpens each time it is asked again, for the arcade's Lab page."""

import time
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import asdict, replace

from tickwright.core.dials import DialValue
from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.core.system import extras
from tickwright.lab.execution.jobs import Job, Variant, play_batch
from tickwright.lab.statistics.curves import axis_marks, survival
from tickwright.lab.statistics.merit import seed_at
from tickwright.lab.statistics.rows import Rows
from tickwright.lab.statistics.tally import summarise
from tickwright.lab.studies.comparing import effects_between

SECONDS_A_TURN = 0.5
KEPT = 32


class Previews:
    def __init__(self) -> None:
        self._played: OrderedDict[str, Rows] = OrderedDict()

    def preview(self, variant: Variant, changes: Mapping[str, DialValue], bot: str, seeds: range) -> Fields:
        extras.require("scipy")
        jobs = [side.job(bot, seeds) for side in (variant, variant.changed(changes))]
        deadline = time.monotonic() + SECONDS_A_TURN
        # An interval takes two games. Every turn adds one, since the page asks until all are played.
        least = max(2, min(map(self._count, jobs)) + 1)
        while (count := min(map(self._count, jobs))) < len(jobs[0].seeds):
            if count >= least and time.monotonic() > deadline:
                break
            self._extend(min(jobs, key=self._count))
        sides = [self._played[repr(job)].first(count) for job in jobs]
        score = variant.game.manifest.score
        curves = survival([rows.values[score] for rows in sides])
        return {
            "games": count,
            "of": len(jobs[0].seeds),
            "marks": axis_marks(curves[0]),
            "curves": [asdict(curve) for curve in curves],
            "outcomes": [summarise(rows).outcomes for rows in sides],
            "effects": {
                name: asdict(each) | {"word": each.word, "spoken": each.spoken}
                for name, each in effects_between(*sides).items()
            },
            "typical_seed": str(seed_at(sides[1], 0.5, variant.game.manifest)),
        }

    def _count(self, job: Job) -> int:
        if (key := repr(job)) not in self._played:
            return 0
        self._played.move_to_end(key)
        return len(self._played[key])

    def _extend(self, job: Job) -> None:
        """By a small share of what there is, so that even a slow bot's turn is short."""
        count, key = self._count(job), repr(job)
        rows, _, failure, _ = play_batch(
            replace(job, seeds=job.seeds[count : count + 1 + min(count // 50, 20)])
        )
        if failure is not None:
            raise BadInput(failure)
        self._played[key] = Rows.joined([self._played[key], rows]) if count else rows
        while len(self._played) > KEPT:
            self._played.popitem(last=False)
