"""Verifies a file, an endpoint or a destination against the shapes that go with it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from gastgraph.lifecycle.source_checks import SourceChecks
from gastgraph.storage.record_location import load_destination
from kg_pipeline.files import digest, file_digest
from kg_pipeline.verification.datasets import open_dataset
from kg_pipeline.verification.endpoint import read_endpoint, shown
from kg_pipeline.verification.engine import Report, validate
from kg_pipeline.verification.model import Shapes
from kg_pipeline.verification.rdf_files import read_triples
from kg_pipeline.verification.reports import Origin, Trace
from kg_pipeline.verification.shape_files import read_shapes, shapes_of
from shapes.errors import InputError
from shapes.loading import load_schema
from shapes.namespaces import HTTP_SCHEMA, SCHEMA, with_https


def load_shapes(given: Path | None) -> Shapes:
    """A SHACL file's shapes, a destination's, or the built-in ones."""
    if given and not given.is_dir():
        return read_shapes(given)
    own = load_destination(given).folder / "shapes" if given else None
    return shapes_of(load_schema(own), own)


def verify(
    data: str,
    shapes: Path | None = None,
    *,
    feeds: Path | None = None,
    partition_size: int | None = None,
    cache: Path | None = None,
) -> tuple[Report, Trace]:
    file, is_endpoint = Path(data), data.lower().startswith(("http://", "https://"))
    if not is_endpoint and file.is_dir():
        return SourceChecks(file, feeds).verify(load_shapes(shapes) if shapes else None, partition_size)
    if not is_endpoint and not file.exists():
        remedy = "Name an RDF file, a destination folder or an http(s) endpoint."
        raise InputError("there is no such file", file=file, remedy=remedy)
    loaded, name = load_shapes(shapes), data
    is_own_vocabulary = not shapes or shapes.is_dir()
    if is_endpoint:
        name, reached = shown(data), loaded.reached_predicates()
        if reached and is_own_vocabulary:
            reached |= {predicate.replace(SCHEMA, HTTP_SCHEMA) for predicate in reached}

    def read() -> Iterable[Sequence[str]]:
        triples = read_endpoint(data, reached) if is_endpoint else read_triples(file)
        return (list(map(with_https, of)) for of in triples) if is_own_vocabulary else triples

    kept_as = None
    if cache and not is_endpoint:
        kept_as = cache / f"{digest(file_digest(file), file.resolve(), is_own_vocabulary)}.sqlite"
    with open_dataset(read, partition_size=partition_size, kept_as=kept_as) as dataset:
        return validate(dataset, loaded), lambda result: Origin(name, result.focus.strip("<>"))
