"""Playing many runs: in this process, in a pool or on a cluster."""
