"""Queries a release in the outside store. The embedded copy answers what the store cannot answer in full."""

import logging
import threading
import time
import weakref
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from pyoxigraph import QuerySolution

from kg_pipeline.release.live import Layer
from kg_pipeline.release.manifest import Manifest
from kg_pipeline.release.outside import catalogue as terms
from kg_pipeline.release.outside.catalogue import Catalogue, Seal, edition, release_graph, statements_in
from kg_pipeline.release.outside.portable import NotPortable, Select, portable
from kg_pipeline.release.outside.protocol import SECONDS_FOR_BULK, Client, StoreError, Unanswered
from kg_pipeline.release.outside.results import check_row_limit, count, select
from kg_pipeline.release.outside.settings import OutsideStore
from shapes.breaker import Breaker, Unavailable

SECONDS_BETWEEN_TRIES = 2.0
SECONDS_FOR_NEW_FACTS = 30.0  # volatile facts reach the overlay first, and the store a moment later
# A turn makes several queries. A store that needs this share of the timeout for a mere look-up is too slow for it.
_LOOK_UP_SHARE = 0.25
_MAX_REASONS_LOGGED = 20
_REMEDY = "The next build sends it; so does `gastgraph release publish`."
_log = logging.getLogger(__name__)


class OutsideGraph:
    """Thread-safe."""

    def __init__(self, store: OutsideStore, manifest: Manifest) -> None:
        self.answered: Counter[str] = Counter()  # queries, by "store" or "embedded"
        self._client, self._manifest = Client(store), manifest
        self._breaker = Breaker("The SPARQL store", (StoreError,), rest=SECONDS_BETWEEN_TRIES)
        self._lock = threading.Lock()
        self._wanted = ""  # the edition of the latest query
        self._found: tuple[str, list[Seal]] = ("", [])
        self._missing_since: float | None = None
        self._logged: set[str] = set()
        self._recovery: threading.Thread | None = None

    @property
    def is_down(self) -> bool:
        return self._breaker.is_down

    def select(self, sparql: str, layers: Sequence[Layer]) -> list[QuerySolution] | None:
        """The rows over the release and these volatile facts, or None if the embedded copy has to answer."""
        rows = None
        wanted = self._wanted = edition(self._client.store.graph, self._manifest, layers)
        try:
            if self.is_down:  # no guest waits to find out whether it still is
                raise Unavailable
            query = portable(sparql)
            with self._breaker.attempt():
                rows = self._select(query, wanted)
        except NotPortable as reason:
            self._log_once(str(reason))
        except Unavailable:
            self._start_recovery()
        with self._lock:
            self.answered["embedded" if rows is None else "store"] += 1
        return rows

    def _select(self, query: Select, wanted: str) -> list[QuerySolution] | None:
        seconds = self._client.store.timeout
        name, seals = self._found
        if name != wanted and not (seals := self._find(wanted, seals, seconds)):
            return None
        rows = refusal = None
        try:
            rows = select(self._client, query, seconds, [seal.graph[1:-1] for seal in seals])
        except Unanswered as error:
            refusal = str(error)
        # A graph that is gone, or half dropped, answers like one in which nothing matches.
        if not self._are_sealed(seals):
            self._found = ("", [])
            self._find(wanted, (), seconds)
            return None
        if refusal:
            self._log_once(refusal)
        return rows

    def _find(self, wanted: str, counted: Sequence[Seal], seconds_to_count: float) -> list[Seal]:
        """The edition's graphs, each checked to be whole. None of them while its volatile facts are on their way."""
        store = self._client.store
        if not counted:
            check_row_limit(self._client, store.timeout)
        catalogue = Catalogue(self._client, store.timeout)
        if not catalogue.seal(release_graph(store.graph, self._manifest)):
            raise StoreError(f"it lacks the graph of release {self._manifest.id}", remedy=_REMEDY)
        graphs = catalogue.values(wanted, terms.EDITION_GRAPH)
        seals = [seal for graph in graphs if (seal := catalogue.seal(graph))]
        if not graphs or len(seals) < len(graphs):
            since = self._missing_since = self._missing_since or time.monotonic()
            if self.is_down or time.monotonic() - since > SECONDS_FOR_NEW_FACTS:
                raise StoreError("it lacks the current set of volatile facts", remedy=_REMEDY)
            return []
        for seal in set(seals).difference(counted):
            if (found := statements_in(self._client, seal.graph, seconds_to_count)) != seal.statements:
                raise StoreError(f"{seal.graph} has {found:,} of {seal.statements:,} statements", remedy=_REMEDY)
        self._found, self._missing_since = (wanted, seals), None
        return seals

    def _are_sealed(self, seals: Sequence[Seal]) -> bool:
        stamps = " ".join(f"{seal.graph} {terms.SEALED} {seal.stamp} ." for seal in seals)
        filled = " ".join(
            f"{{ SELECT ?s{n} {{ GRAPH {seal.graph} {{ ?s{n} ?p ?o }} }} LIMIT 1 }}" for n, seal in enumerate(seals)
        )
        store = self._client.store
        look_up = Select("", f"SELECT * {{ GRAPH <{store.graph}> {{ {stamps} }} {filled} }}", ())
        return count(self._client, look_up, store.timeout * _LOOK_UP_SHARE) > 0

    def _start_recovery(self) -> None:
        with self._lock:
            if not (self._recovery and self._recovery.is_alive()):
                self._recovery = threading.Thread(
                    target=_recover, args=[weakref.ref(self)], name="store recovery", daemon=True
                )
                self._recovery.start()

    def _try_again(self) -> bool:
        """Whether the store is back."""
        with suppress(Unavailable), self._breaker.attempt():
            if not self._are_sealed(self._find(self._wanted, (), SECONDS_FOR_BULK)):
                raise StoreError("its graphs are being replaced")
        return not self.is_down

    def _log_once(self, reason: str) -> None:
        with self._lock:
            if reason not in self._logged and len(self._logged) < _MAX_REASONS_LOGGED:
                self._logged.add(reason)
                _log.warning("The embedded copy answers some queries in place of the SPARQL store: %s", reason)


def _recover(reference: "weakref.ref[OutsideGraph]") -> None:
    """Ends when the store is back, or the release is no longer served."""
    while True:
        time.sleep(SECONDS_BETWEEN_TRIES)
        if (graph := reference()) is None or graph._try_again():
            return
        del graph
