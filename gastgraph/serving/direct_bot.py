"""A destination's current release, asked within the caller's process. It stores no conversation."""

import asyncio
import gc
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import TypeVar

from actions.request import Request
from bot.assistant import Assistant
from bot.conversations import Conversation
from bot.tracker import Json
from gastgraph.serving.release_watcher import open_assistant
from gastgraph.serving.requests import run_request
from gastgraph.settings import Destination
from kg_pipeline.reader import current_release_id
from shapes.errors import InputError

Position = tuple[float, float]  # latitude and longitude
_Result = TypeVar("_Result")


class DirectBot:
    """Calls take turns, since each sets the assistant's clock."""

    def __init__(self, destination: Destination) -> None:
        self._destination, self._lock = destination, threading.Lock()
        self._assistant: Assistant | None = None
        self._now: datetime | None = None

    def reply(self, conversation: Conversation, text: str, now: datetime | None, metadata: Json) -> list[Json]:
        with self._lock:
            assistant = self._at(now)
            return outside_event_loop(lambda: assistant.respond(conversation, text, metadata)[0])

    def run(self, request: Request | Json | str, now: datetime | None, metadata: Json, page_size: int) -> list[Json]:
        with self._lock:
            return run_request(request, self._at(now).knowledge, metadata, page_size)

    def assistant(self, now: datetime | None) -> Assistant:
        """For a caller that always gives the same `now`."""
        with self._lock:
            return self._at(now)

    def metadata(self, position: Position | None, language: str | None) -> Json:
        """As a channel would send it. The bot would ignore a wrong value silently."""
        if language and language not in (spoken := self._destination.settings.languages):
            raise InputError(f"the destination speaks {', '.join(spoken)}", place="language")
        if position and not (len(position) == 2 and abs(position[0]) <= 90 and abs(position[1]) <= 180):
            raise InputError("give a latitude and a longitude, in degrees", place="position")
        return {"lang": language} | ({"lat": position[0], "lon": position[1]} if position else {})

    def close(self) -> None:
        self._assistant = None
        gc.collect()  # a release closes its graph when it is collected

    def _at(self, now: datetime | None) -> Assistant:
        self._now = now
        if not self._assistant or self._assistant.release.id != current_release_id(self._destination.state):
            self._assistant = open_assistant(self._destination, lambda: self._destination.zoned(self._now))
        return self._assistant


def outside_event_loop(work: Callable[[], _Result]) -> _Result:
    """The actions need an event loop of their own, and a notebook's thread has one running already."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(work).result()
    return work()
