"""Checks on whether a game keeps the promises of the protocol. `checks.py` lists them."""
