"""Reads the history by entity: what changed between two times, and every value that one thing has had."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, func, select

from kg_pipeline.claims.entities import part_paths
from kg_pipeline.history.decisions import Verb, standing_decisions
from kg_pipeline.history.ids import known_ids
from kg_pipeline.history.imports import held_after, latest_import
from kg_pipeline.history.tables import TRIPLE, imports, statements
from kg_pipeline.terms import NAME, TYPE, Steps, text_of
from shapes.folding import fold
from shapes.model import Schema


@dataclass(frozen=True)
class Span:
    """A source's history from after one import (0 for its beginning) up to and including another."""

    source: str
    before: int
    after: int


@dataclass(frozen=True)
class EntityChange:
    entity: str
    name: str
    source: str
    kind: str  # "added", "removed" or "changed", as far as this source goes
    values: dict[Steps, tuple[list[str], list[str]]]  # those that went and those that came


@dataclass(frozen=True)
class PastValue:
    entity: str
    path: Steps
    value: str
    source: str
    valid_from: datetime
    valid_until: datetime | None


class Entities:
    """Leads from a statement's subject, which may be a part node, to its entity and that entity's name."""

    def __init__(self, db: Connection, schema: Schema) -> None:
        self._heads = part_paths(schema)
        self._ids = {member: known.entity for member, known in known_ids(db).items()}
        self._owners: dict[str, tuple[str, str]] = {}
        self.names: dict[str, list[str]] = defaultdict(list)  # a curator's, then the sources', oldest first
        for decision in (of for of in standing_decisions(db) if of.verb is not Verb.REMOVE):
            record = decision.records[0][0]
            self.names[self._ids.get(record, record)] += [text_of(of) for path, of in decision.facts if path == NAME]
        wanted = statements.c.predicate.in_({NAME[0], *(head[-1] for head in self._heads)})
        for subject, predicate, value in db.execute(select(*TRIPLE).where(wanted).order_by(statements.c.id)):
            if predicate == NAME[0]:
                self.names[self._ids.get(subject, subject)].append(text_of(value))
            elif value[0] == "<" and value not in self._ids:
                self._owners[value] = subject, predicate

    def locate(self, subject: str, predicate: str) -> tuple[str, Steps]:
        path: Steps = (predicate,)
        longest = max(map(len, self._heads), default=0)
        while subject in self._owners and len(path) <= longest:
            subject, step = self._owners[subject]
            path = (step, *path)
        return self._ids.get(subject, subject), path

    def is_part(self, term: str) -> bool:
        return term in self._owners

    def called(self, name_or_iri: str) -> set[str]:
        iri, folded = f"<{name_or_iri}>", fold(name_or_iri)
        named = {entity for entity, names in self.names.items() if folded in map(fold, names)}
        return named or {self._ids.get(iri, iri)}

    def subjects_of(self, entities: set[str]) -> set[str]:
        return entities | {
            subject for subject in (*self._ids, *self._owners) if self.locate(subject, "")[0] in entities
        }


def spans_of_last_change(db: Connection, source: str | None) -> list[Span]:
    """The imports of the last build that changed anything, or anything of `source`."""
    chosen = [imports.c.source == source] if source else []
    build = db.scalar(select(func.max(imports.c.build)).where(*chosen))
    query = select(*imports.c["source", "previous", "id"]).where(imports.c.build == build, *chosen)
    rows = db.execute(query.order_by(imports.c.id))
    return [Span(of, previous or 0, import_id) for of, previous, import_id in rows]


def spans_between(db: Connection, source: str | None, since: datetime | None, until: datetime | None) -> list[Span]:
    spans = []
    for of in [source] if source else sorted(db.scalars(select(imports.c.source).distinct())):
        before, after = latest_import(db, of, at=since) if since else None, latest_import(db, of, at=until)
        if after and (not before or before.id < after.id):
            spans.append(Span(of, before.id if before else 0, after.id))
    return spans


def changes(db: Connection, span: Span, entities: Entities) -> Iterator[EntityChange]:
    def facts(import_id: int) -> dict[str, set[tuple[Steps, str]]]:
        held: dict[str, set[tuple[Steps, str]]] = defaultdict(set)
        rows = db.execute(select(*TRIPLE).where(statements.c.source == span.source, held_after(import_id)))
        for subject, predicate, value in rows:
            entity, path = entities.locate(subject, predicate)
            if not entities.is_part(value):
                held[entity].add((path, value))
        return held

    before, after = facts(span.before), facts(span.after)
    for entity in sorted(before.keys() | after.keys()):
        old, new = before[entity], after[entity]
        values: dict[Steps, tuple[list[str], list[str]]] = {}
        for path, value in sorted(old ^ new, key=lambda fact: (fact[0] != TYPE, fact)):
            values.setdefault(path, ([], []))[(path, value) in new].append(value)
        if values:
            kind = "changed" if old and new else "added" if new else "removed"
            yield EntityChange(entity[1:-1], next(reversed(entities.names[entity]), ""), span.source, kind, values)


def past_values(db: Connection, things: set[str], entities: Entities) -> list[PastValue]:
    added, removed = imports.alias(), imports.alias()
    query = (
        select(*TRIPLE, statements.c.source, added.c.valid_from, removed.c.valid_from)
        .join(added, added.c.id == statements.c.added_in)
        .outerjoin(removed, removed.c.id == statements.c.removed_in)
        .where(statements.c.subject.in_(entities.subjects_of(things)))
        .order_by(statements.c.id)
    )
    found = [
        PastValue(*entities.locate(subject, predicate), value, source, valid_from, valid_until)
        for subject, predicate, value, source, valid_from, valid_until in db.execute(query)
        if not entities.is_part(value)
    ]
    return sorted(found, key=lambda past: (past.entity, past.path, past.valid_from))
