"""What every part of the arcade may use: errors, days, counters and background work."""
