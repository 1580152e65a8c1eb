"""A destination's databases, locks, tokens and files."""
