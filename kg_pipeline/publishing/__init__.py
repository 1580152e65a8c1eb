"""A release for other programs: dumps, queries and an outside store."""
