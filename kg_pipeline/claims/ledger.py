"""The record of a build: every value of every entity with its source and status, and the notes on them."""

import zlib
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import orjson
from pydantic import TypeAdapter

from kg_pipeline.claims.findings import Finding
from kg_pipeline.claims.notes import Conflict, Link, Relationship, Repair, ReviewPair, Status, Value
from kg_pipeline.layered import LayeredFile
from kg_pipeline.terms import ALTERNATE_NAME, NAME, Steps, text_of
from shapes.folding import fold

Note = Repair | Finding | Conflict | Link | ReviewPair | Relationship
Row = tuple[Steps, str, str, str, Status, str]  # the fields of a Value
LedgerEntry = tuple[str, Sequence[Row], bool]  # an entity, its values, and whether it can be looked up by name
_Note = TypeVar("_Note", bound=Note)

_TABLES = """
    CREATE TABLE entity (entity TEXT PRIMARY KEY, content BLOB NOT NULL);
    CREATE TABLE handle (handle TEXT, entity TEXT, PRIMARY KEY (handle, entity)) WITHOUT ROWID;
    CREATE TABLE note (kind TEXT NOT NULL, entity TEXT, other TEXT, content BLOB NOT NULL);
    CREATE INDEX by_entity ON note (entity);
    CREATE INDEX by_other ON note (other) WHERE other IS NOT NULL;
"""
_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
# The notes on pairs are replaced all at once, since their order is one across the graph.
_PAIRS = ("ReviewPair", "Relationship")
_KEYS = {"entity": "row.entity", "handle": "row.entity", "note": "iif(row.other IS NULL, row.entity, row.kind)"}
_FILE = LayeredFile("ledger", _TABLES, _KEYS, ordered=["note"])


def write_ledger(
    folder: Path,
    entities: Iterable[LedgerEntry],
    notes: Iterable[Note],
    earlier: Path | None,
    replaced: Collection[str],
) -> None:
    """With an `earlier` ledger, only the `replaced` entities and the notes on pairs are given."""
    with _FILE.writing(folder, earlier, {"entity": replaced, "handle": replaced, "note": [*replaced, *_PAIRS]}) as db:
        handles: set[tuple[str, str]] = set()
        for iri, rows, by_name in entities:
            db.execute("INSERT INTO entity VALUES (?, ?)", (iri, zlib.compress(orjson.dumps(rows), 1)))
            if by_name:
                handles.update((fold(text_of(row[1])), iri) for row in rows if row[0] in (NAME, ALTERNATE_NAME))
        db.executemany("INSERT INTO handle VALUES (?, ?)", sorted(handles))
        db.executemany(
            "INSERT INTO note VALUES (?, ?, ?, ?)",
            ((type(of).__name__, *_subjects(of), orjson.dumps(of)) for of in notes),
        )


def owner_of(finding: Finding) -> str:
    """A curator's value has its entity for a record."""
    return finding.entity or finding.record


def _subjects(note: Note) -> tuple[str, str | None]:
    if isinstance(note, ReviewPair | Relationship):
        return note.left, note.right
    return owner_of(note) if isinstance(note, Finding) else note.entity, None


class Ledger:
    """Reads the `fusion` part of a release. Thread-safe. Given an entity, a method returns only the notes on it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def values(self, entity: str) -> list[Value]:
        """Also of an entity that is not served. Empty for one that no source describes."""
        return [
            Value(tuple(path), term, source, record[1:-1], Status(status), rule)
            for (content,) in self._rows("SELECT content FROM entity WHERE entity = :entity", {"entity": entity})
            for path, term, source, record, status, rule in orjson.loads(zlib.decompress(content))
        ]

    def called(self, name: str) -> list[str]:
        """The entities that any source gives this name."""
        return [
            iri
            for (iri,) in self._rows("SELECT entity FROM handle WHERE handle = :name ORDER BY 1", {"name": fold(name)})
        ]

    def repairs(self, entity: str | None = None) -> list[Repair]:
        return self._notes(Repair, entity)

    def quarantined(self, entity: str | None = None) -> list[Finding]:
        return self._notes(Finding, entity)

    def conflicts(self, entity: str | None = None) -> list[Conflict]:
        return self._notes(Conflict, entity)

    def links(self, entity: str | None = None) -> list[Link]:
        return self._notes(Link, entity)

    def review_pairs(self, entity: str | None = None) -> list[ReviewPair]:
        """The most informative first."""
        return self._notes(ReviewPair, entity)

    def related(self, entity: str | None = None) -> list[Relationship]:
        return self._notes(Relationship, entity)

    def _notes(self, kind: type[_Note], entity: str | None) -> list[_Note]:
        about = "AND (entity = :entity OR other = :entity)" if entity else ""
        sql = f"SELECT content FROM note WHERE kind = :kind {about} ORDER BY iif(other IS NULL, entity, NULL), rowid"
        rows = self._rows(sql, {"kind": kind.__name__, "entity": entity})
        adapter = _adapter(kind)
        return [adapter.validate_json(content) for (content,) in rows]

    def _rows(self, sql: str, parameters: Mapping[str, object]) -> list[Any]:
        with closing(_FILE.connect(self._folder)) as db:
            return db.execute(sql, parameters).fetchall()
