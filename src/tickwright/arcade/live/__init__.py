"""A run being played. Nothing here has a socket, a thread, a database or a clock."""
