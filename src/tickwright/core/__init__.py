"""What a game is: protocol, dice, dials, replays and the registry."""
