"""Reads web pages: as robots.txt allows, within limits, and only at public addresses."""
