"""What a game with compiled rules imports: the parts of the dice, and the fast paths that it may offer."""

from tickwright.core.batch import NO_ACTION, AnyBatch, Stepped
from tickwright.core.dice import MAX_SEED, mix, times
from tickwright.core.rules import QuickToHash

__all__ = ["MAX_SEED", "NO_ACTION", "AnyBatch", "QuickToHash", "Stepped", "mix", "times"]
