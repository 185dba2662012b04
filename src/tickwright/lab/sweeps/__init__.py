"""Sweeps: what they play, the folders that hold their rows, and replaying a row."""
