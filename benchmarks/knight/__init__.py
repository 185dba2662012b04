"""Measurements of Knight vs. Pawns."""
