"""The three standard protocols of a store: query, update and Graph Store.

SPARQLWrapper is not used: it sends the password on to a redirect's target, has no limit on an answer's total time,
sets Digest authentication for the whole process, and lacks the Graph Store protocol.
"""

import json
import re
import time
import weakref
from base64 import b64encode
from collections.abc import Sequence
from contextlib import closing
from functools import cached_property
from typing import TYPE_CHECKING, Any

from kg_pipeline.keys import Keys
from kg_pipeline.release.outside.settings import OutsideStore
from shapes.errors import InputError

if TYPE_CHECKING:
    import httpx  # slow to load, and every build loads this module

SECONDS_FOR_BULK = 600.0  # to load a piece of a graph, count a graph or drop one
MAX_ANSWER_BYTES = 256 * 2**20
_CONNECTIONS = 8  # Virtuoso keeps ten alive, and closes further ones without notice
_REMEDIES = {
    401: "Check `user`, `password` and `auth`.",
    403: "Give the account the right to read and update.",
    404: "Check the URL.",
    405: "Check the URL.",
}


class StoreError(InputError):
    """The store cannot be used just now. The message holds no credentials."""

    def __repr__(self) -> str:
        return str(self)


class Unanswered(StoreError):
    """The store gave no whole and exact answer to this request. It may to others."""


class Client:
    """Thread-safe."""

    def __init__(self, store: OutsideStore) -> None:
        self.store = store
        self._keys = Keys()

    def query(self, sparql: str, seconds: float, graphs: Sequence[str] = ()) -> Any:
        """The results as JSON. `graphs` together are the default graph."""
        form = {"query": sparql, "default-graph-uri": list(graphs)}
        headers, content = self._post("query", seconds, {"Accept": "application/sparql-results+json"}, data=form)
        # Virtuoso answers 200 with what it has found so far, and says so only here.
        if "X-SQL-State" in headers:
            raise Unanswered("the store gave up halfway", remedy="Raise its limit on a query's time.")
        if "X-SPARQL-MaxRows" in headers:
            raise row_limit_error(headers["X-SPARQL-MaxRows"])
        try:
            return json.loads(content)
        except (ValueError, RecursionError) as error:
            raise self._fault("query", "does not answer with SPARQL results in JSON", "Check the URL.") from error

    def update(self, sparql: str) -> None:
        self._post("update", SECONDS_FOR_BULK, {}, data={"update": sparql})

    def add(self, graph: str, triples: bytes) -> None:
        self._post("upload", SECONDS_FOR_BULK, {"Content-Type": "application/n-triples"}, graph, content=triples)

    @cached_property
    def _http(self) -> "httpx.Client":
        import httpx

        auth: httpx.Auth | None = None
        if self.store.user and self.store.password:
            try:
                user, password = Keys().fill(self.store.user), self._keys.fill(self.store.password)
            except InputError as error:
                raise StoreError(error.problem, place="store", remedy=error.remedy) from error
            self._keys.remember(b64encode(f"{user}:{password}".encode()).decode())
            auth = (httpx.DigestAuth if self.store.auth == "digest" else httpx.BasicAuth)(user, password)
        # With a transport of its own, the client passes by the proxy that is meant for feeds.
        transport = httpx.HTTPTransport(limits=httpx.Limits(max_connections=_CONNECTIONS))
        weakref.finalize(self, transport.close)
        return httpx.Client(auth=auth, transport=transport)

    def _post(
        self, endpoint: str, seconds: float, headers: dict[str, str], graph: str | None = None, **body: Any
    ) -> "tuple[httpx.Headers, bytes]":
        import httpx

        url = httpx.URL(getattr(self.store, endpoint)).copy_merge_params({"graph": graph} if graph else {})
        request = self._http.build_request("POST", url, headers=headers, **body)
        deadline = time.monotonic() + seconds
        try:
            try:
                response, content = self._send(request, deadline)
            except (httpx.RemoteProtocolError, httpx.ReadError, httpx.WriteError):
                # The store closed a connection that was kept alive. Every request here can be repeated.
                response, content = self._send(request, deadline)
        except httpx.TimeoutException as error:
            raise self._fault(endpoint, f"did not answer within {seconds:g} s", "Check the store's load.") from error
        except (httpx.HTTPError, NotImplementedError) as error:  # the latter for a kind of Digest that httpx lacks
            raise self._fault(endpoint, f"cannot be reached: {error}", "Check that the store runs.") from error
        if response.is_success:
            return response.headers, content
        status = response.status_code
        problem = f"answered {status}"
        if challenge := response.headers.get("WWW-Authenticate"):
            problem += f" and asks for {challenge.split(' ')[0]} authentication"
        elif (said := content.decode(errors="replace").strip()) and not said.startswith("<"):
            # What it quotes of the query may be a guest's words.
            problem += ": " + re.sub(r"""['"].*['"]""", "…", self._keys.hide(said.partition("\n")[0]))[:200]
        kind = Unanswered if status in (400, 413, 500) else StoreError
        raise self._fault(endpoint, problem, _REMEDIES.get(status, "See the store's log."), kind)

    def _send(self, request: "httpx.Request", deadline: float) -> "tuple[httpx.Response, bytes]":
        import httpx

        request.extensions["timeout"] = httpx.Timeout(max(deadline - time.monotonic(), 0.001)).as_dict()
        content = bytearray()
        with closing(self._http.send(request, stream=True)) as response:
            for piece in response.iter_bytes():
                content += piece
                if time.monotonic() > deadline:  # httpx limits only the wait for each piece
                    raise httpx.ReadTimeout("too slow")
                if len(content) > MAX_ANSWER_BYTES:
                    raise Unanswered(f"the store's answer is longer than {MAX_ANSWER_BYTES:,} bytes")
        return response, bytes(content)

    def _fault(self, endpoint: str, problem: str, remedy: str, kind: type[StoreError] = StoreError) -> StoreError:
        address = getattr(self.store, endpoint).partition("?")[0]
        return kind(self._keys.hide(f"{address} {problem}"), place=f"store.{endpoint}", remedy=remedy)


def row_limit_error(rows: object) -> Unanswered:
    remedy = "Raise its limit: `ResultSetMaxRows` in Virtuoso, `query-limit-results` in GraphDB."
    return Unanswered(f"the store cut an answer off at {rows} rows", remedy=remedy)
