"""A battle, and each turn and blow in it."""
