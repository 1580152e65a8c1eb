"""The graph that rules read and add to. It takes a derived value only where that displaces nothing."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple, Protocol, runtime_checkable

from kg_pipeline.claims.coercion import Coercion
from kg_pipeline.claims.entities import Claim, Entity, add_supertypes
from kg_pipeline.claims.points import Position
from kg_pipeline.history.decisions import EVERY_VALUE
from kg_pipeline.terms import TYPE, Steps, Triple, language_of, steps_of
from kg_pipeline.verification.entity_checks import triples_of
from shapes.model import Schema

Derived = dict[tuple[Steps, Claim], str]  # an entity's inferred values, each with its rule


class Conclusion(NamedTuple):
    """Where a value is taken over from a source, its claim keeps that source's rank, and so its credit."""

    entity: str
    path: Steps
    claim: Claim
    replaces: bool = False


@dataclass(frozen=True)
class Premises:
    """The terms that a rule reads. Without `predicates` it may read anything; without `classes`, any class."""

    predicates: frozenset[str] | None
    classes: frozenset[str] | None = None

    def cover(self, path: Steps, value: str) -> bool:
        if path == TYPE and self.classes is not None:
            return value in self.classes
        return self.predicates is None or not self.predicates.isdisjoint(path)


Tie = tuple[str, str | None]  # a predicate, and the class of the things whose links by it count


class Rule(Protocol):
    @property
    def premises(self) -> Premises: ...

    @property
    def ties(self) -> Collection[Tie] | None:
        """The links through which one thing bears on what is concluded of another. None if anything may."""

    def conclude(self, facts: "Facts") -> Iterable[Conclusion]: ...


class Around(Protocol):
    """Finds things by their outlines. An answer may hold too many."""

    def near(self, here: Position, metres: float) -> Iterable[str]: ...

    def towns(self) -> Iterable[str]: ...

    def border_nodes(self) -> Iterable[str]: ...

    def lying_in(self, town: str) -> Iterable[str]: ...

    def with_only_a_locality(self) -> Iterable[str]: ...

    def give_up(self) -> None:
        """Where anything may be concerned."""


@runtime_checkable
class SpatialRule(Protocol):
    """Also reads things that are not linked, and of those only what their outlines hold."""

    def conclude(self, facts: "Facts") -> Iterable[Conclusion]: ...

    def needs(self, iri: str, entity: Entity, around: Around) -> Iterable[str]:
        """The things that its conclusions on this one depend on."""

    def concerns(self, iri: str, entity: Entity, around: Around) -> Iterable[str]:
        """The things whose conclusions may depend on this one."""


class Facts:
    def __init__(
        self,
        served: Mapping[str, Entity],
        schema: Schema,
        coercion: Coercion,
        barred: Collection[tuple[str, Steps, str]],
    ) -> None:
        self.entities = dict(served)
        self.schema = schema
        self.derived: dict[str, Derived] = {}
        self._coercion, self._barred = coercion, barred
        self._holders: dict[Steps, list[str]] = {}
        self._instances: dict[str, list[str]] | None = None  # by class
        self._properties = {steps_of(prop): prop for prop in schema.properties.values()}

    def of(self, entities: dict[str, Entity]) -> "Facts":
        """For reading other entities."""
        other = copy(self)
        other.entities, other._holders, other._instances = entities, {}, None
        return other

    def having(self, path: Steps) -> dict[str, Entity]:
        if path not in self._holders:
            self._holders[path] = [iri for iri, entity in self.entities.items() if path in entity]
        return {iri: self.entities[iri] for iri in self._holders[path]}

    def of_class(self, cls: str, having: Steps = TYPE) -> dict[str, Entity]:
        if self._instances is None:
            self._instances = defaultdict(list)
            for iri, entity in self.entities.items():
                for claim in entity.get(TYPE, ()):
                    self._instances[claim.value].append(iri)
        return {iri: entity for iri in self._instances[cls] if having in (entity := self.entities[iri])}

    def triples(self, premises: Premises) -> Iterator[Triple]:
        wanted = {path for path in set().union(*self.entities.values()) - {TYPE} if premises.cover(path, "")}
        if premises.classes is not None:
            yield from ((iri, TYPE[0], cls) for cls in premises.classes for iri in self.of_class(cls))
        elif premises.cover(TYPE, ""):
            wanted.add(TYPE)
        for iri, entity in self.entities.items():
            if not wanted.isdisjoint(entity):
                yield from triples_of({iri: {path: claims for path, claims in entity.items() if path in wanted}})

    def take(self, conclusions: Iterable[Conclusion], rule: str) -> dict[str, set[tuple[Steps, str]]]:
        """The paths and values that are new, by entity."""
        slots: dict[tuple[str, Steps, bool], set[Claim]] = defaultdict(set)
        for iri, path, claim, replaces in conclusions:
            prop, value = self._properties.get(path), self._coercion.value(path, claim.value)
            if (
                iri in self.entities
                and value
                and not (prop and prop.volatile)
                and not self._is_barred(iri, path, value)
            ):
                slots[iri, path, replaces].add(Claim(claim.rank, claim.record, value))
        new: dict[str, set[tuple[Steps, str]]] = defaultdict(set)
        for (iri, path, replaces), claims in sorted(slots.items()):
            standing = [] if replaces else self.entities[iri].get(path, [])
            if added := self._fitting(path, sorted(claims), standing):
                self.entities[iri] = self.entities[iri] | {path: [*standing, *added]}
                earlier = self.derived.get(iri, {})
                kept = {fact: of for fact, of in earlier.items() if fact[0] != path} if replaces else earlier
                self.derived[iri] = kept | {(path, claim): rule for claim in added}
                new[iri] |= {(path, claim.value) for claim in added}
                self._holders.pop(path, None)
                if path == TYPE:
                    self._instances = None
        return new

    def _is_barred(self, iri: str, path: Steps, value: str) -> bool:
        return (iri, path, value) in self._barred or (iri, path, EVERY_VALUE) in self._barred

    def _fitting(self, path: Steps, claims: list[Claim], standing: list[Claim]) -> list[Claim]:
        """Where one value is allowed and a rule concludes two, neither is known."""
        if path == TYPE:
            add_supertypes({TYPE: claims}, self.schema)
        held = {claim.value for claim in standing}
        fresh = [claim for claim in dict.fromkeys(claims) if claim.value not in held]
        prop = self._properties.get(path)
        if not prop or not (prop.single or prop.one_per_language):
            return fresh
        slot = (lambda _: "") if prop.single else language_of
        rivals = defaultdict(set)
        for claim in (*standing, *fresh):
            rivals[slot(claim.value)].add(claim.value)
        return [claim for claim in fresh if len(rivals[slot(claim.value)]) == 1]
