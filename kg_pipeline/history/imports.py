"""Appends what each import changed, and gives a source's statements back as they were after any import."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from sqlalchemy import ColumnElement, Connection, func, literal, or_, select

from kg_pipeline.blocks import Differences, differences
from kg_pipeline.files import read_graph, triples_in
from kg_pipeline.history.tables import TRIPLE, builds, imports, statements
from kg_pipeline.ingest.snapshot import LASTING_FILE, VOLATILE_FILE, Snapshot
from kg_pipeline.record.rows import insert_rows
from kg_pipeline.terms import NAME, Triple

_CLOSED_AT_ONCE = 1000


@dataclass(frozen=True)
class Import:
    id: int
    source: str
    previous: int | None
    build: int
    imported_at: datetime
    as_of: datetime
    valid_from: datetime
    changes_lasting: bool
    lasting_digest: str
    volatile_digest: str
    records: int
    named: int
    statements: int


def latest_import(db: Connection, source: str, *, at: datetime | None = None) -> Import | None:
    query = select(imports).where(imports.c.source == source).order_by(imports.c.id.desc()).limit(1)
    row = db.execute(query.where(imports.c.valid_from <= at) if at else query).mappings().first()
    return Import(**row) if row else None


def import_by_id(db: Connection, import_id: int) -> Import:
    return Import(**db.execute(select(imports).where(imports.c.id == import_id)).mappings().one())


def redate_future(db: Connection, source: str, clock: datetime) -> None:
    """Imports that an earlier version or a wrong clock dated ahead get the time at which their build started."""
    started = select(builds.c.started_at).where(builds.c.id == imports.c.build, builds.c.started_at <= clock)
    dates = imports.c["imported_at", "as_of", "valid_from"]
    is_ahead = or_(*(column > clock for column in dates))
    for column in dates if db.scalar(select(imports.c.id).where(imports.c.source == source, is_ahead).limit(1)) else ():
        ahead = imports.update().where(imports.c.source == source, column > clock)
        db.execute(ahead.values({column: func.coalesce(started.scalar_subquery(), literal(clock, column.type))}))


def revisions(db: Connection, last: Import) -> list[Import]:
    """The imports up to `last` that changed the source's lasting statements, oldest first."""
    query = select(imports).where(imports.c.source == last.source, imports.c.id <= last.id, imports.c.changes_lasting)
    return [Import(**row) for row in db.execute(query.order_by(imports.c.id)).mappings()]


def is_always_same_volatile(db: Connection, source: str, snapshot: Snapshot) -> bool:
    """Whether every import of the source had this snapshot's volatile statements."""
    other = imports.c.source == source, imports.c.volatile_digest != snapshot.volatile_digest
    return db.scalar(select(imports.c.id).where(*other).limit(1)) is None


def record_import(
    db: Connection,
    source: str,
    snapshot: Snapshot,
    *,
    build: int,
    as_of: datetime,
    now: datetime,
    earlier: Snapshot | None = None,
) -> tuple[int, int]:
    """Returns how many statements it added and removed. A snapshot that changes nothing is no import.

    If `earlier` is that of the last import, only the records that differ from it are looked at.
    """
    last = latest_import(db, source)
    changes_lasting = not last or last.lasting_digest != snapshot.lasting_digest
    changes_volatile = not last or last.volatile_digest != snapshot.volatile_digest
    if not (changes_lasting or changes_volatile):
        return 0, 0
    row = imports.insert().values(
        source=source,
        previous=last.id if last else None,
        build=build,
        imported_at=now,
        as_of=as_of,
        # Time runs forward in the history, even when changed data comes with an old as-of time.
        # So it must not run ahead: one mistyped year would date every later import.
        valid_from=min(as_of, now) if not last or min(as_of, now) > last.valid_from else max(now, last.valid_from),
        changes_lasting=changes_lasting,
        lasting_digest=snapshot.lasting_digest,
        volatile_digest=snapshot.volatile_digest,
        records=snapshot.records,
        named=snapshot.named,
        statements=snapshot.statements,
    )
    import_id = db.execute(row.returning(imports.c.id)).scalar_one()
    counts = []
    if changes_lasting:
        changed = changes_since(last, earlier, snapshot)
        counts.append(_append(db, source, False, snapshot.folder / LASTING_FILE, import_id, changed))
    if changes_volatile:
        counts.append(_append(db, source, True, snapshot.folder / VOLATILE_FILE, import_id))
    return sum(added for added, _ in counts), sum(removed for _, removed in counts)


def changes_since(last: Import | None, earlier: Snapshot | None, snapshot: Snapshot) -> Differences | None:
    """By record. None if `earlier` is not the snapshot of `last`, or if they are many."""
    if not (last and earlier and earlier.lasting_digest == last.lasting_digest):
        return None
    changed = differences(earlier.folder / LASTING_FILE, snapshot.folder / LASTING_FILE)
    return changed if changed is not None and len(changed) <= _CLOSED_AT_ONCE else None


def _append(
    db: Connection, source: str, volatile: bool, graph: Path, import_id: int, changed: Differences | None = None
) -> tuple[int, int]:
    still_open = select(statements.c.id, *TRIPLE).where(
        statements.c.source == source, statements.c.volatile == volatile, statements.c.removed_in.is_(None)
    )
    triples: Iterable[Triple] = read_graph(graph)
    if changed is not None:
        still_open = still_open.where(statements.c.subject.in_(changed))
        triples = triples_in("".join(text for _, text in changed.values()))
    gone = {(subject, predicate, value): number for number, subject, predicate, value in db.execute(still_open)}
    new = [(source, volatile, *triple, import_id) for triple in triples if gone.pop(triple, None) is None]
    insert_rows(db, (statements.c.source, statements.c.volatile, *TRIPLE, statements.c.added_in), new)
    closing, numbers = statements.update().values(removed_in=import_id), list(gone.values())
    for start in range(0, len(numbers), _CLOSED_AT_ONCE):
        db.execute(closing.where(statements.c.id.in_(numbers[start : start + _CLOSED_AT_ONCE])))
    return len(new), len(gone)


def held_after(import_id: int) -> ColumnElement[bool]:
    not_yet_removed = or_(statements.c.removed_in.is_(None), statements.c.removed_in > import_id)
    return (statements.c.added_in <= import_id) & not_yet_removed


def statements_after(db: Connection, last: Import) -> set[Triple]:
    rows = db.execute(select(*TRIPLE).where(statements.c.source == last.source, held_after(last.id)))
    return {(subject, predicate, value) for subject, predicate, value in rows}


def names_after(db: Connection, last: Import) -> set[tuple[str, str]]:
    """Records with their names."""
    named = statements.c.source == last.source, statements.c.predicate == NAME[0], held_after(last.id)
    return {(record, name) for record, name in db.execute(select(*statements.c["subject", "object"]).where(*named))}
