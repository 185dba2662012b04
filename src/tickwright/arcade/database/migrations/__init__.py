"""Alembic's scripts. Revision ids count up from "1", so that a newer database is told by its number."""
