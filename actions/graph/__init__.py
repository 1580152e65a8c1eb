"""Reads a release's facts and passages, and writes the SPARQL for that."""
