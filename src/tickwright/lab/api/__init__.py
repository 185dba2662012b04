"""The studies as people ask for them. Each is declared once, for its command and its Python function."""
