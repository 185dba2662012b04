"""The options of `compare`, which has four forms. As in `functions`, its annotations are not postponed."""

from dataclasses import KW_ONLY, dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from tickwright.core.errors import BadInput
from tickwright.core.system import extras
from tickwright.lab import options
from tickwright.lab.api.results import effect_table
from tickwright.lab.api.study import Study
from tickwright.lab.options import File, Flag, Names, SeedRange, names_in

if TYPE_CHECKING:
    import polars as pl

    from tickwright.core.rules import Setup
    from tickwright.lab.api.context import Context
    from tickwright.lab.studies.changes.comparison import Comparison

USUAL_SEEDS = range(1000)


@dataclass
class Compare(Study["Comparison", "pl.DataFrame"]):
    """A row for each metric: what a change does to it, on the same seeds. Or give two sweeps' folders."""

    game: Annotated[
        File,
        Flag(None, "GAME", "A game's id, a simulation's FILE.toml, or the first of two sweeps' folders."),
    ]
    against: options.Against = None
    _: KW_ONLY
    against_rev: Annotated[
        str | None, Flag("--against-rev", "REV", "The change: all that was edited since this git revision.")
    ] = None
    against_setup: Annotated[
        "Setup | None", Flag("--against-setup", "FILE", "The change: this setup in place of --setup.", Path)
    ] = None
    bot: options.Bot = None
    seeds: Annotated[
        SeedRange | None, replace(options.SEEDS, meaning="By default 0:1000, or all that the folders hold.")
    ] = None
    guard: Annotated[
        Names,
        Flag(
            "--guard",
            "METRIC[=MARGIN]",
            "Exit 1 if it surely moved by more than MARGIN, such as 2 or 5%. Repeatable.",
            list[str],
        ),
    ] = ()
    expect_same: Annotated[bool, Flag("--expect-same", None, "Exit 1 if any run differs.", bool)] = False
    markdown: Annotated[File | None, Flag("--markdown", "FILE", "Write a summary here.", Path)] = None

    @property
    def output_file(self) -> File | None:
        return self.markdown

    @property
    def names_a_game(self) -> bool:
        """A project's folder often has its game's name, so a folder alone does not decide it."""
        from tickwright.core.registry import game_ids

        second = self._second_path
        are_folders = Path(self.game).is_dir(), second is not None and second.is_dir()
        is_game = self.game in game_ids() or str(self.game).lower().endswith(".toml")
        return not (all(are_folders) if is_game else any(are_folders))

    @property
    def _second_path(self) -> Path | None:
        """A command gives the words after GAME as a list."""
        given: object = self.against
        only = given[0] if isinstance(given, list) and len(given) == 1 else given
        return Path(only) if isinstance(only, str | PathLike) else None

    def run(self, lab: "Context") -> "Comparison":
        from tickwright.lab.studies.changes.guards import Guard, guarded
        from tickwright.lab.studies.changes.wording import markdown

        guards = [Guard.parse(text) for text in names_in(self.guard)]
        if self.names_a_game:
            for each in guards:
                lab.metric(each.metric)
        found = self._of_game(lab) if self.names_a_game else self._of_folders(lab)
        found = guarded(found, guards, expect_same=self.expect_same)
        if self.markdown is not None:
            (lab.save if self.names_a_game else lab.output.write)(markdown(found))
        return found

    def result(self, lab: "Context") -> "pl.DataFrame":
        return self.table(self.run(lab))

    def table(self, found: "Comparison") -> "pl.DataFrame":
        import polars as pl

        from tickwright.lab.studies.changes.wording import place

        frames = []
        for each in found.players:
            first, about = each.first_difference, {} if self.names_a_game else {"bot": each.bot}
            frame = effect_table((about, metric, effect) for metric, effect in each.effects.items())
            frames.append(
                frame.with_columns(
                    paired=each.is_paired,
                    runs_changed=pl.lit(each.runs_changed, pl.Int64),
                    first_seed=pl.lit(first and first.seed, pl.Int64),
                    first_difference=pl.lit(first and " ".join(place(first)), pl.String),
                    ok=~pl.col("metric").is_in(list(each.failed_metrics)),
                )
            )
        return pl.concat(frames)

    def _of_game(self, lab: "Context") -> "Comparison":
        from tickwright.lab.studies.changes.revisions import compare_with_revision
        from tickwright.lab.studies.changes.variants import compare_variants

        is_variant = self.against is not None or self.against_setup is not None
        if is_variant == (self.against_rev is not None):
            raise BadInput(
                "--against-rev is the whole change. For both sides, give --set or --setup."
                if is_variant
                else "say what to compare with: --against name=value, --against-dials FILE, "
                "--against-setup FILE or --against-rev REV."
            )
        after = lab.variant if self.against is None else lab.variant.changed(lab.against(self.against))
        if self.against_setup is not None:
            after = replace(after, setup=after.rules.new_setup(self.against_setup))
        bot, seeds = lab.bot(self.bot), lab.seeds(self.seeds, USUAL_SEEDS)
        lab.output.check()
        if self.against_rev is None:
            return compare_variants(lab.variant, after, bot, seeds, lab.runner)
        if self.scheduler is not None:
            raise BadInput(
                "--scheduler: a cluster holds one version of the rules, and --against-rev needs two."
            )
        return compare_with_revision(
            self.against_rev, lab.variant, self.preset, lab.changes, bot, seeds, lab.runner
        )

    def _of_folders(self, lab: "Context") -> "Comparison":
        extras.require("polars")
        from tickwright.lab.human_runs.comparing import compare_people
        from tickwright.lab.human_runs.folders import holds_people
        from tickwright.lab.studies.changes.folders import compare_folders

        if (second := self._second_path) is None:
            raise BadInput(f"{self.game}: is a folder. Give two sweeps' folders, or a game's id.")
        for name in ("against_rev", "against_setup", "preset", "dials", "setup", "tick_limit"):
            if getattr(self, name) is not None:
                flag = "--" + name.replace("_", "-") + ", --set" * (name == "dials")
                raise BadInput(f"{flag}: cannot change runs that are already played. Give a game's id.")
        seeds = None if self.seeds is None else lab.seeds(self.seeds)
        if holds_people(Path(self.game)) or holds_people(second):
            return compare_people(Path(self.game), second, self.bot, seeds)
        return compare_folders(Path(self.game), second, self.bot, seeds, lab.runner.warm)
