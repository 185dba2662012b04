"""The oldest schema that was released. A new store is made from `schema.py`, and not by migrations."""

revision = "5"
down_revision = None
