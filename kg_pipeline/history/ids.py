"""Remembers under which IRI each record and key was served."""

from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, select

from kg_pipeline.claims.identity import KnownId
from kg_pipeline.history.tables import entity_ids
from kg_pipeline.record.rows import insert_rows


def known_ids(db: Connection) -> dict[str, KnownId]:
    rows = db.execute(select(entity_ids).order_by(entity_ids.c.member))
    return {member: KnownId(age, entity) for member, entity, age in rows}


def remember_ids(db: Connection, members: Iterable[tuple[str, str]]) -> None:
    """Members that are gone stay in the table, so that they come back under the same IRI."""
    known = known_ids(db)
    ages = {old.entity: old.age for old in known.values()}
    youngest = max(ages.values(), default=0) + 1
    changed = {member: entity for member, entity in members if member not in known or known[member].entity != entity}
    if moved := [{"moved": member} for member in changed if member in known]:
        db.execute(entity_ids.delete().where(entity_ids.c.member == bindparam("moved")), moved)
    rows = [(member, entity, ages.get(entity, youngest)) for member, entity in changed.items()]
    insert_rows(db, list(entity_ids.c), rows)
