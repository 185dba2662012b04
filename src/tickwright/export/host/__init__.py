"""What stands in for the server, under Pyodide. It does no I/O: the page stores what it is given."""
