"""The actions that are not moves: the draft, and a designer's tools."""
