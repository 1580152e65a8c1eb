"""Remembers under which IRI each record and key was served."""

from collections.abc import Collection, Iterable
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from kg_pipeline.claims.identity import KnownId
from kg_pipeline.history.tables import entity_ids
from kg_pipeline.record.rows import insert_rows

_AT_ONCE = 2000


def known_ids(db: Connection, members: Collection[str] | None = None) -> dict[str, KnownId]:
    """Of these members, or of all."""
    rows = db.execute(select(entity_ids)).all() if members is None else _having(db, "member", members)
    return {member: KnownId(age, entity) for member, entity, age in sorted(map(tuple, rows))}


def remember_ids(db: Connection, members: Iterable[tuple[str, str]]) -> None:
    """Members that are gone stay in the table, so that they come back under the same IRI."""
    given = dict(members)
    known = known_ids(db, given if len(given) <= _AT_ONCE else None)
    changed = {member: entity for member, entity in given.items() if member not in known or known[member][1] != entity}
    if not changed:
        return
    earlier = (
        known.values()
        if len(given) > _AT_ONCE
        else [KnownId(of[2], of[1]) for of in sorted(map(tuple, _having(db, "entity", set(changed.values()))))]
    )
    ages, youngest = {old.entity: old.age for old in earlier}, (db.scalar(select(func.max(entity_ids.c.age))) or 0) + 1
    if moved := [{"moved": member} for member in changed if member in known]:
        db.execute(entity_ids.delete().where(entity_ids.c.member == bindparam("moved")), moved)
    rows = [(member, entity, ages.get(entity, youngest)) for member, entity in changed.items()]
    insert_rows(db, list(entity_ids.c), rows)


def _having(db: Connection, column: str, values: Collection[str]) -> list[Any]:
    listed = list(values)
    batches = (listed[start : start + _AT_ONCE] for start in range(0, len(listed), _AT_ONCE))
    return [row for of in batches for row in db.execute(select(entity_ids).where(entity_ids.c[column].in_(of)))]
