"""Finds the few records worth comparing with each record: more like this, and near this.

A record is indexed under its words and values, and under the beginnings of its name's words joined with its map cell
or town. So a name that a thousand branches share is still rare in its area. A query takes the rarest terms.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import cos, floor, log, radians
from typing import Any
from zlib import crc32

from kg_pipeline.claims.points import Position
from kg_pipeline.dedupe.config import Config
from kg_pipeline.dedupe.indexes import Hits, Index, Query, Search
from kg_pipeline.dedupe.standardising import Record
from shapes.distances import METRES_PER_DEGREE

_QUERY_TERMS = 12
_COMMON = 200  # records; a term in more is not searched for, which keeps a query's cost the same at any size
_STEM = 4
_BATCH = 500

Link = tuple[int, int]  # the numbers of two records, the lower first
Partners = dict[int, list[int]]  # by the record that has asked for them


def prefilter(
    records: Sequence[Record], split: int | None, asking: Sequence[int], config: Config, index: Index
) -> set[Link]:
    """The candidates of the records `asking`. With a `split`, those before it pair only with those from it on."""
    return links_of(partners_of(records, split, asking, config, index))


def links_of(partners: Partners) -> set[Link]:
    return {(min(number, other), max(number, other)) for number, own in partners.items() for other in own}


def partners_of(
    records: Sequence[Record], split: int | None, asking: Sequence[int], config: Config, index: Index
) -> Partners:
    everyone = range(len(records))
    partners: Partners = {}
    for targets in [everyone] if split is None else [everyone[:split], everyone[split:]]:
        askers = [number for number in asking if split is None or number not in targets]
        documents = [" ".join(indexed_terms(records[number], config)) for number in targets]
        counts = Counter(term for document in documents for term in document.split())
        own = int(split is None)  # a record finds itself
        with index(document.split() for document in documents) as search:
            for start in range(0, len(askers), _BATCH):
                queries = {
                    number: query
                    for number in askers[start : start + _BATCH]
                    if (query := query_for(records[number], config.radius, counts, own))
                }
                all_hits = search(list(queries.values()), config.candidates + own + 1)
                for (number, query), hits in zip(queries.items(), all_hits, strict=True):
                    found = (targets[hit] for hit in best_hits(query, search, config, own, hits=hits))
                    partners[number] = [other for other in found if other != number]
    return partners


def best_hits(
    query: Query, search: Search, config: Config, own: int, order: Callable[[int], Any] = int, hits: Hits | None = None
) -> list[int]:
    """`hits` are those of a search that has been made already."""
    limit = config.candidates + own
    hits = search([query], limit + 1)[0] if hits is None else hits
    if len(hits) > limit and hits[own][0] == hits[-1][0]:
        hits = sorted(search([query], _COMMON)[0], key=lambda hit: (-hit[0], order(hit[1])))[:limit]
    return _without_ties_at_limit(hits, limit)


def indexed_terms(record: Record, config: Config) -> list[str]:
    return " ".join(_terms(record, config.radius, around=False)[0]).split()


def is_searched_for(holders: int) -> bool:
    return holders <= _COMMON


def held_by_askers(term: str, record: Record, config: Config) -> set[str]:
    """Whoever may search for one of the record's terms is indexed under one of these."""
    stem, _, area = term.rpartition("@")
    if not record.point or area not in _cells(record.point, config.radius):
        return {term}
    return {f"{stem}@{cell}" for cell in _cells(record.point, config.radius, (-1, 0, 1), (-2, -1, 0, 1, 2))}


def _without_ties_at_limit(hits: Hits, limit: int) -> list[int]:
    """Engines differ in which of several equal hits come within the limit, so none of them is taken."""
    cut = hits[limit][0] if len(hits) > limit else 0
    return [number for score, number in hits if score > cut]


def query_for(record: Record, radius: float, counts: Mapping[str, int], own: int) -> Query:
    terms, around = _terms(record, radius)
    indexed, terms = terms if own else set(), terms | around
    rarest = sorted((count, term) for term in terms if 0 < (count := counts[term] - (term in indexed)) < _COMMON)
    return [(term, round(10 * log(2 * _COMMON / count))) for count, term in rarest[:_QUERY_TERMS]]


def _terms(record: Record, radius: float, *, around: bool = True) -> tuple[set[str], set[str]]:
    """Its own, and those of the four cells that hold everything within `radius` of it."""
    terms = {word for name in record.names for word in name}
    stems = {word[:_STEM] for word in terms} or {""}
    stems.update("".join(word[0] for word in name) for name in record.names if 3 <= len(name) <= _STEM)
    stems.update(f"${name[-1][-3:]}" for name in record.names if len(name) == 1)  # its beginning may be misspelt
    areas = [*_cells(record.point, radius)] if record.point else []
    areas += (_short(town) for town in record.localities[:3])
    areas += (f"{date:%y%m%d}" for date in record.dates[:3])
    terms.update(f"{stem}@{area}" for stem in stems for area in areas)
    for name in record.names:
        # One typo leaves either the beginning or the end of a name intact.
        joined = "".join(name)
        terms.update((f"={joined[:40]}", f"^{joined[:6]}", f"${joined[-7:]}"))
    terms.update(f"{street.numbers.start}#{word}" for street in record.streets for word in street.words[:2])
    terms.update(_short(value) for value in (*record.phones, *record.emails, *record.websites, *record.identifiers))
    terms.update(_short(label + of) for label, values in record.others.items() for of in values if len(of) > 7)
    cells = _cells(record.point, radius, (-0.5, 0.5), (-0.5, 0.5)) if around and record.point else ()
    return terms, {f"{stem}@{cell}" for cell in cells for stem in stems}


def _short(value: str) -> str:
    return f"~{crc32(value.encode()):x}"


def _cells(
    point: Position, radius: float, north: Sequence[float] = (0,), east: Sequence[float] = (0,)
) -> Iterator[str]:
    """The point's cell, or those of the points that lie so many cells from it."""
    height = 2 * radius / METRES_PER_DEGREE
    for row in (floor(point[0] / height + offset) for offset in north):
        columns = max(1, floor(360 * cos(radians((row + 0.5) * height)) / height))
        for offset in east:
            yield f"{row}:{floor(point[1] / 360 * columns + offset) % columns}"
