"""The `tickwright` command, one thin module a subcommand."""
