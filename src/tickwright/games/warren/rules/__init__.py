"""The rules, and the rule bots. Start at `tick.py`.

Every function marked `@rule` is plain Python that Numba also compiles. So it allocates nothing, uses
no generators or strings, and adds floats in explicit loops, which gives the same bits everywhere.
"""
