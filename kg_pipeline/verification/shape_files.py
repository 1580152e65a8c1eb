"""Loads shapes from a user's files or a destination's folder, and says where an ill-formed one stands."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from pyoxigraph import RdfFormat, parse

from kg_pipeline.formats.files import MEGABYTE, require_size
from kg_pipeline.verification.graphs import SUBCLASS_OF, MemoryGraph
from kg_pipeline.verification.model import ShapeFault, Shapes, short
from kg_pipeline.verification.parsing import parse_shapes
from kg_pipeline.verification.rdf_files import read_triples, with_lines
from shapes.errors import InputError
from shapes.model import Schema
from shapes.namespaces import HTTP_SCHEMA, SCHEMA

MAX_SHAPES_BYTES = 16 * MEGABYTE


def read_shapes(file: Path) -> Shapes:
    """Plain SHACL: only the data's own subclass statements count."""
    require_size(file, MAX_SHAPES_BYTES, "Are these the shapes, and not the data?")
    try:
        return parse_shapes(MemoryGraph(read_triples(file)))
    except ShapeFault as fault:
        raise _located(fault, [file], file) from None


def shapes_of(schema: Schema, own: Path | None = None) -> Shapes:
    """The built-in shapes and those of the folder `own`, from which `schema` was loaded, with their class hierarchy."""
    try:
        return _parsed(schema.turtle)
    except ShapeFault as fault:
        from shapes.loading import turtle_files  # loads rdflib

        raise _located(fault, turtle_files(own)[::-1] if own else [], own or "shapes/") from None


@lru_cache(maxsize=4)
def _parsed(turtle: str) -> Shapes:
    quads = parse(turtle, RdfFormat.TURTLE, lenient=True)
    graph = MemoryGraph((str(quad.subject), str(quad.predicate), str(quad.object)) for quad in quads)
    return parse_shapes(graph, MemoryGraph(graph.match(None, SUBCLASS_OF, None)))


def _located(fault: ShapeFault, files: Sequence[Path], otherwise: Path | str) -> InputError:
    def is_same(wanted: str | None, term: object) -> bool:
        spelled = str(term).replace(HTTP_SCHEMA, SCHEMA)
        return wanted in (None, spelled, str(term)) or str(wanted)[0] == spelled[0] == "_"

    name = f"shape {short(fault.shape)}" if fault.shape[0] == "<" else ""
    problem = f"{short(fault.parameter)} {fault.problem}"
    for file in files:
        for quad, line in with_lines(file):
            if all(map(is_same, (fault.node, fault.parameter, fault.value), quad.triple)):
                return InputError(problem, file=file, place=", ".join(filter(None, (f"line {line}", name))))
    return InputError(problem, file=otherwise, place=name)
