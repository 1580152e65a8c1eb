"""What a candidate must pass before guests see it."""
