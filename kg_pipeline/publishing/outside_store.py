"""Takes a release and its volatile facts to the store, switches to them, and drops what is no longer needed."""

from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from datetime import UTC, datetime
from uuid import uuid4

from pyoxigraph import QuerySolutions, RdfFormat, Store, parse

from kg_pipeline.files import digest
from kg_pipeline.reader import Release
from kg_pipeline.release.live import Layer, shown_lines
from kg_pipeline.release.manifest import Manifest
from kg_pipeline.release.outside import catalogue as terms
from kg_pipeline.release.outside.catalogue import Catalogue, edition, release_graph, statements_in
from kg_pipeline.release.outside.protocol import SECONDS_FOR_BULK, Client, StoreError
from kg_pipeline.release.outside.results import check_row_limit
from kg_pipeline.release.outside.settings import OutsideStore
from kg_pipeline.release.store import WorkingCopy
from kg_pipeline.terms import Triple, literal
from shapes.namespaces import XSD

REQUEST_BYTES = 2_000_000  # Virtuoso takes 10 MB at most
_TIMEOUTS_TO_CONNECT = 5  # a build can wait longer than a guest
_POINTER = (terms.CURRENT_GRAPH, terms.RELEASE, terms.LIVE_GRAPH, terms.EXPIRES, terms.EDITION_GRAPH, terms.VIEW)
# Virtuoso keeps only one of two equal values of a property, such as the integer and the decimal 1.
_EQUAL_VALUES = """SELECT ?s { ?s ?p ?a FILTER(isLiteral(?a) && LANG(?a) = "") ?s ?p ?b
    FILTER(?a = ?b && CONCAT(STR(?a), STR(DATATYPE(?a))) < CONCAT(STR(?b), STR(DATATYPE(?b)))) }"""


class Publisher:
    """For one destination or view. Release graphs are written under the build lock, all else under the overlay lock."""

    def __init__(self, store: OutsideStore) -> None:
        self._client, self._base = Client(store), store.graph
        check_row_limit(self._client, store.timeout * _TIMEOUTS_TO_CONNECT)
        self._catalogue = Catalogue(self._client, store.timeout * _TIMEOUTS_TO_CONNECT)
        self._name = self._catalogue.name

    def has(self, manifest: Manifest) -> bool:
        """Whether the release's graph is there, whole."""
        return self._is_complete(release_graph(self._base, manifest))

    def send(self, release: Release) -> int:
        """Changes nothing that readers see. Returns how many statements had to be sent."""
        if self.has(release.manifest):
            return 0
        lasting = _statements_of(release)
        return self._load(release_graph(self._base, release.manifest), lasting.store)

    def switch(self, release: Release, layers: Sequence[Layer], views: Iterable[OutsideStore]) -> None:
        """Sends the volatile facts, and then makes them and the release, which the store has, current in one update."""
        graph = release_graph(self._base, release.manifest)
        pointer = {(self._name, terms.CURRENT_GRAPH, graph), (self._name, terms.RELEASE, literal(release.id))}
        pointer |= {(self._name, terms.VIEW, f"<{view.graph}>") for view in views}
        self._catalogue.change(self._catalogue.having(_POINTER), pointer | self._send_editions(release, layers))

    def views(self) -> list[OutsideStore]:
        """Those that the catalogue lists."""
        names = filter(self._is_own, self._catalogue.values(self._name, terms.VIEW))
        return [self._client.store.model_copy(update={"graph": name[1:-1]}) for name in names]

    def prune(self, kept: Iterable[Manifest]) -> None:
        """Drops all but the graphs of these releases and of the current editions; also what was left half sent."""
        self._drop_all_but({release_graph(self._base, manifest) for manifest in kept}, self._base)

    def prune_volatile(self) -> None:
        """Leaves alone the release graph that a build may be sending."""
        self._drop_all_but((), f"{self._base}/live-")

    def withdraw(self) -> None:
        self._catalogue.change(self._catalogue.having(_POINTER))
        self.prune(())
        self._client.update(f"DROP SILENT GRAPH {self._name}")

    def _send_editions(self, release: Release, layers: Sequence[Layer]) -> set[Triple]:
        """One edition for now and one for after each expiry, so that nobody has to write when facts expire."""
        lasting, graph = _statements_of(release), release_graph(self._base, release.manifest)
        triples: set[Triple] = set()
        sent: set[str] = set()
        for past in (None, *sorted({layer.expires for layer in layers})):
            visible = [layer for layer in layers if past is None or past < layer.expires]
            name = edition(self._base, release.manifest, visible)
            triples.add((name, terms.EDITION_GRAPH, graph))
            for layer, lines in _additions(visible, release, lasting.store):
                live = f"<{self._base}/live-{digest(lines)}>"
                if live not in sent and not self._is_complete(live):
                    statements = Store()
                    statements.load("".join(lines), RdfFormat.N_TRIPLES)
                    self._load(live, statements)
                sent.add(live)
                triples.add((name, terms.EDITION_GRAPH, live))
                if past is None:
                    triples |= {(self._name, terms.LIVE_GRAPH, live), (live, terms.EXPIRES, _moment(layer.expires))}
        return triples

    def _is_complete(self, graph: str) -> bool:
        seal = self._catalogue.seal(graph)
        return seal is not None and seal.statements == statements_in(self._client, graph, SECONDS_FOR_BULK)

    def _load(self, graph: str, statements: Store) -> int:
        self._catalogue.change(add=[(self._name, terms.OWNS, graph)])
        self._empty(graph)
        sent = 0
        with closing(_pieces(statements)) as pieces:
            for piece in pieces:
                self._client.add(graph[1:-1], b"".join(piece))
                sent += len(piece)
        arrived = statements_in(self._client, graph, SECONDS_FOR_BULK)
        if arrived != sent and not 0 < sent - arrived <= _count_equal_values(statements):
            remedy = "Check that `query` and `upload` name the same repository, that it infers nothing, and its disk."
            raise StoreError(f"{sent:,} statements were sent, but it has {arrived:,}", place="store", remedy=remedy)
        stamp, size = literal(uuid4().hex), literal(str(arrived), XSD + "integer")
        self._catalogue.change(add=[(graph, terms.SEALED, stamp), (graph, terms.STATEMENTS, size)])
        return sent

    def _empty(self, graph: str) -> None:
        """The seal goes first: a reader who still finds it after a query has seen the whole graph."""
        self._catalogue.change(it for it in self._catalogue.having((terms.SEALED, terms.STATEMENTS)) if it[0] == graph)
        self._client.update(f"DROP SILENT GRAPH {graph}")

    def _drop_all_but(self, kept: Collection[str], prefix: str) -> None:
        in_use = {graph for _, _, graph in self._catalogue.having([terms.EDITION_GRAPH])}
        for graph in filter(self._is_own, self._catalogue.values(self._name, terms.OWNS)):
            if graph.startswith(f"<{prefix}") and graph not in kept and graph not in in_use:
                self._empty(graph)
                self._catalogue.change([(self._name, terms.OWNS, graph)])

    def _is_own(self, graph: str) -> bool:
        return graph.startswith(f"<{self._base}/")


def _statements_of(release: Release) -> WorkingCopy:
    """The embedded store, not the file that it was loaded from: it has brought the literals into their normal form."""
    return WorkingCopy(release.part("graph"), release.state)


def _additions(layers: Sequence[Layer], release: Release, lasting: Store) -> Iterator[tuple[Layer, list[str]]]:
    """What each layer adds. No statement is in two graphs of an edition, where a store would find it twice."""
    seen: set[str] = set()
    for layer, shown in shown_lines(layers, release.single_valued) if layers else ():
        new = sorted(set(shown) - seen)
        seen.update(new)
        quads = zip(new, list(parse("".join(new), RdfFormat.N_TRIPLES)), strict=True)
        if lines := [line for line, quad in quads if quad not in lasting]:
            yield layer, lines


def _pieces(statements: Store) -> Generator[list[bytes], None, None]:
    piece: list[bytes] = []
    size = 0
    for quad in statements:
        line = f"{quad} .\n".encode()
        if piece and size + len(line) > REQUEST_BYTES:
            yield piece
            piece, size = [], 0
        piece.append(line)
        size += len(line)
    if piece:
        yield piece


def _count_equal_values(statements: Store) -> int:
    solutions = statements.query(_EQUAL_VALUES)
    assert isinstance(solutions, QuerySolutions)
    return len(list(solutions))


def _moment(moment: datetime) -> str:
    return literal(f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%S}Z", XSD + "dateTime")
