"""What the validator asks of a graph, and a graph in memory. Terms are in canonical N-Triples spelling."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, filterfalse
from typing import Protocol

from kg_pipeline.terms import PREFIXES, RDF, Triple

TYPE = f"<{RDF}type>"
SUBCLASS_OF = f"<{PREFIXES['rdfs']}subClassOf>"
FIRST, REST, NIL = (f"<{RDF}{name}>" for name in ("first", "rest", "nil"))

Column = Mapping[str, Collection[str]]


@dataclass(frozen=True)
class Targets:
    nodes: frozenset[str] = frozenset()
    classes: frozenset[str] = frozenset()
    subjects_of: frozenset[str] = frozenset()
    objects_of: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return any(vars(self).values())


class Graph(Protocol):
    """Answers are complete for the nodes that were asked about, and may hold other nodes too."""

    def objects(self, predicate: str, nodes: set[str]) -> Column: ...

    def subjects(self, predicate: str, nodes: set[str]) -> Column: ...

    def predicates(self, nodes: set[str]) -> Collection[str]: ...

    def match(self, subject: str | None, predicate: str | None, value: str | None) -> Iterator[Triple]: ...


class Dataset(Graph, Protocol):
    size: int  # statements read, repeated ones included

    def partitions(self, targets: Targets) -> Iterable[set[str]]:
        """Disjoint sets that together hold every target."""

    def around(self, nodes: set[str]) -> Graph:
        """The whole graph, but quick to ask about these nodes."""


class MemoryGraph:
    def __init__(self, triples: Iterable[Sequence[str]] = ()) -> None:
        self.size = 0
        # Nearly all nodes have one value per predicate, and a tuple of one is a quarter of a set's size.
        self._columns: dict[str, dict[str, tuple[str] | set[str]]] = defaultdict(dict)
        self._inverses: dict[str, dict[str, list[str]]] = {}
        self.add(triples)

    def add(self, triples: Iterable[Sequence[str]]) -> None:
        columns, last, count = self._columns, "", 0
        for subject, predicate, value in triples:
            count += 1
            if subject != last:  # a run of statements shares one string, which is hashed once
                last = subject
            alone = (value,)
            known = columns[predicate].setdefault(last, alone)
            if known is alone:
                continue
            if isinstance(known, set):
                known.add(value)
            else:
                columns[predicate][last] = {known[0], value}
        self.size += count
        self._inverses.clear()

    def column(self, predicate: str) -> Column:
        return self._columns.get(predicate, {})

    def inverse(self, predicate: str) -> Column:
        if predicate not in self._inverses:
            inverse = self._inverses[predicate] = {}
            for subject, values in self.column(predicate).items():
                for value in values:
                    inverse.setdefault(value, []).append(subject)
        return self._inverses[predicate]

    def values(self, subject: str, predicate: str) -> list[str]:
        return sorted(self.column(predicate).get(subject, ()))

    def objects(self, predicate: str, nodes: set[str]) -> Column:
        return self.column(predicate)

    def subjects(self, predicate: str, nodes: set[str]) -> Column:
        return self.inverse(predicate)

    def predicates(self, nodes: set[str]) -> Collection[str]:
        return list(self._columns)

    def match(self, subject: str | None, predicate: str | None, value: str | None) -> Iterator[Triple]:
        for step in [predicate] if predicate else list(self._columns):
            column = self.column(step)
            if subject and value:
                yield from [(subject, step, value)] if value in column.get(subject, ()) else ()
            elif value:
                yield from ((node, step, value) for node in self.inverse(step).get(value, ()))
            else:
                for node in [subject] if subject else column:
                    yield from ((node, step, found) for found in column.get(node, ()))

    def partitions(self, targets: Targets) -> Iterable[set[str]]:
        typed = (node for node, types in self.column(TYPE).items() if not targets.classes.isdisjoint(types))
        sides = [*map(self.column, targets.subjects_of), *map(self.inverse, targets.objects_of)]
        return [set(typed).union(targets.nodes, *sides)]

    def around(self, nodes: set[str]) -> Graph:
        return self


def within(column: Column, nodes: set[str]) -> Column:
    if len(nodes) * 2 < len(column):
        return {node: column[node] for node in nodes if node in column}
    if not (others := list(filterfalse(nodes.__contains__, column))):
        return column
    kept = dict(column)  # copying is many times quicker than inserting
    for node in others:
        del kept[node]
    return kept


def all_values(column: Column) -> set[str]:
    return set(chain.from_iterable(column.values()))


def subclasses(cls: str, *graphs: Graph) -> frozenset[str]:
    """The class and all below it."""
    found, latest = {cls}, {cls}
    while latest:
        below = (all_values(within(graph.subjects(SUBCLASS_OF, latest), latest)) for graph in graphs)
        latest = set().union(*below) - found
        found |= latest
    return frozenset(found)
