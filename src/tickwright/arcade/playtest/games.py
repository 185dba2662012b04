"""What the figures need to know of a game."""

from tickwright.arcade.live.records import todays_rule_sets
from tickwright.core.game import AnyGame


def current_rule_sets(game: AnyGame) -> dict[str, str]:
    """The preset of each rules version that can be played today. The default comes first."""
    found: dict[str, str] = {}
    for preset, rule_set in todays_rule_sets(game).items():
        found.setdefault(rule_set, preset)
    return found


def usual_rule_set(game: AnyGame) -> str:
    return next(iter(current_rule_sets(game)), "")
