"""A destination's running bot, whichever way a guest reaches it."""
