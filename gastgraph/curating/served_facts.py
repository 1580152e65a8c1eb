"""What the release serves about a thing, property by property."""

from collections import defaultdict
from dataclasses import dataclass

from gastgraph.curating import Desk
from kg_pipeline.claims.notes import Status
from kg_pipeline.terms import KEY, is_literal, language_of, steps_of, text_of


@dataclass(frozen=True)
class Shown:
    text: str  # of a link, the name of its target
    language: str
    sources: list[str]


def served_facts(desk: Desk, entity: str) -> dict[str, list[Shown]]:
    """By the key of a property of its classes. Volatile facts are not among them."""
    own = (desk.schema.properties[key] for cls in desk.classes(entity) for key in cls.properties)
    keys = {steps_of(prop): prop.key for prop in own if steps_of(prop) != KEY}
    sources: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for value in desk.ledger.values(entity):
        if value.status is Status.SERVED and value.path in keys:
            sources[keys[value.path], value.term][value.source] = None
    facts = defaultdict(list)
    for (key, term), suppliers in sources.items():
        text = text_of(term) if is_literal(term) else desk.name(text_of(term))
        facts[key].append(Shown(text, language_of(term), list(suppliers)))
    return dict(facts)
