"""Retrains in a child process, so that the bot keeps answering."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from gastgraph.settings import Destination
from kg_pipeline.record.errors import RecordError

_NICENESS = 10  # leaves the processor to guests' turns


@dataclass(frozen=True)
class Status:
    state: Literal["idle", "running", "done", "failed"]
    report: str = ""


class Retraining:
    def __init__(self, destination: Destination, now: datetime | None, then: Callable[[], None]) -> None:
        # -P: the working directory is not imported from.
        self._command = [sys.executable, "-P", "-m", "gastgraph", "nlu", "train", str(destination.folder.resolve())]
        self._command += ["--now", now.isoformat()] if now else []
        self._command += ["--view", destination.view] if destination.view else []
        self._then = then
        self._lock = threading.Lock()
        self._child: subprocess.Popen[str] | None = None
        self._again = self._stopped = False
        self.status = Status("idle")

    def start(self) -> None:
        """If a run is under way, another follows it: the files may have changed since it read them."""
        with self._lock:
            self._again = self.status.state == "running"
            if not self._again:
                self.status = Status("running")
                threading.Thread(target=self._run, name="retraining", daemon=True).start()

    def stop(self) -> None:
        """A build that is cut off damages nothing."""
        with self._lock:
            self._stopped = True
            if self._child:
                self._child.kill()

    def _run(self) -> None:
        while True:
            try:
                outcome = self._train()
            except (OSError, RecordError) as error:
                outcome = Status("failed", str(error))
            with self._lock:
                if not self._again:
                    self.status = outcome
                    return
                self._again = False

    def _train(self) -> Status:
        with self._lock:
            if self._stopped:
                return Status("idle")
            child = self._child = subprocess.Popen(
                self._command, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, errors="replace"
            )
        with suppress(OSError):  # it has ended already, or runs lower than this
            os.setpriority(os.PRIO_PROCESS, child.pid, _NICENESS)
        report = child.communicate()[1].strip()
        if child.returncode:
            return Status("failed", report)
        self._then()
        return Status("done", report)
