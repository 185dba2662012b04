"""What the game is made of, as tables of entries."""
