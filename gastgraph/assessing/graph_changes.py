"""What one served graph adds to, changes in and removes from another, thing by thing."""

import gzip
import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from kg_pipeline.blocks import Blocks, differences
from kg_pipeline.claims.entities import part_paths
from kg_pipeline.files import GRAPH_FILE, triples_in
from kg_pipeline.release.index import EntityIndex
from kg_pipeline.terms import KEY, NAME, SAME_AS, TYPE, Steps, from_line, is_literal, short_path, steps_of, text_of
from shapes.events import SERIES
from shapes.model import Schema
from shapes.namespaces import GG, local_name

PASSAGE_TEXT = f"<{GG}passageText>"
_SERIES = f"<{SERIES}>"
_LANGUAGE_TAG = re.compile(r'"@[\w-]+ \.$')
SHOWN = 20  # things of each kind
_VALUES_SHOWN, _VALUE_LENGTH = 8, 160


@dataclass(frozen=True)
class ValueChange:
    property: str
    before: list[str]
    after: list[str]


@dataclass(frozen=True)
class ThingChange:
    id: str
    name: str
    values: list[ValueChange] = field(default_factory=list)
    dates: int = 1  # of a series that it stands for
    made_of: list[str] = field(default_factory=list)  # the names of the things that were merged


@dataclass(frozen=True)
class Some:
    total: int = 0
    first: list[ThingChange] = field(default_factory=list)


@dataclass(frozen=True)
class GraphChanges:
    added: Some = Some()
    changed: Some = Some()
    removed: Some = Some()
    new_passages: int = 0  # of documents
    lost_passages: int = 0
    merged: Some = Some()


def compare_graphs(before: Path | None, after: Path, schema: Schema) -> GraphChanges:
    """The folders are `fusion` parts. Only what has a name counts as a thing."""
    if before == after:
        return GraphChanges()
    old, new = (_Graph(text, schema) for text in _compared_texts(before, after))
    went, came = old.values_of(old.beyond(new)), new.values_of(new.beyond(old) if before else set())
    keys = {steps_of(prop): prop.key for prop in sorted(schema.properties.values(), key=lambda it: it.key == "town")}
    names = old.names | new.names

    def differing(thing: str) -> list[Steps]:
        return sorted(path for path in {*went[thing], *came[thing]} if went[thing][path] != came[thing][path])

    def shown(terms: set[str]) -> list[str]:
        texts = (text_of(it) if is_literal(it) else names.get(it) or _short(it, schema) for it in terms)
        return sorted({text[:_VALUE_LENGTH] for text in texts})[:_VALUES_SHOWN]

    def described(thing: str) -> ThingChange:
        paths = differing(thing)[:_VALUES_SHOWN] if thing in old.names and thing in new.names else []
        values = [
            ValueChange(keys.get(path) or short_path(path), shown(went[thing][path]), shown(came[thing][path]))
            for path in paths
        ]
        return ThingChange(thing[1:-1], names[thing], values)

    def some(things: set[str]) -> Some:
        return Some(len(things), list(map(described, sorted(things, key=lambda it: (names[it], it))[:SHOWN])))

    def by_series(things: set[str], graph: _Graph) -> Some:
        dates = defaultdict(list)
        for thing in sorted(things):
            dates[names[thing], graph.series.get(thing, thing)].append(thing)
        first = [ThingChange(of[0][1:-1], name, dates=len(of)) for (name, _), of in sorted(dates.items())[:SHOWN]]
        return Some(len(things), first)

    merges = _merges(old, new, EntityIndex(after))
    merged = [ThingChange(it[1:-1], names[it], made_of=[old.names[one] for one in of]) for it, of in merges.items()]
    touched = {*went, *came} & old.names.keys() & new.names.keys()
    return GraphChanges(
        by_series(new.names.keys() - old.names.keys() - merges.keys(), new),
        some(set(filter(differing, touched))),
        by_series(old.names.keys() - new.names.keys() - {it for of in merges.values() for it in of}, old),
        len(new.passages - old.passages),
        len(old.passages - new.passages),
        Some(len(merged), merged[:SHOWN]),
    )


def _compared_texts(before: Path | None, after: Path) -> tuple[str, str]:
    """Of few changes, only the changed entities, those that they link to, and those that they have become."""
    if not before or (changed := differences(before / GRAPH_FILE, after / GRAPH_FILE)) is None:
        old, new = (gzip.decompress((of / GRAPH_FILE).read_bytes()).decode() if of else "" for of in (before, after))
        return old, new
    old, new = ("".join(texts[side] for texts in changed.values()) for side in (0, 1))
    named = {value for _, _, value in set(triples_in(old)) ^ set(triples_in(new)) if not is_literal(value)}
    named.update(filter(None, map(EntityIndex(after).entity_of, changed)))
    same = "".join(text for _, text in Blocks(after / GRAPH_FILE).texts(named - changed.keys()))
    return old + same, new + same


def _merges(old: "_Graph", new: "_Graph", index: EntityIndex) -> dict[str, list[str]]:
    """The earlier things, by the one that they have become."""
    found: dict[str, list[str]] = {}
    for thing in sorted(old.names.keys() - new.names.keys()):
        if (heir := index.entity_of(thing)) and heir in new.names:
            found.setdefault(heir, [heir] if heir in old.names else []).append(thing)
    return {heir: things for heir, things in found.items() if things[1:]}


def _short(term: str, schema: Schema) -> str:
    iri = text_of(term)
    return local_name(iri) if iri in schema.class_by_iri else iri


class _Graph:
    def __init__(self, text: str, schema: Schema) -> None:
        self.lines = set(text.split("\n")) - {""}
        links = {path[-1] for path in part_paths(schema)}
        self._owners: dict[str, tuple[str, str]] = {}
        self.passages: set[str] = set()
        self.series: dict[str, str] = {}
        names: dict[str, str] = {}
        for line in self.lines:
            subject, predicate, rest = line.split(" ", 2)
            if predicate == NAME[0]:
                name = text_of(rest[:-2])
                names[subject] = min(name, names.get(subject, name))
            elif predicate == _SERIES:
                self.series[subject] = rest
            elif predicate == PASSAGE_TEXT:
                self.passages.add(rest)
            elif predicate in links and rest[0] == "<":
                self._owners[rest[:-2]] = subject, predicate
        self.names = {thing: name for thing, name in names.items() if thing not in self._owners}

    def beyond(self, other: "_Graph") -> set[str]:
        """Its lines that the other lacks. The same words under another language tag are nothing new."""

        def untagged(line: str) -> str:
            return _LANGUAGE_TAG.sub('" .', line)

        own = self.lines - other.lines
        subjects = {line.partition(" ")[0] for line in own}
        known = {untagged(line) for line in other.lines if line.partition(" ")[0] in subjects}
        return {line for line in own if untagged(line) not in known}

    def values_of(self, lines: set[str]) -> dict[str, dict[Steps, set[str]]]:
        """By thing and path. A part node's values are its owner's."""
        found: dict[str, dict[Steps, set[str]]] = defaultdict(lambda: defaultdict(set))
        for subject, predicate, value in (from_line(f"{line}\n") for line in lines):
            path: Steps = (predicate,)
            while subject in self._owners and len(path) < 5:
                subject, step = self._owners[subject]
                path = (step, *path)
            if (
                value not in self._owners
                and path not in (KEY, SAME_AS, (_SERIES,))
                and not (path[1:] and path[-1:] == TYPE)
            ):
                found[subject][path].add(value)
        return found
