"""The connection to a language model, with its limits."""
