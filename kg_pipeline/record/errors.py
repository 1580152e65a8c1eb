"""The error for a record that cannot be used."""

from shapes.errors import InputError


class RecordError(InputError):
    """PostgreSQL cannot be reached, or does not hold what it should. The message never shows the password."""
