"""A Warren run, as the game protocol sees it."""

from functools import cache
from typing import Self

from tickwright.games.warren.actions import legal_actions, order_for
from tickwright.games.warren.compiler.jit import is_compiled
from tickwright.games.warren.compiler.saving import Saver, columns_of, load_fields
from tickwright.games.warren.compiler.structs import WORD, layout
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules import kernel
from tickwright.games.warren.rules.base.names import FALLEN, HEIRLOOMS, PHASES, TAKE
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.measures import FATES, METRICS, Measures
from tickwright.games.warren.setup import Setup, family
from tickwright.games.warren.state.twin import has_twins, played_twins, twin_actions, twins
from tickwright.games.warren.view import Viewer, story
from tickwright.kit import Action, Event, Fields, Metrics, State
from tickwright.kit.compiled import QuickToHash

SAVED = {name: column for name, column in columns_of(layout(World)).items() if not name.startswith("memo.")}
ORDERS_A_SNAPSHOT = 32


@cache
def _saver(names: tuple[str, ...]) -> Saver:
    return Saver(SAVED, names, quoted=["seed"])


class WarrenState(State, QuickToHash):
    _picks: dict[str, tuple[int, int]] = {}  # noqa: RUF012
    """No rule reads it, so it is not in the world. Copies share it, so it is replaced and never changed."""
    _snapshots: tuple[World, ...] = ()
    """Uncompiled, it is too slow to play twins from the start. Shared by copies too."""

    def __init__(self, seed: int, dials: Dials, setup: Setup) -> None:
        self.seed, self.dials, self.setup = seed, dials, setup
        self.world = self._reborn()

    def _reborn(self) -> World:
        return family.new_world(self.seed, self.dials, self.setup)

    def _before_last_move(self) -> World:
        latest = self.world.tally.last_move - self.dials.twin.earliest
        earlier = [snapshot for snapshot in self._snapshots if snapshot.order_count < latest]
        return earlier[-1].copy() if earlier else self._reborn()

    @property
    def time(self) -> int:
        return self.world.time

    @property
    def over(self) -> bool:
        return self.world.phase >= FALLEN

    def actions(self) -> list[Action]:
        return legal_actions(self.world, self.dials)

    def apply(self, action: Action) -> list[Event]:
        order, first_note = order_for(self.world, self.dials, action), self.world.note_count
        if self.world.picks:
            self._count_pick(order - TAKE)
        kernel.obey(self.world, self.dials, order)
        if self.world.order_count % ORDERS_A_SNAPSHOT == 0 and not is_compiled():
            self._snapshots += (self.world.copy(),)
        return story.events_since(self.world, first_note)

    def _count_pick(self, taken: int) -> None:
        """An offer is passed over only when the last pick is made."""
        self._picks = picks = dict(self._picks)
        for gift, name in enumerate(HEIRLOOMS):
            if gift == taken or (self.world.offers[gift] and self.world.picks == 1):
                offers, takes = picks.get(name.title(), (0, 0))
                picks[name.title()] = offers + 1, takes + (gift == taken)

    def picks(self) -> dict[str, tuple[int, int]]:
        return self._picks

    def view(self, *, reveal: bool = False) -> Fields:
        view = Viewer(self.world, self.dials).view(reveal=reveal)
        return view | {"names": self._names(), "ending": self._ending() if self.over else None}

    def _names(self) -> Fields:
        return family.names_of(self.seed, self.dials, self.setup)

    def _ending(self) -> Fields:
        world, heirs = self.world, self.sequel()
        return {
            "sentence": story.ending(world, self.dials, self._names()["leader"]),
            "twins": twins(world, self.dials, self._before_last_move),
            "last_move": story.last_move(world, self.dials) if has_twins(world) else None,
            "dawns": world.tally.dawns,
            "heirlooms": heirs["lineage"]["picks"] if heirs else None,
        }

    def metrics(self) -> Metrics:
        measures = Measures(memoryview(bytearray(WORD * len(METRICS))))
        kernel.measure(self.world, measures)
        return dict(zip(METRICS, measures.data.cast("q"), strict=True))

    def probes(self) -> Metrics:
        played = played_twins(self.world, self.dials, self._before_last_move)
        return {"twin_lived": int(any(twin.phase != FALLEN for twin in played))}

    def alternative(self, number: int) -> list[Action] | None:
        return twin_actions(self.world, self.dials, self._reborn, number)

    def outcome(self) -> str:
        return FATES[kernel.fate(self.world)]

    def summary(self) -> Fields:
        world, names = self.world, self._names()
        progress = f"Night {world.night}, with {world.troop.size} in the troop."
        return names | {
            "title": f"{names['leader']} of {names['family']}",
            "line": story.ending(world, self.dials, names["leader"]) if self.over else progress,
            "phase": PHASES[world.phase],
            "dawns": world.tally.dawns,
            "nights": self.dials.night.dawns,
            "heirlooms": family.heirlooms_of(world),
        }

    def sequel(self) -> Fields | None:
        lineage = family.next_lineage(self.world, self.dials, self.setup, self._names()["family"])
        return None if lineage is None else {"lineage": lineage}

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), world=self.world.copy())
        return twin

    def salt(self, salt: int) -> None:
        self.world.seed = salt

    def save(self) -> Fields:
        return _saver(tuple(SAVED)).fields(self.world)

    def saved_json(self, names: tuple[str, ...]) -> bytes:
        return _saver(names).json(self.world)

    def load(self, fields: Fields) -> None:
        self._snapshots = ()
        # The memo follows from the ground, which is the same for the same seed, dials and setup.
        load_fields(self.world, SAVED, fields | {"seed": int(fields["seed"])})
