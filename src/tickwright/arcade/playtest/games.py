"""What the figures need to know of a game."""

from contextlib import suppress
from functools import cache

from tickwright.arcade.records import rule_set_id
from tickwright.core.errors import BadInput
from tickwright.core.game import AnyGame
from tickwright.core.manifest import Manifest, Milestone
from tickwright.core.rules import Rules


def milestone_of(manifest: Manifest) -> Milestone:
    return manifest.milestone or Milestone(metric=manifest.score, label="First score")


@cache
def current_rule_sets(game: AnyGame) -> dict[str, str]:
    """The preset of each rules version that can be played today. The default comes first."""
    found: dict[str, str] = {}
    for preset in (game.manifest.default_preset, *game.presets):
        # A preset that does not load cannot be played, and must not close the funnel.
        with suppress(BadInput):
            rules = Rules.choose(game, preset, {})
            found.setdefault(rule_set_id(game.manifest.id, rules.revision, rules.values), preset)
    return found


def usual_rule_set(game: AnyGame) -> str:
    return next(iter(current_rule_sets(game)), "")
