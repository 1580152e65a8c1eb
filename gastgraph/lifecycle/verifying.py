"""Verifies a file, an endpoint or a destination against the shapes that go with it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from kg_pipeline.verification.datasets import open_dataset
from kg_pipeline.verification.engine import Report, needs_disk, validate
from kg_pipeline.verification.model import Shapes
from kg_pipeline.verification.rdf_files import Selection
from kg_pipeline.verification.reports import Origin, Trace
from kg_pipeline.verification.shape_files import read_shapes, shapes_of
from shapes.errors import InputError
from shapes.namespaces import HTTP_SCHEMA, SCHEMA, with_https

# What only a destination, an endpoint or a cache needs is imported where it is used, as it takes a second to load.


def load_shapes(given: Path | None) -> Shapes:
    """A SHACL file's shapes, a destination's, or the built-in ones."""
    if given and not given.is_dir():
        return read_shapes(given)
    from shapes.loading import load_schema

    own = None
    if given:
        from gastgraph.storage.record_location import load_destination

        own = load_destination(given).folder / "shapes"
    return shapes_of(load_schema(own), own)


def verify(
    data: str,
    shapes: Path | None = None,
    *,
    feeds: Path | None = None,
    partition_size: int | None = None,
    cache: Path | None = None,
    may_fork: bool = False,
) -> tuple[Report, Trace]:
    """With `may_fork`, a large file is read on a second core."""
    file, is_endpoint = Path(data), data.lower().startswith(("http://", "https://"))
    if not is_endpoint and file.is_dir():
        from gastgraph.lifecycle.source_checks import SourceChecks

        return SourceChecks(file, feeds).verify(load_shapes(shapes) if shapes else None, partition_size)
    if not is_endpoint and not file.exists():
        remedy = "Name an RDF file, a destination folder or an http(s) endpoint."
        raise InputError("there is no such file", file=file, remedy=remedy)
    loaded, is_own_vocabulary = load_shapes(shapes), not shapes or shapes.is_dir()
    reached = loaded.reached_predicates()
    if reached and is_own_vocabulary:
        reached |= {predicate.replace(SCHEMA, HTTP_SCHEMA) for predicate in reached}

    def check(triples: Iterable[Sequence[str]], kept_as: Path | None = None) -> Report:
        on_disk = needs_disk(loaded)
        with open_dataset(lambda: triples, partition_size=partition_size, kept_as=kept_as, on_disk=on_disk) as dataset:
            return validate(dataset, loaded)

    if is_endpoint:
        from kg_pipeline.verification.endpoint import read_endpoint, shown

        name, triples = shown(data), read_endpoint(data, reached)
        report = check((list(map(with_https, of)) for of in triples) if is_own_vocabulary else triples)
    elif cache:  # it holds every statement, as it serves other shapes too
        from kg_pipeline.files import digest, file_digest

        kept_as = cache / f"{digest(file_digest(file), file.resolve(), is_own_vocabulary)}.sqlite"
        name, report = data, check(Selection(file, None, https=is_own_vocabulary, may_fork=may_fork), kept_as)
    else:
        selection = Selection(file, reached, https=is_own_vocabulary, may_fork=may_fork)
        name, report = data, replace(check(selection), statements=selection.statements)
    return report, lambda result: Origin(name, result.focus.strip("<>"))
