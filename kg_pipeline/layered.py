"""A release's SQLite files. One that differs little from an earlier one shares it, and has its changes beside it."""

import shutil
import sqlite3
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from kg_pipeline.files import link_or_copy

_REPLACED = "CREATE TABLE replaced (name TEXT, key TEXT, PRIMARY KEY (name, key)) WITHOUT ROWID;"
_MOST_CHANGES = 4 * 2**20  # bytes; more are written into a copy of the whole


@dataclass(frozen=True)
class LayeredFile:
    name: str
    tables: str  # the statements that create them
    keys: Mapping[str, str]  # by table: the expression by whose value its rows are replaced
    ordered: Collection[str] = ()  # the tables that have a rowid; they are read with it

    def connect(self, folder: Path) -> sqlite3.Connection:
        """For reading, in any thread."""
        whole, changes = self._files(folder)
        db = sqlite3.connect(_read_only(whole), uri=True, check_same_thread=False)
        if changes.exists():
            db.execute("ATTACH ? AS changes", (_read_only(changes),))
            db.execute("PRAGMA temp_store = MEMORY")
            for table in self.keys:
                columns = "*, rowid AS rowid" if table in self.ordered else "*"
                is_replaced = self._is_replaced(table, "changes.replaced")
                db.execute(
                    f"CREATE TEMP VIEW {table} AS SELECT {columns} FROM changes.{table} UNION ALL "
                    f"SELECT {columns} FROM main.{table} AS row WHERE NOT {is_replaced}"
                )
        return db

    @contextmanager
    def writing(
        self, folder: Path, earlier: Path | None, replaced: Mapping[str, Collection[str]]
    ) -> Iterator[sqlite3.Connection]:
        """With an `earlier` folder, what is inserted takes the place of its rows with the `replaced` keys."""
        whole, changes = self._files(folder)
        if earlier:
            link_or_copy(self._files(earlier)[0], whole)
        if is_continued := bool(earlier and self._files(earlier)[1].exists()):
            shutil.copyfile(self._files(earlier or folder)[1], changes)
        with closing(sqlite3.connect(changes if earlier else whole)) as db, db:
            db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY;")
            db.executescript("" if is_continued else self.tables + (_REPLACED if earlier else ""))
            if earlier:
                db.execute(_REPLACED.replace("TABLE replaced", "TEMP TABLE due"))
                db.executemany("INSERT INTO due VALUES (?, ?)", ((of, key) for of in replaced for key in replaced[of]))
                db.execute("INSERT OR IGNORE INTO replaced SELECT * FROM due")
                for table in replaced:
                    db.execute(f"DELETE FROM {table} AS row WHERE {self._is_replaced(table, 'due')}")
            yield db
        if earlier and changes.stat().st_size > _MOST_CHANGES:
            self._write_into_whole(whole, changes)

    def replaced_between(self, one: Path, other: Path, table: str) -> set[str] | None:
        """The keys outside which the two folders' tables are the same. None if they share nothing."""
        if not self._files(one)[0].samefile(self._files(other)[0]):
            return None
        keys: set[str] = set()
        for changes in (file for folder in (one, other) if (file := self._files(folder)[1]).exists()):
            with closing(sqlite3.connect(_read_only(changes), uri=True)) as db:
                keys.update(key for (key,) in db.execute("SELECT key FROM replaced WHERE name = ?", (table,)))
        return keys

    def _write_into_whole(self, whole: Path, changes: Path) -> None:
        copy = shutil.copyfile(whole, whole.with_suffix(".copy"))
        with closing(sqlite3.connect(copy)) as db, db:
            db.execute("PRAGMA journal_mode = OFF")
            db.execute("ATTACH ? AS changes", (str(changes),))
            for table in self.keys:
                db.execute(f"DELETE FROM main.{table} AS row WHERE {self._is_replaced(table, 'changes.replaced')}")
                db.execute(f"INSERT OR IGNORE INTO main.{table} SELECT * FROM changes.{table}")
        copy.replace(whole)
        changes.unlink()

    def _is_replaced(self, table: str, listed_in: str) -> str:
        return f"EXISTS (SELECT 1 FROM {listed_in} WHERE name = '{table}' AND key = {self.keys[table]})"

    def _files(self, folder: Path) -> tuple[Path, Path]:
        return folder / f"{self.name}.sqlite", folder / f"{self.name}-changes.sqlite"


def _read_only(file: Path) -> str:
    return f"{file.resolve().as_uri()}?immutable=1"
