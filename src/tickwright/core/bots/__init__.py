"""Finding a bot by its name, and letting it play."""
