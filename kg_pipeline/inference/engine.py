"""Runs the rules until nothing new follows. Every run starts afresh, so a derived fact goes when its premise does."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache

from kg_pipeline.claims.coercion import Coercion
from kg_pipeline.claims.entities import Claim, Entity, part_iri
from kg_pipeline.inference.facts import Derived, Facts, SpatialRule
from kg_pipeline.inference.outlines import OUTLINED
from kg_pipeline.inference.rules import Declared
from kg_pipeline.inference.surroundings import Surroundings
from kg_pipeline.terms import TYPE, Steps
from kg_pipeline.verification.entity_checks import ON_ONE_VALUE, REQUIRING, Fault
from shapes.model import Schema

MAX_ROUNDS = 20
_ON_ONE_PROPERTY = ON_ONE_VALUE | REQUIRING | {"MaxCount", "UniqueLang"}


class Inference:
    """`barred` are the values that must not be inferred, by entity and path."""

    def __init__(
        self,
        rules: Sequence[Declared],
        schema: Schema,
        coercion: Coercion,
        barred: Collection[tuple[str, Steps, str]],
        surroundings: Surroundings,
    ) -> None:
        self._rules, self._schema, self._coercion, self._surroundings = rules, schema, coercion, surroundings
        self._barred = set(barred)
        self._extended: dict[str, Entity] = {}
        self.derived: dict[str, Derived] = {}
        self.ever_derived: dict[str, set[tuple[Steps, Claim]]] = defaultdict(set)  # also what was taken back
        self._made_due = cache(lambda *fact: [at for at, of in enumerate(rules) if of.rule.premises.cover(*fact)])

    def extend(self, served: Mapping[str, Entity]) -> dict[str, Entity]:
        facts, around = Facts(served, self._schema, self._coercion, self._barred), self._surroundings
        due = set(range(len(self._rules)))
        last_productive = self._rules[0]
        for turn in range(MAX_ROUNDS):
            for number, declared in enumerate(self._rules):
                if number in due:
                    due = due - {number} | around.begin_step((turn, number))
                    rule = declared.rule
                    found = around.conclusions(rule, facts) if isinstance(rule, SpatialRule) else rule.conclude(facts)
                    for iri, new in facts.take(declared.limited(found), declared.name).items():
                        own = {at for path, value in new for at in self._made_due(path, value * (path == TYPE))}
                        is_outlined = any(path in OUTLINED for path, _ in new)
                        around.note_facts(iri, facts.entities[iri] if is_outlined else None, own)
                        self.ever_derived[iri].update(facts.derived[iri])
                        due |= own
                        last_productive = declared
            if not due:
                around.end_steps()
                self._extended, self.derived = facts.entities, facts.derived
                return facts.entities
        raise last_productive.fault(
            f"still gives new facts after {MAX_ROUNDS} rounds", "Does it feed on its own results?"
        )

    def retract(self, faults: Iterable[Fault]) -> set[str]:
        violations = [fault for fault in faults if fault.is_violation]
        foci = {fault.focus for fault in violations}
        owners = {
            part_iri(iri, path[:depth]) if depth else iri: (iri, path[:depth])
            for iri in self.derived.keys() & foci | (set() if foci <= self._extended.keys() else self.derived.keys())
            for path in self._extended[iri]
            for depth in range(len(path))
        }
        causes = set()
        for fault in violations:
            if fault.focus in owners:
                iri, prefix = owners[fault.focus]
                causes |= {(iri, *fact) for fact in self._causes(iri, prefix + fault.path, fault)} - self._barred
        self._barred |= causes
        return {iri for iri, _, _ in causes}

    def _causes(self, iri: str, path: Steps, fault: Fault) -> set[tuple[Steps, str]]:
        """The offending value; or a class, which brings its shapes; or, where properties are compared, any value."""
        derived = {(at, claim.value) for at, claim in self.derived[iri]}
        offending = {(at, value) for at, value in derived if at == path and fault.value in (None, value)}
        classes = {fact for fact in derived if fact[0] == TYPE}
        return offending or classes or (set() if fault.constraint in _ON_ONE_PROPERTY else derived)
