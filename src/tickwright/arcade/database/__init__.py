"""The tables, their migrations and backups, and connecting to SQLite and PostgreSQL."""
