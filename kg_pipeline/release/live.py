"""The overlay as readers see it: layers of volatile facts, each from one source and with one expiry."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from pyoxigraph import RdfFormat, Store, parse

from kg_pipeline.release.manifest import Source, read_stamped, write_stamped
from kg_pipeline.release.store import WorkingCopy
from kg_pipeline.terms import from_line

POLL_SECONDS = 0.5
# A store keeps traces of what was removed from it. After so many removals it is swapped for a fresh copy.
REMOVALS_PER_COPY = 20_000


@dataclass(frozen=True)
class Layer:
    source: Source
    expires: datetime
    digest: str
    lines: tuple[str, ...]  # N-Triples


def overlay_file(state: Path) -> Path:
    return state / "overlay.json"


def write_overlay(file: Path, layers: Sequence[Layer]) -> None:
    """`layers` come newest source first."""
    write_stamped(file, {"layers": [vars(layer) | {"source": vars(layer.source)} for layer in layers]})


def read_overlay(file: Path) -> tuple[Layer, ...]:
    return tuple(
        Layer(Source.from_json(of["source"]), datetime.fromisoformat(of["expires"]), of["digest"], tuple(of["lines"]))
        for of in (read_stamped(file)["layers"] if file.exists() else ())
    )


def version_of(layers: Sequence[Layer]) -> tuple[tuple[Source, str], ...]:
    return tuple((layer.source, layer.digest) for layer in layers)


def shown_lines(layers: Sequence[Layer], single: Collection[str]) -> Iterator[tuple[Layer, list[str]]]:
    """What is shown of each layer. Of a predicate that has a `single` value, only the newest source's is shown."""
    first_layer: dict[tuple[str, str], Layer] = {}
    for layer in layers:
        shown = []
        for line in layer.lines:
            subject, predicate, _ = from_line(line)
            if predicate not in single or first_layer.setdefault((subject, predicate), layer) is layer:
                shown.append(line)
        yield layer, shown


def suppliers_of(layers: Sequence[Layer], single: Collection[str]) -> dict[str, set[tuple[str, Source]]]:
    """By subject, the predicates that are shown and who supplied them."""
    suppliers: dict[str, set[tuple[str, Source]]] = defaultdict(set)
    for layer, lines in shown_lines(layers, single):
        for subject, predicate, _ in map(from_line, lines):
            suppliers[subject].add((predicate, layer.source))
    return dict(suppliers)


class OverlayWatcher:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._lock = threading.Lock()
        self._next_check = 0.0
        self._stamp: tuple[int, ...] = ()
        self._layers: tuple[Layer, ...] = ()
        self._predicates: tuple[tuple[Layer, ...], set[str]] = (), set()

    def predicates(self) -> set[str]:
        """Of all layers, expired or not."""
        layers, (seen, predicates) = self.layers(), self._predicates
        if layers is not seen:
            predicates = {from_line(line)[1] for layer in layers for line in layer.lines}
            self._predicates = layers, predicates
        return predicates

    def layers(self) -> tuple[Layer, ...]:
        with self._lock:
            if time.monotonic() >= self._next_check:
                status = self._file.stat() if self._file.exists() else None
                stamp = (status.st_ino, status.st_mtime_ns, status.st_size) if status else ()
                if stamp != self._stamp:
                    self._layers, self._stamp = read_overlay(self._file), stamp
                self._next_check = time.monotonic() + POLL_SECONDS
            return self._layers


class LiveFacts:
    """Keeps a store's default graph equal to the release plus a choice of layers.

    One graph, not a union: a union repeats rows and makes every query look in each of its graphs.
    """

    def __init__(self, single: Collection[str], open_copy: Callable[[], WorkingCopy]) -> None:
        self._open_copy = open_copy
        self._copy: WorkingCopy | None = None
        self._removals = 0
        self._single = single
        self._condition = threading.Condition()
        self._readers = 0
        self._version: tuple[tuple[Source, str], ...] | None = None
        self._added: set[str] = set()

    @contextmanager
    def showing(self, layers: Sequence[Layer]) -> Iterator[Store]:
        """Queries that want the same layers run side by side; one that wants others waits for them."""
        version = version_of(layers)
        with self._condition:
            self._condition.wait_for(lambda: self._version == version or not self._readers)
            if self._copy is None or self._version != version:
                # Should this fail halfway, the next query starts from a fresh copy.
                previous, self._copy = self._copy, None
                self._copy, self._version = self._show(layers, previous), version
                del previous
            store = self._copy.store
            self._readers += 1
        try:
            yield store
        finally:
            with self._condition:
                self._readers -= 1
                self._condition.notify_all()

    def _show(self, layers: Sequence[Layer], copy: WorkingCopy | None) -> WorkingCopy:
        wanted = {line for _, lines in shown_lines(layers, self._single) for line in lines}
        self._removals += len(self._added - wanted)
        if copy is None or self._removals > REMOVALS_PER_COPY:
            copy, self._added, self._removals = self._open_copy(), set(), 0
        store = copy.store
        gone, new = self._added - wanted, list(wanted - self._added)
        for quad in parse("".join(gone), RdfFormat.N_TRIPLES):
            store.remove(quad)
        # What the release states itself must stay when the layer goes.
        quads = zip(new, parse("".join(new), RdfFormat.N_TRIPLES), strict=True)
        missing = {line: quad for line, quad in quads if quad not in store}
        store.extend(missing.values())
        self._added = (self._added - gone) | missing.keys()
        if gone or missing:
            store.flush()  # or the changes would pile up in memory
        return copy
