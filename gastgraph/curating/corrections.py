"""Takes a curator's corrections, if the shapes allow their result."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from gastgraph.curating.desk import CREATED, Desk, Signature
from gastgraph.curating.entries import TYPE_KEY, Entry, class_named, property_named, read_fact
from gastgraph.curating.refusals import Refusal, objected
from kg_pipeline.claims.notes import Status
from kg_pipeline.cleaning.checking import objections
from kg_pipeline.history.decisions import EVERY_VALUE, Decision, Fact, Verb
from kg_pipeline.terms import ALTERNATE_NAME, NAME, TOWN, TYPE, language_of, literal, steps_of, text_of
from shapes.errors import InputError
from shapes.folding import fold
from shapes.namespaces import SCHEMA

_LOCALITY = (f"<{SCHEMA}address>", f"<{SCHEMA}addressLocality>")


def correct(desk: Desk, verb: Verb, thing: str, entries: Sequence[Entry], signature: Signature) -> Decision:
    """Set, add or remove values, or hide the thing. To remove all of a property's values, give no text."""
    entity = desk.find(thing)
    classes = [class_named(of.text, desk.schema) for of in entries if of.property == TYPE_KEY and of.text]
    classes += desk.classes(entity)
    if verb is Verb.REMOVE:
        facts = [fact for entry in entries for fact in _stated(desk, entity, entry)]
    else:
        facts = [read_fact(desk, entry, classes) for entry in entries]
    for entry in entries if verb is Verb.ADD else ():
        if entry.property != TYPE_KEY and property_named(entry.property, classes, desk.schema).single:
            raise InputError("its shape allows one value", place=entry.property, remedy="Set it instead.")
    facts += locality_for(desk, entity, facts) if verb is Verb.SET else []
    decision = signature.decide(verb, desk.name(entity), desk.anchors(entity), facts=facts)
    if verb is not Verb.HIDE:
        check(desk, entity, decision)
    return desk.record(decision)[0]


def create(desk: Desk, class_name: str, entries: Sequence[Entry], signature: Signature) -> Decision:
    """Its IRI is that of the decision's record."""
    return desk.record(creation(desk, class_name, entries, signature))[0]


def creation(desk: Desk, class_name: str, entries: Sequence[Entry], signature: Signature) -> Decision:
    """Checked, but not yet recorded."""
    cls, entity = class_named(class_name, desk.schema), f"{CREATED}{uuid4()}"
    facts = [(TYPE, f"<{cls.iri}>"), *(read_fact(desk, entry, [cls]) for entry in entries)]
    label = next((text_of(value) for path, value in facts if path == NAME), cls.key)
    decision = signature.decide(Verb.CREATE, label, [(f"<{entity}>",)], facts=facts)
    check(desk, entity, replace(decision, verb=Verb.SET))
    return decision


def locality_for(desk: Desk, entity: str, facts: Sequence[Fact]) -> list[Fact]:
    """An address names the town too, so it follows a new one."""
    given = dict(facts)
    if TOWN in given and _LOCALITY not in given and any(of.path == _LOCALITY for of in desk.ledger.values(entity)):
        return [(_LOCALITY, literal(desk.name(text_of(given[TOWN]))))]
    return []


def _stated(desk: Desk, entity: str, entry: Entry) -> list[Fact]:
    """The values that an entry means, spelled as the sources have them."""
    classes = desk.classes(entity)
    path = TYPE if entry.property == TYPE_KEY else steps_of(property_named(entry.property, classes, desk.schema))
    if not (entry.text or entry.language):
        return [(path, EVERY_VALUE)]
    texts = {fold(entry.text), fold(text_of(read_fact(desk, entry, classes)[1]))} if entry.text else set()
    found = {
        (value.path, value.term)
        for value in desk.ledger.values(entity)
        # A name that lost is served as an alternate name.
        if value.path == path or (path, value.path, value.status) == (ALTERNATE_NAME, NAME, Status.OUTRANKED)
        if (not texts or fold(text_of(value.term)) in texts) and entry.language in ("", language_of(value.term))
    }
    if not found:
        raise InputError("the thing has no such value", place=entry.property, remedy="See `gastgraph entity`.")
    return sorted(found)


def check(desk: Desk, entity: str, proposed: Decision, *after: Decision) -> None:
    """`after` are earlier parts of the same edit."""
    if not proposed.facts:
        raise Refusal("unchanged", "nothing is to be changed", remedy="Give at least one property.")
    earlier = [decision for decision in desk.decisions(entity) if not decision.undone_at]
    if found := objections(desk.ledger, desk.schema, entity, [*earlier, *after], proposed):
        raise objected(found, desk.property_key(found[0].property))
