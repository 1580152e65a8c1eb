"""Counts the day's calls to the language model, for all of a destination's processes and views."""

from datetime import date

from gastgraph.settings import Destination
from gastgraph.storage import locks
from kg_pipeline.record.entries import read_entry, write_entry

_NAME = "language-model"


def take_call(destination: Destination, day: date, limit: int) -> bool:
    """Counts one, unless the day has had `limit` of them."""
    file = destination.whole.state / _NAME / "calls"
    with locks.lock(destination.whole, _NAME):
        counted, _, number = (read_entry(file) or "").partition(" ")
        calls = int(number) if counted == day.isoformat() and number.isdecimal() else 0
        if calls < limit:
            write_entry(file, f"{day} {calls + 1}")
        return calls < limit
