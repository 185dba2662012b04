"""The rules, by subject. `delve.py` is the whole state, and `systems.py` the order of a tick."""
