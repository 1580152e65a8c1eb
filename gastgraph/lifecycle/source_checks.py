"""Runs the checks on a destination's sources without building it. Nothing is written."""

import sys
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path

from pyoxigraph import Quad, RdfFormat, parse

from gastgraph.lifecycle.building.orders import standing_order
from gastgraph.settings import SETTINGS_FILE
from gastgraph.storage.record_location import load_destination
from kg_pipeline.checks.constructs import ConstructReport, check_constructs
from kg_pipeline.checks.declarations import load_tests
from kg_pipeline.checks.mappings import MappingFault, check_mappings
from kg_pipeline.checks.rules import place_of, views
from kg_pipeline.connectors.settings import is_url
from kg_pipeline.formats.rdf_feed import read_rdf
from kg_pipeline.history.database import has_history, open_history
from kg_pipeline.history.imports import latest_import, statements_after
from kg_pipeline.ingest.fetch import find_files
from kg_pipeline.ingest.snapshot import to_triples
from kg_pipeline.mapping import Plan, Problem, load_mapping, run_mapping
from kg_pipeline.release.provenance import source_graph
from kg_pipeline.terms import Triple
from kg_pipeline.verification.engine import Report
from kg_pipeline.verification.model import Result, Shapes
from kg_pipeline.verification.reports import Origin, Trace
from kg_pipeline.verification.shape_files import shapes_of
from kg_pipeline.verification.sources import merge_sources, verify_entities
from shapes.errors import InputError
from shapes.loading import load_schema


class NoFeed(InputError):
    """A source has neither files to read nor an earlier import."""


class SourceChecks:
    def __init__(self, folder: Path, feeds: Path | None = None) -> None:
        self._destination = load_destination(folder)
        self.sources = self._destination.settings.sources
        self._feeds = feeds
        self._own = self._destination.folder / "shapes"
        self._schema = load_schema(self._own)
        self._shapes = shapes_of(self._schema, self._own)
        self._tests = load_tests(self._own)

    def mapping_faults(self) -> list[MappingFault]:
        link_only = [source for source, settings in self.sources.items() if settings.link_only]
        has_rdf = len(self._plans) < len(self.sources)
        return check_mappings(self._plans, self._schema, link_only=link_only, has_rdf_sources=has_rdf)

    def constructs(self, source: str) -> ConstructReport:
        return check_constructs(self._statements(source), self._tests, self._schema)

    def verify(self, shapes: Shapes | None, partition_size: int | None) -> tuple[Report, Trace]:
        sources = list(self.sources)
        link_only = {rank for rank, source in enumerate(sources) if self.sources[source].link_only}
        graphs = (sorted(self._statements(source)) for source in sources)
        entities = merge_sources(graphs, link_only, self._schema, self._destination.settings.timezone)
        report, blame = verify_entities(entities, self._schema, shapes or self._shapes, partition_size)
        rules = cache(lambda source: views(self._plans[source]) if source in self._plans else [])

        def trace(result: Result) -> Origin:
            if not (blamed := blame(result)):
                return Origin("(none)", result.focus.strip("<>"))
            source, record = sources[blamed[0].rank], blamed[0].record[1:-1]
            return Origin(source, record, place_of(rules(source), record, blamed[1]))

        return report, trace

    @cached_property
    def _plans(self) -> dict[str, Plan]:
        folder = self._destination.folder
        functions = file if (file := folder / "functions.py").exists() else None
        mappings = {source: folder / of.mapping for source, of in self.sources.items() if of.mapping}
        return {source: load_mapping(mapping, functions=functions) for source, mapping in mappings.items()}

    def _statements(self, source: str) -> set[Triple]:
        """From its files as they are now or, where they are not at hand, from its last import."""
        try:
            files = self._local_files(source)
        except InputError as error:
            imported = None if self._feeds and not isinstance(error, NoFeed) else self._last_import(source)
            if imported is None:
                raise (error if self._feeds else NoFeed(error.problem, file=error.file, remedy=error.remedy)) from None
            why = "it is not read from local files" if isinstance(error, NoFeed) else "its files are not at hand"
            print(f"{source}: {why}, so its last import is checked.", file=sys.stderr)
            return imported
        skipped: list[Problem] = []
        triples = to_triples(self._quads(source, files, skipped), source, self._schema)
        if skipped:
            print(f"{source}: unreadable values not checked: {len(skipped):,}. The build lists them.", file=sys.stderr)
        return triples

    def _local_files(self, source: str) -> dict[str, tuple[Path, ...]]:
        settings, plan = self.sources[source], self._plans.get(source)
        names = plan.inputs if plan else [settings.rdf] if settings.rdf else []
        if not names or settings.fetch or settings.database or any(map(is_url, names)):
            raise NoFeed(f"the source {source} is not read from local files", remedy="Build the destination first.")
        root = self._feeds or standing_order(self._destination).feeds
        named_in = plan.path if plan else self._destination.folder / SETTINGS_FILE
        return {name: find_files(name, root, named_in) for name in names}

    def _quads(self, source: str, files: Mapping[str, tuple[Path, ...]], skipped: list[Problem]) -> Iterable[Quad]:
        if not (plan := self._plans.get(source)):
            base = f"{source_graph(source)}/"
            return (quad for found in files.values() for file in found for quad in read_rdf(file, base))
        timezone, currency = self._destination.settings.timezone, self._destination.settings.currency
        chunks = run_mapping(plan, files.__getitem__, timezone=timezone, currency=currency, on_problem=skipped.append)
        return (quad for text in chunks for quad in parse(text, RdfFormat.N_QUADS))

    def _last_import(self, source: str) -> set[Triple] | None:
        if not has_history(self._destination.state):
            return None
        with open_history(self._destination.state) as history, history.connect() as db:
            return statements_after(db, last) if (last := latest_import(db, source)) else None
