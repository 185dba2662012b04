"""Many runs at once, and what they say about a game."""
