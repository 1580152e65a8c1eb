"""A destination's current release with its workers, exchanged whenever the pointer moves."""

import gc
import logging
import threading
import time
import weakref
from collections.abc import Callable
from concurrent.futures import Future
from datetime import datetime
from functools import partial

from actions.quantities import DucklingReader, EmbeddedReader, QuantityReader
from bot.assistant import Assistant
from gastgraph.monitoring.metrics import SWAPS
from gastgraph.serving.language_model.limits import language_model_of
from gastgraph.serving.worker_steps import Bot, Workers, load_lasting_parts, outages_of, steps_of
from gastgraph.serving.workers.dispatcher import Dispatcher, Job
from gastgraph.serving.workers.team import Team
from gastgraph.settings import Destination
from kg_pipeline.keys import Keys
from kg_pipeline.reader import Release, current_release_id, open_release

_SECONDS_TO_RETRY = 10  # the disk may have been full, or a shared folder slow to show the parts
_COLLECTIONS = 12  # for a former release, which a turn under way may still hold
_log = logging.getLogger(__name__)


class ServedRelease:
    """With workers, the server opens an assistant of its own only for what they do not do, such as the console."""

    def __init__(self, release: Release, opener: Callable[[], Assistant], opened: Assistant | None = None) -> None:
        self.release, self._opener, self.opened = release, opener, opened
        self.team: Team | None = None
        self.was_needed_here = False
        self._opening = threading.Lock()

    @property
    def assistant(self) -> Assistant:
        self.was_needed_here = True
        return self.opened or self._open()

    def open_soon(self) -> None:
        threading.Thread(target=self._open, name="opening a release", daemon=True).start()

    def outages(self) -> dict[str, bool]:
        reports = [*(self.team.reports if self.team else ()), *([outages_of(self.opened)] if self.opened else ())]
        return {name: any(it.get(name) for it in reports) for report in reports for name in report}

    def _open(self) -> Assistant:
        with self._opening:
            self.opened = self.opened or _warmed_up(self._opener())
            return self.opened


class ReleaseWatcher:
    def __init__(
        self, destination: Destination, now: datetime | None, dispatcher: Dispatcher, workers: Workers | None
    ) -> None:
        self._destination, self._now, self._dispatcher, self._workers = destination, now, dispatcher, workers
        self._swapping = threading.Lock()
        self._refused: str | None = None
        self._next_try = 0.0
        self._former: list[weakref.ref[Release]] = []
        self._is_closed = False
        self._serve(self._open(also_here=False), None)

    def switch_to_latest(self) -> None:
        """Requests under way finish with the old release. One that cannot be opened is left aside for a while."""
        with self._swapping:
            latest = current_release_id(self._destination.state)
            must_wait = latest == self._refused and time.monotonic() < self._next_try
            if latest not in (None, self.served.release.id) and not must_wait:
                self._switch(latest)
            if self._former and self._former.pop()():
                gc.collect()

    def close(self) -> None:
        self._is_closed = True
        if self.served.team:
            self.served.team.end()

    def _switch(self, latest: str | None) -> None:
        former = self.served
        try:
            opened = self._open(also_here=former.was_needed_here)
        except Exception:
            SWAPS.labels("failed").inc()
            if latest != self._refused and not self._is_closed:
                _log.exception("Release %s cannot be opened; %s keeps serving", latest, former.release.id)
            self._refused, self._next_try = latest, time.monotonic() + _SECONDS_TO_RETRY
            gc.collect()
        else:
            self._serve(opened, former.team)
            self._former = [weakref.ref(former.opened.release)] * _COLLECTIONS if former.opened else []
            SWAPS.labels("served").inc()
            _log.info("Release %s is being served", self.served.release.id)

    def _open(self, *, also_here: bool) -> ServedRelease:
        if not self._workers:
            assistant = _warmed_up(open_assistant(self._destination, self._now))
            return ServedRelease(assistant.release, lambda: assistant, assistant)
        release = open_release(self._destination.state)
        opener = partial(open_assistant, self._destination, self._now, release.id)
        served, steps = ServedRelease(release, opener), steps_of(self._destination, self._now, opener)
        if also_here:
            served.open_soon()
        self._workers.origin.keep(partial(load_lasting_parts, self._destination, release.id))
        served.team = Team(self._workers.origin, self._workers.size, steps, self._dispatcher)
        return served

    def _serve(self, served: ServedRelease, former: Team | None) -> None:
        if served.team:
            served.team.take_over(former)
        self.served: ServedRelease = served
        if self._is_closed:
            self.close()
        elif served.team:
            self._dispatcher.submit(Job(_has_own_actions)).add_done_callback(partial(_open_for_own_actions, served))


def _has_own_actions(bot: Bot) -> bool:
    return bool(bot.assistant.additions.actions)


def _open_for_own_actions(served: ServedRelease, has_any: Future[bool]) -> None:
    """They run in this process, and the first guest who needs one should not wait."""
    if not has_any.exception() and has_any.result():
        served.open_soon()


def _warmed_up(assistant: Assistant) -> Assistant:
    assistant.warm_up()
    return assistant


def open_assistant(
    destination: Destination, now: datetime | Callable[[], datetime] | None = None, release_id: str | None = None
) -> Assistant:
    """The current release, or a kept one. `now` is its clock, or the time at which that stands still."""
    release = open_release(destination.state, release_id, store=destination.settings.store_of(destination.view))
    quantities: QuantityReader = EmbeddedReader(release.locale.languages)
    if url := destination.settings.duckling:
        quantities = DucklingReader(Keys().fill(url, in_url=True), quantities)
    assistant = Assistant(release, (lambda: now) if isinstance(now, datetime) else now, quantities)
    assistant.knowledge.language_model = language_model_of(destination)
    return assistant
