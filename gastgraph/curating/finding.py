"""Finds things for a curator: by a part of a name, by class, and by what they lack."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime

from gastgraph.curating.desk import Desk
from gastgraph.curating.entries import class_named, property_named
from kg_pipeline.inventory import Listing
from kg_pipeline.reader import Release
from kg_pipeline.terms import LATITUDE, LONGITUDE, NAME, steps_of
from shapes.folding import fold

_NEIGHBOURS = 60


def folded_names(things: Iterable[Listing], language: str) -> list[tuple[str, str]]:
    """All of each thing's names as one text, with its IRI."""
    return sorted((fold(" ".join([of.name(language), *of.names.values(), *of.aliases])), of.id) for of in things)


def things_named(desk: Desk, text: str, names: list[tuple[str, str]], among: Collection[str] | None) -> list[str]:
    """Exact names come first, then those that start with the text."""
    words = fold(text).split()
    found = [of for of in names if (among is None or of[1] in among) and all(word in of[0] for word in words)]
    found.sort(key=lambda entry: not entry[0].startswith(" ".join(words)))
    # The ledger also knows the things that are hidden or left out.
    exact = [desk.entity_of(text.strip()), *desk.ledger.called(text)] if words and among is None else []
    return list(dict.fromkeys([*filter(None, exact), *(iri for _, iri in found)]))


def new_things_named(desk: Desk, text: str, class_name: str) -> list[str]:
    """Of those that wait to be published."""
    key = class_named(class_name or "Thing", desk.schema).key
    named = (iri for iri, name in desk.new_things().items() if all(word in fold(name) for word in fold(text).split()))
    return [iri for iri in named if any(cls.is_a(key) for cls in desk.classes(iri))]


@dataclass(frozen=True)
class Neighbour:
    name: str
    lat: float
    lng: float


def positions_near(release: Release, latitude: float, longitude: float, now: datetime) -> list[Neighbour]:
    """The nearest things with their names, by which a map can be read without its tiles."""
    north, east = f"(?north - {latitude:.6f})", f"(?east - {longitude:.6f})"
    query = f"""SELECT (MIN(STR(?name)) AS ?label) ?north ?east
        {{ ?thing {LATITUDE[0]} ?north ; {LONGITUDE[0]} ?east ; {NAME[0]} ?name }}
        GROUP BY ?north ?east ORDER BY (ABS{north} + ABS{east}) LIMIT {_NEIGHBOURS}"""
    return [Neighbour(row[0].value, float(row[1].value), float(row[2].value)) for row in release.select(query, now)]


def things_of_class(release: Release, class_name: str, lacking: str, now: datetime) -> set[str]:
    schema, cls, absent = release.schema, class_named(class_name, release.schema), ""
    if lacking:
        prop = property_named(lacking, [cls, *(of for of in schema.classes.values() if of.is_a(cls.key))], schema)
        paths = [steps_of(prop), *([steps_of(schema.properties[prop.via]) + steps_of(prop)] if prop.via else [])]
        absent = " ".join(f"FILTER NOT EXISTS {{ ?thing {'/'.join(path)} ?value }}" for path in paths)
    return {row[0].value for row in release.select(f"SELECT ?thing {{ ?thing a <{cls.iri}> {absent} }}", now)}
