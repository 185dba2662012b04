"""The studies of people's replays. As in `functions.py`, each imports what it needs when it runs."""

import math
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import KW_ONLY, asdict, dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

from tickwright.core.errors import BadInput, quoted
from tickwright.core.plain import plain
from tickwright.lab import options
from tickwright.lab.api.results import table
from tickwright.lab.api.study import Study, function_for
from tickwright.lab.options import File, Flag, names_in

if TYPE_CHECKING:
    import polars as pl

    from tickwright.core.dials import DialValue
    from tickwright.lab.api.context import Context
    from tickwright.lab.human_runs import fitting
    from tickwright.lab.human_runs.habits import Habits, Worth
    from tickwright.lab.human_runs.sorting import Group


@dataclass(frozen=True)
class PeopleBesideBot:
    differences: "pl.DataFrame"
    picks: "pl.DataFrame"
    left_out: "pl.DataFrame"
    notes: "pl.DataFrame"
    rows: "pl.DataFrame"


@dataclass(frozen=True)
class Fitted:
    bot: str
    """By a name that any function or command takes."""
    dials: "dict[str, DialValue]"
    distance_before: float
    distance_after: float
    before: "pl.DataFrame"
    after: "pl.DataFrame"
    """Both are the differences from the people, on the held-out runs."""


@dataclass
class People(Study["Habits", PeopleBesideBot]):
    """People's replays as rows, each beside a bot's run from the same start, and where the two differ."""

    game: options.Game
    replays: Annotated[
        File | Iterable[File], Flag(None, "REPLAYS", "Folders, replays or playtest files.", list[Path])
    ]
    _: KW_ONLY
    bot: options.Bot = None
    out: Annotated[File | None, Flag("--out", "DIR", "Keep the rows here, as Parquet.", Path)] = None
    page: Annotated[File | None, Flag("--page", "FILE", "Write an HTML page here.", Path)] = None
    group: Annotated[
        int | None,
        Flag(
            "--group",
            "N",
            "Of mixed rules or setups, which to use. By default 1, the largest.",
            int,
            (1, None),
        ),
    ] = None
    stand_ins: Annotated[bool, Flag("--stand-ins", None, "Use bots' replays in place of people's.", bool)] = (
        False
    )
    minutes: Annotated[
        float, Flag("--minutes", "N", "The most time for the worth of picks. With 0, it is left out.", float)
    ] = 1.0
    seeds: Annotated[
        options.SeedRange | None,
        replace(options.SEEDS, meaning="Measure worth on these, however long it takes."),
    ] = None

    @property
    def output_file(self) -> File | None:
        return self.page

    def run(self, lab: "Context") -> "Habits":
        from tickwright.core.system import extras

        extras.require("polars", *["jinja2"] * (self.page is not None))
        from tickwright.lab.human_runs.collecting import collect
        from tickwright.lab.human_runs.folders import Folder
        from tickwright.lab.human_runs.habits import habits_in
        from tickwright.lab.reporting.people_page import render

        _require_replays(lab)
        bot = lab.bot(self.bot)
        worth, choose = self._worth(lab, bot), partial(self._chosen, lab)
        given = (
            [self.replays]
            if not isinstance(self.replays, Iterable) or isinstance(self.replays, str)
            else self.replays
        )
        lab.output.check()
        with TemporaryDirectory() if self.out is None else nullcontext(self.out) as out:
            collect(
                lab.variant,
                list(map(Path, given)),
                bot,
                Path(out),
                choose,
                lab.runner,
                stand_ins=self.stand_ins,
            )
            found = habits_in(Folder.read(Path(out)), lab.game, worth, lab.runner)
            if self.page is not None:
                lab.save(render(found, Path(self.page).name))
        return found

    def result(self, lab: "Context") -> PeopleBesideBot:
        import polars as pl

        found = self.run(lab)
        rows = pl.concat([found.folder.people.rows, found.folder.bots.rows]).sort("row")
        return PeopleBesideBot(
            table(map(asdict, found.gaps)),
            table(row.flat() for row in found.picks),
            table(found.folder.about["left_out"]),
            pl.DataFrame({"note": found.notes()}),
            rows,
        )

    def _worth(self, lab: "Context", bot: str) -> "Worth | None":
        from tickwright.lab.human_runs.habits import WORTH_SEEDS, Worth

        if not isinstance(minutes := plain(self.minutes), int | float) or not 0 <= minutes <= 1440:
            raise BadInput(f"minutes: give a number from 0 to 1,440, not {quoted(minutes)}.")
        if self.seeds is not None:
            return Worth(bot, lab.seeds(self.seeds), math.inf)
        return Worth(bot, WORTH_SEEDS, 60 * minutes) if minutes else None

    def _chosen(self, lab: "Context", groups: "list[Group]") -> "Group":
        """The dial flags and the setup, if any are given, say which runs are wanted."""
        from tickwright.lab.human_runs.collecting import numbered

        rules = lab.variant.rules
        setup = rules.checked_setup(lab.variant.setup).model_dump(mode="json")
        for number, group in enumerate(groups, start=1):
            if (
                self.group in (None, number)
                and (not (self.preset or self.dials) or group.rules == rules)
                and (self.setup is None or group.has_setup(setup))
            ):
                return group
        raise BadInput(
            f"no runs are of the group, dials and setup that you gave. Of those found, {numbered(groups)}."
        )


@dataclass
class Fit(Study["fitting.Fit", Fitted]):
    """Turn a bot's own dials until it plays like the people in a folder of rows. The same call goes on."""

    game: options.Game
    folder: Annotated[File, Flag(None, "DIR", "People's rows, from `tickwright people --out DIR`.", Path)]
    _: KW_ONLY
    bot: options.Bot = None
    vary: options.SearchDials = ()
    trials: options.Trials = 40
    out: Annotated[
        File | None, Flag("--out", "FILE.toml", "Save the fitted bot here, for any --bot to name.", Path)
    ] = None

    @property
    def output_file(self) -> File | None:
        return self.out

    def run(self, lab: "Context") -> "fitting.Fit":
        from tickwright.core.bots.names import saved_bot
        from tickwright.core.system import extras

        extras.require("polars", "optuna")
        from tickwright.lab.human_runs import fitting
        from tickwright.lab.human_runs.folders import Folder

        _require_replays(lab)
        if self.preset or self.dials or self.setup or self.tick_limit:
            raise BadInput(
                "a fit plays by the dials, setups and tick limit in its folder, so it takes no others."
            )
        if self.out is not None and Path(self.out).suffix.lower() != ".toml":
            raise BadInput(f"{self.out}: a saved bot's name must end in .toml.")
        bot, folder = lab.bot(self.bot), Folder.read(Path(self.folder))
        lab.output.check()
        found = fitting.fit(folder, lab.game, bot, names_in(self.vary), self.trials, lab.runner)
        if self.out is not None:
            about = f"# Fitted to {found.runs:,} runs of {found.who} in {lab.game.manifest.id}.\n"
            lab.save(about + saved_bot(lab.game, found.after.bot, Path(self.out)))
        return found

    def result(self, lab: "Context") -> Fitted:
        found = self.run(lab)
        before, after = (table(map(asdict, each.gaps)) for each in (found.before, found.after))
        distances = found.before.distance, found.after.distance
        return Fitted(found.after.bot, found.search.best.values, *distances, before, after)


def _require_replays(lab: "Context") -> None:
    from tickwright.lab.simulations.simulation import Simulation

    if isinstance(lab.game, Simulation):
        raise BadInput("a simulation has no replays, so it has no people to study.")


people = function_for(People)
fit = function_for(Fit)
