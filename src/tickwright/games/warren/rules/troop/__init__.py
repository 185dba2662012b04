"""The troop: what it is, and all that it can do."""
