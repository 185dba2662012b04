"""Hunker: one winter, survived on ideas that a judge rules on."""
