"""What a study works with: the game as its options set it, the workers, and the reading of the rest."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Self

from tickwright.core.dial_text import Dials, changes_in
from tickwright.core.dials import DialValue
from tickwright.core.errors import unknown
from tickwright.core.files import blaming
from tickwright.core.rules import Rules
from tickwright.core.system.outputs import Output, output_to
from tickwright.lab.execution.jobs import Variant
from tickwright.lab.execution.runner import Runner
from tickwright.lab.execution.subjects import general_metrics, has_unseen_inputs, open_subject
from tickwright.lab.options import File, SeedRange, SharedOptions, names_in, path_if_any
from tickwright.lab.statistics.seeds import parse_seeds
from tickwright.lab.studies.comparing import usual_bot
from tickwright.lab.sweeps.grid import Grid, checked_grid
from tickwright.lab.targets.target_file import Targets, usual_ranges


class Context:
    """It reads options as Python gives them. A command's subclass reads them as they are typed."""

    def __init__(self, given: SharedOptions, output: Output) -> None:
        if given.names_a_game:
            self.game = open_subject(given.game)
            self.changes = self._changes(given)
            """The dials that are set over the preset."""
            with self._blaming("preset"):
                rules = Rules.choose(self.game, given.preset, self.changes)
            self.variant = Variant(rules, rules.new_setup(given.setup), given.tick_limit)
        self.runner = Runner(given.workers, given.scheduler, progress=given.progress)
        self.output = output

    @classmethod
    @contextmanager
    def opened(cls, given: SharedOptions) -> Iterator[Self]:
        with output_to(given.output_file) as output, (context := cls(given, output)).runner:
            yield context

    def bot(self, given: str | None) -> str:
        return usual_bot(self.game) if given is None else names_in([given])[0]

    def metric(self, given: str | None) -> str:
        """By default the game's score."""
        known = [*self.game.manifest.metrics, *general_metrics(self.game)]
        if given is not None and given not in known:
            raise unknown("metric", given, known)
        return given or self.game.manifest.score

    def seeds(self, given: SeedRange | None, usual: range = range(0), option: str = "seeds") -> range:
        with self._blaming(option):
            return parse_seeds(usual if given is None else given)

    def search_seeds(
        self, targets: Targets | None, seeds: SeedRange | None, held_out: SeedRange | None
    ) -> tuple[range, range]:
        """Those to search on, and those to report on."""
        usual, usual_held_out = usual_ranges(targets)
        return self.seeds(seeds, usual), self.seeds(held_out, usual_held_out, "held_out")

    def targets(self, file: File | None) -> Targets:
        return Targets.read(self.game, path_if_any(file))

    def targets_if_any(self, file: File | None = None) -> Targets | None:
        return Targets.if_any(self.game, path_if_any(file))

    def against(self, given: Dials) -> dict[str, DialValue]:
        with self._blaming("against"):
            return changes_in(self.game.dials, given)

    def grid(self, given: Mapping[str, Iterable[object]] | None) -> Grid:
        with self._blaming("grid"):
            return checked_grid(self.game.dials, given or {})

    def save(self, content: str | bytes) -> None:
        self.output.write(content, may_be_unseen_input=has_unseen_inputs(self.game))

    def _changes(self, given: SharedOptions) -> dict[str, DialValue]:
        return changes_in(self.game.dials, {} if given.dials is None else given.dials)

    def _blaming(self, option: str) -> AbstractContextManager[None]:
        return blaming(option)
