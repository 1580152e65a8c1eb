"""Settles conflicts, problems and guests' disputes that need no new value."""

from collections.abc import Mapping, Sequence

from gastgraph.curating.desk import Desk, Signature
from gastgraph.curating.problems import Case, Cause
from gastgraph.curating.refusals import Refusal
from gastgraph.curating.waiting import Outlook
from kg_pipeline.claims.notes import Status
from kg_pipeline.history.decisions import EVERY_VALUE, Decision, Verb
from kg_pipeline.terms import LATITUDE, LONGITUDE, short_path, steps_of

_POSITION = "position"  # as a conflict names latitude and longitude together
_CASE = "urn:gastgraph:case:"
Problems = dict[str, tuple[Cause, list[Case]]]


def keep_value(desk: Desk, thing: str, key: str, signature: Signature) -> Decision:
    """Strikes the values that lost. The winner's source can still update it, and a new rival is a new conflict."""
    entity = desk.find(thing)
    values, terms = desk.ledger.values(entity), Outlook(desk).terms(entity)
    if key == _POSITION:
        verb, facts = Verb.SET, [(path, term) for path in (LATITUDE, LONGITUDE) for term in terms.get(path, ())]
    else:
        own = (of for of in values if desk.property_key(short_path(of.path)) == key and of.status is Status.OUTRANKED)
        verb, facts = Verb.REMOVE, sorted({(of.path, of.term) for of in own if of.term not in terms.get(of.path, ())})
    if not facts:
        raise Refusal("gone", "it has no conflict", place=key)
    return desk.record(signature.decide(verb, desk.name(entity), desk.anchors(entity), facts=facts))[0]


def dismiss_cases(desk: Desk, cause: Cause, cases: Sequence[Case], key: str | None, signature: Signature) -> Decision:
    """The case with this key, or all. One comes back if its record or value changes."""
    if not (records := [(f"<{_CASE}{case.key}>",) for case in cases if key in (None, case.key)]):
        raise Refusal("gone", "the problem no longer has this case")
    label = ": ".join(filter(None, (cause.source, cause.property)))
    return desk.record(signature.decide(Verb.DISMISS, label, records))[0]


def without_dismissed(desk: Desk, problems: Mapping[str, tuple[Cause, list[Case]]]) -> Problems:
    standing = (of for of in desk.decisions() if of.verb is Verb.DISMISS and not of.undone_at)
    dismissed = {anchor[0] for decision in standing for anchor in decision.records}
    left = {
        problem: (cause, [case for case in cases if f"<{_CASE}{case.key}>" not in dismissed])
        for problem, (cause, cases) in problems.items()
    }
    return {problem: of for problem, of in left.items() if of[1]}


def dismiss_dispute(desk: Desk, thing: str, key: str | None, signature: Signature) -> Decision:
    """Like a correction, it answers only the disputes before it."""
    entity = desk.find(thing)
    if key and key not in desk.schema.properties:
        raise Refusal("gone", "there is no such property", place=key)
    facts = [(steps_of(desk.schema.properties[key]) if key else (), EVERY_VALUE)]
    return desk.record(signature.decide(Verb.DISMISS, desk.name(entity), desk.anchors(entity), facts=facts))[0]
