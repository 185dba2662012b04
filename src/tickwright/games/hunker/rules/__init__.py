"""The rules, by subject. `winter.py` is the whole state."""
