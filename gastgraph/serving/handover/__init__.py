"""A way from the bot to a person at the office."""
