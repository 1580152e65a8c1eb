"""The day's calls to the language model and its last failure, for all of a destination's processes and views."""

import time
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


def note_failure(destination: Destination) -> None:
    with locks.lock(destination.whole, _NAME):
        write_entry(destination.whole.state / _NAME / "failed", str(time.time_ns()))


def has_failed_within(destination: Destination, seconds: float) -> bool:
    """Another server's clock may be ahead."""
    failed = read_entry(destination.whole.state / _NAME / "failed") or ""
    return failed.isdecimal() and abs(time.time_ns() - int(failed)) < seconds * 1e9
