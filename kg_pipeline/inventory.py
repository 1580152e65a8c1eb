"""The name index of a release: its listed things, which properties have data, and the values of each choice."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter
from pyoxigraph import QuerySolution

from kg_pipeline.files import digest, link_or_copy, text_digest
from kg_pipeline.reader import Release
from shapes.model import ROOT_CLASS, Kind, Property, Schema
from shapes.namespaces import SCHEMA

PART = "inventory"
MAX_VALUES = 500  # per choice property, the most frequent first
_FILE, _DIGESTS_FILE = "inventory.json", "digests.json"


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


class Digests(NamedTuple):
    """They tell what has changed without reading the index."""

    whole: str
    askable: str  # of its classes and values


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


def read_digests(folder: Path) -> Digests | None:
    """None for the index of an earlier version."""
    return Digests(*json.loads(file.read_bytes())) if (file := folder / _DIGESTS_FILE).exists() else None


def note_as_source(index: Path, part: Path) -> None:
    """For a part that is kept while names come and go. Its digests then tell whether it has the latest."""
    (part / _DIGESTS_FILE).write_bytes((index / _DIGESTS_FILE).read_bytes())


def write_inventory(release: Release, now: datetime, folder: Path) -> None:
    entries = _Entries(release, now, None)
    inventory = Inventory(entries.things, {}, {}, {key: _commonest(own) for key, own in entries.choices.items()})
    entries.keep_listed_places(entries.things)
    _count(inventory, entries, 1)
    _write(inventory, folder)


def update_inventory(earlier: Release, release: Release, changed: Collection[str], now: datetime, folder: Path) -> bool:
    """The earlier release's index, with the `changed` things as they are now. Declines if a place has come or gone."""
    schema = release.schema
    if any(cls.listed and cls.volatile for cls in schema.classes.values()):  # they come and go outside the graph
        return False
    paths = {prop.path[0] for prop in schema.properties.values() if prop.path[1:]}
    paths |= {schema.properties[prop.via].path[0] for prop in schema.properties.values() if prop.via}
    # What is known of a thing includes what its rooms and the like say.
    due = {*changed, *_linking(release, now, paths, changed)}
    before, after = _Entries(earlier, now, due), _Entries(release, now, due)
    if vars(before) == vars(after):
        for file in earlier.part(PART).iterdir():
            link_or_copy(file, folder / file.name)
        return True
    come_or_gone = before.things.keys() ^ after.things.keys()
    if not _linking(release, now, {prop.path[-1] for prop in place_links(schema)}, come_or_gone) <= due:
        return False
    inventory = read_inventory(earlier.part(PART))
    kept = {id: it for id, it in inventory.things.items() if id not in due}
    inventory.things = dict(sorted((kept | after.things).items()))
    after.keep_listed_places(inventory.things)
    _count(inventory, before, -1)
    _count(inventory, after, 1)
    for key in (key for key, own in after.choices.items() if own != before.choices[key]):
        pairs = _statements(release, schema.properties[key], now, None)
        inventory.values[key] = _commonest(sorted(value for id, value in pairs if id in inventory.things))
    _write(inventory, folder)
    return True


class _Entries:
    """What the graph says of some things, or of all."""

    def __init__(self, release: Release, now: datetime, among: Collection[str] | None) -> None:
        schema, places = release.schema, place_links(release.schema)
        self.things = things = _listings(release, now, among)
        self.lineages = {
            id: {key for of in it.classes for key in schema.classes[of].lineage} for id, it in things.items()
        }
        self.having: dict[str, set[str]] = {}  # by property
        self.choices: dict[str, list[str]] = {}
        for prop in [*places, *(of for of in schema.properties.values() if of not in places and not of.volatile)]:
            if prop.kind is Kind.CHOICE or prop in places:
                pairs = [pair for pair in _statements(release, prop, now, among) if pair[0] in things]
                self.having[prop.key] = {id for id, _ in pairs}
            else:  # most of a query's time goes to reading its values
                rows = _rows(release, "DISTINCT ?s", prop, now, among)
                self.having[prop.key] = {id for row in rows if (id := row[0].value) in things}
            for id in self.having[prop.key]:
                things[id].facts += 1
            if prop.kind is Kind.CHOICE:
                self.choices[prop.key] = sorted(value for _, value in pairs)
            if prop in places:
                for id, place in pairs:
                    things[id].places.append(place)

    def keep_listed_places(self, listed: Mapping[str, Listing]) -> None:
        for thing in self.things.values():
            thing.places = [place for place in thing.places if place in listed]


def _linking(release: Release, now: datetime, predicates: Iterable[str], targets: Collection[str]) -> set[str]:
    patterns = (f"{_among('?o', targets)} {_each(f'?s <{predicate}> ?o', targets)}" for predicate in predicates)
    return {row[0].value for pattern in patterns for row in release.select(f"SELECT ?s {{ {pattern} }}", now)}


def _count(inventory: Inventory, entries: _Entries, step: int) -> None:
    counts, coverage = Counter(inventory.counts), defaultdict[str, Counter[str]](Counter)
    coverage.update((cls, Counter(known)) for cls, known in inventory.coverage.items())
    for cls, times in Counter(cls for lineage in entries.lineages.values() for cls in lineage).items():
        counts[cls] += step * times
    for key, things in entries.having.items():
        for cls, times in Counter(cls for id in things for cls in entries.lineages[id]).items():
            coverage[cls][key] += step * times
    inventory.counts = dict(sorted((+counts).items()))
    order = {key: at for at, key in enumerate(entries.having)}
    known = {cls: sorted((+own).items(), key=lambda of: order[of[0]]) for cls, own in sorted(coverage.items())}
    inventory.coverage = {cls: dict(own) for cls, own in known.items() if own}


def _commonest(sorted_values: Iterable[str]) -> list[str]:
    return [value for value, _ in Counter(sorted_values).most_common(MAX_VALUES)]


def _write(inventory: Inventory, folder: Path) -> None:
    (folder / _FILE).write_bytes(content := _CODEC.dump_json(inventory))
    askable = digest(
        sorted(inventory.counts), {key: sorted(values) for key, values in sorted(inventory.values.items())}
    )
    (folder / _DIGESTS_FILE).write_text(json.dumps(Digests(text_digest(content), askable)))


def _among(variable: str, things: Collection[str] | None) -> str:
    return "" if things is None else f"VALUES {variable} {{ {' '.join(f'<{id}>' for id in things)} }}"


def _listings(release: Release, now: datetime, among: Collection[str] | None) -> dict[str, Listing]:
    chosen = _among("?s", among)
    types: dict[str, set[str]] = defaultdict(set)
    for id, key in _classes(release, now, among):
        types[id].add(key)
    things = {}
    for id in sorted(id for id, keys in types.items() if ROOT_CLASS in keys):
        listed = {key for key in types[id] if release.schema.classes[key].listed}
        general = {key for own in listed for key in release.schema.classes[own].lineage[1:]}
        things[id] = Listing(id, sorted(listed - general))
    for predicate in ("name", "alternateName"):
        pattern = _each(f"?s a <{SCHEMA}Thing> ; <{SCHEMA}{predicate}> ?n", among)
        rows = release.select(f"SELECT ?s ?n {{ {chosen} {pattern} }}", now)
        named = ((id, n) for s, n in rows if (id := s.value) in things)
        for id, language, name in sorted((id, (n.language or "").split("-")[0], n.value) for id, n in named):
            if predicate != "name" or things[id].names.setdefault(language, name) != name:
                things[id].aliases.append(name)
    return {id: it for id, it in things.items() if it.names}


def _classes(release: Release, now: datetime, among: Collection[str] | None) -> Iterator[tuple[str, str]]:
    """Things with the keys of their listed classes, and of the root."""
    keys = {iri: cls.key for iri, cls in release.schema.class_by_iri.items() if cls.listed or cls.key == ROOT_CLASS}
    if among is None:  # class by class, which leaves the rooms unread
        for iri, key in keys.items():
            yield from (
                (s.value, key) for (s,) in release.select(f"SELECT ?s {{ ?s a <{iri}> FILTER isIRI(?s) }}", now)
            )
    else:
        rows = release.select(f"SELECT ?s ?c {{ {_among('?s', among)} {_each('?s a ?c', among)} }}", now)
        yield from ((s.value, keys[c.value]) for s, c in rows if c.value in keys)


def _statements(
    release: Release, prop: Property, now: datetime, among: Collection[str] | None
) -> Iterator[tuple[str, str]]:
    return ((row[0].value, row[1].value) for row in _rows(release, "?s ?v", prop, now, among))


def _rows(
    release: Release, columns: str, prop: Property, now: datetime, among: Collection[str] | None
) -> Iterator[QuerySolution]:
    paths = [prop.path, *([release.schema.properties[prop.via].path + prop.path] if prop.via else [])]
    for path in paths:
        steps = "/".join(f"<{step}>" for step in path)
        yield from release.select(f"SELECT {columns} {{ {_among('?s', among)} {_each(f'?s {steps} ?v', among)} }}", now)


def _each(pattern: str, among: Collection[str] | None) -> str:
    """Left to itself, the store would read all of a property and then join."""
    return pattern if among is None else f"LATERAL {{ {pattern} }}"
