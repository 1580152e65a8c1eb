"""Takes out of a set of entities whatever violates the shapes, until what is served conforms."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Protocol

from kg_pipeline.claims.entities import Claim, Entity, part_iri, part_owners
from kg_pipeline.claims.findings import Action, Finding
from kg_pipeline.claims.policy import Policy
from kg_pipeline.terms import HOURS, KEY, TYPE, Steps, language_of, short_path, steps_of, text_of
from kg_pipeline.verification.entity_checks import ON_ONE_VALUE, REQUIRING, Fault
from kg_pipeline.verification.rechecking import Checker
from shapes.hours import is_valid
from shapes.model import Schema
from shapes.namespaces import GG

_HOURS_PATHS = (HOURS, (f"<{GG}runsOn>",))


class Extension(Protocol):
    """Adds values to what is served, and withdraws those that cause faults."""

    def extend(self, served: Mapping[str, Entity]) -> dict[str, Entity]: ...

    def retract(self, faults: Iterable[Fault]) -> Collection[str]:
        """The entities whose faults were its own. The next `extend` leaves out what caused those."""


class Others(Protocol):
    """The entities that are filtered apart from these, in the same passes."""

    @property
    def has_more_passes(self) -> bool: ...

    def begin_pass(self, served: Mapping[str, Entity]) -> None: ...

    def types_of(self, term: str) -> Collection[str] | None:
        """None unless it is one of them, and has not been left out."""

    def has_just_left(self, term: str) -> bool: ...

    def holds_for_any(self, event: str, entities: Collection[str]) -> bool:
        """Whether it has happened in this pass, to these entities or to one of the others."""


class _NoOthers:
    has_more_passes = False

    def begin_pass(self, served: Mapping[str, Entity]) -> None:
        pass

    def types_of(self, term: str) -> None:
        return None

    def has_just_left(self, term: str) -> bool:
        return False

    def holds_for_any(self, event: str, entities: Collection[str]) -> bool:
        return bool(entities)


class EntityFilter:
    """Changes `entities` in place. Those in `context` stand for things verified elsewhere, and may be incomplete."""

    def __init__(
        self,
        entities: dict[str, Entity],
        schema: Schema,
        sources: Sequence[str],
        context: Collection[str] = (),
        policy: Policy | None = None,
        others: Others | None = None,
    ) -> None:
        self.entities = entities
        self.policy = policy or Policy(schema)
        self._others = others or _NoOthers()
        self._checker = Checker(schema, self._others.types_of)
        self._volatile = {steps_of(prop) for prop in schema.properties.values() if prop.volatile}
        self._sources = sources
        self._context = context
        self._findings: dict[Finding, None] = {}
        self._changed: set[str] = set()
        self._owners: dict[str, tuple[str, Steps]] | None = None

    @property
    def findings(self) -> list[Finding]:
        return list(self._findings)

    def knows(self, term: str) -> bool:
        return term in self.entities or self._others.types_of(term) is not None

    def note(self, claim: Claim, path: Steps, constraint: str, message: str, action: Action) -> None:
        value = text_of(claim.value) if path and claim.value else None
        source = self._sources[claim.rank]
        self._findings[Finding(source, claim.record[1:-1], short_path(path), value, constraint, message, action)] = None

    def quarantine(self, iri: str, path: Steps, claim: Claim, constraint: str, message: str) -> None:
        self.note(claim, path, constraint, message, Action.VALUE_LEFT_OUT)
        self._keep(iri, path, claim.__ne__)

    def drop_bad_values(self) -> None:
        """Check every source's values, so that a bad one never wins over a good one."""
        for iri, entity in self.entities.items():
            for path in _HOURS_PATHS:
                for claim in entity.get(path, ()):
                    hours = text_of(claim.value)
                    if not is_valid(hours):
                        self._drop_value(iri, path, claim.value, "OpeningHours", "Not in opening-hours syntax")
        for result in self._checker.faults({iri: dict(entity) for iri, entity in self.entities.items()}):
            if result.is_violation and result.constraint in ON_ONE_VALUE and result.path:
                self._apply(result)
        for iri, entity in self.entities.items():
            for path, claim, action in self.policy.self_contradictions(entity):
                self.note(claim, path, "MaxCount", "The record has several values where one is allowed", action)
                if action is Action.VALUE_LEFT_OUT:
                    self._keep(iri, path, claim.__ne__)

    def settle(self, extension: Extension | None = None) -> dict[str, Entity]:
        """The entities as they are served. Leaving one thing out can invalidate another, hence the loop."""
        served: dict[str, Entity] = {}
        self._changed = set(self.entities)
        while True:
            gone = self._changed - self.entities.keys()
            if served:
                self.drop_links(lambda of: of in gone or self._others.has_just_left(of), "Its target was left out")  # noqa: B023
            for iri in self._changed - gone:
                served[iri] = self.policy.choose(self.entities[iri])
            for iri in gone:
                del served[iri]
            self._changed = set()
            self._others.begin_pass(served)
            extended = extension.extend(served) if extension else served
            faults = self._checker.faults(extended)
            if not self._others.holds_for_any("retracted", extension.retract(faults) if extension else ()):
                for result in faults:
                    self._apply(result)
                if not self._others.holds_for_any("changed", self._changed) and not self._others.has_more_passes:
                    return extended

    def drop_links(self, is_gone: Callable[[str], bool], message: str) -> None:
        for iri, entity in self.entities.items():
            broken = [
                (path, value)
                for path, claims in entity.items()
                for _, _, value in claims
                if value[0] != '"' and is_gone(value)
            ]
            for path, value in broken:
                self._drop_value(iri, path, value, "Class", message)

    def _apply(self, result: Fault) -> None:
        iri, prefix = (result.focus, ()) if result.focus in self.entities else self._owner(result.focus)
        entity = self.entities.get(iri)
        path = prefix + result.path
        if not entity or (iri in self._context and not any(known[:1] == path[:1] for known in entity)):
            return
        if result.constraint in REQUIRING and path in self._volatile:
            return  # a thing does not vanish with its volatile facts
        if not result.is_violation:
            self._note_on(entity, path, result, Action.NOTED)
        elif result.constraint in REQUIRING or not result.path:
            self._drop_node(iri, prefix, path, result)
        elif result.value and any(claim.value == result.value for claim in entity.get(path, ())):
            self._drop_value(iri, path, result.value, result.constraint, result.message)
        elif links := self._links_along(entity, path):
            for head, target in links:
                self._drop_value(iri, head, target, result.constraint, result.message)
        elif result.constraint in ("MaxCount", "UniqueLang") and path in entity:
            self._trim(iri, path, result)
        elif result.value == part_iri(iri, path):
            self._drop_node(iri, path, path, result)
        elif iri not in self._changed:  # else an earlier result has taken the value out
            self._note_on(entity, path, result, Action.NOTED)

    def _links_along(self, entity: Entity, path: Steps) -> list[tuple[Steps, str]]:
        """Where a sequence path runs through another entity, whose values are not this one's to drop."""
        heads = (path[:depth] for depth in range(1, len(path)))
        return [(head, claim.value) for head in heads for claim in entity.get(head, ()) if claim.value in self.entities]

    def _owner(self, part: str) -> tuple[str, Steps]:
        if self._owners is None:
            self._owners = part_owners(self.entities)
        return self._owners.get(part, (part, ()))

    def _note_on(self, entity: Entity, path: Steps, result: Fault, action: Action) -> None:
        stated = [claim for claim in entity.get(path, ()) if claim.value == result.value]
        cause = min(stated or entity.get(TYPE) or entity.get(KEY) or next(iter(entity.values())))
        self.note(cause if stated else cause._replace(value=""), path, result.constraint, result.message, action)

    def _drop_node(self, iri: str, node: Steps, path: Steps, result: Fault) -> None:
        """Leave out an entity, or its part at the path `node`."""
        entity = self.entities[iri]
        self._note_on(entity, path, result, Action.VALUE_LEFT_OUT if node else Action.ENTITY_LEFT_OUT)
        for inner in [inner for inner in entity if inner[: len(node)] == node]:
            self._keep(iri, inner, lambda _: False)
        if not node:
            del self.entities[iri]

    def _drop_value(self, iri: str, path: Steps, value: str, constraint: str, message: str) -> None:
        for claim in self.entities[iri].get(path, ()):
            if claim.value == value:
                self.note(claim, path, constraint, message, Action.VALUE_LEFT_OUT)
        self._keep(iri, path, lambda claim: claim.value != value)

    def _trim(self, iri: str, path: Steps, result: Fault) -> None:
        """Meet a limit that the merge policy does not know: one above 1, or one that holds for a single class."""
        claims = sorted(self.entities[iri][path])
        kept = _first_values(claims, result.limit, per_language=result.constraint == "UniqueLang")
        for claim in claims:
            if claim.value not in kept and claim.record == claims[0].record and claim.rank == claims[0].rank:
                self.note(claim, path, result.constraint, result.message, Action.VALUE_LEFT_OUT)
        self._keep(iri, path, lambda claim: claim.value in kept)

    def _keep(self, iri: str, path: Steps, wanted: Callable[[Claim], bool]) -> None:
        entity = self.entities[iri]
        claims = entity.get(path, [])
        kept = [claim for claim in claims if wanted(claim)]
        if len(kept) < len(claims):
            self._changed.add(iri)
            entity[path] = kept
            if not kept:
                del entity[path]


def _first_values(claims: Iterable[Claim], limit: int, *, per_language: bool) -> set[str]:
    groups: dict[str, dict[str, None]] = {}
    for claim in claims:
        group = groups.setdefault(language_of(claim.value) if per_language else "", {})
        if len(group) < limit:
            group[claim.value] = None
    return {value for group in groups.values() for value in group}
