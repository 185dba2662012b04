"""The adapter. To the lab a simulation is a game of one move, in which a bot names its policy."""

import json
import sys
from collections.abc import Callable
from copy import copy
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from tickwright.core.dials import DialValue
from tickwright.core.errors import BadInput
from tickwright.core.files import blaming, read_settings, validated
from tickwright.core.game import Action, Bot, Event, Fields, Game, Metrics, State
from tickwright.core.manifest import Manifest
from tickwright.lab.simulations.answers import Answer, read_answer
from tickwright.lab.simulations.description import Description, ListedDials
from tickwright.lab.simulations.program import Program
from tickwright.lab.simulations.sources import source_hash

HERE = Path(__file__).parent
ADAPTER = HERE / "function_adapter.py"
DEFAULT = "default"
"""The name of its one preset, and of its one bot if it lists no policies."""
Dials = dict[str, DialValue]
_IN_THIS_WORKER: dict[tuple[Path, str], "Simulation"] = {}


class NoSetup(BaseModel):
    pass


class Policy(Bot):
    def __init__(self, name: str) -> None:
        self.about = name

    def choose(self, state: State, luck: int) -> Action:
        return self.about


class Simulation(Game[Dials, NoSetup]):
    """Its program starts with the first run in each process, and stays until `stop` or that process's end."""

    def __init__(self, path: Path, description: Description, sources: str) -> None:
        self.path, self.description, self.sources = path, description, sources
        self.folder, self.setup_model = path.parent, NoSetup
        self.dials = ListedDials(description.dials)
        self.bots = {name: Policy(name) for name in description.policies or [DEFAULT]}
        self.presets = {DEFAULT: HERE / "default.toml"}
        self.manifest = Manifest(
            id="simulation",
            title=description.title or path.stem,
            feeling="",
            clock="turns",
            verdict="untested",
            default_preset=DEFAULT,
            metrics=description.metrics,
            ranking=[description.score or next(iter(description.metrics))],
            hashed={1: ["metrics", "outcome"]},
        )
        self._program: Program | None = None
        self._failure: BadInput | None = None

    @classmethod
    def read(cls, path: Path) -> Self:
        document, whole = read_settings(path), path.absolute()
        with blaming(path):
            description = validated(Description, document)
            return cls(whole, description, source_hash(whole, description))

    def __reduce__(self) -> tuple[Callable[..., "Simulation"], tuple[object, ...]]:
        return _in_worker, (self.path, self.description, self.sources)

    def __repr__(self) -> str:
        """It is part of the name of a search's journal."""
        return f"Simulation({self.sources})"

    def start(self, seed: int, dials: Dials, setup: NoSetup) -> State:
        return _Run(self, seed, dials)

    def play(self, seed: int, dials: Dials, policy: str) -> Answer:
        # The first fault ends the command, and batches already sent must not each wait for it again.
        if self._failure is not None:
            raise self._failure
        request = {"seed": seed, "dials": dials} | ({"policy": policy} if self.description.policies else {})
        try:
            with blaming(self.path.name):
                self._program = self._program or self._started()
                line = self._program.ask(json.dumps(request), self.description.timeout)
                return read_answer(line, seed, self.description.metrics)
        except BadInput as error:
            self._failure = error
            self.stop()
            raise

    def stop(self) -> None:
        program, self._program = self._program, None
        if program is not None:
            program.stop()

    def _started(self) -> Program:
        description = self.description
        if source_hash(self.path, description) != self.sources:
            raise BadInput("its sources have changed since this command began. Run it again.")
        # With no bytecode written, an edit within the same second cannot be missed.
        adapter = [sys.executable, "-P", "-B", "-u", str(ADAPTER), str(description.function)]
        return Program(description.command or adapter, self.folder, ignore_text=description.ignore_text)


def _in_worker(path: Path, description: Description, sources: str) -> Simulation:
    """Every batch brings the simulation along, and all must share one program."""
    if (path, sources) not in _IN_THIS_WORKER:
        _IN_THIS_WORKER[path, sources] = Simulation(path, description, sources)
    return _IN_THIS_WORKER[path, sources]


class _Run(State):
    def __init__(self, simulation: Simulation, seed: int, dials: Dials) -> None:
        self._simulation, self._seed, self._dials = simulation, seed, dials
        self._answer = Answer({}, "")

    @property
    def time(self) -> int:
        return int(self.over)

    @property
    def over(self) -> bool:
        return bool(self._answer.metrics)

    def actions(self) -> list[Action]:
        return list(self._simulation.bots)

    def apply(self, action: Action) -> list[Event]:
        self._answer = self._simulation.play(self._seed, self._dials, action)
        return []

    def view(self, *, reveal: bool = False) -> Fields:
        return {}

    def metrics(self) -> Metrics:
        return self._answer.metrics

    def outcome(self) -> str:
        return self._answer.outcome

    def summary(self) -> Fields:
        return {"title": self._simulation.manifest.title, "line": self.outcome()}

    def copy(self) -> Self:
        return copy(self)

    def salt(self, salt: int) -> None:
        self._seed = salt

    def save(self) -> Fields:
        return self._answer._asdict()

    def load(self, fields: Fields) -> None:
        self._answer = Answer(**fields)
