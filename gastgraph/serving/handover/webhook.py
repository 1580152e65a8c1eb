"""Posts notices to the office's webhook from a thread of its own, so that no guest waits for the receiver."""

import logging
import threading
from collections import deque

import httpx
from tenacity import Retrying, retry_if_exception, stop_after_attempt, stop_when_event_set, wait_exponential

from bot.tracker import Json
from kg_pipeline.keys import Keys
from shapes.errors import InputError

MAX_WAITING = 100
_TIMEOUT_SECONDS = 5
_ATTEMPTS = 3
_FIRST_PAUSE_SECONDS = 2.0
_log = logging.getLogger(__name__)


class Webhook:
    def __init__(self, address: str) -> None:
        self._address = address
        self._waiting: deque[Json] = deque()
        self._lock, self._stopping = threading.Lock(), threading.Event()
        self._is_posting = False

    def post(self, notice: Json) -> None:
        with self._lock:
            if len(self._waiting) >= MAX_WAITING:
                _log.warning("The hand-over webhook is %d notices behind, so one is dropped.", MAX_WAITING)
                return
            self._waiting.append(notice)
            if not self._is_posting:
                self._is_posting = True
                threading.Thread(target=self._post_all, name="hand-over webhook", daemon=True).start()

    def close(self) -> None:
        self._stopping.set()

    def _post_all(self) -> None:
        retrying = Retrying(
            retry=retry_if_exception(_is_temporary),
            wait=wait_exponential(_FIRST_PAUSE_SECONDS),
            stop=stop_after_attempt(_ATTEMPTS) | stop_when_event_set(self._stopping),
            reraise=True,
        )
        while notice := self._next():
            try:
                retrying(self._send, notice)
            except Exception as error:
                _log.warning("The hand-over webhook was not told of conversation %s: %s", notice["id"], _cause(error))

    def _next(self) -> Json | None:
        with self._lock:
            self._is_posting = bool(self._waiting) and not self._stopping.is_set()
            return self._waiting.popleft() if self._is_posting else None

    def _send(self, notice: Json) -> None:
        url = Keys().fill(self._address, in_url=not self._address.startswith("$"))
        # The reply's body is never read, so it may be endless.
        with httpx.stream("POST", url, json=notice, timeout=_TIMEOUT_SECONDS) as reply:
            reply.raise_for_status()


def _is_temporary(error: BaseException) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.is_server_error or error.response.status_code == httpx.codes.TOO_MANY_REQUESTS
    return isinstance(error, httpx.TransportError)


def _cause(error: Exception) -> str:
    """Without the address: a chat service's webhook has its key in the path."""
    if isinstance(error, httpx.HTTPStatusError):
        return f"it answered {error.response.status_code}"
    return str(error) if isinstance(error, InputError) else type(error).__name__
