"""The commands that serve the arcade and look after its store."""
