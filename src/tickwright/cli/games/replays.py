"""What the commands that take a replay have in common."""

from tickwright.cli.progress import warm
from tickwright.core.game import Event
from tickwright.core.playback import Verdict, recorded_rules, verify
from tickwright.core.replay import Replay


def warm_for(replay: Replay) -> None:
    """Compile the replay's game, but refuse a bad replay first, without the wait."""
    rules = recorded_rules(replay)
    rules.checked_setup(replay.setup)
    warm(rules.game)


def verdict_on(replay: Replay, heard: list[Event] | None = None) -> Verdict:
    warm_for(replay)
    return verify(replay, heard)
