"""Runs each source's schedule. The work happens in child processes, so that a server stays quick and small."""

import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from gastgraph.lifecycle.live import live_sources, refresh_live
from gastgraph.monitoring.logs import relay
from gastgraph.scheduling.run_claims import Claim, Due, claim
from gastgraph.settings import SETTINGS_FILE, Destination
from gastgraph.settings.cron import next_run
from gastgraph.settings.enrichment import RUNS
from gastgraph.storage.record_location import load_destination
from kg_pipeline.disk import explained
from kg_pipeline.record.errors import RecordError
from shapes.errors import InputError

TICK_SECONDS = 0.25
MAX_JOB_SECONDS = 2 * 60 * 60
_NEEDS_BUILD = 3  # a child's exit status
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Job:
    process: subprocess.Popen[bytes]
    deadline: float
    claim: Claim


class Scheduler:
    """Each source with volatile facts is read by itself, at once. The others are read by builds, which take turns."""

    def __init__(self, destination: Destination, extend: Callable[[Any], None] | None, now: datetime | None) -> None:
        self._destination, self._extend, self._now = destination.whole, pickle.dumps(extend), now
        self._settings_stamp = 0
        self._jobs: dict[str | None, _Job] = {}  # by source; None is the build
        self._waiting: dict[str | None, Due] = {}  # by job
        self._needs_build = self._settings_changed = self._is_held_up = False
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="scheduler", daemon=True)
        self._thread.start()

    def wait(self) -> None:
        self._thread.join()

    def stop(self) -> None:
        """End the schedule and any work under way, which damages nothing."""
        self._stopping.set()
        self._thread.join()

    def _run(self) -> None:
        runs: dict[tuple[str, str], datetime] = {}
        try:
            while not self._stopping.wait(TICK_SECONDS):
                self._reload_settings()
                now, sources = self._destination.zoned(datetime.now(UTC)), self._destination.settings.sources
                schedules = [(name, of.schedule) for name, of in sources.items() if of.schedule]
                schedules += self._destination.settings.enrichment.schedules
                due = {of: runs[of] for of in schedules if of in runs and runs[of].timestamp() <= now.timestamp()}
                runs = {of: runs[of] if of in runs and of not in due else next_run(of[1], now) for of in schedules}
                self._tick({source: moment for (source, _), moment in due.items()})
        finally:
            for job in self._jobs.values():
                job.process.kill()
                job.process.wait()
                job.claim.give_up()

    def _reload_settings(self) -> None:
        try:
            stamp = (self._destination.folder / SETTINGS_FILE).stat().st_mtime_ns
            if stamp != self._settings_stamp:
                self._settings_stamp, earlier = stamp, self._destination
                self._destination = load_destination(earlier.folder)
                self._settings_changed |= self._destination != earlier
        except InputError as error:
            _log.warning("The schedules keep the earlier settings. %s", error)
        except OSError:
            pass  # an editor is replacing the file

    def _tick(self, due: Due) -> None:
        live = live_sources(self._destination) | RUNS.keys() if due else set()
        for name, moment in due.items():
            self._waiting.setdefault(name if name in live else None, {})[name] = moment
        try:
            self._collect()
            self._dispatch()
            self._is_held_up = False
        except RecordError as error:
            # The locks are gone, and the children's too. What was under way is run again when PostgreSQL is back.
            for source, job in self._jobs.items():
                self._waiting[source] = job.claim.give_up() | self._waiting.get(source, {})
            self._report(error)
        except (InputError, OSError) as error:
            self._report(error)

    def _report(self, error: Exception) -> None:
        if not self._is_held_up:
            _log.warning("The schedules are held up. %s", error)
        self._is_held_up = True

    def _collect(self) -> None:
        for source, job in list(self._jobs.items()):
            if (status := job.process.poll()) is not None:
                job.claim.mark_done()
                del self._jobs[source]
                self._needs_build |= status == _NEEDS_BUILD
                if status not in (0, _NEEDS_BUILD):
                    _log.warning("The scheduled %s failed", source or "build")
            elif time.monotonic() > job.deadline:
                _log.warning("The scheduled %s is stopped after %d s.", source or "build", MAX_JOB_SECONDS)
                job.process.kill()

    def _dispatch(self) -> None:
        if self._needs_build:
            self._waiting.setdefault(None, {})
        known = {*self._destination.settings.sources, *RUNS}
        for source in [of for of in self._waiting if of not in self._jobs]:
            due = {name: moment for name, moment in self._waiting[source].items() if name in known}
            if not (claimed := claim(self._destination, source, due)):
                continue
            del self._waiting[source]
            if claimed.due and self._settings_changed:  # with the next run, not while someone is still editing
                self._needs_build, self._settings_changed = True, False
            if claimed.due or (source is None and self._needs_build):
                self._needs_build &= source is not None
                self._start(source, claimed)
            else:
                claimed.give_up()

    def _start(self, source: str | None, claimed: Claim) -> None:
        try:
            # -P: the working directory, which may be a destination with its own actions/, is not imported from.
            command = [sys.executable, "-P", "-m", __name__]
            child = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE)
        except OSError as error:
            _log.warning("The scheduled %s did not start: %s", source or "build", error)
            claimed.give_up()
            return
        self._jobs[source] = _Job(child, time.monotonic() + MAX_JOB_SECONDS, claimed)
        assert child.stdin
        assert child.stderr
        relay(child.stderr, source or "build")
        with suppress(BrokenPipeError), child.stdin:
            child.stdin.write(pickle.dumps((self._destination, source, sorted(claimed.due), self._now, self._extend)))


def start_scheduler(
    destination: Destination, *, extend: Callable[[Any], None] | None = None, now: datetime | None = None
) -> Scheduler:
    """Run the schedules in the background until `stop()`. `extend` is as for `build`: a module-level function.

    Schedules follow the real clock. `now` is the time that their builds assume.
    """
    return Scheduler(destination, extend, now)


def _work_as_child() -> None:
    from gastgraph.lifecycle.builds import refresh

    destination, source, due, now, extend = pickle.load(sys.stdin.buffer)
    if source in (None, *RUNS) and hasattr(os, "nice"):
        os.nice(10)  # leaves the processor to guests' turns
    try:
        if source in RUNS:
            from gastgraph.enriching.gathering import run_scheduled

            sys.exit(_NEEDS_BUILD if run_scheduled(destination, RUNS[source], now) else 0)
        if source:
            sys.exit(0 if refresh_live(destination, source, now=now) else _NEEDS_BUILD)
        refresh(destination, due, now=now, extend=pickle.loads(extend))
    except Exception as error:
        if isinstance(told := explained(error), InputError):
            sys.exit(f"Error: {told}")
        raise
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    _work_as_child()
