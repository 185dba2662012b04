"""What Hunker's dials must agree with."""

from tests.hunker.boards import GAME
from tickwright.games.hunker import senses
from tickwright.games.hunker.content.surfaces import PLACES


def test_a_line_has_a_cap_only_if_a_surface_grants_it():
    granted = {f"ledger.{name}.cap" for place in PLACES.values() for name in place.gains}
    assert {name for name in GAME.dials if name.startswith("ledger.") and name.endswith(".cap")} == granted


def test_a_learner_sees_every_thing_of_a_default_game_and_every_foe_of_any():
    dials = GAME.dials
    assert dials["terms.most_things"].default <= senses.MOST_THINGS
    # By day there are the hares and one prowler, and by night only the raiders.
    assert max(dials["outdoors.hares"].max + 1, dials["siege.most_raiders"].max) <= senses.MOST_FOES
