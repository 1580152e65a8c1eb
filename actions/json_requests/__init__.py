"""Requests that a program or a language model writes as JSON: their schema, and their checked reading."""
