"""iCalendar files, and recurrence in their syntax."""
