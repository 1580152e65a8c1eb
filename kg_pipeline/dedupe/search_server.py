"""The pre-filter's index on Elasticsearch or OpenSearch, over the REST API they share.

Elastic's client refuses OpenSearch. OpenSearch's client cannot send a password beyond Latin-1, and logs error replies,
which may quote the credentials.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any
from uuid import uuid4

import orjson

from kg_pipeline.dedupe.indexes import Hits, Index, Query, Search
from kg_pipeline.keys import Keys
from shapes.errors import InputError

if TYPE_CHECKING:
    import httpx  # slow to load, and every build loads this module

ANSWER_SECONDS = 10
_DELETE_SECONDS = 2
_ABANDONED_AFTER = 7 * 24 * 60 * 60
_BULK = 5000
_PREFIX = "gastgraph-dedupe-"


class SearchError(InputError):
    """The search server is down, slow or refusing."""


def remote_index(url: str) -> Index:
    """The index is new, and is deleted after use. `url` may hold `${NAME}`."""
    import httpx

    try:
        address = httpx.URL(Keys().fill(url, in_url="://" in url))
    except httpx.InvalidURL:
        address = httpx.URL()
    # An @ after the host means that a / or # in the password has cut the URL in the wrong place.
    if address.scheme not in ("http", "https") or not address.host or "@" in str(address.copy_with(userinfo=b"")):
        remedy = "Write it as http://HOST:9200, or https://USER:${PASSWORD}@HOST:9200."
        raise InputError("the search server's address is no URL", remedy=remedy)
    # Apart from the URL, which httpx logs.
    credentials = (address.username, address.password) if address.userinfo else None

    @contextmanager
    def index(documents: Iterable[Sequence[str]]) -> Iterator[Search]:
        timeout = httpx.Timeout(ANSWER_SECONDS, connect=ANSWER_SECONDS / 2)
        with httpx.Client(base_url=address.copy_with(userinfo=b""), auth=credentials, timeout=timeout) as client:
            remote = _Remote(client)
            remote.create()
            try:
                remote.fill(documents)
                yield remote.search
            finally:
                remote.delete_indexes()

    return index


class _Remote:
    def __init__(self, client: "httpx.Client") -> None:
        self._client = client
        self._name = f"{_PREFIX}{int(time.time())}-{uuid4().hex}"

    def create(self) -> None:
        mappings = {"_source": {"enabled": False}, "properties": {"terms": {"type": "keyword", "doc_values": False}}}
        with self._translating_errors():
            self._call("PUT", "", {"settings": {"number_of_replicas": 0, "refresh_interval": -1}, "mappings": mappings})

    def fill(self, documents: Iterable[Sequence[str]]) -> None:
        lines: list[object] = []
        count = 0
        with self._translating_errors():
            for count, terms in enumerate(documents, 1):
                if len(lines) >= _BULK:
                    self._send(lines)
                lines += {"index": {"_id": str(count - 1)}}, {"terms": terms}
            self._send(lines)
            self._call("POST", "/_refresh")
            # A server that comes back empty makes the index anew with the next records.
            if self._call("GET", "/_count")["count"] != count:
                raise self._failure("has lost some records")

    def search(self, queries: Sequence[Query], limit: int) -> list[Hits]:
        lines: list[object] = []
        for query in queries:
            should = [{"constant_score": {"filter": {"term": {"terms": of}}, "boost": boost}} for of, boost in query]
            lines += {}, {"size": limit, "track_total_hits": False, "query": {"bool": {"should": should}}}
        with self._translating_errors():
            replies = self._call("POST", "/_msearch", *lines)["responses"] if lines else []
            if any("error" in reply or reply["timed_out"] or reply["_shards"]["failed"] for reply in replies):
                raise self._failure("failed on a search")
            return [[(round(hit["_score"]), int(hit["_id"])) for hit in reply["hits"]["hits"]] for reply in replies]

    def delete_indexes(self) -> None:
        """Deletes this index, and those that runs left behind long ago when they or the server died."""
        import httpx

        with suppress(httpx.HTTPError, ValueError):
            self._client.delete(f"/{self._name}", timeout=_DELETE_SECONDS)
            for name in self._client.get(f"/{_PREFIX}*", timeout=_DELETE_SECONDS).raise_for_status().json():
                made = name.removeprefix(_PREFIX).rpartition("-")[0]
                if made.isdecimal() and int(made) < time.time() - _ABANDONED_AFTER:
                    self._client.delete(f"/{name}", timeout=_DELETE_SECONDS)

    def _send(self, lines: list[object]) -> None:
        if lines and self._call("POST", "/_bulk", *lines)["errors"]:
            raise self._failure("refused some records")
        lines.clear()

    def _call(self, method: str, path: str, *lines: object) -> Any:
        import httpx

        body = b"".join(orjson.dumps(line) + b"\n" for line in lines)
        media = "application/x-ndjson" if len(lines) > 1 else "application/json"
        reply = self._client.request(method, f"/{self._name}{path}", content=body, headers={"Content-Type": media})
        if not reply.is_success:
            # Its text is left out, as a server or proxy may quote the credentials.
            raise self._failure(f"answered {reply.status_code} {httpx.codes.get_reason_phrase(reply.status_code)}")
        return orjson.loads(reply.content)

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        import httpx

        try:
            yield
        except httpx.TimeoutException as error:
            raise self._failure("did not answer in time") from error
        except httpx.NetworkError as error:
            raise self._failure(f"cannot be reached ({error})") from error
        except (httpx.HTTPError, ValueError, LookupError, TypeError) as error:
            raise self._failure("gave no usable answer") from error

    def _failure(self, problem: str) -> SearchError:
        remedy = "Check that Elasticsearch or OpenSearch runs there and lets you create an index."
        return SearchError(f"the search server {problem}", file=self._client.base_url.netloc.decode(), remedy=remedy)
