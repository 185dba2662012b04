"""What time alone does to a real-time game, one change at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

from tickwright.core.game import Event, Fields, State
from tickwright.core.run import Run

AHEAD_MS = 1000


def next_change(state: State) -> int | None:
    """None when the game's clock stands still: it is over, or waits for a press or an answer."""
    due = None if state.over or state.question() is not None else state.next_change()
    # A game that named the present would hold every loop over its changes for ever.
    return None if due is None else max(due, state.time + 1)


def step(state: State, to: int) -> list[Event]:
    """Advance a state whose clock is running, by no more than one change."""
    events = state.advance(to)
    if state.time != to and next_change(state) is not None:
        raise RuntimeError(f"advance({to}) left the game at {state.time}, and yet it names a next change.")
    return events


def changes(state: State, to: int) -> Iterator[list[Event]]:
    """Advance through each change that is due by `to`, yielding its events."""
    while (due := next_change(state)) is not None and due <= to:
        yield step(state, due)


def pass_time(state: State, to: int) -> list[Event]:
    """Advance to `to`, or to where the game's clock stops."""
    events = [event for change in changes(state, to) for event in change]
    if state.time < to and next_change(state) is not None:
        events += step(state, to)
    return events


@dataclass(frozen=True)
class Future:
    """What follows if nothing is pressed."""

    frames: list[Fields]
    until: int
    stops: bool
    """Whether the game's clock stops at `until`."""


class Lookahead:
    """Plays the next second on a copy, and goes on with the same copy until something is pressed."""

    def __init__(self) -> None:
        self._ahead: State | None = None
        self._inputs = 0

    def future_of(self, run: Run, *, after: int) -> Future:
        """Frames up to `after` are left out: the client has them."""
        until, ahead, frames = run.time + AHEAD_MS, self._ahead, []
        if ahead is None or ahead.time > after or self._inputs != len(run.inputs):
            ahead = self._ahead = run.state.copy()
            self._inputs = len(run.inputs)
        for events in changes(ahead, until):
            if ahead.time > after:
                frames.append({"t": ahead.time, "events": events, "view": ahead.view()})
        stops = next_change(ahead) is None
        return Future(frames, ahead.time if stops else until, stops)


def short_of_the_end(state: State, to: int) -> int:
    """`to`, or the last moment of the run if time alone would end it by then."""
    ahead = state.copy()
    pass_time(ahead, to)
    return max(ahead.time - 1, state.time) if ahead.over else ahead.time
