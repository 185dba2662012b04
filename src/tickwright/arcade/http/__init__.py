"""Who is asking, what they may do and how often, and the log of it."""
