"""A run as frames to seek through: one for the start, each input, and each change that time alone made."""

from collections import deque
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass

from tickwright.arcade.common.budget import Budget
from tickwright.arcade.live.lookahead import next_change, step
from tickwright.core.game import Event, Fields, State
from tickwright.core.playback import Mismatch, play_back, restart
from tickwright.core.replay import Replay
from tickwright.core.run import Run

MAX_SNAPSHOTS = 64
MAX_MARKS = 400
MAX_FRAMES = 100
"""In one request."""
MIN_STRIDE = 50
BOOKMARKS = 4


@dataclass
class _Position:
    """A place in the replay."""

    replay: Replay
    state: State
    is_clocked: bool
    frame: int = 0
    taken: int = 0

    def fork(self) -> "_Position":
        fork = copy(self)
        fork.state = self.state.copy()
        return fork

    def next_frame(self, checked: Iterator[list[Event]] | None = None) -> list[Event] | None:
        """Move on by one frame and give its events, or None at the end. `checked` takes the inputs."""
        state, inputs = self.state, self.replay.inputs
        given = inputs[self.taken] if self.taken < len(inputs) else None
        goal = self.replay.result.time if given is None else given.t
        events = []
        if self.is_clocked and state.time < goal and not state.over and state.question() is None:
            due = next_change(state)
            events = step(state, goal if due is None else min(due, goal))
            if given is None or (due is not None and due <= goal):
                self.frame += 1
                return events
        if given is None:
            return None
        self.frame += 1
        self.taken += 1
        if checked is not None:
            return events + next(checked)
        return events + (state.apply(given.action) if given.answer is None else state.answer(given.answer))


class ReplayIndex:
    """Keeps only snapshots and marks, and thins both as the run grows long. Frames are played on demand."""

    def __init__(self, replay: Replay, budget: Budget) -> None:
        """Verifies the replay as it goes, and raises Mismatch at a false claim."""
        replay = replay.model_copy(update={"tracks": {}})
        waits = self._build(replay, budget)
        if not waits:
            return
        # An action that only lets time pass is one long frame. Without it, the clock does the same.
        instant = [given for seq, given in enumerate(replay.inputs) if seq not in waits]
        try:
            self._build(replay.model_copy(update={"inputs": instant, "checkpoints": []}), budget)
        except Mismatch:
            self._build(replay, budget)

    def _build(self, replay: Replay, budget: Budget) -> set[int]:
        """Gives the inputs during which a clock ran."""
        self._replay, waits = replay, set[int]()
        run = restart(replay)
        manifest = run.rules.game.manifest
        self._ms, self._is_clocked = manifest.ms_a_unit, manifest.clock != "turns"
        head, checked = _Position(replay, run.state, self._is_clocked), play_back(replay, run)
        self._stride, self._snapshots = MIN_STRIDE, [head.fork()]
        self._marks: list[Fields] = []
        self._marks_met, self._mark_stride = 0, 1
        taken = 0
        while (events := head.next_frame(checked)) is not None:
            budget.check()
            if self._is_clocked and head.taken > taken and run.time > replay.inputs[taken].t:
                waits.add(taken)
            taken = head.taken
            self._keep_snapshot(head)
            for event in events:
                if event.get("mark"):
                    self._keep_mark(head.frame, event)
        # What is left of it checks the result.
        list(checked)
        self.length = head.frame + 1
        # Where the last few watchers stopped, since each will ask for what follows.
        self._bookmarks = deque([head], BOOKMARKS)
        return waits

    @property
    def replay(self) -> Replay:
        """Whose inputs `frame_of` counts."""
        return self._replay

    @property
    def size(self) -> tuple[int, int]:
        """How many inputs it holds, and how many states it may."""
        return len(self._replay.inputs), len(self._snapshots) + BOOKMARKS

    def _keep_snapshot(self, head: _Position) -> None:
        if head.frame % self._stride == 0:
            self._snapshots.append(head.fork())
        if len(self._snapshots) > MAX_SNAPSHOTS:
            self._stride, self._snapshots = 2 * self._stride, self._snapshots[::2]

    def _keep_mark(self, frame: int, event: Event) -> None:
        if self._marks_met % self._mark_stride == 0:
            text = event.get("text", "")
            self._marks.append({"frame": frame, "t": event["t"], "type": event["type"], "text": text})
        self._marks_met += 1
        if len(self._marks) > MAX_MARKS:
            self._mark_stride, self._marks = 2 * self._mark_stride, self._marks[::2]

    def outline(self) -> Fields:
        index: Fields = {"length": self.length, "marks": self._marks}
        if self._is_clocked:
            index["duration"] = self._replay.result.time * self._ms
        names = (given.answer.get("judge") for given in self._replay.inputs if given.answer)
        if judges := list(dict.fromkeys(name for name in names if isinstance(name, str))):
            index["judges"] = judges
        return index

    def frames(self, start: int, count: int, budget: Budget, *, reveal: bool) -> list[Fields]:
        if start >= self.length:
            return []
        # From before the first frame wanted, since a snapshot does not hold its frame's events.
        head, frames = self._head_at(max(start - 1, 0), budget), list[Fields]()
        for frame in range(start, min(start + count, self.length)):
            budget.check()
            events = head.next_frame() if frame else []
            state = head.state
            frames.append({"view": state.view(reveal=reveal), "events": events})
            if self._is_clocked:
                waits = next_change(state) is None
                frames[-1] |= {"t": state.time * self._ms, "input": head.taken, "waits": waits}
        self._bookmarks.append(head)
        return frames

    def frame_of(self, taken: int, time: int, budget: Budget) -> int:
        """The frame that was on the screen when the run had so many inputs, at that game time."""
        if not self._is_clocked:
            return min(taken, self.length - 1)
        inputs = self._replay.inputs
        taken = min(taken, len(inputs))
        moment = taken, max(time, inputs[taken - 1].t if taken else 0)
        head = next(h for h in reversed(self._snapshots) if not h.frame or (h.taken, h.state.time) <= moment)
        head, found = head.fork(), head.frame
        while head.next_frame() is not None and (head.taken, head.state.time) <= moment:
            budget.check()
            found = head.frame
        return found

    def run_at(self, frame: int, budget: Budget) -> Run:
        """The run as it stood then, ready to go on."""
        head, run = self._head_at(frame, budget), restart(self._replay)
        run.state, run.inputs = head.state, self._replay.inputs[: head.taken]
        run.checkpoints = [each for each in self._replay.checkpoints if each.after <= head.taken]
        return run

    def _head_at(self, frame: int, budget: Budget) -> _Position:
        kept = self._snapshots[frame // self._stride], *self._bookmarks.copy()
        head = max((each for each in kept if each.frame <= frame), key=lambda each: each.frame).fork()
        while head.frame < frame:
            budget.check()
            head.next_frame()
        return head
