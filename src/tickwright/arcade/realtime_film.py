"""A stored clocked run as frames: one for the start, each input, and each change that time alone made."""

from copy import copy
from dataclasses import dataclass

from tickwright.arcade.errors import Conflict
from tickwright.arcade.future import next_change, step
from tickwright.core.game import Event, Fields, State
from tickwright.core.playback import Mismatch, play_back, restart, verify
from tickwright.core.replay import Replay

MAX_SNAPSHOTS = 64
MAX_MARKS = 400
FIRST_STRIDE = 20


@dataclass
class _Head:
    """A place in the replay."""

    replay: Replay
    state: State
    taken: int = 0

    def fork(self) -> "_Head":
        fork = copy(self)
        fork.state = self.state.copy()
        return fork

    def next_frame(self) -> list[Event] | None:
        """Move on by one frame and give its events, or None at the end."""
        state, inputs = self.state, self.replay.inputs
        given = inputs[self.taken] if self.taken < len(inputs) else None
        goal = self.replay.result.time if given is None else given.t
        due = next_change(state)
        if due is not None and due <= goal:
            return step(state, due)
        has_time_left = state.time < goal
        events = step(state, goal) if has_time_left else []
        if given is None:
            return events if has_time_left else None
        self.taken += 1
        return events + (state.apply(given.action) if given.answer is None else state.answer(given.answer))


def _without_waits(replay: Replay) -> Replay:
    """An action that only lets time pass would be one long frame. Without it, the clock does the same."""
    run = restart(replay)
    times = [run.time for _ in play_back(replay, run)]
    instant = [given for given, after in zip(replay.inputs, times, strict=False) if after == given.t]
    if len(instant) == len(replay.inputs):
        return replay
    plain = replay.model_copy(update={"inputs": instant, "checkpoints": []})
    return plain if verify(plain).problem is None else replay


class RealtimeFilm:
    """Keeps only snapshots and marks, and thins both as the run grows long. Frames are played on demand."""

    def __init__(self, replay: Replay) -> None:
        try:
            replay = _without_waits(replay)
        except Mismatch as problem:
            raise Conflict(f"this run no longer replays under these rules: {problem}") from None
        run = restart(replay)
        head, self._ms = _Head(replay, run.state), run.rules.game.manifest.ms_a_unit
        self.length, self._duration = 1, replay.result.time * self._ms
        self._stride, self._snapshots = FIRST_STRIDE, [head.fork()]
        self._marks: list[Fields] = []
        self._marks_met, self._mark_stride = 0, 1
        while (events := head.next_frame()) is not None:
            self._keep_snapshot(head)
            for event in events:
                if event.get("mark"):
                    self._keep_mark(event)
            self.length += 1

    def _keep_snapshot(self, head: _Head) -> None:
        if self.length % self._stride == 0:
            self._snapshots.append(head.fork())
        if len(self._snapshots) > MAX_SNAPSHOTS:
            self._stride, self._snapshots = 2 * self._stride, self._snapshots[::2]

    def _keep_mark(self, event: Event) -> None:
        if self._marks_met % self._mark_stride == 0:
            text = event.get("text", "")
            self._marks.append({"frame": self.length, "t": event["t"], "type": event["type"], "text": text})
        self._marks_met += 1
        if len(self._marks) > MAX_MARKS:
            self._mark_stride, self._marks = 2 * self._mark_stride, self._marks[::2]

    def index(self) -> Fields:
        return {"length": self.length, "marks": self._marks, "duration": self._duration}

    def frames(self, start: int, count: int) -> list[Fields]:
        if start >= self.length:
            return []
        # From before the first frame wanted, since a snapshot does not hold its frame's events.
        nearest = max(start - 1, 0) // self._stride
        head, frames = self._snapshots[nearest].fork(), []
        first = nearest * self._stride
        for frame in range(first, min(start + count, self.length)):
            events = head.next_frame() if frame > first else []
            if frame >= start:
                state = head.state
                waits = next_change(state) is None
                frames.append(
                    {
                        "t": state.time * self._ms,
                        "waits": waits,
                        "view": state.view(reveal=True),
                        "events": events,
                    }
                )
        return frames
