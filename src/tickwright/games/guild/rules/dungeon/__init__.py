"""The builder of a level's map. It knows nothing of heroes or monsters."""
