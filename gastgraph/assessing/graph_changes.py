"""What one served graph adds to, changes in and removes from another, thing by thing."""

import gzip
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from kg_pipeline.claims.entities import part_paths
from kg_pipeline.files import GRAPH_FILE
from kg_pipeline.terms import KEY, NAME, SAME_AS, TYPE, Steps, from_line, is_literal, short_path, steps_of, text_of
from shapes.model import Schema
from shapes.namespaces import GG, local_name

PASSAGE_TEXT = f"<{GG}passageText>"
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


def compare_graphs(before: Path | None, after: Path, schema: Schema) -> GraphChanges:
    """The folders are `fusion` parts. Only what has a name counts as a thing."""
    if before == after:
        return GraphChanges()
    old, new = _Graph(before, schema), _Graph(after, schema)
    went, came = old.values_of(old.lines - new.lines), new.values_of(new.lines - old.lines)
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

    touched = {*went, *came} & old.names.keys() & new.names.keys()
    return GraphChanges(
        some(new.names.keys() - old.names.keys()),
        some(set(filter(differing, touched))),
        some(old.names.keys() - new.names.keys()),
        len(new.passages - old.passages),
        len(old.passages - new.passages),
    )


def _short(term: str, schema: Schema) -> str:
    iri = text_of(term)
    return local_name(iri) if iri in schema.class_by_iri else iri


class _Graph:
    def __init__(self, fusion: Path | None, schema: Schema) -> None:
        text = gzip.decompress((fusion / GRAPH_FILE).read_bytes()).decode() if fusion else ""
        self.lines = set(text.split("\n")) - {""}
        links = {path[-1] for path in part_paths(schema)}
        self._owners: dict[str, tuple[str, str]] = {}
        self.passages: set[str] = set()
        names: dict[str, str] = {}
        for line in self.lines:
            subject, predicate, rest = line.split(" ", 2)
            if predicate == NAME[0]:
                name = text_of(rest[:-2])
                names[subject] = min(name, names.get(subject, name))
            elif predicate == PASSAGE_TEXT:
                self.passages.add(rest)
            elif predicate in links and rest[0] == "<":
                self._owners[rest[:-2]] = subject, predicate
        self.names = {thing: name for thing, name in names.items() if thing not in self._owners}

    def values_of(self, lines: set[str]) -> dict[str, dict[Steps, set[str]]]:
        """By thing and path. A part node's values are its owner's."""
        found: dict[str, dict[Steps, set[str]]] = defaultdict(lambda: defaultdict(set))
        for subject, predicate, value in (from_line(f"{line}\n") for line in lines):
            path: Steps = (predicate,)
            while subject in self._owners and len(path) < 5:
                subject, step = self._owners[subject]
                path = (step, *path)
            if value not in self._owners and path not in (KEY, SAME_AS) and not (path[1:] and path[-1:] == TYPE):
                found[subject][path].add(value)
        return found
