"""What the curators' decisions mean for a view, which has only some of the things that they concern."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from kg_pipeline.history.decisions import EVERY_VALUE, Decision, Fact, Verb
from kg_pipeline.release.index import EntityIndex
from kg_pipeline.terms import TYPE, is_literal


def created(decisions: Iterable[Decision]) -> set[str]:
    return {of.records[0][0] for of in decisions if of.verb is Verb.CREATE}


def retyped(decisions: Iterable[Decision]) -> set[str]:
    """The records and keys of the things whose class a curator has corrected."""
    about_class = (of for of in decisions if of.verb is not Verb.CREATE and any(path == TYPE for path, _ in of.facts))
    return {term for of in about_class for anchor in of.records for term in anchor}


def within_view(
    decisions: Sequence[Decision], own_things: Collection[str], records: Iterable[str], index: EntityIndex
) -> Iterator[Decision]:
    """`own_things` are the created things that the view has, and `records` its sources'. `index` is the whole graph's.

    A link leads to the view's own record of its target, and is dropped if there is none.
    """
    decisions = [of for of in decisions if of.verb is not Verb.CREATE or of.records[0][0] in own_things]
    members = dict(index.members()) if any(_is_link(fact) for of in decisions for fact in of.facts) else {}
    record_of = {members.get(of): of for of in sorted({*records, *own_things})} if members else {}
    for decision in decisions:
        facts, dropped = [], []
        for path, value in decision.facts:
            if not _is_link((path, value)) or value not in members:
                facts.append((path, value))
            elif record := record_of.get(members[value]):
                facts.append((path, record))
            else:
                dropped.append((path, EVERY_VALUE))
        if dropped and decision.verb is Verb.SET:  # what it replaced is wrong all the same
            yield replace(decision, verb=Verb.REMOVE, facts=tuple(dropped))
        yield replace(decision, facts=tuple(facts))


def _is_link(fact: Fact) -> bool:
    path, value = fact
    return path != TYPE and value != EVERY_VALUE and not is_literal(value)
