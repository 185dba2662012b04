"""The commands about one game or one run."""
