"""The served release's pictures: made when first asked for, and kept for a while."""

import logging
import threading
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from time import monotonic
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cachetools import TLRUCache

from actions.graph.pictures import IMAGE, picture_key
from actions.knowledge import Knowledge
from bot.assistant import Assistant
from gastgraph.serving.pictures.originals import download, read_own
from gastgraph.serving.pictures.thumbnails import PictureError, thumbnail
from gastgraph.settings import Destination

OWN_FOLDER = "pictures"
CACHE_BYTES = 64 * 1024 * 1024
MAX_WAITING = 64
_AT_ONCE = 6
_ENTRY_BYTES = 1024
_LONG_SECONDS, _SHORT_SECONDS = 24 * 60 * 60, 5 * 60
_log = logging.getLogger(__name__)


class Thumbnail(NamedTuple):
    jpeg: bytes  # empty if it could not be had
    expires: float  # on the monotonic clock

    @property
    def seconds_left(self) -> int:
        return max(0, int(self.expires - monotonic()))


class BusyError(Exception):
    pass


class Original(NamedTuple):
    address: str
    is_live: bool


class Gallery:
    """It has threads of its own, so a slow host takes none from the replies."""

    def __init__(self, destination: Destination) -> None:
        self._folder, self._settings = destination.folder / OWN_FOLDER, destination.settings.pictures
        self._workers = ThreadPoolExecutor(_AT_ONCE, "pictures")
        self._lock = threading.Lock()
        self._under_way: dict[str, Future[Thumbnail]] = {}
        self._kept: TLRUCache[str, Thumbnail] = TLRUCache(
            CACHE_BYTES, lambda _key, it, _now: it.expires, monotonic, lambda it: len(it.jpeg) + _ENTRY_BYTES
        )

    def picture(self, key: str, original: Original) -> Future[Thumbnail]:
        """All who ask meanwhile share one download."""
        with self._lock:
            if kept := self._kept.get(key):
                ready: Future[Thumbnail] = Future()
                ready.set_result(kept)
                return ready
            if key not in self._under_way:
                if len(self._under_way) >= MAX_WAITING:
                    raise BusyError
                self._under_way[key] = self._workers.submit(self._make, key, original)
            return self._under_way[key]

    def close(self) -> None:
        self._workers.shutdown(wait=False, cancel_futures=True)

    def _make(self, key: str, original: Original) -> Thumbnail:
        jpeg, name = b"", self._settings.own_name(original.address)
        try:
            if name is not None:
                jpeg = thumbnail(read_own(self._folder, name))
            elif self._settings.download:
                jpeg = thumbnail(download(original.address))
        except PictureError as error:
            # A query may hold a provider's key.
            _log.info("The picture %r is left out: %s", original.address.partition("?")[0], error)
        finally:
            is_lasting = jpeg and name is None and not original.is_live
            made = Thumbnail(jpeg, monotonic() + (_LONG_SECONDS if is_lasting else _SHORT_SECONDS))
            with self._lock:
                self._kept[key] = made
                del self._under_way[key]
        return made


_indexes: WeakKeyDictionary[Assistant, tuple[object, dict[str, Original]]] = WeakKeyDictionary()


def original_of(assistant: Assistant, key: str) -> Original | None:
    """None unless the release holds it."""
    column, index = assistant.knowledge.graph.column(IMAGE), _indexes.get(assistant)
    if not index or index[0] is not column:
        index = _indexes[assistant] = column, _originals(column, assistant.knowledge)
    return index[1].get(key)


def _originals(column: Mapping[str, list[str]], knowledge: Knowledge) -> dict[str, Original]:
    shown = [(thing, address) for thing in column if thing in knowledge.things for address in column[thing]]
    live = {address for thing, address in shown if knowledge.is_a(thing, "Webcam")}
    return {picture_key(address): Original(address, address in live) for _, address in shown}
