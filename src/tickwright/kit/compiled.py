"""What a game with compiled rules imports: the fast paths that it may offer."""

from tickwright.core.batch import NO_ACTION, AnyBatch, Stepped
from tickwright.core.rules import QuickToHash

__all__ = ["NO_ACTION", "AnyBatch", "QuickToHash", "Stepped"]
