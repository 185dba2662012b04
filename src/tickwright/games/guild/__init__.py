"""Lantern Guild: apprentices who run themselves, in twenty haunted levels."""
