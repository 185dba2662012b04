"""People beside a bot, as a page of its own or as a section of the report."""

from dataclasses import dataclass
from typing import Self

from tickwright.core.errors import BadInput
from tickwright.core.run import Run
from tickwright.lab.human_runs.gaps import WORDING, Gap
from tickwright.lab.human_runs.habits import Habits
from tickwright.lab.reporting.templates import filled
from tickwright.lab.sweeps.replaying import replay_row


@dataclass(frozen=True)
class PeopleSection:
    habits: Habits
    examples: list[tuple[Gap, Run]]
    faults: list[str]
    """Why some examples are missing."""
    wording = WORDING

    @classmethod
    def of(cls, habits: Habits) -> Self:
        """An example of the largest sure difference of each kind, except in the metrics."""
        examples, faults = [], []
        for kind, gaps in habits.sections().items():
            if kind != "metric" and (sure := [gap for gap in gaps if gap.is_sure]):
                # What people do can be watched, and what they leave undone hardly can.
                gap = max(sure, key=lambda each: (each.delta > 0, abs(each.delta)))
                try:
                    examples.append(
                        (gap, replay_row(habits.folder.path, gap.row, None, None, lambda game: None))
                    )
                except BadInput:
                    faults.append(
                        f"The replay of row {gap.row} has been moved or changed, so it is not here."
                    )
        return cls(habits, examples, faults)


def render(habits: Habits, page_name: str) -> str:
    return filled("people.html", page_name, manifest=habits.manifest, people=PeopleSection.of(habits))
