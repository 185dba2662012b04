"""The map: making it, its ground, and paths and lines of sight across it."""
