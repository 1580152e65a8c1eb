"""One request to a Duckling server, bounded in time and size."""

import asyncio
import threading
from collections.abc import Mapping
from functools import cache
from typing import Any

import httpx
import orjson

MAX_REPLY_BYTES = 1_000_000


class DucklingClient:
    """Asynchronous inside: only a task can be cut off while a name is looked up or a reply trickles in."""

    def __init__(self, url: str, timeout: float) -> None:
        self._url = url.rstrip("/").removesuffix("/parse") + "/parse"
        self._timeout = timeout
        # Guests' words go to the configured server, never to a proxy named in the environment.
        self._client = httpx.AsyncClient(timeout=None, trust_env=False, headers={"Accept-Encoding": "identity"})

    def parse(self, form: Mapping[str, str]) -> Any:
        """Raises an error of httpx, TimeoutError, or ValueError for a reply that is of no use."""
        return orjson.loads(asyncio.run_coroutine_threadsafe(self._post(form), _background_loop()).result())

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._client.aclose(), _background_loop()).result()

    async def _post(self, form: Mapping[str, str]) -> bytearray:
        body = bytearray()
        async with asyncio.timeout(self._timeout), self._client.stream("POST", self._url, data=form) as reply:
            if not reply.is_success:
                raise ValueError(f"status {reply.status_code}")
            async for chunk in reply.aiter_raw():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise ValueError(f"a reply of over {MAX_REPLY_BYTES:,} bytes")
        return body


@cache
def _background_loop() -> asyncio.AbstractEventLoop:
    """One for the process, since each release brings a new client. Started by the first call, and so after a fork."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="duckling", daemon=True).start()
    return loop
