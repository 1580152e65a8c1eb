"""Lays curators' corrections over what the sources state."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from kg_pipeline.claims.entities import CURATOR_RANK, Claim, Entity, add_supertypes
from kg_pipeline.history.decisions import EVERY_VALUE, Decision, Fact, Verb
from kg_pipeline.terms import TYPE, Steps, language_of
from shapes.model import Schema

_NO_CORRECTIONS = (Verb.SAME, Verb.DIFFERENT, Verb.DISMISS)


def created_records(decisions: Iterable[Decision]) -> dict[str, Entity]:
    records: dict[str, Entity] = {}
    for decision in decisions:
        if decision.verb is Verb.CREATE:
            iri = decision.records[0][0]
            for path, value in decision.facts:
                records.setdefault(iri, {}).setdefault(path, []).append(Claim(CURATOR_RANK, iri, value))
    return records


class Corrections:
    """Changes `entities` in place. `ids` leads from records, keys and former IRIs to them."""

    def __init__(
        self, entities: Mapping[str, Entity], ids: Mapping[str, str], schema: Schema, decisions: Iterable[Decision]
    ) -> None:
        self._entities, self._ids, self._schema = entities, ids, schema
        self.applied = Counter[str]()  # by entity
        self.linked: dict[str, set[str]] = defaultdict(set)  # by entity: the IRIs that its corrections name
        self.hidden: set[str] = set()
        self.overruled: dict[str, list[tuple[Steps, Claim]]] = defaultdict(list)
        self.barred: set[tuple[str, Steps, str]] = set()  # inference must not bring these back
        for decision in decisions:
            if decision.verb not in _NO_CORRECTIONS and (target := self._target(decision)):
                self.applied[target] += 1
                self._apply(decision, target)

    def _target(self, decision: Decision) -> str | None:
        terms = [*(anchor[0] for anchor in decision.records), *(key for of in decision.records for key in of[1:])]
        return next((iri for term in terms if (iri := self._ids.get(term)) in self._entities), None)

    def _apply(self, decision: Decision, iri: str) -> None:
        entity = self._entities[iri]
        facts = [(path, self._ids.get(value, value) if value[:1] == "<" else value) for path, value in decision.facts]
        self.linked[iri].update(value for path, value in decision.facts if value[:1] == "<" and path != TYPE)
        if decision.verb is Verb.HIDE:
            self.hidden.add(iri)
        if decision.verb in (Verb.SET, Verb.REMOVE):
            for fact in facts:
                self._take_out(iri, fact, replacing=decision.verb is Verb.SET)
        if decision.verb in (Verb.SET, Verb.ADD):
            for path, value in facts:
                entity[path] = [*entity.get(path, ()), Claim(CURATOR_RANK, iri, value)]
            if any(path == TYPE for path, _ in facts):
                add_supertypes(entity, self._schema)

    def _take_out(self, iri: str, fact: Fact, *, replacing: bool) -> None:
        """A new text in one language replaces only the texts in that language."""
        path, value = fact
        entity, language = self._entities[iri], language_of(value) if value else ""

        def goes(claim: Claim) -> bool:
            if replacing:
                return not language or language_of(claim.value) == language
            return value in (EVERY_VALUE, claim.value)

        self.barred.add((iri, path, EVERY_VALUE if replacing else value))
        claims = entity.pop(path, [])
        self.overruled[iri] += [(path, claim) for claim in dict.fromkeys(claims) if goes(claim)]
        if kept := [claim for claim in claims if not goes(claim)]:
            entity[path] = kept
