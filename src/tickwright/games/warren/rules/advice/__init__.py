"""What the player is told of the future. None of it reads the belief or the dice."""
