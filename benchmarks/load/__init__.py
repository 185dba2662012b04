"""How many players one server can carry."""
