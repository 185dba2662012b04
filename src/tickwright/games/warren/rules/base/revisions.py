"""Where revision 1 of the rules differs. Its replays, and its unfinished runs, keep these."""

from tickwright.games.warren.compiler.jit import inlined
from tickwright.games.warren.dials import Dials


@inlined
def is_first_revision(dials: Dials) -> bool:
    """A decoy is as loud as the troop and is never caught, and an attack points to the hunter's square.

    Any hunter falls on a moving troop, and an heirloom is offered even if it would do nothing.
    """
    return dials.revision == 1
