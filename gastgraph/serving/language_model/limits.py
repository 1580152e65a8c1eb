"""The language model as guests' turns use it: a turn never waits for another's call, nor for a server that is down."""

import logging
import threading
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, get_args

from prometheus_client import Counter, Histogram

from actions.knowledge import Outcome
from bot.tracker import Json
from gastgraph.serving.language_model.client import CallFailed, Client
from gastgraph.settings import Destination
from gastgraph.settings.language_model import LanguageModelOptions
from gastgraph.storage.model_calls import has_failed_within, note_failure, take_call
from shapes.breaker import Breaker, Unavailable

_REST_SECONDS = 30
_log = logging.getLogger(__name__)

TURNS = Counter("gastgraph_language_model_turns", "Messages meant for the language model.", ["outcome"])
SECONDS = Histogram(
    "gastgraph_language_model_seconds", "The time of a call to it.", buckets=(0.25, 0.5, 1, 2.5, 5, 10, 30, 60)
)


class LimitedModel:
    def __init__(self, destination: Destination, options: LanguageModelOptions) -> None:
        self.is_always_asked = options.mode == "always"
        self.breaker = Breaker("The language model", (CallFailed,), _REST_SECONDS)
        self._destination, self._options, self._client = destination, options, Client(options)
        self._places = threading.Semaphore(options.calls_at_once)
        self._spent: date | None = None  # the day whose calls are used up
        for outcome in get_args(Outcome):
            TURNS.labels(outcome)

    def complete(self, messages: Sequence[Json], schema: Mapping[str, Any]) -> str | None:
        today = self._destination.zoned(None).date()  # the real one, also where the bot's clock is set
        if self._spent == today or has_failed_within(self._destination, _REST_SECONDS):
            self.note("capped" if self._spent == today else "resting")
            return None
        if not self._places.acquire(blocking=False):
            self.note("busy")
            return None
        try:
            with self.breaker.attempt():
                return self._call(messages, schema, today)
        except Unavailable as error:
            if error.__cause__:
                note_failure(self._destination)
            self.note("failed" if error.__cause__ else "busy")  # after a rest, one call at a time tries the server
        except _Capped:
            self._spent = today
            self.note("capped")
            _log.warning("The language model has had today's %d calls", self._options.calls_per_day)
        finally:
            self._places.release()
        return None

    def note(self, outcome: Outcome) -> None:
        TURNS.labels(outcome).inc()

    def _call(self, messages: Sequence[Json], schema: Mapping[str, Any], today: date) -> str:
        if not take_call(self._destination, today, self._options.calls_per_day):
            raise _Capped
        with SECONDS.time():
            return self._client.complete(messages, schema, self._options.timeout_seconds)


class _Capped(Exception):
    pass


def language_model_of(destination: Destination) -> LimitedModel | None:
    options = destination.settings.language_model
    return LimitedModel(destination, options) if options and options.mode != "off" else None
