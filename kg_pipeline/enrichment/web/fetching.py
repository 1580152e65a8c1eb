"""Gets pages as robots.txt allows, one at a time from each host, and within limits of size and time."""

import asyncio
import zlib
from asyncio import sleep
from collections import defaultdict
from collections.abc import Mapping
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from time import monotonic

import httpx
from protego import Protego

from kg_pipeline.connectors.http import CONDITIONS, MAX_REDIRECTS, REDIRECTS, USER_AGENT
from kg_pipeline.enrichment.web.addresses import NotPublicError
from kg_pipeline.formats.files import MEGABYTE

MAX_DELAY = 60
_ROBOT = USER_AGENT.partition("/")[0]
_SLOW_DOWN = (429, 503)
_GZIP = zlib.MAX_WBITS | 16


class FetchError(Exception):
    """`is_lasting` means that the page is gone or forbidden, and not just unreachable for now."""

    def __init__(self, problem: str, *, is_lasting: bool = False) -> None:
        super().__init__(problem)
        self.is_lasting = is_lasting


@dataclass(frozen=True)
class Limits:
    delay: float  # seconds between two requests to one host
    timeout: float  # for one whole request
    max_megabytes: float


@dataclass(frozen=True)
class Reply:
    url: httpx.URL
    status: int
    headers: httpx.Headers
    body: bytes
    charset: str | None

    @property
    def validators(self) -> tuple[tuple[str, str], ...]:
        given = ((asks, self.headers.get(name, "")) for name, asks in CONDITIONS.items())
        return tuple((asks, value) for asks, value in given if value and value.isascii() and value.isprintable())


@dataclass
class _Host:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    free_at: float = 0
    delay: float = 0  # as its robots.txt asks
    is_busy: bool = False


def web_url(text: str, base: httpx.URL | None = None) -> httpx.URL | None:
    with suppress(httpx.InvalidURL, ValueError):
        url = base.join(text.strip()) if base else httpx.URL(text.strip())
        if url.scheme in ("http", "https") and url.host and not url.userinfo and (url.port or 0) < 2**16:
            return url.copy_with(fragment=None)
    return None


class Fetcher:
    def __init__(self, transport: httpx.AsyncBaseTransport, contact: str, limits: Limits) -> None:
        self._transport, self._limits = transport, limits
        self._headers = {"User-Agent": f"{USER_AGENT} ({contact})", "Accept-Encoding": "gzip"}
        self._hosts: dict[str, _Host] = defaultdict(_Host)
        self._robots: dict[httpx.URL, asyncio.Task[Protego | FetchError]] = {}

    async def get(self, address: str, headers: Mapping[str, str] | None = None, *, is_api: bool = False) -> Reply:
        """A success or 304. robots.txt is asked at every redirect, except of the operator's own service."""
        reply = await self._follow(web_url(address), headers or {}, checks_robots=not is_api)
        if reply.status >= 300 and reply.status != 304:
            is_lasting = reply.status < 500 and reply.status not in (408, 429)
            raise FetchError(f"the server answered {reply.status}", is_lasting=is_lasting)
        return reply

    async def _follow(self, url: httpx.URL | None, headers: Mapping[str, str], *, checks_robots: bool) -> Reply:
        for _ in range(MAX_REDIRECTS + 1):
            if not url:
                raise FetchError("it is no web address", is_lasting=True)
            if checks_robots:
                await self._check_robots(url)
            reply = await self._throttled_request(url, headers)
            if reply.status not in REDIRECTS or "location" not in reply.headers:
                return reply
            url = web_url(reply.headers["location"], url)
        raise FetchError(f"more than {MAX_REDIRECTS} redirects")

    async def _check_robots(self, url: httpx.URL) -> None:
        address = url.copy_with(raw_path=b"/robots.txt")
        if address not in self._robots:
            self._robots[address] = asyncio.create_task(self._read_robots(address))
        if isinstance(rules := await self._robots[address], FetchError):
            raise FetchError(str(rules), is_lasting=rules.is_lasting)
        if not rules.can_fetch(str(url), _ROBOT):
            raise FetchError("robots.txt forbids it", is_lasting=True)

    async def _read_robots(self, address: httpx.URL) -> Protego | FetchError:
        """As RFC 9309 says: a missing file allows all, and one that is out of reach allows nothing."""
        try:
            reply = await self._follow(address, {}, checks_robots=False)
        except FetchError as error:
            return error
        if reply.status >= 500 or reply.status in _SLOW_DOWN:
            return FetchError(f"the server answered {reply.status} for robots.txt")
        rules = Protego.parse(reply.body.decode("utf-8-sig", errors="replace"))
        if not (delay := rules.crawl_delay(_ROBOT) or 0) <= MAX_DELAY:
            return FetchError(f"robots.txt asks for more than {MAX_DELAY} s between requests", is_lasting=True)
        self._hosts[address.host].delay = delay
        return rules

    async def _throttled_request(self, url: httpx.URL, headers: Mapping[str, str]) -> Reply:
        host = self._hosts[url.host]
        async with host.lock:
            if host.is_busy:
                raise FetchError("the server has asked to be left alone for now")
            if host.free_at:
                await sleep(host.free_at + max(host.delay, self._limits.delay) - monotonic())
            try:
                async with asyncio.timeout(self._limits.timeout):
                    reply = await self._request(url, headers)
            except TimeoutError:
                raise FetchError(f"not complete after {self._limits.timeout:g} s") from None
            except NotPublicError as error:
                raise FetchError(f"{error} is not at a public address", is_lasting=True) from None
            except (httpx.HTTPError, httpx.InvalidURL, OSError, zlib.error) as error:
                raise FetchError(f"the connection failed: {error}") from None
            finally:
                host.free_at = monotonic()
            host.is_busy = reply.status in _SLOW_DOWN
            return reply

    async def _request(self, url: httpx.URL, headers: Mapping[str, str]) -> Reply:
        """Without a client, so that there are no cookies, no proxy, and no redirects but ours."""
        request = httpx.Request("GET", url, headers={**self._headers, **headers})
        async with aclosing(await self._transport.handle_async_request(request)) as response:
            body = await self._body(response) if response.is_success else b""
        return Reply(url, response.status_code, response.headers, body, response.charset_encoding)

    async def _body(self, response: httpx.Response) -> bytes:
        """Unpacked here, as the library would unpack a chunk whole, however large it gets."""
        max_bytes, body, received = int(self._limits.max_megabytes * MEGABYTE), bytearray(), 0
        is_packed = response.headers.get("content-encoding", "").lower() == "gzip"
        unpacking = zlib.decompressobj(_GZIP)
        async for chunk in response.aiter_raw():
            body += unpacking.decompress(chunk, max_bytes + 1 - len(body)) if is_packed else chunk
            if max(len(body), received := received + len(chunk)) > max_bytes:
                raise FetchError(f"larger than {self._limits.max_megabytes:g} MB", is_lasting=True)
        return bytes(body)
