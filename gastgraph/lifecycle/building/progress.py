"""Shows each stage of a build on stderr, and logs it."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from kg_pipeline.history.journal import StageRun

_SECONDS_BEFORE_NOTICE = 2.0


@dataclass(frozen=True)
class Progress:
    log: Callable[[StageRun], None]
    quiet: bool = False  # show only the stages that fail

    @contextmanager
    def stage(self, label: str) -> Iterator[StageRun]:
        run = StageRun(label)
        started = time.monotonic()
        notice = threading.Timer(_SECONDS_BEFORE_NOTICE, self.say, [f"{label} …"])
        notice.start()
        try:
            yield run
        except BaseException:
            run.outcome = "failed"
            raise
        finally:
            notice.cancel()
            run.seconds = time.monotonic() - started
            self.log(run)
            if not self.quiet or run.outcome == "failed":
                print(describe_stage(run), file=sys.stderr)

    def say(self, text: str) -> None:
        if not self.quiet:
            print(text, file=sys.stderr)


def describe_stage(run: StageRun) -> str:
    counts = ", ".join(f"{number:,} {what}" for what, number in run.counts.items() if number)
    return f"{run.label:<32} {run.outcome:<9} {run.seconds:6.1f} s  {counts}".rstrip()
