"""Who the hunters are, and what they believe."""
