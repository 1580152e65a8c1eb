"""The little of an entity that other entities' checks and rules can see, small enough to keep for every step."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from kg_pipeline.claims.entities import INFERENCE_RANK, Claim, Entity
from kg_pipeline.terms import ALTERNATE_NAME, CITY, LATITUDE, LONGITUDE, NAME, TOWN, TYPE, Steps
from shapes.namespaces import SCHEMA

LOCALITY: Steps = (f"<{SCHEMA}address>", f"<{SCHEMA}addressLocality>")
GEOMETRY, WKT = ((f"<http://www.opengis.net/ont/geosparql#{name}>",) for name in ("hasGeometry", "asWKT"))
OUTLINED = {TYPE, LATITUDE, LONGITUDE, TOWN, LOCALITY, GEOMETRY, WKT, NAME, ALTERNATE_NAME}

# Its classes, latitude, longitude, town, whether that is inferred, and further claims by path.
Outline = tuple[frozenset[str], str | None, str | None, str | None, bool, tuple[Any, ...]]

_shared = lru_cache(maxsize=4096)(frozenset[str])


def types_of(entity: Entity) -> frozenset[str]:
    return _shared(tuple([claim.value for claim in entity.get(TYPE, ())]))


def outline_of(entity: Entity, sources: Sequence[str]) -> Outline:
    """Claims name their source, whose rank may be another in the next run."""
    types, north, east, town = types_of(entity), entity.get(LATITUDE), entity.get(LONGITUDE), entity.get(TOWN)
    paths = (WKT, GEOMETRY, NAME, ALTERNATE_NAME) if CITY in types else (WKT,) if town else (WKT, LOCALITY)
    further = [
        (path, tuple(sorted((sources[of.rank], of.record, of.value) for of in entity[path])))
        for path in paths
        if path in entity
    ]
    return (
        types,
        north[0].value if north else None,
        east[0].value if east else None,
        town[0].value if town else None,
        bool(town and town[0].rank == INFERENCE_RANK),
        tuple(further),
    )


def as_entity(iri: str, outline: Outline, ranks: dict[str, int]) -> Entity:
    types, north, east, town, is_inferred, further = outline
    entity = {path: [Claim(ranks[source], *of) for source, *of in claims] for path, claims in further}
    entity |= {path: [Claim(0, iri, value)] for path, value in ((LATITUDE, north), (LONGITUDE, east)) if value}
    if town:
        entity[TOWN] = [Claim(INFERENCE_RANK if is_inferred else 0, iri, town)]
    if types:
        entity[TYPE] = [Claim(0, iri, cls) for cls in types]
    return entity
