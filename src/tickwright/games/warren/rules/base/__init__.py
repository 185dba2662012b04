"""What every rule stands on: the state, the grid, the dice and the journal."""
