"""Publishes curators' changes without being asked, and gathers those that come in quick succession."""

import threading

from gastgraph.scheduling.jobs import MAX_WAITING, Job, Jobs, Task

_PUBLISH = Task(kind="publish")
_starting = threading.Lock()


def publish_soon(jobs: Jobs, user: str) -> Job:
    """A job that has not begun will take this change along. One that is running may have read the decisions already."""
    with _starting:
        waiting = (job for job in jobs.latest(MAX_WAITING) if job.state == "waiting" and job.task == _PUBLISH)
        return next(waiting, None) or jobs.start(_PUBLISH, user)
