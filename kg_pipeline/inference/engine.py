"""Runs the rules until nothing new follows. Every run starts afresh, so a derived fact goes when its premise does."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from kg_pipeline.claims.coercion import Coercion
from kg_pipeline.claims.entities import Entity, part_iri
from kg_pipeline.inference.facts import Derived, Facts
from kg_pipeline.inference.rules import Declared
from kg_pipeline.terms import TYPE, Steps
from kg_pipeline.verification.entity_checks import ON_ONE_VALUE, REQUIRING, Fault
from shapes.model import Schema

MAX_ROUNDS = 20
_ON_ONE_PROPERTY = ON_ONE_VALUE | REQUIRING | {"MaxCount", "UniqueLang"}


class Inference:
    """`barred` are the values that must not be inferred, by entity and path."""

    def __init__(
        self, rules: Sequence[Declared], schema: Schema, coercion: Coercion, barred: Collection[tuple[str, Steps, str]]
    ) -> None:
        self._rules, self._schema, self._coercion = rules, schema, coercion
        self._barred = set(barred)
        self._extended: dict[str, Entity] = {}
        self.derived: dict[str, Derived] = {}

    def extend(self, served: Mapping[str, Entity]) -> dict[str, Entity]:
        facts = Facts(served, self._schema, self._coercion, self._barred)
        due = set(range(len(self._rules)))
        last_productive = self._rules[0]
        for _ in range(MAX_ROUNDS):
            for number, declared in enumerate(self._rules):
                if number in due:
                    due.remove(number)
                    new = facts.take(declared.conclusions(facts), declared.name)
                    due |= {at for at, of in enumerate(self._rules) if any(of.rule.premises.cover(*it) for it in new)}
                    last_productive = declared if new else last_productive
            if not due:
                self._extended, self.derived = facts.entities, facts.derived
                return facts.entities
        raise last_productive.fault(
            f"still gives new facts after {MAX_ROUNDS} rounds", "Does it feed on its own results?"
        )

    def retract(self, faults: Iterable[Fault]) -> bool:
        violations = [fault for fault in faults if fault.is_violation]
        owners = {
            part_iri(iri, path[:depth]) if depth else iri: (iri, path[:depth])
            for iri in (self.derived if violations else ())
            for path in self._extended[iri]
            for depth in range(len(path))
        }
        before = len(self._barred)
        for fault in violations:
            if fault.focus in owners:
                iri, prefix = owners[fault.focus]
                self._barred |= {(iri, *fact) for fact in self._causes(iri, prefix + fault.path, fault)}
        return len(self._barred) > before

    def _causes(self, iri: str, path: Steps, fault: Fault) -> set[tuple[Steps, str]]:
        """The offending value; or a class, which brings its shapes; or, where properties are compared, any value."""
        derived = {(at, claim.value) for at, claim in self.derived[iri]}
        offending = {(at, value) for at, value in derived if at == path and fault.value in (None, value)}
        classes = {fact for fact in derived if fact[0] == TYPE}
        return offending or classes or (set() if fault.constraint in _ON_ONE_PROPERTY else derived)
