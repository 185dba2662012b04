"""A designer's targets: the file, its formulas and their verdicts."""
