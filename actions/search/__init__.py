"""Runs a Search on a release."""
