"""What a game's `senses.py` imports, to be a Gymnasium environment."""

from tickwright.core.senses import Choices, Layer, Observation, Senses, Table, drawn, each_of

__all__ = ["Choices", "Layer", "Observation", "Senses", "Table", "drawn", "each_of"]
