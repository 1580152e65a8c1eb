"""Verifies a destination's sources together, merged as a build merges them, and traces each result to a record."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import chain

from kg_pipeline.claims.coercion import Coercion
from kg_pipeline.claims.entities import Claim, Entity, add_supertypes, gather, merge, part_owners, unmatched_entities
from kg_pipeline.claims.identity import stated_groups
from kg_pipeline.claims.policy import Policy
from kg_pipeline.terms import TYPE, Steps, Triple
from kg_pipeline.verification.datasets import open_dataset
from kg_pipeline.verification.engine import Report, needs_disk, validate
from kg_pipeline.verification.entity_checks import ON_ONE_VALUE, triples_of
from kg_pipeline.verification.model import Result, Shapes
from kg_pipeline.verification.paths import steps
from shapes.model import Schema

Blame = Callable[[Result], tuple[Claim, Steps] | None]


def merge_sources(
    graphs: Iterable[Iterable[Triple]], link_only: set[int], schema: Schema, timezone: str
) -> dict[str, Entity]:
    """`link_only` holds positions in `graphs`. No value is left out."""
    records = gather(graphs, schema)
    entities = merge(records, stated_groups(records).heads())
    coercion = Coercion(schema, timezone)
    for entity in entities.values():
        coercion.apply(entity)
        add_supertypes(entity, schema)
    unmatched = unmatched_entities(entities, link_only, schema)
    return {iri: entity for iri, entity in entities.items() if iri not in unmatched}


def verify_entities(
    entities: Mapping[str, Entity], schema: Schema, shapes: Shapes, partition_size: int | None
) -> tuple[Report, Blame]:
    """Every source's values are checked, but sources that disagree break no limit on the number of values."""

    def check(graph: Mapping[str, Entity]) -> Report:
        with open_dataset(lambda: triples_of(graph), partition_size=partition_size, on_disk=needs_disk(shapes)) as data:
            return validate(data, shapes)

    policy = Policy(schema)
    served = {iri: policy.choose(entity) for iri, entity in entities.items()}
    for iri, entity in entities.items():
        for path, claim, _ in policy.self_contradictions(entity):
            served[iri][path] = [of for of in entity[path] if of[:2] == claim[:2]]
    stated = check(entities)
    results = [result for result in stated.results if result.name in ON_ONE_VALUE]
    results += [result for result in check(served).results if result.name not in ON_ONE_VALUE]
    owners = part_owners(entities)

    def blame(result: Result) -> tuple[Claim, Steps] | None:
        iri, prefix = owners.get(result.focus, (result.focus, ()))
        path = prefix + steps(result.path)
        if not (entity := (entities if result.name in ON_ONE_VALUE else served).get(iri)):
            return None
        claims = entity.get(path, [])
        exact = [claim for claim in claims if claim.value == result.value]
        return min(exact or claims or entity.get(TYPE) or chain.from_iterable(entity.values())), path

    return replace(stated, results=results), blame
