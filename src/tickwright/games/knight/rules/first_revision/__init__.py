"""Where revision 1 of the rules differs. Its replays, and its unfinished runs, keep these."""
