"""The terms for an event's status and its series, which the pipeline writes and the bot reads."""

from shapes.namespaces import GG, SCHEMA

STATUS = f"{SCHEMA}eventStatus"
CANCELLED, POSTPONED = f"{SCHEMA}EventCancelled", f"{SCHEMA}EventPostponed"
RECURRENCE = f"{GG}recurrence"  # a rule in iCalendar's syntax, which a build writes out as occurrences
SERIES = f"{GG}series"  # a text that the occurrences of one recurring event share
