"""All that is known of one entity: each value with its source and status, and how its records were merged."""

from dataclasses import dataclass

from gastgraph.curating.desk import Desk
from gastgraph.curating.entries import TYPE_KEY
from gastgraph.curating.review import review_queue
from kg_pipeline.claims.findings import Action
from kg_pipeline.claims.notes import Conflict, Link, Relationship, ReviewPair, Status, Value
from kg_pipeline.history.decisions import Decision
from kg_pipeline.terms import NAME, TYPE, Steps, is_literal, language_of, short_path, steps_of, text_of
from shapes.model import Schema
from shapes.namespaces import local_name


@dataclass(frozen=True)
class Statement:
    property: str  # as a correction names it
    text: str  # of a link, the name of its target
    language: str
    target: str | None
    source: str
    record: str
    status: Status
    remark: str  # why it is quarantined, what it was before its repair, or which rule inferred it


@dataclass(frozen=True)
class EntityPage:
    id: str
    caption: str
    served: bool
    left_out_because: list[str]
    records: list[str]
    statements: list[Statement]
    conflicts: list[Conflict]
    links: list[Link]
    possible_duplicates: list[ReviewPair]
    related: list[Relationship]
    decisions: list[Decision]


def property_name(path: Steps, schema: Schema) -> str:
    keys = (prop.key for prop in schema.properties.values() if steps_of(prop) == path)
    return TYPE_KEY if path == TYPE else next(keys, short_path(path))


def entity_page(desk: Desk, thing: str) -> EntityPage:
    entity, ledger = desk.find(thing), desk.ledger
    findings = ledger.quarantined(entity)
    remarks = {
        (of.source, of.record, of.property, of.new): f"was {of.old} ({of.rule})" for of in ledger.repairs(entity)
    }
    remarks |= {(of.source, of.record, of.property, of.value): of.message for of in findings if of.value is not None}
    implied = {f"<{desk.schema.classes[key].iri}>" for cls in desk.classes(entity) for key in cls.lineage[1:]}

    def statement(value: Value) -> Statement:
        text = text_of(value.term)
        remark = remarks.get((value.source, value.record, short_path(value.path), text), "")
        if (value.path, value.status) == (NAME, Status.OUTRANKED):
            remark = "served as an alternate name"
        target = None if is_literal(value.term) else text
        return Statement(
            property_name(value.path, desk.schema),
            local_name(text) if value.path == TYPE else desk.name(target) if target else text,
            language_of(value.term),
            target,
            value.source,
            value.record,
            value.status,
            f"inferred by {value.rule}" if value.rule else remark,
        )

    values = [value for value in ledger.values(entity) if value.path != TYPE or value.term not in implied]
    values.sort(key=lambda of: (of.path != TYPE, of.path != NAME, property_name(of.path, desk.schema)))
    return EntityPage(
        entity,
        desk.caption(entity),
        desk.index.profile(f"<{entity}>") is not None,
        [f"{of.property}: {of.message}" for of in findings if of.action == Action.ENTITY_LEFT_OUT],
        [anchor[0][1:-1] for anchor in desk.anchors(entity)],
        list(map(statement, values)),
        ledger.conflicts(entity),
        ledger.links(entity),
        review_queue(desk, entity),
        ledger.related(entity),
        desk.decisions(entity),
    )
