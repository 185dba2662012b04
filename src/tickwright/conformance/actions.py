"""The check `actions`: what is listed is taken, and what is refused changes nothing."""

import json
from collections import Counter
from dataclasses import replace

from tickwright.conformance.child import WATCHDOG
from tickwright.conformance.faults import Fault, crash
from tickwright.conformance.recordings import Recording, refusal_of
from tickwright.conformance.snapshots import Comparison, Snapshot, as_json, follow, state_snapshot
from tickwright.core.errors import IllegalAction, quoted
from tickwright.core.game import Action, State

TRIED_A_STEP = 5
NONSENSE: list[Action] = ["no such action", "", -987_654, 0.5, [], [[], "x"], {}, {"type": "nothing"}]
ANY_JSON = (
    "A browser can send any JSON value. apply() must raise IllegalAction for all that it does not take."
)


def try_actions(recording: Recording) -> Counter[str]:
    """Counts the actions that were `listed`, `taken` and `refused`."""
    state = recording.start()
    counts: Counter[str] = Counter()
    tries: Counter[str] = Counter()
    for number, _ in follow(recording, state):
        if number not in recording.examined or state.over or state.question() is not None:
            continue
        listed = [as_json(action, "actions") for action in state.actions()]
        # The least tried go first, so that a long list is covered over several steps.
        for text in sorted(listed, key=tries.__getitem__)[:TRIED_A_STEP]:
            _take(state.copy(), json.loads(text))
            tries[text] += 1
            counts["taken"] += 1
        stale = sorted(tries.keys() - set(listed))
        counts["listed"] += len(listed)
        unlisted = [json.loads(stale[number % len(stale)])] if stale else []
        before = state_snapshot(state)
        for action in [*unlisted, *(NONSENSE if number == 0 else [NONSENSE[number % len(NONSENSE)]])]:
            counts["refused"] += _is_refused(state.copy(), before, action, number)
    if recording.refusal is not None:
        raise recording.refusal
    return counts


def _take(state: State, action: Action) -> None:
    WATCHDOG.beat(tick := state.time)
    if action is None:
        raise Fault("actions() lists None, which is no action.", tick=tick, field="actions")
    try:
        state.apply(action)
    except IllegalAction as error:
        raise refusal_of(action, error, tick) from None
    except Exception as error:
        raise _crashed(error, action, tick, None) from None


def _is_refused(state: State, before: Snapshot, action: Action, step: int) -> bool:
    """A game may take more than it lists, such as free text."""
    tick = state.time
    try:
        state.apply(action)
    except IllegalAction:
        hint = "apply() must test all that it needs before it changes anything."
        problem = f"Refusing {quoted(action)} changed the state."
        Comparison(problem, ("before", "after"), hint).require(before, state_snapshot(state), step)
        return True
    except Exception as error:
        raise _crashed(error, action, tick, ANY_JSON) from None
    return False


def _crashed(error: Exception, action: Action, tick: int, hint: str | None) -> Fault:
    fault = crash(error, WATCHDOG.folder)
    fault.problem = f"apply() was given {quoted(action)}. {fault.problem}"
    return replace(fault, hint=hint, tick=tick)
