"""A stored run as frames to seek through. Frame 0 is the start, and frame n follows the nth input."""

from copy import copy
from functools import lru_cache

from tickwright.arcade.access import check_no_secrets
from tickwright.arcade.errors import Conflict
from tickwright.arcade.realtime_film import RealtimeFilm
from tickwright.arcade.records import RunInfo
from tickwright.arcade.store import Store
from tickwright.core.game import Event, Fields
from tickwright.core.playback import Mismatch, play_back, restart
from tickwright.core.registry import find_game
from tickwright.core.replay import Replay
from tickwright.core.run import Run

KEPT_FILMS = 4
MAX_SNAPSHOTS = 32
MIN_STRIDE = 50


class Film:
    """Plays the run once, keeping snapshots, so that a seek costs only the inputs since the nearest."""

    def __init__(self, replay: Replay) -> None:
        self._inputs = replay.inputs
        self._stride = max(MIN_STRIDE, len(replay.inputs) // MAX_SNAPSHOTS)
        self.length = len(replay.inputs) + 1
        run = restart(replay)
        self._snapshots = [_fork(run)]
        self._events: list[list[Event]] = [[]]
        try:
            for frame, events in enumerate(play_back(replay, run), start=1):
                self._events.append(events)
                if frame % self._stride == 0:
                    self._snapshots.append(_fork(run))
        except Mismatch as mismatch:
            raise Conflict(f"this run no longer replays under these rules: {mismatch}") from None

    def index(self) -> Fields:
        names = (given.answer.get("judge") for given in self._inputs if given.answer)
        judges = list(dict.fromkeys(name for name in names if isinstance(name, str)))
        return {"length": self.length, "marks": self.marks()} | ({"judges": judges} if judges else {})

    def marks(self) -> list[Fields]:
        return [
            {"frame": frame, "t": event["t"], "type": event["type"], "text": event.get("text", "")}
            for frame, events in enumerate(self._events[: self.length])
            for event in events
            if event.get("mark")
        ]

    def frames(self, start: int, count: int) -> list[Fields]:
        if start >= self.length:
            return []
        first = start - start % self._stride
        run = _fork(self._snapshots[start // self._stride])
        frames = []
        for frame in range(first, min(start + count, self.length)):
            if frame > first:
                run.take(self._inputs[frame - 1])
            if frame >= start:
                frames.append({"view": run.state.view(reveal=True), "events": self._events[frame]})
        return frames


class Archive:
    """The one door through which a run's secrets leave the server."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._film = lru_cache(KEPT_FILMS)(self._develop)

    def replay(self, info: RunInfo) -> Replay:
        check_no_secrets(info)
        return self._replay(info["id"])

    def film(self, info: RunInfo) -> Film | RealtimeFilm:
        check_no_secrets(info)
        return self._film(info["id"], info["touched"])

    def _develop(self, run_id: str, touched: str) -> Film | RealtimeFilm:
        """`touched` is only part of the cache's key: a run that has gone on needs a new film."""
        replay = self._replay(run_id)
        return Film(replay) if find_game(replay.game).manifest.clock == "turns" else RealtimeFilm(replay)

    def _replay(self, run_id: str) -> Replay:
        return self._store.replay(run_id) or self._store.recipe(run_id).start().replay()


def _fork(run: Run) -> Run:
    fork = copy(run)
    fork.state, fork.inputs, fork.checkpoints = run.state.copy(), [], []
    return fork
