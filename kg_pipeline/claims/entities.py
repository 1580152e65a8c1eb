"""Records and entities as tables of claims by path. Part nodes, such as an address, are folded into their owner."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import groupby
from operator import itemgetter
from sys import intern
from typing import NamedTuple

from kg_pipeline.terms import TYPE, Steps, Triple, is_literal, short_path, steps_of
from shapes.model import Class, Kind, Schema

# They count from the end of a list of sources, and so outrank them all. Inferred and found values only fill gaps.
FOUND_RANK, INFERENCE_RANK, CURATOR_RANK = -3, -2, -1


class Claim(NamedTuple):
    """One record's value for one path. Claims sort in order of precedence."""

    rank: int  # of its source; 0 is the most trusted, and of those the newest
    record: str
    value: str


Entity = dict[Steps, list[Claim]]


def classes_of(entity: Entity, schema: Schema) -> list[Class]:
    classes = schema.class_by_iri
    return [cls for claim in entity.get(TYPE, ()) if (cls := classes.get(claim[2][1:-1]))]


def is_listed(entity: Entity, schema: Schema) -> bool:
    classes = schema.class_by_iri
    return any((cls := classes.get(claim[2][1:-1])) and cls.listed for claim in entity.get(TYPE, ()))


def is_a(entity: Entity, class_iri: str) -> bool:
    return any(claim.value == class_iri for claim in entity.get(TYPE, ()))


def ranks_of(entity: Entity) -> set[int]:
    return {claim[0] for claims in entity.values() for claim in claims}


def links_of(entity: Entity) -> list[tuple[Steps, str]]:
    """Its values that are IRIs, apart from its classes."""
    return [(path, of[2]) for path, claims in entity.items() for of in claims if of[2][0] != '"' and path != TYPE]


def part_paths(schema: Schema) -> set[Steps]:
    """The paths that lead to part nodes: the beginnings of sequence paths, unless they are links themselves."""
    paths = [steps_of(prop) for prop in schema.properties.values()]
    links = {steps_of(prop) for prop in schema.properties.values() if prop.kind is Kind.LINK or prop.locates}
    return {path[:depth] for path in paths for depth in range(1, len(path)) if path[:1] not in links}


def gather(graphs: Iterable[Iterable[Triple]], schema: Schema) -> dict[str, Entity]:
    """The records of `graphs`, which come in order of precedence."""
    records: dict[str, Entity] = {}
    paths: dict[str, Steps] = {}
    for rank, triples in enumerate(graphs):
        for subject, own in groupby(triples, itemgetter(0)):
            record = records.setdefault(iri := intern(subject), {})
            for _, predicate, value in own:
                path = paths.get(predicate) or paths.setdefault(predicate, (predicate,))
                claim = tuple.__new__(Claim, (rank, iri, intern(value)))  # twice as quick as the class's own call
                if path in record:
                    record[path].append(claim)
                else:
                    record[path] = [claim]
    heads = part_paths(schema)
    parts = {part for record in records.values() for part in _fold_parts(record, records, heads, schema)}
    return {iri: record for iri, record in records.items() if record and iri not in parts}


def _fold_parts(record: Entity, records: dict[str, Entity], heads: set[Steps], schema: Schema) -> list[str]:
    folded = []
    pending = heads.intersection(record)
    while pending:
        head = min(pending)
        pending.remove(head)
        for link in record.pop(head):
            node = records.get(link.value, {})
            if is_literal(link.value) or node is record or is_listed(node, schema):
                record.setdefault(head, []).append(link)
                continue
            folded.append(link.value)
            for path, claims in node.items():
                record.setdefault(head + path, []).extend(Claim(of.rank, link.record, of.value) for of in claims)
                if head + path in heads:
                    pending.add(head + path)
    return folded


def merge(records: Mapping[str, Entity], members: Mapping[str, str]) -> dict[str, Entity]:
    """The records under the IRIs of their entities, with the links to them rewritten too."""
    renamed = {member: iri for member, iri in members.items() if member != iri and not is_literal(member)}
    entities: dict[str, Entity] = {}
    for iri, record in records.items():
        entity = entities.setdefault(members[iri], {})
        for path, claims in record.items():
            own = claims.copy()
            for at, (rank, origin, value) in enumerate(claims):
                if value in renamed:
                    own[at] = Claim(rank, origin, renamed[value])
            entity[path] = entity[path] + own if path in entity else own
    return entities


def known_only_to(ranks: set[int], entities: Mapping[str, Entity]) -> set[str]:
    return {iri for iri, entity in entities.items() if ranks and ranks_of(entity) <= ranks}


def unmatched_entities(entities: Mapping[str, Entity], link_only: set[int], schema: Schema) -> set[str]:
    """What only the sources of these ranks know. Rooms, questions and the like stay if another entity links to them."""
    alone = known_only_to(link_only, entities)
    reached = [iri for iri in entities if alone and iri not in alone]
    for iri in reached:
        for claim in (claim for claims in entities[iri].values() for claim in claims if claim.value in alone):
            if not is_listed(entities[claim.value], schema):
                alone.remove(claim.value)
                reached.append(claim.value)
    return alone


def add_supertypes(entity: Entity, schema: Schema) -> None:
    stated = entity.get(TYPE, [])
    implied = [
        Claim(claim.rank, claim.record, intern(f"<{schema.classes[key].iri}>"))
        for claim in stated
        if (cls := schema.class_by_iri.get(claim.value[1:-1]))
        for key in cls.lineage[1:]
    ]
    stated += implied


@cache
def _suffix(path: Steps) -> str:
    return short_path(path)


def part_iri(entity: str, path: Steps) -> str:
    return f"{entity[:-1]}{'/' if '#' in entity else '#'}{_suffix(path)}>"


def part_owners(entities: Mapping[str, Entity]) -> dict[str, tuple[str, Steps]]:
    """For each part node, its entity and the path that leads to it."""
    return {
        part_iri(iri, path[:depth]): (iri, path[:depth])
        for iri, entity in entities.items()
        for path in entity
        for depth in range(1, len(path))
    }


def statement_lines(iri: str, path: Steps, value: str) -> list[str]:
    """The value's N-Triples line, after those that lead to its part node."""
    nodes = [iri, *(part_iri(iri, path[:depth]) for depth in range(1, len(path))), value]
    return [f"{nodes[depth]} {step} {nodes[depth + 1]} .\n" for depth, step in enumerate(path)]


def serialise(iri: str, entity: Entity) -> str:
    lines = set()
    for path, claims in entity.items():
        for claim in claims:
            if len(path) == 1:
                lines.add(f"{iri} {path[0]} {claim.value} .\n")
            else:
                lines.update(statement_lines(iri, path, claim.value))
    return "".join(sorted(lines))
