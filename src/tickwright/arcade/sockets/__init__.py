"""The live socket, which drives a session and does its I/O."""
