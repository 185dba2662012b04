"""The check `json`: all that a state gives out is JSON of the promised form, and looking changes nothing."""

from collections.abc import Collection, Mapping

from tickwright.conformance.child import WATCHDOG
from tickwright.conformance.faults import Fault
from tickwright.conformance.recordings import Recording
from tickwright.conformance.snapshots import Comparison, Trace, as_json, follow, snapshot, state_snapshot
from tickwright.core.errors import quoted
from tickwright.core.game import State
from tickwright.core.rules import Rules

LOOKING = Comparison(
    "Looking at the state changed it.",
    ("before", "after"),
    "view(), actions(), metrics(), question(), summary() and save() must only read.",
)
EVENT_HINT = "An event has `t`, `type` and `text`."


def inspect(recording: Recording) -> Trace:
    """Gives the trace, to which later checks compare theirs."""
    state, seen = recording.start(), {}
    for number, events in follow(recording, state):
        WATCHDOG.beat(state.time)
        as_json(events, "events")
        for at, event in enumerate(events):
            _require_fields(event, ("t", "type"), f"events[{at}]", state.time, EVENT_HINT)
        if number in recording.examined:
            seen[number] = snapshot(state, events)
            require_forms(recording.rules, state)
            LOOKING.require(seen[number], state_snapshot(state), number)
    as_json(state.view(reveal=True), "view")
    if state.over:
        as_json(state.sequel(), "sequel")
        as_json(state.outcome(), "outcome")
    return seen


def require_forms(rules: Rules, state: State) -> None:
    manifest, tick = rules.game.manifest, state.time
    summary, metrics = state.summary(), state.metrics()
    as_json(summary, "summary")
    _require_fields(summary, ("title", "line"), "summary", tick, "A run is listed by these two.")
    _require_fields(metrics, manifest.metrics, "metrics", tick, "game.toml lists it under [metrics].")
    hashed = manifest.hashed[rules.revision]
    _require_fields(
        state.save(), hashed, "state", tick, "game.toml lists it under [hashed]: save() must give it."
    )
    for name, value in metrics.items():
        if not isinstance(value, int | float):
            raise Fault(f"A metric is a number, not {quoted(value)}.", tick=tick, field=f"metrics.{name}")
    rules.hash_of(state)


def _require_fields(table: object, names: Collection[str], path: str, tick: int, hint: str) -> None:
    if not isinstance(table, Mapping):
        raise Fault(f"It gave {quoted(table)}, not a dict.", tick=tick, field=path)
    for name in names:
        if name not in table:
            raise Fault("A field is missing.", hint, tick=tick, field=f"{path}.{name}")
