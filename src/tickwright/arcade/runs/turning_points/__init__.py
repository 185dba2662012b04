"""The moves that cost a finished run most, found by letting a bot play on from copies of it."""
