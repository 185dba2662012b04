"""What a plug-in's `senses.py` imports, to be a Gymnasium environment."""

from tickwright.core.senses import Layer, Observation, Senses, Table, each_of

__all__ = ["Layer", "Observation", "Senses", "Table", "each_of"]
