"""A thing's values as they will be once the decisions that wait have been published."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from gastgraph.curating.decision_list import is_waiting, published_up_to
from gastgraph.curating.desk import Desk
from gastgraph.curating.pages import property_name
from kg_pipeline.claims.notes import Status
from kg_pipeline.cleaning.checking import foreseen
from kg_pipeline.history.decisions import Decision, Verb
from kg_pipeline.terms import TYPE, Steps, is_literal, language_of, text_of
from shapes.namespaces import local_name

Terms = dict[Steps, list[str]]


@dataclass(frozen=True)
class Upcoming:
    text: str  # of a link, the name of its target
    language: str
    target: str | None


class Outlook:
    """Reads the decisions once, so make one for each request."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._since = desk, published_up_to(desk)
        self._decisions: dict[str, list[Decision]] = defaultdict(list)
        for decision in desk.decisions():
            if decision.facts and decision.verb is not Verb.DISMISS and (entity := desk.subject(decision.records)):
                self._decisions[entity].append(decision)

    def entities(self) -> list[str]:
        return list(self._decisions)

    def changed(self, entity: str) -> Terms:
        """All values of each path that a waiting decision concerns."""
        own = self._decisions.get(entity, [])
        waiting = [of for of in own if is_waiting(of, self._since) and of.verb is not Verb.CREATE]
        if not (paths := dict.fromkeys(path for decision in waiting for path, _ in decision.facts)):
            return {}
        after = foreseen(self._desk.ledger, self._desk.schema, entity, [of for of in own if not of.undone_at])
        terms = {path: [claim.value for claim in after.get(path, ())] for path in paths}
        facts = {(of.verb, *fact) for of in own if not of.undone_at for fact in of.facts}
        replaced = {path for verb, path, term in facts if verb is Verb.SET or not term}
        for value in self._desk.ledger.values(entity):  # an inferred link stays beside one that is added
            is_out = value.path in replaced or (Verb.REMOVE, value.path, value.term) in facts
            if value.rule and value.path in terms and not is_out:
                terms[value.path].append(value.term)
        return {path: list(dict.fromkeys(of)) for path, of in terms.items()}

    def terms(self, entity: str) -> Terms:
        """All that guests will get, or would if the thing were not withheld."""
        served: Terms = {}
        for value in self._desk.ledger.values(entity):
            if value.status in (Status.SERVED, Status.WITHHELD) and value.term not in served.get(value.path, ()):
                served.setdefault(value.path, []).append(value.term)
        return served | self.changed(entity)


def shown(desk: Desk, terms: Terms) -> dict[str, list[Upcoming]]:
    """By the key of each property."""
    return {property_name(path, desk.schema): _shown(desk, path, of) for path, of in terms.items()}


def waiting_values(desk: Desk, entity: str | None = None) -> dict[str, dict[str, list[Upcoming]]]:
    """By entity, then by the key of each property that is about to change."""
    outlook = Outlook(desk)
    changes = ((iri, outlook.changed(iri)) for iri in ([entity] if entity else outlook.entities()))
    return {iri: shown(desk, terms) for iri, terms in changes if terms}


def _shown(desk: Desk, path: Steps, terms: Sequence[str]) -> list[Upcoming]:
    if path == TYPE:
        return [Upcoming(local_name(cls.iri), "", None) for cls in desk.schema.narrowest_first(terms)[:1]]
    return [
        Upcoming(text_of(of), language_of(of), None) if is_literal(of) else Upcoming(desk.name(of[1:-1]), "", of[1:-1])
        for of in terms
    ]
