"""Checking setups, actions and data files with Pydantic, in messages that are fit to show."""

from tickwright.core.files import blaming, read_settings, validated, within_limits
from tickwright.core.known_names import offered, one_of

__all__ = ["blaming", "offered", "one_of", "read_settings", "validated", "within_limits"]
