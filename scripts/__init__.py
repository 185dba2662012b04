"""Set-up and CI checks that `make` and `.ci/run` call."""
