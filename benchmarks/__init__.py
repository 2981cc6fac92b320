"""growthcast timed beside its peers, on the same inputs and cores."""
