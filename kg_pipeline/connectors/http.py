"""Requests for one download: its keys go to its own host only, and its limits hold across all its pages."""

import logging
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from importlib.metadata import version

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt

from kg_pipeline.connectors.settings import Download
from kg_pipeline.formats.files import MEGABYTE
from kg_pipeline.keys import Keys, shown_address
from shapes.errors import InputError

USER_AGENT = f"Gastgraph/{version('gastgraph')}"
CONDITIONS = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}  # by the header that they ask about
REDIRECTS = (301, 302, 303, 307, 308)
MAX_REDIRECTS = 5
MAX_WAIT_SECONDS = 120
_RATE_LIMIT_SECONDS = 30  # after a 429 that names no time. Overpass bans clients that come back sooner
_TIMEOUTS_PER_REPLY = 10  # limits the total time of a slow reply
_TEMPORARY_STATUSES = (408, 429, 500, 502, 503, 504)

logging.getLogger("httpx").setLevel(logging.WARNING)  # at INFO it logs each URL, keys included


@dataclass(frozen=True)
class Reply:
    url: httpx.URL
    status: int
    headers: httpx.Headers
    next_link: str | None
    body: bytes


class _TemporaryError(Exception):
    def __init__(self, problem: str, wait: float | None = None) -> None:
        super().__init__(problem)
        self.wait = wait


class Session:
    def __init__(self, download: Download, client: httpx.Client) -> None:
        self.download, self._client = download, client
        self.keys = Keys()
        self._bytes_left = download.max_megabytes * MEGABYTE
        try:
            url = httpx.URL(self.keys.fill(download.url, in_url=True))
        except httpx.InvalidURL:
            raise self.error("not a valid URL") from None
        params = {name: self.keys.fill(value) for name, value in download.params.items()}
        self.start = url.copy_merge_params(params) if params else url
        self._headers = {name: self.keys.fill(value) for name, value in download.headers.items()}
        if not all(text.isascii() and text.isprintable() for header in self._headers.items() for text in header):
            raise self.error("a header holds a character that HTTP does not allow")
        for name, value in (*self.start.params.multi_items(), *self._headers.items(), ("password", url.password)):
            self.keys.suspect(name, value)

    def error(self, problem: str, remedy: str = "") -> InputError:
        return InputError(self.keys.hide(problem), file=shown_address(self.download.url), remedy=remedy)

    def send(
        self,
        url: httpx.URL,
        *,
        headers: Mapping[str, str] | None = None,
        form: Mapping[str, str] | None = None,
        tolerated: int | None = None,
    ) -> Reply:
        """GET, or POST `form`. Any status but a success or the `tolerated` one is an InputError."""
        retrying = Retrying(
            retry=retry_if_exception_type(_TemporaryError),
            stop=stop_after_attempt(self.download.retries + 1),
            wait=_seconds_to_wait,
            sleep=time.sleep,
            reraise=True,
        )
        try:
            reply = retrying(self._follow, url, headers or {}, form)
        except _TemporaryError as error:
            raise self.error(f"{error}, on try {self.download.retries + 1}", "Try again later.") from None
        if reply.status >= 300 and reply.status != tolerated:
            remedy = "Check the key." if reply.status in (401, 403) else "Check the address and its parameters."
            raise self.error(_status(reply), remedy)
        self._bytes_left -= len(reply.body)
        return reply

    def next_page(self, reply: Reply, link: str) -> httpx.URL:
        url = self._join(reply, link)
        if (url.host, url.port) != (self.start.host, self.start.port):
            raise self.error(f"its next page is on another host, {url.netloc.decode()}", "Make that the `url`.")
        # Behind a proxy, many servers write their own links with http.
        url = url.copy_with(scheme="https") if self.start.scheme == "https" else url
        query = self.start.params.multi_items()
        keys = {name: of for name, of in query if name not in url.params and self.keys.appear_in(f"={of}")}
        return url.copy_merge_params(keys) if keys else url

    def _follow(self, url: httpx.URL, headers: Mapping[str, str], form: Mapping[str, str] | None) -> Reply:
        for _ in range(MAX_REDIRECTS + 1):
            reply = self._request(url, headers, form)
            if reply.status in _TEMPORARY_STATUSES:
                wait = _retry_after(reply)
                if wait and wait > MAX_WAIT_SECONDS:
                    raise self.error(f"{_status(reply)}, and asks to wait {wait:,.0f} s", "Try again then.")
                raise _TemporaryError(_status(reply), wait)
            if reply.status not in REDIRECTS or "location" not in reply.headers:
                return reply
            url, form = self._join(reply, reply.headers["location"]), None if reply.status == 303 else form
        raise self.error(f"more than {MAX_REDIRECTS} redirects")

    def _join(self, reply: Reply, link: str) -> httpx.URL:
        with suppress(httpx.InvalidURL, ValueError):
            if (url := reply.url.join(link)).scheme in ("http", "https"):
                return url
        raise self.error("it points on to something that is no web address")

    def _is_own(self, url: httpx.URL) -> bool:
        return (url.host, url.port) == (self.start.host, self.start.port) and url.scheme in (self.start.scheme, "https")

    def _request(self, url: httpx.URL, extra: Mapping[str, str], form: Mapping[str, str] | None) -> Reply:
        headers = httpx.Headers({"User-Agent": USER_AGENT, **extra})
        if self._is_own(url):
            headers.update(self._headers)
            url = url.copy_with(userinfo=self.start.userinfo) if self.start.userinfo else url
        elif self.keys.appear_in(str(url)):
            raise self.error(f"a redirect would take the key to {url.scheme}://{url.netloc.decode()}")
        timeout, body = self.download.timeout, bytearray()
        deadline = time.monotonic() + timeout * _TIMEOUTS_PER_REPLY
        try:
            method = "POST" if form else "GET"
            with self._client.stream(method, url, headers=headers, data=form, timeout=timeout) as response:
                for chunk in response.iter_bytes() if response.is_success else ():
                    body += chunk
                    if len(body) > self._bytes_left:
                        limit = f"{self.download.max_megabytes:g} MB"
                        raise self.error(f"larger than {limit}", "Ask for less, or raise `max_megabytes`.")
                    if time.monotonic() > deadline:
                        raise self.error(f"not complete after {timeout * _TIMEOUTS_PER_REPLY:g} s", "Raise `timeout`.")
        except httpx.TimeoutException:
            raise _TemporaryError(f"no answer within {timeout:g} s") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise _TemporaryError(f"the connection failed: {error}") from None
        return Reply(
            url, response.status_code, response.headers, response.links.get("next", {}).get("url"), bytes(body)
        )


def http_date(text: str | None) -> datetime | None:
    with suppress(ValueError, TypeError):
        moment = parsedate_to_datetime(text or "")
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return None


def _status(reply: Reply) -> str:
    return f"the server answered {reply.status} {httpx.codes.get_reason_phrase(reply.status)}".strip()


def _retry_after(reply: Reply) -> float | None:
    text = reply.headers.get("retry-after", "").strip()
    if moment := http_date(text):
        return max(0, (moment - (http_date(reply.headers.get("date")) or datetime.now(UTC))).total_seconds())
    return float(text) if text.isdecimal() else _RATE_LIMIT_SECONDS if reply.status == 429 else None


def _seconds_to_wait(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = error.wait if isinstance(error, _TemporaryError) else None
    return min(2.0 ** (state.attempt_number - 1), MAX_WAIT_SECONDS) if asked is None else asked
