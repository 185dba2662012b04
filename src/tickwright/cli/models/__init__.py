"""The commands about judges and their models."""
