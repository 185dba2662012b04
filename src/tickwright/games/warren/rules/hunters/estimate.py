"""How many the hunters take the troop to be. They listen and muster by this, and not by the truth."""

from tickwright.games.warren.compiler.jit import rule
from tickwright.games.warren.dials import Dials
from tickwright.games.warren.rules.base.names import UNAWARE
from tickwright.games.warren.rules.base.world import World

# Keeps the estimate finite whatever the dials.
LARGEST = 100_000.0


@rule
def supposed_size(world: World, dials: Dials) -> float:
    return world.estimate if dials.estimate.enabled else float(world.troop.size)


@rule
def least_supposed_size(world: World, dials: Dials) -> float:
    """After a wholly unexpected silence. Several at once are too rare to warn of."""
    least = min(float(world.troop.size), supposed_size(world, dials))
    return least / (1 + dials.estimate.gain) if dials.estimate.enabled else least


@rule
def guess_at_dusk(world: World, dials: Dials) -> None:
    """Hunters know how many of a troop wake, but not how many went to sleep."""
    world.estimate = max(dials.estimate.prior, world.estimate * dials.dawn.wake_share)


@rule
def allow_for_growth(world: World, dials: Dials) -> None:
    if not (world.troop.besieged and dials.siege.enabled):
        world.estimate += dials.estimate.growth


@rule
def revise(world: World, dials: Dials, heard: bool, kept: float) -> None:
    """A sound raises the estimate and a silence lowers it, each as far as it was a surprise.

    `kept` is the share of the belief that outlived this evidence, which is how likely the hunters held it.
    """
    step = 1 + dials.estimate.gain * (1 - kept)
    world.estimate = min(LARGEST, world.estimate * step) if heard else max(1.0, world.estimate / step)


@rule
def eavesdrop(world: World, dials: Dials) -> None:
    """A sound from a known place has a known distance, so its loudness draws them toward the truth."""
    for number in range(world.hunter_count):
        if world.hunters[number].alive and world.hunters[number].sense != UNAWARE:
            world.estimate += dials.estimate.eavesdrop * (world.troop.size - world.estimate)
            return


@rule
def count_heads(world: World) -> None:
    """Seen in the open or met in a fight, the troop is counted."""
    world.estimate = float(world.troop.size)
