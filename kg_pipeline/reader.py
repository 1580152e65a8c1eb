"""Read access to the current release. This is all that the bot sees of the pipeline."""

import threading
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path
from zoneinfo import ZoneInfo

from pyoxigraph import QuerySolution, QuerySolutions, Store

from kg_pipeline.claims.notes import CURATOR, PAGE
from kg_pipeline.release import columns
from kg_pipeline.release.index import EntityIndex
from kg_pipeline.release.live import Layer, LiveFacts, OverlayWatcher, overlay_file, suppliers_of, version_of
from kg_pipeline.release.manifest import Manifest, Source, current_release_id, find_manifest, part_of
from kg_pipeline.release.outside.portable import is_ordered
from kg_pipeline.release.outside.reading import OutsideGraph
from kg_pipeline.release.outside.settings import OutsideStore
from kg_pipeline.release.store import WorkingCopy
from kg_pipeline.terms import PREFIXES, steps_of
from shapes.loading import load_schema
from shapes.locale import Locale
from shapes.model import Property, Schema

__all__ = ["Release", "Source", "current_release_id", "is_ordered", "open_release"]


class Release:
    """Thread-safe. The graph is opened by the first query and closed when the release is garbage-collected."""

    def __init__(self, state: Path, manifest: Manifest, overlay: Path, store: OutsideStore | None = None) -> None:
        self.id: str = manifest.id
        self.locale: Locale = manifest.locale
        self.manifest = manifest
        self.state = state
        self.shapes_folder: Path = self.part("shapes")
        self._index = EntityIndex(self.part("fusion"))
        self._overlay = OverlayWatcher(overlay)
        self._opening = threading.Lock()
        self._latest: Sequence[Layer] | None = None  # those that the latest query saw
        self._suppliers: tuple[Hashable, dict[str, set[tuple[str, Source]]]] = ((), {})
        self.outside: OutsideGraph | None = OutsideGraph(store, manifest) if store else None

    @cached_property
    def schema(self) -> Schema:
        return load_schema(self.shapes_folder)

    @cached_property
    def single_valued(self) -> Collection[str]:
        """The predicates of which a thing has one value at most."""
        return {steps_of(prop)[-1] for prop in self.schema.properties.values() if prop.single}

    def part(self, name: str) -> Path:
        """The folder of an immutable part."""
        return part_of(self.state, self.manifest, name)

    def resolve(self, thing: str) -> str | None:
        """The id under which a record, or a thing that has since been merged, is served now."""
        entity = self._index.entity_of(f"<{thing}>")
        return entity and entity[1:-1]

    def select(self, sparql: str, now: datetime) -> list[QuerySolution]:
        """Run a SELECT over the fused graph and the volatile facts that have not expired at `now`.

        The outside store answers, if there is one and it can. Without ORDER BY, the rows' order depends on who did.
        """
        if self.outside:
            if self._latest is None:
                with self.store(now):  # opened now, so that it is there to fall back on even if the release is pruned
                    pass
            layers = self._latest = self._unexpired(now)
            if (rows := self.outside.select(sparql, layers)) is not None:
                return rows
        with self.store(now) as store:
            solutions = store.query(sparql, prefixes=PREFIXES)
            if not isinstance(solutions, QuerySolutions):
                raise ValueError("not a SELECT query")
            rows = list(solutions)
            del solutions  # it may only be freed by this thread
            return rows

    def has_column(self, prop: Property) -> bool:
        """False where volatile facts may add to it, and in the releases of versions that kept no columns."""
        is_lasting = not prop.volatile and self._overlay.predicates().isdisjoint(steps_of(prop))
        return is_lasting and columns.PART in self.manifest.parts

    def column(self, prop: Property) -> columns.Column:
        """Every thing's values of the property, without a query. Ask `has_column` first."""
        return self._columns.along(steps_of(prop))

    @contextmanager
    def store(self, now: datetime) -> Iterator[Store]:
        """This process's own copy of the graph, which shows the facts of `now` until the block ends."""
        with self._opening:
            live = self._live
        layers = self._latest = self._unexpired(now)
        with live.showing(layers) as store:
            yield store

    def live_version(self, now: datetime) -> Hashable:
        """Changes whenever the volatile facts that are visible at `now` do."""
        return version_of(self._unexpired(now))

    def sources(self, things: Iterable[str], predicates: Collection[str] | None = None) -> list[Source]:
        """Who supplied the served statements of `things`, or only those whose path starts with one of `predicates`.

        Volatile facts count as the latest query saw them. Their source comes first, with the as-of time of those facts.
        """
        wanted = None if predicates is None else {f"<{predicate}>" for predicate in predicates}
        layers = self._overlay.layers() if self._latest is None else self._latest
        version, volatile = self._suppliers
        if version != version_of(layers):
            volatile = suppliers_of(layers, self.single_valued)
            self._suppliers = (version_of(layers), volatile)
        lasting: set[str] = set()
        found: dict[str, Source] = {}
        for term in (f"<{thing}>" for thing in things):
            if profile := self._index.profile(term):
                lasting.update(source for step, source in profile.supplied if wanted is None or step in wanted)
            found |= {source.id: source for step, source in volatile.get(term, ()) if wanted is None or step in wanted}
        others = [source for source in self.manifest.sources if source.id in lasting and source.id not in found]
        # The destination itself stands behind its corrections, and a site behind what was found on it.
        unlisted = {of: of.removeprefix(PAGE) for of in sorted(lasting) if of.startswith(PAGE)}
        for source_id, supplier in (unlisted | ({CURATOR: self.locale.name} if CURATOR in lasting else {})).items():
            others.append(Source(source_id, supplier, None, None, max(of.as_of for of in self.manifest.sources)))
        return [*(found[source_id] for source_id in sorted(found)), *others]

    @cached_property
    def _columns(self) -> columns.Columns:
        return columns.Columns(self.part(columns.PART))

    @cached_property
    def _live(self) -> LiveFacts:
        return LiveFacts(self.single_valued, partial(WorkingCopy, self.part("graph"), self.state))

    def _unexpired(self, now: datetime) -> list[Layer]:
        moment = now if now.tzinfo else now.replace(tzinfo=ZoneInfo(self.locale.timezone))
        return [layer for layer in self._overlay.layers() if moment < layer.expires]


def open_release(state: Path, release_id: str | None = None, store: OutsideStore | None = None) -> Release:
    """The current release, or a kept one, of the destination or view whose state lies in `state`."""
    return Release(state, find_manifest(state, release_id), overlay_file(state), store)
