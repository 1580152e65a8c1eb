"""The assistant of a destination's current release, exchanged whenever the pointer moves."""

import gc
import logging
import threading
import time
from collections.abc import Callable
from datetime import datetime

from actions.quantities import DucklingReader, EmbeddedReader, QuantityReader
from bot.assistant import Assistant
from gastgraph.monitoring.metrics import SWAPS
from gastgraph.serving.language_model.limits import language_model_of
from gastgraph.settings import Destination
from kg_pipeline.keys import Keys
from kg_pipeline.reader import current_release_id, open_release

_SECONDS_TO_RETRY = 10  # the disk may have been full, or a shared folder slow to show the parts
_log = logging.getLogger(__name__)


class ReleaseWatcher:
    def __init__(self, destination: Destination, now: datetime | None) -> None:
        self._destination, self._now = destination, now
        self.assistant = self._open()
        self._swapping = threading.Lock()
        self._refused: str | None = None
        self._next_try = 0.0

    def switch_to_latest(self) -> None:
        """Requests under way finish with the old release. One that cannot be opened is left aside for a while."""
        with self._swapping:
            latest = current_release_id(self._destination.state)
            must_wait = latest == self._refused and time.monotonic() < self._next_try
            if latest in (None, self.assistant.release.id) or must_wait:
                return
            try:
                self.assistant = self._open()
            except Exception:
                SWAPS.labels("failed").inc()
                if latest != self._refused:
                    _log.exception("Release %s cannot be opened; %s keeps serving", latest, self.assistant.release.id)
                self._refused, self._next_try = latest, time.monotonic() + _SECONDS_TO_RETRY
            else:
                SWAPS.labels("served").inc()
                _log.info("Release %s is being served", self.assistant.release.id)
            gc.collect()

    def _open(self) -> Assistant:
        assistant = open_assistant(self._destination, self._now)
        assistant.warm_up()
        return assistant


def open_assistant(destination: Destination, now: datetime | Callable[[], datetime] | None = None) -> Assistant:
    """The current release. `now` is its clock, or the time at which that stands still."""
    release = open_release(destination.state, store=destination.settings.store_of(destination.view))
    quantities: QuantityReader = EmbeddedReader(release.locale.languages)
    if url := destination.settings.duckling:
        quantities = DucklingReader(Keys().fill(url, in_url=True), quantities)
    assistant = Assistant(release, (lambda: now) if isinstance(now, datetime) else now, quantities)
    assistant.knowledge.language_model = language_model_of(destination)
    return assistant
