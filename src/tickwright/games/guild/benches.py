"""A designer's benches: a map, a pack of gear or a party, rolled from a seed by the game's own rules."""

from typing import Annotated, Literal

from pydantic import Field, RootModel

from tickwright.games.guild.actions import Order
from tickwright.games.guild.dials import Dials
from tickwright.games.guild.rules import copying, gear
from tickwright.games.guild.rules.priorities import check_lessons
from tickwright.games.guild.setup import BENCHES, DEEPEST_START, BenchId, Setup
from tickwright.games.guild.state import GuildState
from tickwright.games.guild.view import level, party
from tickwright.kit import Action, BadInput, Event, Fields, IllegalAction
from tickwright.kit.validation import validated

PACK = 24
"""Pieces of gear."""
LAST_SEED = 2**63 - 1
CLOSED = "the bench was closed"


class Roll(Order):
    type: Literal["roll"]
    bench: BenchId
    seed: str
    """In digits, since a browser cannot hold every seed as a number."""
    depth: int


class Close(Order):
    type: Literal["close"]


BenchOrder = RootModel[Annotated[Roll | Close, Field(discriminator="type")]]


class BenchState(GuildState):
    """A game's first moment, rolled again on each order. No time passes, so nothing is scored or kept."""

    def __init__(self, seed: int, dials: Dials, setup: Setup) -> None:
        super().__init__(seed, dials, setup)
        assert setup.bench is not None
        self.bench = setup.bench

    def actions(self) -> list[Action]:
        same = {"type": "roll", "seed": str(self.delve.seed), "depth": self.delve.depth}
        return [] if self.over else [*(same | {"bench": name} for name in BENCHES), {"type": "close"}]

    def apply(self, action: Action) -> list[Event]:
        if self.over:
            raise IllegalAction("the bench is closed.")
        try:
            order = validated(BenchOrder, action).root
            if isinstance(order, Roll):
                self._roll(order)
            else:
                self.delve.ending = CLOSED
        except BadInput as error:
            raise IllegalAction(str(error)) from None
        return []

    def _roll(self, order: Roll) -> None:
        digits, dials = order.seed, self.delve.dials
        if not (digits.isascii() and digits.isdigit() and len(digits) < 30 and int(digits) <= LAST_SEED):
            raise BadInput(f"a seed is a whole number from 0 to {LAST_SEED}.")
        if not 1 <= order.depth <= DEEPEST_START:
            raise BadInput(f"a depth is a whole number from 1 to {DEEPEST_START}.")
        check_lessons(dials, order.depth)
        rolled = GuildState(int(digits), dials, self._setup.model_copy(update={"depth": order.depth}))
        self.delve, self._sheets, self.bench = rolled.delve, party.Sheets(), order.bench

    def advance(self, to: int) -> list[Event]:
        raise IllegalAction("no time passes on a bench.")

    def next_change(self) -> int | None:
        return None

    def view(self, *, reveal: bool = False) -> Fields:
        shown = {"kind": self.bench, "kinds": BENCHES, "seed": str(self.delve.seed), "deepest": DEEPEST_START}
        view = super().view(reveal=True) | {"bench": shown | {"pack": self._pack()}}
        return view | self._whole_map() if self.bench == "map" else view

    def _pack(self) -> list[Fields]:
        """Forging a piece uses up an id, so it is done on a copy."""
        delve = copying.copy_of(self.delve)
        pieces = range(PACK if self.bench == "gear" else 0)
        return [party.item(delve, gear.forged(delve, which)) for which in pieces]

    def _whole_map(self) -> Fields:
        """With every trail, as if it had all been explored, and with nobody in it."""
        delve = copying.copy_of(self.delve)
        for room in delve.rooms:
            room.is_explored = True
        for lock in delve.locks:
            lock.has_key = True
        return {
            "rooms": level.rooms(delve, reveal=True),
            "locks": [lock | {"has_key": False} for lock in level.locks(delve, reveal=True)],
            "trails": level.trails(delve),
            "heroes": [],
            "sheets": [],
        }

    def summary(self) -> Fields:
        line = f"Seed {self.delve.seed}, level {self.delve.depth}"
        return {"title": f"Bench: {BENCHES[self.bench].lower()}", "line": line}

    def sequel(self) -> Fields | None:
        return None

    def earned(self) -> Fields | None:
        return None

    def save(self) -> Fields:
        return super().save() | {"bench": self.bench}

    def load(self, fields: Fields) -> None:
        super().load({name: value for name, value in fields.items() if name != "bench"})
        self.bench = fields["bench"]
