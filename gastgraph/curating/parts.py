"""What belongs to one thing and has no page of its own: its FAQs, booking links and rooms."""

from collections.abc import Sequence
from dataclasses import dataclass

from gastgraph.curating.corrections import creation
from gastgraph.curating.desk import Desk, Signature
from gastgraph.curating.entries import Entry, property_named
from gastgraph.curating.refusals import Refusal
from gastgraph.curating.waiting import Outlook, Upcoming, shown
from kg_pipeline.history.decisions import Decision, Verb
from kg_pipeline.terms import is_literal, steps_of
from shapes.model import Property, Schema


@dataclass(frozen=True)
class Part:
    id: str
    values: dict[str, list[Upcoming]]  # with the changes that wait
    is_waiting: bool


def parts_of(desk: Desk, entity: str) -> dict[str, list[Part]]:
    """By the key of each property that leads to parts, even if it has none."""
    outlook = Outlook(desk)
    terms = outlook.terms(entity)

    def part(iri: str) -> Part:
        return Part(iri, shown(desk, outlook.terms(iri)), desk.is_new(iri) or bool(outlook.changed(iri)))

    return {
        prop.key: [part(term[1:-1]) for term in terms.get(steps_of(prop), ()) if not is_literal(term)]
        for cls in desk.classes(entity)
        for prop in desk.schema.properties_of(cls.key)
        if _part_class(prop, desk.schema)
    }


def add_part(desk: Desk, thing: str, key: str, entries: Sequence[Entry], signature: Signature) -> list[Decision]:
    entity = desk.find(thing)
    prop = property_named(key, desk.classes(entity), desk.schema)
    if not (class_key := _part_class(prop, desk.schema)):
        raise Refusal("gone", "it does not lead to parts of the thing", place=key)
    part = creation(desk, class_key, entries, signature)
    facts = [(steps_of(prop), part.records[0][0])]
    link = signature.decide(Verb.SET if prop.single else Verb.ADD, desk.name(entity), desk.anchors(entity), facts=facts)
    return desk.record_as_one(part, link)[::-1]


def _part_class(prop: Property, schema: Schema) -> str | None:
    cls = schema.classes.get(prop.target or "")
    return cls.key if cls and not (cls.listed or cls.volatile or prop.volatile) else None
