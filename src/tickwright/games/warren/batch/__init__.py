"""Many Warren runs for a vector environment, played by the kernel's own rules with no view built."""

from collections.abc import Callable
from functools import cache
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from tickwright.games.warren.batch.observations import OBSERVING, ORDER_OF, Observed, Reachable, observe
from tickwright.games.warren.compiler.jit import warm
from tickwright.games.warren.compiler.structs import Array, Struct, aligned, layout, offset_of
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules import kernel
from tickwright.games.warren.rules.base.world import World
from tickwright.games.warren.rules.legality import refusal
from tickwright.games.warren.rules.tick import obey
from tickwright.games.warren.rules.troop.spends import ALLOWED
from tickwright.games.warren.senses import SENSES, percent
from tickwright.games.warren.setup import Setup
from tickwright.games.warren.setup.family import UNCLEARED, be_born, endow
from tickwright.games.warren.view import Viewer
from tickwright.kit import Fields
from tickwright.kit.compiled import AnyBatch, Stepped

PACK = 16
"""Runs for each call into compiled code. A call costs a quarter as much as a tick."""


class Slot(Struct):
    action: int
    chart: Reachable
    world: World


class Pack(Struct):
    slots: Annotated[Array[Slot], PACK]


class ObservedPack(Struct):
    rows: Annotated[Array[Observed], PACK]


def step_pack(pack: Pack, dials: Dials, observed: ObservedPack, count: int) -> None:
    for number in range(count):
        slot, seen = pack.slots[number], observed.rows[number]
        if slot.action != -1:
            seen.is_refused = refusal(slot.world, dials, ORDER_OF[slot.action]) != ALLOWED
            if not seen.is_refused:
                obey(slot.world, dials, ORDER_OF[slot.action])
        observe(slot.world, dials, slot.chart, seen)


@cache
def _compiled() -> Callable[[Pack, Dials, ObservedPack, int], None]:
    """It has a cache of its own, so that someone who only plays never waits for it."""
    warm(lambda share: None)
    if kernel.obey.compiled is None:
        return step_pack
    from tickwright.games.warren.compiler.build import build

    # The cache is named by the files of the functions in the second list.
    return build(
        [step_pack], [step_pack, percent, *OBSERVING], [percent, *OBSERVING], {}, lambda share: None
    )[0]


def _shaped(record: np.dtype[np.void]) -> np.dtype[np.void]:
    """What is observed, with each of its flat arrays in the shape that a learner is given."""
    fields = {name: (record[name], offset_of(record, name)) for name in record.names or ()}
    for name, part in SENSES.parts.items():
        fields[name] = np.dtype((record[name].base, part.shape)), offset_of(record, name)
    kinds, offsets = zip(*fields.values(), strict=True)
    return np.dtype({"names": [*fields], "formats": kinds, "offsets": offsets, "itemsize": record.itemsize})


_SHAPED = _shaped(layout(Observed))


class Batch(AnyBatch):
    def __init__(self, size: int, dials: Dials, setup: Setup) -> None:
        self._size, self._dials, self._setup = size, dials, setup
        self._step_pack = _compiled()
        self._counts = [min(PACK, size - first) for first in range(0, size, PACK)]
        pack_bytes = layout(Pack).itemsize
        memory = aligned(len(self._counts) * pack_bytes, zeros=0)
        self._packs = [Pack(memory[at : at + pack_bytes]) for at in range(0, len(memory), pack_bytes)]
        self._slots = [slot for pack in self._packs for slot in pack.slots][:size]
        self._actions = np.frombuffer(memory, layout(Slot))["action"][:size]
        unborn = Slot()
        endow(unborn.world, dials, setup)
        self._unborn = bytes(unborn.data[: offset_of(layout(Slot), f"world.{UNCLEARED}")])

    def __reduce__(self) -> tuple[object, ...]:
        return Batch, (self._size, self._dials, self._setup), [bytes(slot.data) for slot in self._slots]

    def __setstate__(self, slots: list[bytes]) -> None:
        for slot, data in zip(self._slots, slots, strict=True):
            slot.data[:] = data

    def start(self, slot: int, seed: int) -> None:
        self._slots[slot].data[: len(self._unborn)] = self._unborn
        be_born(self._slots[slot].world, seed, self._dials, self._setup)

    def step(self, actions: NDArray[np.int64]) -> Stepped:
        self._actions[:] = actions
        block = np.zeros((len(self._packs), layout(ObservedPack).itemsize), np.uint8)
        for pack, memory, count in zip(self._packs, block, self._counts, strict=True):
            self._step_pack(pack, self._dials, ObservedPack(memory.data), count)
        seen = np.ndarray(self._size, _SHAPED, block.data)
        observations = {name: seen[name] for name in SENSES.parts}
        return Stepped(
            observations, seen["mask"], seen["score"], seen["time"], seen["is_over"], seen["is_refused"]
        )

    def view(self, slot: int) -> Fields:
        return Viewer(self._slots[slot].world, self._dials).view(reveal=False)
