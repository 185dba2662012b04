"""How fast each game plays, against a git revision."""
