"""A `targets.toml`: what a designer wants of a game. docs/targets.md describes the file."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field

from tickwright.core.dial_text import flattened
from tickwright.core.dials import DialValue
from tickwright.core.errors import BadInput, quoted, unknown
from tickwright.core.files import blaming, read_settings, validated
from tickwright.core.game import AnyGame
from tickwright.lab.execution.jobs import Job, Variant
from tickwright.lab.execution.starts import Start
from tickwright.lab.execution.subjects import bots_of, general_metrics
from tickwright.lab.simulations.simulation import Simulation
from tickwright.lab.statistics.resampling import TOOK
from tickwright.lab.statistics.rows import ACTION_METRICS
from tickwright.lab.statistics.seeds import overlap, parse_seeds, require_size, size_of
from tickwright.lab.statistics.wording import DIGITS
from tickwright.lab.targets.accepted import Accepted, Thresholds
from tickwright.lab.targets.bot_groups import BotGroup, GroupEntry, matching, read_groups
from tickwright.lab.targets.formulas import Formula

FILE_NAME = "targets.toml"
HELD_OUT = "1000000:1001000"
TUNING_SEEDS = "0:1000"
MAX_TARGETS = 200
MAX_SEEDS = 100_000
FEWEST_RUNS = 10


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class _TargetTable(_Table):
    name: str = Field(min_length=1)
    value: str
    kind: str = ""
    bot: str | None = None
    min: float | None = None
    max: float | None = None


class _TuneTable(_Table):
    dials: list[str] = []


class _File(_Table):
    seeds: str = HELD_OUT
    tuning_seeds: str = TUNING_SEEDS
    bots: dict[str, GroupEntry] = {}
    runs: dict[str, Annotated[int, Field(ge=2)]] = {}
    tune: _TuneTable = _TuneTable()
    ablations: dict[str, dict[str, Any]] = {}
    target: list[Any] = Field(default=[], max_length=MAX_TARGETS)
    accepted: list[Accepted] = []
    audit: Thresholds = Thresholds()


@dataclass(frozen=True)
class Target:
    name: str
    kind: str
    text: str
    formula: Formula
    min: float | None
    max: float | None

    def allows(self, value: float) -> bool:
        # So that 0.8 - 0.7 is not over 0.1.
        value = float(f"{value:.{DIGITS}g}")
        return (self.min is None or value >= self.min) and (self.max is None or value <= self.max)

    @property
    def players(self) -> set[str]:
        return {player for group in self.formula.reads for player in group.players}


@dataclass(frozen=True)
class Targets:
    path: Path
    seeds: range
    """Held out: the tuner never plays them until it has finished."""
    tuning_seeds: range
    groups: dict[str, BotGroup]
    runs: dict[str, int]
    tuned_dials: list[str]
    ablations: dict[str, dict[str, DialValue]]
    each: list[Target]
    """Empty if the file only accepts findings."""
    accepted: list[Accepted]
    thresholds: Thresholds = field(default_factory=Thresholds)

    @classmethod
    def read(cls, game: AnyGame, path: Path | None = None) -> Self:
        if (targets := cls.if_any(game, path)) is not None:
            if not targets.each:
                raise BadInput(f"{targets.path}: has no [[target]]. Add one.")
            return targets
        if isinstance(game, Simulation):
            raise BadInput(f"{game.path} has no [[target]]. Add one, or give a file of them to --targets.")
        raise BadInput(f"{game.manifest.id} has no {FILE_NAME}. Write one, and give it to --targets.")

    @classmethod
    def if_any(cls, game: AnyGame, path: Path | None = None) -> Self | None:
        if path is not None:
            return cls._parse(game, path, read_settings(path))
        if isinstance(game, Simulation):
            document = game.description.targets
            return None if document is None else cls._parse(game, game.path, document)
        return cls.if_any(game, game.folder / FILE_NAME) if (game.folder / FILE_NAME).exists() else None

    @classmethod
    def _parse(cls, game: AnyGame, path: Path, document: object) -> Self:
        with blaming(path):
            file = validated(_File, document)
            if not file.target and not file.accepted and "audit" not in file.model_fields_set:
                raise BadInput('field "target": give at least one [[target]] or [[accepted]].')
            seeds, tuning_seeds = _seeds(file.seeds, "seeds"), _seeds(file.tuning_seeds, "tuning_seeds")
            if overlap(seeds, tuning_seeds):
                raise BadInput("seeds and tuning_seeds overlap, so no seed would be held out from tuning.")
            groups = read_groups(game, file.bots, path.parent)
            with blaming("[runs]"):
                runs = {
                    bot: count
                    for name, count in file.runs.items()
                    for bot in (
                        _own_players(groups[name]) if name in groups else matching(game, name, path.parent)
                    )
                }
            with blaming("[tune]"):
                for name in dial_names(file.tune.dials):
                    if name not in game.dials:
                        raise unknown("dial", name, game.dials)
            with blaming("[ablations]"):
                ablations = {
                    name: game.dials.checked(dict(flattened(changes, "")))
                    for name, changes in file.ablations.items()
                }
            each = list(_targets(game, file.target, groups))
        return cls(
            path,
            seeds,
            tuning_seeds,
            groups,
            runs,
            file.tune.dials,
            ablations,
            each,
            file.accepted,
            file.audit,
        )

    def jobs(self, variant: Variant, seeds: range) -> list[Job]:
        """What has to be played to judge them."""
        require_size(seeds, 2, MAX_SEEDS)
        reads: dict[str, set[str]] = {}
        for target in self.each:
            for group, metrics in target.formula.reads.items():
                for player in group.players:
                    reads.setdefault(player, set()).update(metrics)
        return [self._job(variant, player, metrics, seeds) for player, metrics in sorted(reads.items())]

    @cached_property
    def starts(self) -> dict[str, Start]:
        members = [start for group in self.groups.values() for start in group.starts]
        lone = [group.lone_start for group in self.groups.values() if group.lone_start]
        every = [*members, *lone, *(start.baseline for start in members)]
        return {start.label: start for start in every if start.label != start.bot}

    def _job(self, variant: Variant, player: str, metrics: set[str], seeds: range) -> Job:
        manifest, start = variant.game.manifest, self.starts.get(player)
        general = metrics - {*manifest.metrics, *manifest.probes}
        job = (variant if start is None else start.applied_to(variant)).job(
            player if start is None else start.bot,
            self.share_of(seeds, player),
            probes=not metrics.isdisjoint(manifest.probes),
            actions=any(name in ACTION_METRICS or name.startswith(TOOK) for name in general),
        )
        return job if start is None else replace(job, label=player)

    def share_of(self, seeds: range, bot: str) -> range:
        """A slow bot plays the same share of any range as `[runs]` gives it of the held-out one."""
        if bot not in self.runs:
            return seeds
        return seeds[: max(FEWEST_RUNS, math.ceil(self.runs[bot] * size_of(seeds) / size_of(self.seeds)))]


def _own_players(group: BotGroup) -> list[str]:
    """A plain bot that is only the group's baseline has its own count of runs."""
    plain = {start.bot for start in group.starts}
    return [player for player in group.players if player not in plain]


def usual_ranges(targets: Targets | None) -> tuple[range, range]:
    """The seeds to search on, and those that are held out."""
    if targets is None:
        return parse_seeds(TUNING_SEEDS), parse_seeds(HELD_OUT)
    return targets.tuning_seeds, targets.seeds


def usual_dials(game: AnyGame, targets: Targets | None) -> list[str]:
    """Those that the targets name; failing that, those that nobody designed; failing that, every number."""
    numbers = [dial for dial in game.dials.values() if dial.kind is not bool and dial.min < dial.max]
    unsettled = [dial for dial in numbers if dial.source != "designed"]
    return (targets.tuned_dials if targets else []) or [dial.name for dial in unsettled or numbers]


def dial_names(entries: list[str]) -> list[str]:
    """Without the ranges that some are given."""
    return [entry.partition("=")[0].strip() for entry in entries]


def _seeds(text: str, field: str) -> range:
    with blaming(field):
        require_size(seeds := parse_seeds(text), 2, MAX_SEEDS)
    return seeds


def _targets(game: AnyGame, tables: list[Any], groups: dict[str, BotGroup]) -> Iterator[Target]:
    metrics = [*game.manifest.metrics, *game.manifest.probes, *general_metrics(game), *ACTION_METRICS]
    bots = list(bots_of(game))
    only_bot = bots[0] if len(bots) == 1 else None
    for number, table in enumerate(tables, start=1):
        name = table.get("name") if isinstance(table, dict) else None
        with blaming(f"target {number}" + (f" ({quoted(name)})" if name else "")):
            given = validated(_TargetTable, table)
            if given.min is None and given.max is None:
                raise BadInput("give it a min, a max or both.")
            if given.min is not None and given.max is not None and given.min > given.max:
                raise BadInput(f"its min, {given.min:g}, is above its max, {given.max:g}.")
            if given.bot is not None and given.bot not in groups:
                raise unknown("bot", given.bot, groups)
            formula = Formula(given.value, groups, metrics, given.bot or only_bot)
        yield Target(given.name, given.kind, " ".join(given.value.split()), formula, given.min, given.max)
