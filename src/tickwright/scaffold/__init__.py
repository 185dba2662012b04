"""`tickwright new`: a game as an installable package, from a starter or as a clone."""
