"""Searching a game's dials, or a bot's."""
