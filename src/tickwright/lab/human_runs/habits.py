"""All that a folder of people's rows shows, with intervals that hold all at once."""

from dataclasses import asdict, dataclass

from tickwright.core.errors import BadInput
from tickwright.core.game import AnyGame, Fields
from tickwright.core.manifest import Manifest
from tickwright.lab.auditing.worth import tables_for
from tickwright.lab.execution.runner import Runner
from tickwright.lab.human_runs.clusters import how_counted
from tickwright.lab.human_runs.folders import Folder
from tickwright.lab.human_runs.gaps import WORDING, Gap, Kind, questions
from tickwright.lab.human_runs.picks import PickRow, pick_rows
from tickwright.lab.statistics.estimates import RISK
from tickwright.lab.statistics.seeds import require_size
from tickwright.lab.statistics.wording import counted
from tickwright.lab.targets.target_file import MAX_SEEDS

WORTH_SEEDS = range(2000)
STAND_INS = "Bots played these runs, standing in for people."


@dataclass(frozen=True)
class Worth:
    """How to measure what each pick is worth."""

    bot: str
    seeds: range
    seconds: float

    def __post_init__(self) -> None:
        require_size(self.seeds, 2, MAX_SEEDS)


@dataclass(frozen=True)
class Habits:
    folder: Folder
    manifest: Manifest
    gaps: list[Gap]
    picks: list[PickRow]
    looked_at: int
    worth_bot: str | None
    worth_runs: int

    @property
    def who(self) -> str:
        return str(self.folder.about["who"])

    @property
    def bot(self) -> str:
        about = self.folder.about
        return f"{about['bot']}{' (all-seeing)' * about['all_seeing']}"

    @property
    def players(self) -> int:
        """Of those that are named."""
        return self.folder.people.rows["player"].drop_nulls().n_unique()

    @property
    def sample(self) -> str:
        runs = counted(self.folder.about["runs"], "run")
        return f"{runs} of {self.who}" + f", with {counted(self.players, 'named player')}" * bool(
            self.players
        )

    @property
    def sure(self) -> list[Gap]:
        return [gap for gap in self.gaps if gap.is_sure]

    @property
    def misjudged(self) -> list[PickRow]:
        return [row for row in self.picks if row.verdict]

    def sections(self) -> dict[Kind, list[Gap]]:
        return {kind: gaps for kind in WORDING if (gaps := [gap for gap in self.gaps if gap.kind == kind])}

    def notes(self) -> list[str]:
        about, rows = self.folder.about, self.folder.people.rows
        notes = [STAND_INS] * (self.who != "people") + how_counted(rows)
        notes.append(
            f"{self.looked_at:,} things were looked at, and each interval is widened so that all hold "
            "together 95% of the time."
        )
        if (setups := rows["setup"].n_unique()) > 1:
            notes.append(
                f"The runs have {setups:,} setups, which differ only in what carries over between runs "
                f"({', '.join(about['carried'])}). The bot was given each run's own."
            )
        if any(each["reason"] == "unfinished" for each in about["left_out"]):
            notes.append(
                "Unfinished runs are left out. If people give up when they are losing, that flatters them."
            )
        if stopped := int(self.folder.bots.metric("hit_limit").sum()):
            notes.append(f"The bot was stopped at the tick limit in {stopped:,} of its runs.")
        return notes

    def conclusion(self) -> str:
        figures = counted(len(self.gaps), "figure")
        told = [f"The {self.who} surely differ from {self.bot} in {len(self.sure):,} of {figures}."]
        for verdict in ("overrated", "underrated"):
            if names := [row.name for row in self.picks if row.verdict == verdict]:
                told.append(f"{verdict.capitalize()}: {', '.join(names)}.")
        return " ".join(told)

    def worth_note(self) -> str:
        if self.worth_bot is None:
            return "Worth was not measured."
        if not any(row.worth for row in self.picks):
            return "No worth is known: the time was too short, or these cannot be forbidden and forced."
        return (
            f"Worth is how much better {self.worth_bot} does for having it, in {self.manifest.score}, beyond "
            f"the mean of the other picks. It comes from {self.worth_runs:,} runs in which each pick was "
            "forbidden or forced by lot."
        )

    def document(self) -> Fields:
        about = self.folder.about
        return {
            "game": self.manifest.id,
            **{
                key: about[key] for key in ("who", "bot", "all_seeing", "runs", "rules", "groups", "left_out")
            },
            "players": self.players,
            "looked_at": self.looked_at,
            "differences": list(map(asdict, self.gaps)),
            "picks": [row.flat() for row in self.picks],
            "worth_runs": self.worth_runs,
            "notes": self.notes(),
        }


def habits_in(folder: Folder, game: AnyGame, worth: Worth | None, runner: Runner) -> Habits:
    variant, manifest, people = folder.variant(game), game.manifest, folder.people
    if manifest.score not in folder.about["metrics"]:
        raise BadInput(f"{folder.path}: is older than the metric {manifest.score}. Write it again.")
    asked, names = questions(people, folder.bots, folder.about["metrics"], manifest), people.names("picks")
    worths, runs = {}, 0
    if worth is not None and len(names) > 1:
        tables = tables_for(variant, worth.bot, worth.seeds, runner, worth.seconds)
        worths, runs = {row.name: row.worth for row in tables.options if row.worth.n}, tables.runs
    looked_at = len(asked) + (len(names) if len(names) > 1 else 0) + len(names & worths.keys())
    # Bonferroni's rule, which holds however the things depend on each other.
    risk = RISK / max(looked_at, 1)
    gaps = [question.gap(people, risk) for question in asked]
    picks = pick_rows(people, worths, manifest.score, risk)
    return Habits(folder, manifest, gaps, picks, looked_at, worth.bot if worth else None, runs)
