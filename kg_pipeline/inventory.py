"""The name index of a release: its listed things, which properties have data, and the values of each choice."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path

from pydantic import TypeAdapter

from kg_pipeline.reader import Release
from shapes.model import Kind, Property, Schema
from shapes.namespaces import SCHEMA

PART = "inventory"
MAX_VALUES = 500  # per choice property, the most frequent first
_FILE = "inventory.json"


@dataclass(slots=True)
class Listing:
    id: str
    classes: list[str]  # the most specific ones
    names: dict[str, str] = field(default_factory=dict)  # by language; "" has none
    aliases: list[str] = field(default_factory=list)
    places: list[str] = field(default_factory=list)  # its town, then other things that it lies in
    facts: int = 0  # how many properties are known; well-described things are shown first

    def name(self, language: str) -> str:
        return self.names.get(language) or self.names.get("") or next(iter(self.names.values()))


@dataclass
class Inventory:
    things: dict[str, Listing]
    counts: dict[str, int]  # things by class, superclasses included
    coverage: dict[str, dict[str, int]]  # by class and property: how many things have a value
    values: dict[str, list[str]]

    def things_of(self, class_key: str, schema: Schema) -> list[str]:
        """Those of its subclasses too."""
        return sorted({it for key, own in self._by_class.items() if schema.classes[key].is_a(class_key) for it in own})

    @cached_property
    def _by_class(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for thing in self.things.values():
            for key in thing.classes:
                found[key].append(thing.id)
        return found


_CODEC = TypeAdapter(Inventory)


def place_links(schema: Schema) -> list[Property]:
    """The links that say where a thing lies, such as its town. Guests use their targets as places."""
    listed = [cls for cls in schema.classes.values() if cls.listed]
    links = {prop for cls in listed for prop in schema.properties_of(cls.key) if prop.single}
    return sorted(
        (prop for prop in links if prop.target in {cls.key for cls in listed}),
        key=lambda prop: (prop.key != "town", prop.key),
    )


def read_inventory(folder: Path) -> Inventory:
    return _CODEC.validate_json((folder / _FILE).read_bytes())


def write_inventory(release: Release, now: datetime, folder: Path) -> None:
    schema = release.schema
    things = _listings(release, now)
    lineages = {id: {key for cls in it.classes for key in schema.classes[cls].lineage} for id, it in things.items()}
    coverage: dict[str, Counter[str]] = defaultdict(Counter)
    values: dict[str, list[str]] = {}
    places = place_links(schema)
    for prop in [*places, *(prop for prop in schema.properties.values() if prop not in places and not prop.volatile)]:
        pairs = [pair for pair in _statements(release, prop, now) if pair[0] in things]
        for id in {id for id, _ in pairs}:
            things[id].facts += 1
            for key in lineages[id]:
                coverage[key][prop.key] += 1
        if prop.kind is Kind.CHOICE:
            values[prop.key] = [value for value, _ in Counter(sorted(v for _, v in pairs)).most_common(MAX_VALUES)]
        if prop in places:
            for id, place in pairs:
                things[id].places += [place] if place in things else []
    counts = Counter(key for lineage in lineages.values() for key in lineage)
    inventory = Inventory(things, dict(counts), {key: dict(known) for key, known in coverage.items()}, values)
    (folder / _FILE).write_bytes(_CODEC.dump_json(inventory))


def _listings(release: Release, now: datetime) -> dict[str, Listing]:
    classes = release.schema.class_by_iri
    types: dict[str, set[str]] = defaultdict(set)
    for thing, iri in release.select(f"SELECT ?s ?c {{ ?s a <{SCHEMA}Thing>, ?c FILTER isIRI(?s) }}", now):
        if iri.value in classes and classes[iri.value].listed:
            types[thing.value].add(classes[iri.value].key)
    things = {}
    for id in sorted(types):
        general = {key for own in types[id] for key in release.schema.classes[own].lineage[1:]}
        things[id] = Listing(id, sorted(types[id] - general))
    for predicate in ("name", "alternateName"):
        rows = release.select(f"SELECT ?s ?n {{ ?s a <{SCHEMA}Thing> ; <{SCHEMA}{predicate}> ?n }}", now)
        for id, language, name in sorted((s.value, (n.language or "").split("-")[0], n.value) for s, n in rows):
            if (it := things.get(id)) and (predicate != "name" or it.names.setdefault(language, name) != name):
                it.aliases.append(name)
    return {id: it for id, it in things.items() if it.names}


def _statements(release: Release, prop: Property, now: datetime) -> Iterator[tuple[str, str]]:
    paths = [prop.path, *([release.schema.properties[prop.via].path + prop.path] if prop.via else [])]
    for path in paths:
        steps = "/".join(f"<{step}>" for step in path)
        for thing, value in release.select(f"SELECT ?s ?v {{ ?s {steps} ?v }}", now):
            yield thing.value, value.value
