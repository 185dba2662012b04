"""Starting runs, taking in replays, and seeking through them."""
