"""A game as a static site, which runs its own Python in the player's browser."""
