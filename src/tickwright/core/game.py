"""The game protocol. A game is a pure function of a seed, its dials, its setup and its inputs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from pydantic import BaseModel

from tickwright.core.dial_text import read_dial_file
from tickwright.core.dials import DialTable, DialValue
from tickwright.core.errors import IllegalAction, unknown
from tickwright.core.files import blaming, read_settings, validated
from tickwright.core.manifest import Manifest
from tickwright.core.presets import presets_now

Action = Any
"""Any JSON value but null. Each game chooses its own form."""
Fields = dict[str, Any]
"""A JSON object."""
Event = Fields
"""Something that happened: `t`, `type`, `text` for people, and `mark` if it belongs on a seek bar."""
Metrics = dict[str, int | float]
Picks = dict[str, tuple[int, int]]
"""For each thing that a player can choose, how often it was offered and how often taken."""
Progress = Callable[[float], None]
"""Told the share of the work that is done."""


class State(ABC):
    """One run at one moment. It reads no clock, file or dice but those of its seed."""

    @property
    @abstractmethod
    def time(self) -> int:
        """Game time, in ticks or milliseconds."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def actions(self) -> list[Action]:
        """The legal actions. A game that takes free text lists its suggestions."""

    @abstractmethod
    def apply(self, action: Action) -> list[Event]:
        """Take an action, or raise IllegalAction and change nothing."""

    def advance(self, to: int) -> list[Event]:
        """Let time pass until `to`, or until the run ends or asks a question. Only clocked games do."""
        raise IllegalAction("time passes in this game only when the player acts.")

    def next_change(self) -> int | None:
        """In a clocked game, when time alone will next change something. None while it waits for a press."""
        return None

    def decisions(self) -> list[str]:
        """In a game of ticks, a key for each choice that is open. The page's step ends at a new one."""
        return []

    def question(self) -> Fields | None:
        """What the rules wait to be told from outside, such as a model's ruling."""
        return None

    def answer(self, reply: Fields) -> list[Event]:
        """Take the reply to the open question. It is recorded, so that a replay never asks again."""
        raise IllegalAction("this game asks no questions.")

    @abstractmethod
    def view(self, *, reveal: bool = False) -> Fields:
        """What the player may know. `reveal` adds the secrets, for watching a finished run."""

    @abstractmethod
    def metrics(self) -> Metrics: ...

    def probes(self) -> Metrics:
        """Metrics of a finished run that are too slow to take every time. The lab asks when it needs them."""
        return {}

    def picks(self) -> Picks:
        """The run's choices so far, for a playtest's pick rates. It is asked after every live input."""
        return {}

    def outcome(self) -> str:
        """How a finished run ended, in a few words that like endings share."""
        return "ended"

    @abstractmethod
    def summary(self) -> Fields:
        """The run in a list: a `title`, a `line`, and whatever the game's own pages need."""

    def sequel(self) -> Fields | None:
        """The setup of the run that follows this finished one, if any does."""
        return None

    def alternative(self, number: int) -> list[Action] | None:
        """In a finished game of turns, all the actions of a run that might have been, to be watched."""
        return None

    def earned(self) -> Fields | None:
        """As `sequel`, for an unfinished run that has already won its player something to keep."""
        return None

    @abstractmethod
    def copy(self) -> Self:
        """An independent state with the same future."""

    @abstractmethod
    def salt(self, salt: int) -> None:
        """Roll other dice from here on, so that a search on a copy never sees the real future."""

    @abstractmethod
    def save(self) -> Fields:
        """Everything that has changed since the start, as named fields."""

    @abstractmethod
    def load(self, fields: Fields) -> None:
        """Take on what `save` gave in a run with the same seed, dials and setup."""


@dataclass(frozen=True)
class Wait:
    """A bot's choice, in a clocked game, to do nothing until this time."""

    until: int


class Bot(ABC):
    about: str
    all_seeing = False
    """Whether it reads more than the view shows. Reports say so."""
    dials: Any = None
    """Its own parameters, if it has any, as a dataclass of dials. An exploit search turns them."""

    def with_dials(self, dials: Any) -> "Bot":  # noqa: ANN401
        changed = copy(self)
        changed.dials = dials
        return changed

    def reply(self, question: Fields) -> Fields | None:
        """A bot may bring its own judge. Otherwise the game answers its own questions."""
        return None

    def for_run(self, luck: int) -> "Bot":
        """A bot that remembers things from move to move gives a fresh copy for each run."""
        return self

    @abstractmethod
    def choose(self, state: Any, luck: int) -> Action | Wait:  # noqa: ANN401
        """The next move in a state of its game. `luck` seeds the bot's own dice."""

    def play_out(self, state: Any, luck: int) -> None:  # noqa: ANN401, B027
        """Optionally race ahead, to exactly the state that `choose` would lead to."""

    def play_before(self, state: Any, luck: int, limit: int) -> None:  # noqa: ANN401
        """As `play_out`, for a bot that can stop short of a time limit. Past it, the run starts again."""
        self.play_out(state, luck)


DialsT = TypeVar("DialsT")
SetupT = TypeVar("SetupT", bound=BaseModel)


class Game(ABC, Generic[DialsT, SetupT]):
    """A folder with `game.toml`, `presets/` and `web/`, and the code that starts its runs."""

    setup_spacing = "\t\r\n"
    """The control characters that a setup's text may hold. A game whose texts are names allows none."""
    plays_while_warming = False
    """Whether a run can be played, if more slowly, once `warm` has reported progress in another thread."""

    def __init__(self, folder: Path, dials: DialsT, setup: type[SetupT], bots: Mapping[str, Bot]) -> None:
        self.folder = folder
        self.dials = DialTable(dials)
        self.setup_model = setup
        self.bots = bots

    @abstractmethod
    def start(self, seed: int, dials: DialsT, setup: SetupT) -> State: ...

    def check_new_run(self, dials: DialsT, setup: SetupT) -> None:
        """Raise BadInput to refuse a new run. Unlike a refusal in `start`, it closes no recorded one."""

    def warm(self, progress: Callable[[float | None], None]) -> None:
        """Do any slow one-time work now, such as compiling. `start` must work without this call.

        `progress` is told the share that is done, or None while another process does the same work.
        """

    def reply(self, question: Fields, dials: DialsT) -> Fields | None:
        """The game's own answer to a state's question, with no clock, file or model. None leaves it open."""
        return None

    def record(self, sequels: Sequence[Fields]) -> Fields:
        """The setup fields that follow a player into every run, such as a best score.

        `sequels` are those of their finished runs, and what unfinished ones have `earned`, oldest first.
        """
        return {}

    def items(self, dials: DialsT) -> list[Fields]:
        """The things that a run can hold, each with an `id`, `name`, `text` and `tags`.

        An event of the type `fire` names, as its `item`, one that has just acted. An item that
        is never named so, such as a lasting bonus, says `"fires": False`.
        """
        return []

    def extra_rules(self, dials: DialsT) -> dict[str, str]:
        """By name, what these dials add to the usual game, for a player who is choosing among presets."""
        return {}

    def is_designers_action(self, action: Action) -> bool:
        """Whether it is a tool for trying the game out, such as a free item. A ranked run refuses those."""
        return False

    def kind_of(self, action: Action) -> str:
        """What like actions are counted under: by default a first word, item, `type` or key."""
        if isinstance(action, dict) and action:
            return str(action.get("type", next(iter(action))))
        return str(action[0] if isinstance(action, list) and action else action).partition(" ")[0]

    def kinds_of(self, actions: list[Action]) -> list[str]:
        try:
            return list(map(self._remembered_kind, actions))
        except TypeError:  # A list or a table cannot be a key.
            return list(map(self.kind_of, actions))

    @cached_property
    def _remembered_kind(self) -> Callable[[Action], str]:
        return lru_cache(maxsize=2**16, typed=True)(self.kind_of)

    @cached_property
    def manifest(self) -> Manifest:
        fields = read_settings(path := self.folder / "game.toml")
        with blaming(path):
            return validated(Manifest, fields)

    def all_presets(self) -> dict[str, Path]:
        """With those that have been saved from the Lab page."""
        return presets_now(self.presets, self.folder, self.manifest.id)

    def source_files(self) -> list[Path]:
        """The files that decide how a run goes. Deeper TOML is content, such as a judge's words."""
        patterns = ("**/*.py", "data/**/*", "*/*/*.toml", "game.toml")
        return [path for pattern in patterns for path in self.folder.glob(pattern)]

    @cached_property
    def presets(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted(self.folder.glob("presets/*.toml"))}


AnyGame = Game[Any, Any]


def preset_values(game: AnyGame, preset: str | None) -> dict[str, DialValue]:
    """The defaults, as this preset or else the game's usual one changes them."""
    name = game.manifest.default_preset if preset is None else preset
    presets = game.presets if name in game.presets else game.all_presets()
    if name not in presets:
        raise unknown("preset", name, presets)
    return game.dials.defaults() | read_dial_file(game.dials, presets[name])
