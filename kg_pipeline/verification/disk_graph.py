"""A graph in an SQLite file, read in partitions. Literals stay as they were written."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from kg_pipeline.partitions import Shared, partition_size
from kg_pipeline.terms import Triple
from kg_pipeline.verification.graphs import TYPE, Column, Graph, MemoryGraph, Targets
from shapes.errors import InputError

FORMAT = 1
_LISTED = "(SELECT value FROM json_each(?))"
_WAIT_SECONDS = 600  # for another process that is adding an index to the same file


def write_disk_graph(file: Path, triples: Iterable[Sequence[str]]) -> None:
    numbers: dict[str, int] = defaultdict(lambda: len(numbers))
    with closing(sqlite3.connect(file)) as db, db:
        db.executescript(f"""
            PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
            PRAGMA cache_size = -128000; PRAGMA user_version = {FORMAT};
            CREATE TABLE triple (s TEXT, p INTEGER, o TEXT);
            CREATE TABLE predicate (iri TEXT, p INTEGER);
        """)
        db.executemany("INSERT INTO triple VALUES (?, ?, ?)", ((s, numbers[p], o) for s, p, o in triples))
        db.executemany("INSERT INTO predicate VALUES (?, ?)", numbers.items())
        db.execute("CREATE INDEX by_subject ON triple (s, p)")


class DiskGraph:
    def __init__(self, file: Path, most_targets: int, *, read_only: bool = False) -> None:
        address = f"{file.absolute().as_uri()}?mode={'ro' if read_only else 'rw'}"
        self._db = sqlite3.connect(address, timeout=_WAIT_SECONDS, isolation_level=None, uri=True)
        if (found := self._db.execute("PRAGMA user_version").fetchone()[0]) != FORMAT:
            self.close()
            raise InputError(
                f"has format {found}, but this version reads format {FORMAT}", file=file, remedy="Delete it."
            )
        self._db.execute("PRAGMA cache_size = -128000")
        self._file, self._most_targets, self._read_only = file, most_targets, read_only
        self._numbers: dict[str, int] = dict(self._db.execute("SELECT iri, p FROM predicate"))
        self._indexed: dict[int, str] = {}
        self._iris = {number: iri for iri, number in self._numbers.items()}
        self.size: int = self._db.execute("SELECT coalesce(max(rowid), 0) FROM triple").fetchone()[0]

    def __reduce__(self) -> tuple[Any, ...]:
        return _on_worker, (Shared(self._file), self._most_targets)

    def close(self) -> None:
        self._db.close()

    def describe(self, nodes: set[str]) -> Iterator[Triple]:
        rows = self._db.execute(f"SELECT s, p, o FROM triple WHERE s IN {_LISTED}", _listed(nodes))
        iris = self._iris
        return ((s, iris[p], o) for s, p, o in rows)

    def objects(self, predicate: str, nodes: set[str]) -> Column:
        rows = f"triple INDEXED BY by_subject WHERE p = {self._numbers.get(predicate, -1)}"
        return self._column(f"SELECT s, o FROM {rows} AND s IN {_LISTED}", nodes)

    def subjects(self, predicate: str, nodes: set[str]) -> Column:
        return self._column(f"SELECT o, s FROM {self._by_value(predicate)} AND o IN {_LISTED}", nodes)

    def predicates(self, nodes: set[str]) -> Collection[str]:
        rows = self._db.execute(f"SELECT DISTINCT p FROM triple WHERE s IN {_LISTED}", _listed(nodes))
        return [self._iris[number] for (number,) in rows]

    def match(self, subject: str | None, predicate: str | None, value: str | None) -> Iterator[Triple]:
        for step in [predicate] if predicate else self.predicates({subject}) if subject else self._numbers:
            if subject:
                found = self.objects(step, {subject}).get(subject, ())
                yield from ((subject, step, other) for other in found if value in (None, other))
            elif value:
                rows = self._db.execute(f"SELECT DISTINCT s FROM {self._by_value(step)} AND o = ?", [value])
                yield from [(node, step, value) for (node,) in rows]
            else:
                rows = self._db.execute(f"SELECT DISTINCT o, s FROM {self._by_value(step)}")
                yield from ((node, step, other) for other, node in rows)

    def partitions(self, targets: Targets) -> Iterable[set[str]]:
        """The targets are listed at once, as that adds indexes to a file that workers will read."""
        selects = [
            "SELECT value FROM json_each(:nodes)",
            f"SELECT s FROM {self._by_value(TYPE)} AND o IN (SELECT value FROM json_each(:classes))",
            *(f"SELECT s FROM {self._by_value(predicate)}" for predicate in targets.subjects_of),
            *(f"SELECT o FROM {self._by_value(predicate)}" for predicate in targets.objects_of),
        ]
        lists = {"nodes": _listed(targets.nodes)[0], "classes": _listed(targets.classes)[0]}
        self._db.executescript("DROP TABLE IF EXISTS target; CREATE TEMP TABLE target (node PRIMARY KEY) WITHOUT ROWID")
        for select in selects:
            self._db.execute(f"INSERT OR IGNORE INTO target SELECT * FROM ({select}) ORDER BY 1", lists)
        count = self._db.execute("SELECT count(*) FROM target").fetchone()[0]
        return self._pages(partition_size(count, self._most_targets))

    def around(self, nodes: set[str]) -> Graph:
        return _Neighbourhood(self, nodes)

    def _pages(self, size: int) -> Iterator[set[str]]:
        page, last = "SELECT node FROM target WHERE node > ? ORDER BY node LIMIT ?", ""
        while nodes := [node for (node,) in self._db.execute(page, (last, size))]:
            last = nodes[-1]
            yield set(nodes)

    def _by_value(self, predicate: str) -> str:
        """The predicate's rows. Few predicates are ever followed backwards, so each is indexed on first use."""
        if (number := self._numbers.get(predicate)) is None:
            return "triple WHERE 0"
        if number not in self._indexed:
            self._indexed[number] = self._index(number)
        return self._indexed[number]

    def _index(self, number: int) -> str:
        index = f"by_value_{number}"
        if self._read_only and not self._db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [index]).fetchall():
            self._db.execute(f"CREATE TEMP TABLE IF NOT EXISTS own_{number} AS SELECT * FROM triple WHERE p = {number}")
            self._db.execute(f"CREATE INDEX IF NOT EXISTS own_{index} ON own_{number} (o, s)")
            return f"own_{number} WHERE 1"
        self._db.execute(f"CREATE INDEX IF NOT EXISTS {index} ON triple (o, s, p) WHERE p = {number}")
        return f"triple INDEXED BY {index} WHERE p = {number}"

    def _column(self, sql: str, nodes: set[str]) -> Column:
        column: dict[str, set[str]] = {}
        for node, value in self._db.execute(sql, _listed(nodes)):
            column.setdefault(node, set()).add(value)
        return column


class _Neighbourhood:
    """Holds the targets' own statements, and fetches whatever else a shape reaches from the whole graph."""

    def __init__(self, whole: DiskGraph, targets: set[str]) -> None:
        self._whole, self._targets = whole, targets
        self._own = MemoryGraph(whole.describe(targets))
        self.subjects, self.predicates = whole.subjects, whole.predicates

    def match(self, subject: str | None, predicate: str | None, value: str | None) -> Iterator[Triple]:
        return (self._own if subject in self._targets else self._whole).match(subject, predicate, value)

    def objects(self, predicate: str, nodes: set[str]) -> Column:
        own = self._own.column(predicate)
        if beyond := nodes - self._targets:
            inside = {node: own[node] for node in nodes if node in own}
            return {**inside, **self._whole.objects(predicate, beyond)}
        return own


def _on_worker(file: Shared, most_targets: int) -> DiskGraph:
    return DiskGraph(file.path, most_targets, read_only=True)


def _listed(terms: Iterable[str]) -> tuple[str]:
    return (json.dumps(list(terms), ensure_ascii=False),)
