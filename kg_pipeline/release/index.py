"""A release's look-up tables: which entity a record belongs to, its types, and who supplied its statements."""

import json
import threading
import weakref
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from kg_pipeline.files import digest
from kg_pipeline.layered import LayeredFile

_TABLES = """
    CREATE TABLE member (member TEXT PRIMARY KEY, entity TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE entity (entity TEXT PRIMARY KEY, profile INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE profile (id INTEGER PRIMARY KEY, content TEXT NOT NULL);
"""
_FILE = LayeredFile("index", _TABLES, {"member": "row.member", "entity": "row.entity", "profile": "row.id"})


class Profile(NamedTuple):
    """Most entities share theirs with many others, so each is stored once."""

    types: tuple[str, ...]
    supplied: tuple[tuple[str, str], ...]  # (first predicate of a path, source id)


def write_index(
    folder: Path,
    members: Mapping[str, str],
    profiles: Mapping[str, Profile],
    earlier: Path | None,
    replaced: Collection[str],
) -> None:
    """With an `earlier` index, only the `replaced` members and entities are given."""
    numbers = {profile: int(digest(profile)[:15], 16) for profile in sorted(set(profiles.values()))}
    with _FILE.writing(folder, earlier, {"member": replaced, "entity": replaced}) as db:
        db.executemany("INSERT INTO member VALUES (?, ?)", sorted(members.items()))
        db.executemany("INSERT INTO entity VALUES (?, ?)", sorted((iri, numbers[of]) for iri, of in profiles.items()))
        db.executemany(
            "INSERT OR IGNORE INTO profile VALUES (?, ?)", ((n, json.dumps(of)) for of, n in numbers.items())
        )


class EntityIndex:
    """Takes and gives terms in N-Triples spelling. Thread-safe."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._db = folder, _FILE.connect(folder)
        self._lock = threading.Lock()
        self._profiles: dict[int, Profile] = {}
        weakref.finalize(self, self._db.close)

    def entity_of(self, member: str) -> str | None:
        """Of a record, of a key, or of an IRI that was served before a merge or a split."""
        entity: str | None = self._one("SELECT entity FROM member WHERE member = ?", member)
        return entity

    def profile(self, entity: str) -> Profile | None:
        if (number := self._one("SELECT profile FROM entity WHERE entity = ?", entity)) is None:
            return None
        if number not in self._profiles:
            types, supplied = json.loads(self._one("SELECT content FROM profile WHERE id = ?", number))
            self._profiles[number] = Profile(tuple(types), tuple(map(tuple, supplied)))
        return self._profiles[number]

    def members(self, unlike: Path | None = None) -> Iterator[tuple[str, str]]:
        """Every record and key with its entity. Those that the index in `unlike` has too may be left out."""
        if unlike and (differing := _FILE.replaced_between(self._folder, unlike, "member")) is not None:
            return ((member, entity) for member in sorted(differing) if (entity := self.entity_of(member)))
        with self._lock:
            return iter(self._db.execute("SELECT member, entity FROM member").fetchall())

    def _one(self, sql: str, key: str | int) -> Any:
        with self._lock:
            row = self._db.execute(sql, (key,)).fetchone()
        return row[0] if row else None
