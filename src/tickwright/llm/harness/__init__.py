"""Propose, validate, roll, apply. It is pure, so a game's rules can call it, and it holds no content."""
