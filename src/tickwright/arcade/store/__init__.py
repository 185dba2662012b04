"""Runs, players and boards in SQL."""
