"""`compare`: what a change to the dials, the setup or the code does, and where it first shows."""
