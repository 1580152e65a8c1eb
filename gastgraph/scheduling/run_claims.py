"""Lets one scheduler take each run of a schedule, however many servers and workers a destination has.

A run is identified by its scheduled time, so their clocks need not agree. It is marked when it has ended, so
another takes it over if the one that has it dies.
"""

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from gastgraph.settings import Destination
from gastgraph.storage import locks
from kg_pipeline.record.entries import read_entry, write_entry

MAX_CLOCK_DIFFERENCE = timedelta(minutes=10)  # a mark from further ahead must not stop the schedule until then
Due = dict[str, datetime]  # by source or enrichment run


@dataclass
class Claim:
    destination: Destination
    due: Due  # those that nobody has run yet
    held: ExitStack

    def mark_done(self) -> None:
        for name, moment in self.due.items():
            write_entry(_mark(self.destination, name), moment.astimezone(UTC).isoformat())
        self.give_up()

    def give_up(self) -> Due:
        self.held.close()
        due, self.due = self.due, {}
        return due


def claim(destination: Destination, job: str | None, due: Mapping[str, datetime]) -> Claim | None:
    """None while another scheduler has that job. Those that share a job take turns; None is the build."""
    with ExitStack() as held:
        if not held.enter_context(locks.if_free(destination, f"schedule.{job}" if job else "schedule")):
            return None
        open_runs = {name: moment for name, moment in due.items() if not _has_run(destination, name, moment)}
        return Claim(destination, open_runs, held.pop_all())


def _has_run(destination: Destination, name: str, moment: datetime) -> bool:
    try:
        last = datetime.fromisoformat(read_entry(_mark(destination, name)) or "")
    except ValueError:  # none yet
        return False
    return moment <= last <= datetime.now(UTC) + MAX_CLOCK_DIFFERENCE


def _mark(destination: Destination, name: str) -> Path:
    return destination.state / "schedules" / name
