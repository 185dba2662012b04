"""The server that people play on: pages, live runs and their store."""
