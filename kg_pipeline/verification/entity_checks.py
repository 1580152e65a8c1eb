"""Validates the pipeline's entities, and gives the results in their terms."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from kg_pipeline.claims.entities import Entity, part_iri
from kg_pipeline.partitions import runner
from kg_pipeline.terms import Steps, Triple
from kg_pipeline.verification.datasets import no_cycle_collection, open_dataset
from kg_pipeline.verification.engine import needs_disk, validate
from kg_pipeline.verification.graphs import MemoryGraph
from kg_pipeline.verification.model import Shapes
from kg_pipeline.verification.paths import steps
from kg_pipeline.verification.wording import message_of

# These check one value by itself, so they can run before sources' disagreements are settled.
ON_ONE_VALUE = {"Class", "Datatype", "NodeKind", "In", "Pattern", "LanguageIn", "MinLength", "MaxLength"}
ON_ONE_VALUE |= {"MinInclusive", "MaxInclusive", "MinExclusive", "MaxExclusive"}
REQUIRING = {"MinCount", "HasValue", "QualifiedMinCount"}


@dataclass(frozen=True)
class Fault:
    focus: str
    path: Steps  # empty for a constraint on the node itself
    value: str | None
    constraint: str  # such as "MinCount"
    message: str
    is_violation: bool  # not just a warning
    limit: int  # how many values may stay, where there are too many


def triples_of(entities: Mapping[str, Entity]) -> Iterator[Triple]:
    for iri, entity in entities.items():
        for path, claims in entity.items():
            node = iri
            for depth in range(1, len(path)):
                part = part_iri(iri, path[:depth])
                yield node, path[depth - 1], part
                node = part
            for claim in claims:
                yield node, path[-1], claim.value


def faults_of(entities: Mapping[str, Entity], shapes: Shapes) -> list[Fault]:
    if runner().workers:
        with open_dataset(lambda: triples_of(entities), on_disk=needs_disk(shapes)) as data:
            results = validate(data, shapes).results
    else:  # however many they are: an index of them is far smaller than the entities themselves
        with no_cycle_collection():
            results = validate(MemoryGraph(triples_of(entities)), shapes).results
    return [
        Fault(
            result.focus,
            steps(result.path),
            result.value,
            result.name,
            message_of(result),
            result.is_violation,
            result.constraint.argument if result.constraint.kind == "MaxCount" else 1,
        )
        for result in results
    ]
