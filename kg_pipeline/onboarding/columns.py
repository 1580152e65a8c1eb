"""Records of any format, seen as columns."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

SCHEMA_ORG = "schemaorg"  # a source's referenceFormulation
MAX_COLUMNS = 500
MAX_RECORDS = 200_000

# The names that lead to a value, the reference with which a mapping reads it, and its text.
Leaf = tuple[tuple[str, ...], str, str]


@dataclass(frozen=True, eq=False)
class Column:
    path: tuple[str, ...]  # empty where a table has no header
    reference: str
    cells: dict[int, list[str]]  # by record; empty cells are absent


@dataclass
class Feature:
    """A named amenity or additional property of schema.org records."""

    keys: set[str] = field(default_factory=set)  # of its spellings
    names: dict[str, str] = field(default_factory=dict)  # by language, which may be empty
    cells: dict[int, list[str]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.names.get("en") or self.names[min(self.names)]


@dataclass(frozen=True)
class Dataset:
    """One run of like records: a table, a sheet, an array or a repeated element."""

    file: Path
    formulation: str
    size: int
    columns: list[Column]
    part: str = ""  # the sheet's, array's or element's name
    iterator: str = ""
    options: dict[str, str] = field(default_factory=dict)  # further keys of the YARRRML source
    crs: int | None = None
    notes: tuple[str, ...] = ()
    features: list[Feature] = field(default_factory=list)
    footnotes: frozenset[int] = frozenset()  # the records of one cell that close a table, below an empty row
    family: str | None = None  # the class that the format gives all its records

    @property
    def is_schema_org(self) -> bool:
        return self.formulation == SCHEMA_ORG


def columns_of(records: Iterable[Iterable[Leaf]]) -> list[Column]:
    """In the file's order; of too many, the fullest."""
    cells: dict[tuple[tuple[str, ...], str], dict[int, list[str]]] = defaultdict(dict)
    for number, leaves in enumerate(records):
        for path, reference, text in leaves:
            if text:
                cells[path, reference].setdefault(number, []).append(text)
    kept = set(sorted(cells, key=lambda key: -len(cells[key]))[:MAX_COLUMNS])
    return [Column(*key, values) for key, values in cells.items() if key in kept]


@dataclass(frozen=True)
class Candidate:
    """A place in a tree where like records may stand."""

    steps: tuple[str, ...]
    parent: str
    size: int
    own_fields: int  # those that are not inside a nested list
    named: bool

    @property
    def rank(self) -> tuple[bool, int]:
        return (self.named, self.own_fields * min(self.size, 2))


def best_candidates(candidates: Sequence[Candidate]) -> list[Candidate]:
    """The richest records, and their named siblings: a file may hold a list of hotels beside one of events."""
    best = max(candidates, key=lambda candidate: candidate.rank)
    siblings = (other for other in candidates if other is not best and other.parent == best.parent)
    return [best, *(other for other in siblings if other.named and other.own_fields > 2 and other.steps and best.steps)]
