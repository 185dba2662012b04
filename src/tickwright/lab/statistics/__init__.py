"""Finished runs, and the figures and intervals that follow from them."""
