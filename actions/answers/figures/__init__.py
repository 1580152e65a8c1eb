"""Breakdowns, statistics and missing data: the figures that the released graph alone can give."""
