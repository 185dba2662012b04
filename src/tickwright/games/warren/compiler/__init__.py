"""How the rules are compiled. Nothing here knows what the game is."""
