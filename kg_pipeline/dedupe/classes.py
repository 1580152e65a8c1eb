"""Whether things of two classes can be one. Classes are known by their local names, so any vocabulary will do."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from kg_pipeline.dedupe.descriptions import Description
from kg_pipeline.dedupe.words import vocabulary, words
from shapes.model import Schema
from shapes.namespaces import local_name


class Classes(NamedTuple):
    """A record's classes."""

    stated: frozenset[str]  # without those that the others imply
    lineage: frozenset[str]  # with all that they imply
    known: frozenset[str]  # those of the lineage that the shapes know
    kinds: frozenset[str]  # those that words in a name can stand for
    agreed: bool  # whether both of two graphs use its classes, and so define them alike


class Taxonomy:
    def __init__(self, schema: Schema, graphs: Sequence[Sequence[Description]]) -> None:
        self._above: dict[str, set[str]] = {}
        for cls in schema.classes.values():
            lineage = [local_name(schema.classes[key].iri) for key in cls.lineage]
            extra = (vocabulary()["superclasses"].get(name, ()) for name in lineage)
            self._above[local_name(cls.iri)] = set(lineage[1:]).union(*extra)
        used = [{term for thing in graph for term in thing.types} for graph in graphs]
        self._agreed = used[0] & used[1] if len(used) == 2 else set()
        self._by_types: dict[tuple[tuple[str, ...], ...], Classes] = {}

    def classes_of(self, thing: Description) -> Classes:
        key = thing.types, thing.supertypes
        if key not in self._by_types:
            stated, above = _names(thing.types), _names(thing.supertypes)
            above = above.union(*(self._above.get(name, ()) for name in stated | above))
            lineage = stated | above
            known, kinds = lineage.intersection(self._above), lineage.intersection(words().kinds.values())
            self._by_types[key] = Classes(stated - above, lineage, known, kinds, self._agreed.issuperset(thing.types))
        return self._by_types[key]


def _names(types: Iterable[str]) -> frozenset[str]:
    return frozenset(local_name(term[1:-1]) for term in types)


def differ(left: Classes, right: Classes) -> bool:
    """Whether both have a class, and neither's is a kind of the other's."""
    return bool(left.stated and right.stated and not (left.stated & right.lineage or right.stated & left.lineage))


@lru_cache(maxsize=10_000)
def exclude_each_other(left: Classes, right: Classes) -> bool:
    """A hotel may be another provider's guest house, or its place, but never its restaurant."""
    if not differ(left, right):
        return False
    broad = frozenset(vocabulary()["broad_classes"])
    if left.stated & left.known and right.stated & right.known:
        return left.known & right.known <= broad
    return left.agreed and right.agreed and not (left.stated | right.stated) & broad
