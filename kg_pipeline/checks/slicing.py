"""A small slice of the sources that stays the same from run to run."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from heapq import nsmallest
from zlib import crc32

from kg_pipeline.reachability import reachable
from kg_pipeline.terms import CITY, KEY, TYPE, Triple, is_literal, text_of

PER_CLASS = 10  # records of each class from each source


def slice_sources(graphs: Mapping[str, Sequence[Triple]], kept: Collection[str]) -> dict[str, list[Triple]]:
    """With all towns, the `kept` records, and whatever a record links to or shares a key with, so that no link breaks.

    Records are picked by a hash of their IRI, so the order of a feed does not matter and a new record rarely does.
    """
    neighbours: dict[str, list[str]] = defaultdict(list)
    picked = set(kept)
    for triples in graphs.values():
        by_class: dict[str, set[str]] = defaultdict(set)
        for subject, predicate, value in triples:
            if predicate == TYPE[0]:
                by_class[value].add(subject)
            elif predicate == KEY[0]:
                neighbours[subject].append(key := text_of(value).strip())
                neighbours[key].append(subject)
            elif not is_literal(value):
                neighbours[subject].append(value)
        picked |= by_class.get(CITY, set())
        for records in by_class.values() or [{subject for subject, _, _ in triples}]:
            picked.update(nsmallest(PER_CLASS, records, key=lambda record: (crc32(record.encode()), record)))
    reached = reachable(picked, neighbours)
    return {source: [triple for triple in triples if triple[0] in reached] for source, triples in graphs.items()}


def record_with_parts(triples: Sequence[Triple], record: str) -> list[Triple]:
    """Its statements, and those of what it links to in the same source."""
    links = defaultdict(list)
    for subject, predicate, value in triples:
        if predicate != TYPE[0] and not is_literal(value):
            links[subject].append(value)
    reached = reachable([record], links)
    return [triple for triple in triples if triple[0] in reached]
