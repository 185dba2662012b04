"""What a game gives so that a model can answer its questions. It holds the content and the prompts."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import BaseModel

from tickwright.core.game import Action, DialsT, Fields, Game, SetupT, State
from tickwright.llm.harness.ruling import Ruling
from tickwright.llm.harness.table import Table

BUILT_IN = "built-in"


@dataclass(frozen=True)
class Task:
    """One question, ready for any model."""

    name: str
    instructions: str
    """The same for every question of this name. It is sent first, so that a server can cache it."""
    data: Fields
    """The situation and the player's words. It is sent last, as JSON."""
    schema: Fields
    """What the server is asked to hold the reply to."""
    reply: type[BaseModel]
    """What the reply is checked by, whatever the server did."""
    max_tokens: int
    optional: tuple[str, ...] = ()
    """Fields that a reply may leave out. A strict server makes the schema require them all."""


class JudgedGame(Game[DialsT, SetupT]):
    """An answer is `{"judge": name, "proposal": {...}}`, with `tokens` if a model was asked, and with a
    `notice` for the player if that model gave way to the built-in judge. A state takes any answer at all."""

    commit: Action = "commit"
    """The action that takes the waiting ruling to the dice. One of its events has the `result`."""

    @abstractmethod
    def task(self, question: Fields, dials: DialsT) -> Task: ...

    @abstractmethod
    def propose(self, question: Fields, dials: DialsT) -> Fields:
        """The built-in judge's proposal."""

    @abstractmethod
    def intent(self, surface: str, text: str) -> Action:
        """The action that puts the player's words to the judge."""

    @abstractmethod
    def ruling(self, state: State) -> Ruling | None:
        """The one that waits for the player to commit or walk away."""

    @abstractmethod
    def table(self, dials: DialsT) -> Table: ...

    @abstractmethod
    def holdings(self, state: State) -> Mapping[str, int]:
        """How much the player has of each entry of the table, and of each effect over all their things."""

    def reply(self, question: Fields, dials: DialsT) -> Fields:
        return {"judge": BUILT_IN, "proposal": self.propose(question, dials)}
