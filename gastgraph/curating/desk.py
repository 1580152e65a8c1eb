"""The current release as a curator works with it, and the record of decisions."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from sqlalchemy import Connection

from gastgraph.curating.refusals import Refusal
from gastgraph.settings import Destination
from gastgraph.storage import locks
from kg_pipeline.claims.findings import printable
from kg_pipeline.claims.ledger import Ledger
from kg_pipeline.claims.notes import CURATOR, FOUND, Status, Value
from kg_pipeline.history.database import open_history
from kg_pipeline.history.decisions import Anchor, Decision, Fact, Verb, all_decisions, record_decision, undo_decision
from kg_pipeline.reader import open_release
from kg_pipeline.release.index import EntityIndex
from kg_pipeline.terms import KEY, NAME, TOWN, TYPE, language_of, literal, short_path, steps_of, text_of
from shapes.errors import InputError
from shapes.folding import fold
from shapes.model import Class, Schema

CREATED = "urn:gastgraph:created:"
MAX_TEXT_LENGTH = 10_000
_CHOICES_SHOWN = 10
_REMEMBERED = 10_000


def require_text(text: str, place: str) -> None:
    if len(text) > MAX_TEXT_LENGTH or any("\ud800" <= char <= "\udfff" for char in text):
        problem = f"not UTF-8 text of up to {MAX_TEXT_LENGTH:,} characters"
        raise Refusal("too long", problem, place=place, most=MAX_TEXT_LENGTH)


@dataclass(frozen=True)
class Signature:
    author: str
    note: str = ""

    def __post_init__(self) -> None:
        require_text(self.author + self.note, "the author or note")
        if not self.author.strip():
            raise InputError("a decision needs its author's name")

    def decide(
        self,
        verb: Verb,
        label: str,
        records: Sequence[Anchor],
        others: Sequence[Anchor] = (),
        facts: Sequence[Fact] = (),
    ) -> Decision:
        sides = tuple(records), tuple(others)
        return Decision(verb, *sides, tuple(facts), label, self.author, datetime.now(UTC), self.note)


class _LedgerWithNew(Ledger):
    """Also has the things that curators have created since the build."""

    def __init__(self, folder: Path, schema: Schema, creation_of: Callable[[str], Decision | None]) -> None:
        super().__init__(folder)
        self._schema, self._creation_of = schema, creation_of
        self.is_built = lru_cache(_REMEMBERED)(self._is_built)

    def _is_built(self, entity: str) -> bool:
        return bool(super().values(entity))

    def values(self, entity: str) -> list[Value]:
        if not entity.startswith(CREATED) or self.is_built(entity):
            return super().values(entity)
        if not (creation := self._creation_of(entity)):
            return []
        classes = self._schema.narrowest_first(term for path, term in creation.facts if path == TYPE)
        implied = [(TYPE, f"<{self._schema.classes[key].iri}>") for cls in classes for key in cls.lineage[1:]]
        return [Value(*fact, CURATOR, entity, Status.SERVED) for fact in (*creation.facts, *implied)]


class Desk:
    """Shows the release that was current when it was made. Decisions take effect with the next build."""

    def __init__(self, destination: Destination) -> None:
        self.destination = destination
        self.release = open_release(destination.state)
        self.schema = self.release.schema
        self.ledger = _LedgerWithNew(self.release.part("fusion"), self.schema, self._creation_of)
        self.index = EntityIndex(self.release.part("fusion"))
        self._served_as = lru_cache(_REMEMBERED)(self.index.entity_of)
        self._creations: dict[str, Decision] = {}  # as the decisions were last read
        self._keys = {short_path(steps_of(prop)): prop.key for prop in self.schema.properties.values()}

    def entity_of(self, iri: str) -> str | None:
        """By its own IRI, a former one or a record's. It need not be served."""
        served = self._served_as(f"<{iri}>")
        return served[1:-1] if served else iri if self.ledger.values(iri) else None

    def is_new(self, entity: str) -> bool:
        """Whether a curator has created it since the build."""
        return entity.startswith(CREATED) and not self._served_as(f"<{entity}>") and not self.ledger.is_built(entity)

    def new_things(self) -> dict[str, str]:
        """The names of those that guests will be able to search for, by IRI."""
        creations = (of for of in self.decisions() if of.verb is Verb.CREATE and not of.undone_at)
        named = {creation.records[0][0][1:-1]: creation.label for creation in creations}
        return {
            iri: of for iri, of in named.items() if self.is_new(iri) and any(cls.listed for cls in self.classes(iri))
        }

    def _creation_of(self, entity: str) -> Decision | None:
        if entity not in self._creations:
            self.decisions()
        creation = self._creations.get(entity)
        return creation if creation and not creation.undone_at else None

    def find(self, thing: str, class_key: str | None = None) -> str:
        """The one entity with this IRI or name."""
        require_text(thing, "the thing")
        entity = self.entity_of(thing.strip().strip("<>"))
        found = [entity] if entity else self.ledger.called(thing)
        found = found or [iri for iri, name in self.new_things().items() if fold(name) == fold(thing)]
        found = [iri for iri in found if not class_key or any(cls.is_a(class_key) for cls in self.classes(iri))]
        if not found:
            problem = f"the release has no {class_key or 'thing'} `{printable(thing)}`"
            remedy = "Give its full name or its IRI. If it is new, build first."
            raise Refusal("no such thing", problem, remedy=remedy, name=thing)
        if len(found) > 1:
            choices = "".join(f"\n  {iri}  {printable(self.caption(iri))}" for iri in found[:_CHOICES_SHOWN])
            problem = f"{len(found)} things are called `{printable(thing)}`; give the IRI of one:{choices}"
            raise Refusal("several things", problem, name=thing)
        return found[0]

    def property_key(self, path: str) -> str:
        """For a path as findings and the history give it. One without a shape stays as it is."""
        return self._keys.get(path, path)

    def classes(self, entity: str) -> list[Class]:
        """The most specific first."""
        terms = {of.term for of in self.ledger.values(entity) if of.path == TYPE and of.status is not Status.CORRECTED}
        return self.schema.narrowest_first(terms)

    def name(self, entity: str) -> str:
        names = [value for value in self.ledger.values(entity) if value.path == NAME]
        languages = (self.destination.settings.languages[0], "")
        names.sort(key=lambda value: (value.status is not Status.SERVED, language_of(value.term) not in languages))
        return text_of(names[0].term) if names else entity

    def caption(self, entity: str) -> str:
        """Its name, class and town."""
        towns = [of.term[1:-1] for of in self.ledger.values(entity) if of.path == TOWN and of.status is Status.SERVED]
        details = [*(cls.key for cls in self.classes(entity)[:1]), *map(self.name, towns[:1])]
        return f"{self.name(entity)} ({', '.join(details)})" if details else self.name(entity)

    def anchors(self, entity: str) -> tuple[Anchor, ...]:
        """Its records with their keys, beginning with the one whose IRI it bears."""
        keys: dict[str, list[str]] = {}
        for value in self.ledger.values(entity):
            if not value.rule and (value.source not in (CURATOR, FOUND) or value.record.startswith(CREATED)):
                own = keys.setdefault(value.record, [])
                own += [literal(text_of(value.term).strip())] if value.path == KEY else []
        return tuple((f"<{of}>", *keys[of]) for of in sorted(keys, key=lambda record: (record != entity, record)))

    def decisions(self, entity: str | None = None) -> list[Decision]:
        """Oldest first, the undone ones included."""
        with self.reading() as db:
            found = all_decisions(db)
        self._creations = {of.records[0][0][1:-1]: of for of in found if of.verb is Verb.CREATE}
        return [of for of in found if not entity or entity in map(self.subject, (of.records, of.others))]

    def subject(self, anchors: Sequence[Anchor]) -> str | None:
        """The entity that one side of a decision is about today."""
        by_record = (self.entity_of(anchor[0][1:-1]) for anchor in anchors)
        by_key = ((self.index.entity_of(key) or "")[1:-1] for anchor in anchors for key in anchor[1:])
        return next(filter(None, by_record), None) or next(filter(None, by_key), None)

    def record(self, *decisions: Decision) -> list[Decision]:
        """All or none. They come back with their numbers."""
        with self.recording() as db:
            return [record_decision(db, decision) for decision in decisions]

    def record_as_one(self, *decisions: Decision) -> list[Decision]:
        """The parts of one edit share their moment, by which they are shown and undone together."""
        now = datetime.now(UTC)
        return self.record(*(replace(decision, made_at=now) for decision in decisions))

    def undo(self, number: int, signature: Signature) -> Decision:
        """With the other parts of its edit. They stay on record, with who undid them and when."""
        with self.recording() as db:
            decisions, now = all_decisions(db), datetime.now(UTC)
            decision = next((of for of in decisions if of.id == number), None)
            if not decision or decision.undone_at:
                problem = f"decision {number} has been undone already" if decision else f"there is no decision {number}"
                raise Refusal("gone", problem, remedy=f"See `gastgraph decisions list {self.destination.folder}`.")
            self._creations = {}
            edit = (of for of in decisions if (of.author, of.made_at) == (decision.author, decision.made_at))
            return {of.id: undo_decision(db, of, signature.author, now) for of in edit if not of.undone_at}[number]

    def redo(self, number: int, signature: Signature) -> list[Decision]:
        """Records an undone edit anew, so that it wins over what was decided meanwhile."""
        decisions = self.decisions()
        undone = next((of for of in decisions if of.id == number and of.undone_at), None)
        standing = {(of.verb, of.records, of.others, of.facts) for of in decisions if not of.undone_at}
        edit = [of for of in decisions if undone and (of.author, of.made_at) == (undone.author, undone.made_at)]
        if not (parts := [of for of in edit if (of.verb, of.records, of.others, of.facts) not in standing]):
            raise Refusal("gone", f"decision {number} is not undone, or has been made again")
        return self.record_as_one(
            *(replace(of, author=signature.author, undone_by=None, undone_at=None) for of in parts)
        )

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with open_history(self.destination.state) as history, history.connect() as db:
            yield db

    @contextmanager
    def recording(self) -> Iterator[Connection]:
        with (
            open_history(self.destination.state) as history,
            locks.lock(self.destination, locks.HISTORY),
            history.begin() as db,
        ):
            yield db
