"""Turns the values that a form holds into the fewest decisions, so that the sources can still update the rest."""

from collections.abc import Sequence

from gastgraph.curating.corrections import check, locality_for
from gastgraph.curating.desk import Desk, Signature
from gastgraph.curating.entries import Entry, property_named, read_fact
from gastgraph.curating.refusals import Refusal
from gastgraph.curating.series import for_other_date
from gastgraph.curating.waiting import Outlook, Terms
from kg_pipeline.claims.notes import Status, Value
from kg_pipeline.history.decisions import Decision, Fact, Verb
from kg_pipeline.terms import END, LATITUDE, LONGITUDE, START, language_of, steps_of, text_of
from shapes.model import Property

_PAIRS = ((LATITUDE, LONGITUDE), (START, END))  # half of each from another source would be a third value


def edit(desk: Desk, things: Sequence[str], entries: Sequence[Entry], signature: Signature) -> list[Decision]:
    """Each property that is named gets exactly these values. An entry without text gives none.

    The things after the first are other dates of its series.
    """
    outlook, (first, *others) = Outlook(desk), map(desk.find, things)
    decisions = _decisions(desk, outlook, first, entries, signature)
    for other in others:
        decisions += _decisions(desk, outlook, other, for_other_date(desk, outlook, first, other, entries), signature)
    if not decisions:
        raise Refusal("unchanged", "nothing is to be changed")
    return desk.record_as_one(*decisions)


def hide(desk: Desk, things: Sequence[str], signature: Signature) -> list[Decision]:
    entities = map(desk.find, things)
    return desk.record_as_one(*(signature.decide(Verb.HIDE, desk.name(of), desk.anchors(of)) for of in entities))


def _decisions(
    desk: Desk, outlook: Outlook, entity: str, entries: Sequence[Entry], signature: Signature
) -> list[Decision]:
    classes, present = desk.classes(entity), outlook.terms(entity)
    wanted: dict[Property, list[str]] = {}
    for entry in entries:
        prop = property_named(entry.property, classes, desk.schema)
        terms = wanted.setdefault(prop, [])
        if entry.text.strip():
            untouched = (of for of in present.get(steps_of(prop), ()) if _is_spelled(of, entry))
            terms.append(next(untouched, None) or read_fact(desk, entry, classes)[1])
    facts = _differences(wanted, present, [of for of in desk.ledger.values(entity) if of.status is Status.OUTRANKED])
    facts[Verb.SET] += locality_for(desk, entity, facts[Verb.SET])
    name, anchors = desk.name(entity), desk.anchors(entity)
    decisions = [signature.decide(verb, name, anchors, facts=of) for verb, of in facts.items() if of]
    for at, decision in enumerate(decisions):
        check(desk, entity, decision, *decisions[:at])
    return decisions


def _is_spelled(term: str, entry: Entry) -> bool:
    return (text_of(term), language_of(term)) == (entry.text, entry.language)


def _differences(wanted: dict[Property, list[str]], present: Terms, outranked: list[Value]) -> dict[Verb, list[Fact]]:
    facts: dict[Verb, list[Fact]] = {Verb.SET: [], Verb.ADD: [], Verb.REMOVE: []}
    differing = {steps_of(prop) for prop, terms in wanted.items() if set(terms) != set(present.get(steps_of(prop), ()))}
    differing |= {path for pair in _PAIRS if differing.intersection(pair) for path in pair}
    for prop, terms in wanted.items():
        path = steps_of(prop)
        if path not in differing:
            continue
        new = [term for term in dict.fromkeys(terms) if term not in present.get(path, ())]
        gone = [term for term in present.get(path, ()) if term not in terms]
        if not terms:
            rivals = (value.term for value in outranked if value.path == path)  # they would take its place
            facts[Verb.REMOVE] += [(path, term) for term in dict.fromkeys([*gone, *rivals])]
        elif prop.single or (prop.one_per_language and not all(map(language_of, new))):
            facts[Verb.SET] += [(path, term) for term in dict.fromkeys(terms)]
        else:
            facts[Verb.SET if prop.one_per_language else Verb.ADD] += [(path, term) for term in new]
            replaced = set(map(language_of, new)) if prop.one_per_language else set()
            facts[Verb.REMOVE] += [(path, term) for term in gone if language_of(term) not in replaced]
    return facts
