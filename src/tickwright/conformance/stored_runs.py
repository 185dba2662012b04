"""The check `stored`: runs that were recorded before the latest edits still verify.

They are the arcade's, and a few that each check keeps for the next.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path

from tickwright.conformance.child import WATCHDOG
from tickwright.conformance.faults import Fault
from tickwright.conformance.process import GameProcess
from tickwright.conformance.recordings import RecordedRun, Recording
from tickwright.core.errors import BadInput, quoted
from tickwright.core.game import Event
from tickwright.core.playback import Mismatch, play_back, restart
from tickwright.core.registry import find_game
from tickwright.core.replay import Checkpoint, Input, Replay
from tickwright.core.system.home import data_folder

StoredRuns = Mapping[str, Callable[[], Replay | None]]
"""How to read each, by a name for people. None is a run that nobody has opened."""
KEPT_AT_ONCE, MOST_KEPT = 4, 20
FINE_CHECKPOINTS = 500
"""A kept run is hashed after each of its first inputs, so that a report can name the very one."""
NEW_DIAL = "Declare that dial with absent=VALUE, the value with which the game plays as it did without it."
LOST_DIAL = (
    "Put that dial or entry back under its old name. To retire an entry, turn off its `enabled` in the "
    "preset. If it has no such switch, declare one with absent=True."
)
MOVED = "Dice pick an entry by its place. Put these back in order. Only a new one may go anywhere."
CHANGED = (
    "If you changed a number or added a rule, make it a dial whose `absent` value plays as before. If you "
    "added content, draw it from a Content table in the dials, whose `original` lists what these runs knew. "
    "For any other change, add a revision under [hashed] in game.toml, and keep the old rule for a run whose "
    "dials.revision is lower."
)


def check(process: GameProcess, recordings: Sequence[Recording], in_arcade: StoredRuns) -> str:
    """Raises a Fault for the first that is broken. If no kept one is, it keeps today's runs as well."""
    folder = data_folder() / "checked-runs" / recordings[0].rules.game.manifest.id
    kept = sorted(folder.glob("*.json"), key=lambda path: path.stat().st_mtime, reverse=True)
    own = _faults(process, _verify_kept, {str(path): partial(Replay.read, path) for path in kept})
    played = _faults(process, _verify, in_arcade)
    if not any(own):
        _keep(process, recordings[:KEPT_AT_ONCE], folder, kept)
    if faults := [fault for fault in own + played if fault]:
        count = f"{len(faults)} of {len(played + own)} stored runs no longer play as they were recorded."
        if any(own):
            count += f" If you mean to give them up, delete {folder}."
        raise replace(faults[0], problem=f"{count}\n{faults[0].problem}")
    if not played + own:
        return "No run was stored yet. Those of this check are kept, to test your next edit."
    return f"{len(played)} from the arcade and {len(own)} from earlier checks still verify."


def _faults(process: GameProcess, verify: Callable[[Replay], None], runs: StoredRuns) -> list[Fault | None]:
    """One for each run that has been opened, which is None if it verifies."""
    faults: list[Fault | None] = []
    for name, read in runs.items():
        try:
            if (replay := read()) is not None:
                process.ask(verify, replay)
                faults.append(None)
        except BadInput as error:
            faults.append(Fault(str(error), run=name))
        except Fault as fault:
            faults.append(replace(fault, run=name, hint=fault.hint or CHANGED))
    return faults


def _verify(replay: Replay) -> None:
    try:
        run = restart(replay)
    except BadInput as error:
        said = str(error)
        hint = (
            NEW_DIAL if "no value for the dial" in said else LOST_DIAL if said.startswith("no dial") else None
        )
        raise Fault(f"This one cannot start: {said}", hint, tick=0) from None
    try:
        for _ in play_back(replay, run):
            WATCHDOG.beat(run.time)
    except Mismatch as mismatch:
        raise Fault(f"In this one, {mismatch}", tick=run.time, step=len(run.inputs)) from None


def _verify_kept(replay: Replay) -> None:
    """These few runs may miss a moved entry that others met. Only their dials are surely in order."""
    if moved := find_game(replay.game).dials.moved_entry(replay.dials):
        raise Fault(f"Since this one, the entry with the dial {quoted(moved)} has moved in its table.", MOVED)
    _verify(replay)


def _keep(process: GameProcess, recordings: Iterable[Recording], folder: Path, kept: list[Path]) -> None:
    """A run is kept anew only for another revision or other names of dials, which a new entry brings."""
    for recording in recordings:
        facts = (recording.rules.revision, sorted(recording.rules.values), recording.bot, recording.seed)
        path = folder / f"seed-{recording.seed}-{sha256(repr(facts).encode()).hexdigest()[:8]}.json"
        if not path.exists():
            process.ask(_replay_of, recording).write(path)
            kept = [path, *kept]
    for path in kept[MOST_KEPT:]:
        path.unlink(missing_ok=True)


class _FinelyHashedRun(RecordedRun):
    def take(self, given: Input) -> list[Event]:
        events, count = super().take(given), len(self.inputs)
        if count <= FINE_CHECKPOINTS and len(self.checkpoints) < count:
            self.checkpoints.append(Checkpoint(after=count, state_hash=self.state_hash))
        return events


def _replay_of(recording: Recording) -> Replay:
    return _FinelyHashedRun(replace(recording, most_steps=len(recording.steps))).play().replay()
