"""The hunters' turn: what they sense of the troop, and where they go."""
