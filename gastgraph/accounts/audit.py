"""The audit trail: who did what, and what was refused. Entries are only ever added."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Engine, func, or_, select

from gastgraph.storage.console_database import audit

_MAX_LENGTH = 1000


@dataclass(frozen=True)
class AuditEntry:
    id: int
    at: datetime
    user: str
    action: str
    detail: str
    refusal: str | None


class Audit:
    def __init__(self, records: Engine) -> None:
        self._records = records

    def add(self, user: str, action: str, detail: str = "", refusal: str | None = None) -> None:
        entry = {"user": user, "action": action, "detail": _kept(detail), "refusal": refusal and _kept(refusal)}
        with self._records.begin() as db:
            db.execute(audit.insert().values(at=datetime.now(UTC), **entry))

    def latest(self, count: int, containing: str = "", before: int | None = None) -> list[AuditEntry]:
        columns = audit.c["user", "action", "detail", "refusal"]
        query = select(audit).where(or_(*(column.icontains(containing, autoescape=True) for column in columns)))
        query = query.where(audit.c.id < before) if before else query
        with self._records.connect() as db:
            return [AuditEntry(*row) for row in db.execute(query.order_by(audit.c.id.desc()).limit(count))]

    def count(self, actions: Collection[str], since: datetime) -> int:
        done = audit.c.action.in_(actions), audit.c.at > since, audit.c.refusal.is_(None)
        with self._records.connect() as db:
            return db.scalar(select(func.count()).where(*done)) or 0


def _kept(text: str) -> str:
    return text[:_MAX_LENGTH].encode(errors="replace").decode()
