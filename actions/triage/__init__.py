"""Scores a message for emergencies, medical needs and matters for staff."""
