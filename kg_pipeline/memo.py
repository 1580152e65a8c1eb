"""What a stage remembers of its last run, so that the next can redo only what has changed. It may be lost at any time.

Tables are read and written bucket by bucket, so that the cost follows the number of keys that are used.
"""

import pickle
import sqlite3
import weakref
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Generic, TypeVar
from zlib import crc32

_Value = TypeVar("_Value")
_SIZE = "buckets"
_DAMAGE = (pickle.UnpicklingError, EOFError, sqlite3.DatabaseError)


class Table(Generic[_Value]):
    """What is put shows only once the memo has been settled, so a stage can always compare with its last run."""

    def __init__(self, db: sqlite3.Connection, name: str, size: int) -> None:
        self._db, self._name, self._size = db, name, size
        self._buckets: dict[int, dict[str, _Value]] = {}
        self._changed: set[int] = set()
        self._pending: dict[str, _Value | None] = {}
        self._is_stored = bool(db.execute("SELECT 1 FROM bucket WHERE name = ?", (name,)).fetchone())

    def get(self, key: str) -> _Value | None:
        if not (self._is_stored or self._buckets):
            return None
        return self._bucket(crc32(key.encode()) % self._size).get(key)

    def items(self) -> Iterator[tuple[str, _Value]]:
        for number, content in self._db.execute("SELECT number, content FROM bucket WHERE name = ?", (self._name,)):
            if number not in self._buckets:
                self._buckets[number] = pickle.loads(content)
        return (item for bucket in self._buckets.values() for item in bucket.items())

    def put(self, key: str, value: _Value | None) -> None:
        """None takes the key out."""
        self._pending[key] = value

    def discard(self) -> None:
        self._pending = {}

    def settle(self) -> None:
        buckets, changed, size = self._buckets, self._changed, self._size
        for key, value in self._pending.items():
            if (number := crc32(key.encode()) % size) not in changed:
                self._bucket(number)
                changed.add(number)
            if value is None:
                buckets[number].pop(key, None)
            else:
                buckets[number][key] = value
        self._pending = {}

    def save(self) -> None:
        rows = (
            (self._name, of, pickle.dumps(self._buckets[of], pickle.HIGHEST_PROTOCOL)) for of in sorted(self._changed)
        )
        self._db.executemany("INSERT OR REPLACE INTO bucket VALUES (?, ?, ?)", rows)
        self._changed = set()

    def _bucket(self, number: int) -> dict[str, _Value]:
        if number not in self._buckets:
            sql = "SELECT content FROM bucket WHERE name = ? AND number = ?"
            row = self._db.execute(sql, (self._name, number)).fetchone() if self._is_stored else None
            self._buckets[number] = pickle.loads(row[0]) if row else {}
        return self._buckets[number]


class Postings(Table[list[_Value]]):
    """Who holds each tag."""

    def __init__(self, db: sqlite3.Connection, name: str, size: int) -> None:
        super().__init__(db, name, size)
        self._is_new = not self._is_stored
        self._added: dict[str, list[_Value]] = defaultdict(list)
        self._removed: dict[str, list[_Value]] = defaultdict(list)

    def holders(self, tag: str) -> list[_Value]:
        return self.get(tag) or []

    def retag(self, holder: _Value, before: Iterable[str], after: Iterable[str]) -> None:
        if before != after:
            for tag in before:
                self._removed[tag].append(holder)
            for tag in after:
                self._added[tag].append(holder)

    def discard(self) -> None:
        self._added, self._removed = defaultdict(list), defaultdict(list)

    def settle(self) -> None:
        if self._is_new:
            self._pending.update(self._added)
        else:
            for tag in self._added.keys() | self._removed.keys():
                gone = set(self._removed.get(tag, ()))
                self.put(tag, [*(of for of in self.holders(tag) if of not in gone), *self._added.get(tag, ())] or None)
        self._is_new &= not self._added
        self.discard()
        super().settle()


class Memo:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._tables: dict[str, Table[Any]] = {}
        db.execute("PRAGMA page_size = 16384")  # a bucket is larger than the usual page
        db.execute("PRAGMA locking_mode = EXCLUSIVE")  # else each bucket that is read would take the lock anew
        db.execute(
            "CREATE TABLE IF NOT EXISTS bucket (name TEXT, number INT, content BLOB, PRIMARY KEY (name, number))"
        )

    def table(self, name: str) -> Table[Any]:
        if name not in self._tables:
            self._tables[name] = Table(self._db, name, self.recall(_SIZE, 1))
        return self._tables[name]

    def postings(self, name: str, spread: int = 1) -> Postings[Any]:
        """`spread` is for tags that are many times as many as other tables' keys."""
        if not isinstance(table := self._tables.get(name), Postings):
            table = self._tables[name] = Postings(self._db, name, spread * self.recall(_SIZE, 1))
        return table

    def recall(self, name: str, default: Any = None) -> Any:
        """A value that is read as a whole."""
        return default if (value := self._single(name).get("")) is None else value

    def keep(self, name: str, value: object) -> None:
        self._single(name).put("", value)

    def start_afresh(self, buckets: int) -> None:
        self._db.execute("DELETE FROM bucket")
        self._tables = {}
        self.keep(_SIZE, max(1, buckets))
        self.settle()

    def discard(self) -> None:
        for table in self._tables.values():
            table.discard()

    def settle(self) -> None:
        for table in self._tables.values():
            table.settle()

    def prepare(self) -> None:
        """Does most of the work of saving. Nothing of it is kept before `save`."""
        self.settle()
        for table in self._tables.values():
            table.save()

    def save(self) -> None:
        """All of it or, if the process dies, none."""
        self.prepare()
        self._db.commit()

    def _single(self, name: str) -> Table[Any]:
        if name not in self._tables:
            self._tables[name] = Table(self._db, name, 1)
        return self._tables[name]


def empty_memo() -> Memo:
    """One that is not kept."""
    memo = Memo(db := sqlite3.connect(":memory:", check_same_thread=False))
    weakref.finalize(memo, db.close)
    return memo


@contextmanager
def open_memo(file: Path | None) -> Iterator[Memo]:
    """Without a file, nothing is kept. A file that cannot be opened is deleted. The caller holds the build lock."""
    if file and file.exists() and not _is_readable(file):
        file.unlink()
    with closing(sqlite3.connect(file or ":memory:")) as db:
        try:
            yield Memo(db)
        except _DAMAGE:
            if file:
                file.unlink(missing_ok=True)  # the next run starts afresh
            raise


def _is_readable(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file)) as db:
            for (content,) in db.execute("SELECT content FROM bucket WHERE name = ?", (_SIZE,)):
                pickle.loads(content)
    except _DAMAGE:
        return False
    return True
