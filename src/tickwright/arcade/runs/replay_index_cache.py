"""The replays that are being watched. Each is indexed once, and the least recently used are dropped."""

import asyncio
from dataclasses import dataclass
from functools import partial

from tickwright.arcade.common.budget import Budget
from tickwright.arcade.common.errors import Conflict, Refusal, TooLarge
from tickwright.arcade.common.job_pool import JobPool
from tickwright.arcade.live.records import RunInfo
from tickwright.arcade.runs.replay_index import ReplayIndex
from tickwright.arcade.store.run_store import Store
from tickwright.core.playback import Mismatch
from tickwright.core.replay import Replay

KEPT_INDEXES = 64
KEPT_INPUTS = 300_000
KEPT_STATES = 500
"""The largest, the Warren's, is about 300 KiB."""


@dataclass(frozen=True)
class _Kept:
    touched: str
    index: ReplayIndex | Refusal
    """A failure is kept too, since it cost as much."""


def replay_of(store: Store, run_id: str) -> Replay:
    """Secrets included."""
    return store.replay(run_id) or store.recipe(run_id).start().replay()


class ReplayIndexCache:
    """Call it on the event loop."""

    def __init__(self, store: Store, pool: JobPool) -> None:
        self._store, self._pool = store, pool
        self._kept: dict[str, _Kept] = {}
        self._building: dict[tuple[str, str], asyncio.Future[ReplayIndex | Refusal]] = {}

    async def index_of(self, info: RunInfo, player: str, *, reaching: int | None = None) -> ReplayIndex:
        """An older index of a run that has gone on will do, if it goes past the frame `reaching`."""
        kept = self._kept.get(info["id"])
        if kept and (kept.touched == info["touched"] or _goes_past(kept.index, reaching)):
            self._kept[info["id"]] = self._kept.pop(info["id"])
            index = kept.index
        else:
            index = await asyncio.shield(self._building_of(info, player))
        if isinstance(index, Refusal):
            raise type(index)(str(index))
        return index

    def keep(self, info: RunInfo, index: ReplayIndex | Refusal) -> None:
        self._kept.pop(info["id"], None)
        self._kept[info["id"]] = _Kept(info["touched"], index)
        while len(self._kept) > 1 and self._is_overfull():
            del self._kept[next(iter(self._kept))]

    def _is_overfull(self) -> bool:
        sizes = [kept.index.size for kept in self._kept.values() if isinstance(kept.index, ReplayIndex)]
        inputs, states = sum(size[0] for size in sizes), sum(size[1] for size in sizes)
        return len(self._kept) > KEPT_INDEXES or inputs > KEPT_INPUTS or states > KEPT_STATES

    def _building_of(self, info: RunInfo, player: str) -> "asyncio.Future[ReplayIndex | Refusal]":
        key = info["id"], info["touched"]

        def finish(future: "asyncio.Future[ReplayIndex | Refusal]") -> None:
            del self._building[key]
            if not future.cancelled() and future.exception() is None:
                self.keep(info, future.result())

        if key not in self._building:
            self._building[key] = self._pool.start(player, partial(self._build, info))
            self._building[key].add_done_callback(finish)
        return self._building[key]

    def _build(self, info: RunInfo, budget: Budget) -> ReplayIndex | Refusal:
        try:
            return ReplayIndex(replay_of(self._store, info["id"]), budget)
        except Mismatch as mismatch:
            # It quotes true metrics, which a ranked run keeps to itself.
            detail = "." if info["seed"] is None else f": {mismatch}"
            return Conflict(f"this run no longer replays under these rules{detail}")
        except TooLarge as refusal:
            return TooLarge(str(refusal))


def _goes_past(index: ReplayIndex | Refusal, frame: int | None) -> bool:
    return isinstance(index, ReplayIndex) and frame is not None and frame < index.length - 1
