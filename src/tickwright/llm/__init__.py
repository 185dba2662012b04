"""Language models as judges: the clients, and the harness that keeps a model from breaking a game."""
