"""Reads a message: each word becomes part of a question, a connective or chatter, or is left as a wish."""
