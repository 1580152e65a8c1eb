"""Passes a conversation from the bot to a person at the office."""
