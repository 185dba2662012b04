"""What the engine makes of a proposal, and the holdings that it is checked against."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from tickwright.llm.harness.proposal import Prompt, Verdict

Result = Literal["success", "partial", "failure"]


@dataclass(frozen=True)
class Design:
    """An invented thing."""

    name: str
    description: str
    effects: dict[str, int]
    scrap: dict[str, int]
    """What taking it apart gives."""


@dataclass(frozen=True)
class Situation:
    surface: str
    stores: Mapping[str, int]
    things: Sequence[Design]
    hours_left: int
    tricks: Mapping[str, int]
    """How often each has been done of late."""
    limits: Mapping[str, tuple[int, str]] = field(default_factory=dict)
    """Gains and effects that are capped lower for now, each with the reason."""
    edge: int = 0
    """Percent added to the chance of success."""
    things_elsewhere: int = 0
    """Owned, and so counted toward the limit, but not at hand."""


@dataclass(frozen=True)
class Ruling:
    """The stakes, as the player sees them before committing."""

    verdict: Verdict
    reason: str
    costs: dict[str, int] = field(default_factory=dict)
    gains: dict[str, int] = field(default_factory=dict)
    makes: Design | None = None
    takes_apart: int | None = None
    """A place in the situation's things."""
    scrap: dict[str, int] = field(default_factory=dict)
    """What that thing gives, whatever the roll."""
    hours: int = 0
    difficulty: int = 0
    odds: dict[str, int] = field(default_factory=dict)
    """Percent, by result."""
    failure_costs: dict[str, int] = field(default_factory=dict)
    trick: list[str] = field(default_factory=list)
    """The gains and effects that will be dearer for a while afterwards."""
    amendments: list[str] = field(default_factory=list)
    """What the engine changed, in the player's words."""
    narration: dict[str, str] = field(default_factory=dict)
    """By result."""
    copies: int = 1
    """How many of the thing it makes. The costs are for all of them."""
    later: Prompt | None = None
    instead: list[Prompt] = field(default_factory=list)

    @property
    def granted(self) -> list[str]:
        """The names of its gains and effects."""
        return [*self.gains, *(self.makes.effects if self.makes else ())]
