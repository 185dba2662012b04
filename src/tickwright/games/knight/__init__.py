"""Knight vs. Pawns."""
