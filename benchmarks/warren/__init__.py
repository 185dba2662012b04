"""Evidence about The Last Warren as a game."""
