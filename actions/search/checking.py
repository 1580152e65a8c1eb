"""Checks a search or a plan against a release. A conversation can outlive one."""

from collections.abc import Iterator

from actions.knowledge import Knowledge
from actions.request import DISTANCE, Between, Contains, DayPlan, Flag, Is, IsA, Known, Near, OneOf, Search, leaves
from shapes.model import ROOT_CLASS, Kind


def unknown_terms(search: Search, knowledge: Knowledge) -> Iterator[str]:
    """The classes, properties and things that it names and the release lacks."""
    schema, figure = knowledge.schema, search.figure
    classes, things = list(search.classes), list[str]()
    keys = [*search.asked, *(it.prop for it in search.order), *((*figure.props, figure.dimension) if figure else ())]
    for leaf in leaves(*search.where):
        match leaf:
            case IsA():
                classes.append(leaf.kind)
            case OneOf():
                things += leaf.things
            case Near(to=Search() as other):
                yield from unknown_terms(other, knowledge)
            case Near():
                things += [leaf.to] if isinstance(leaf.to, str) else []
            case Is() | Flag() | Between() | Contains() | Known():
                keys.append(leaf.prop)
                is_link = leaf.prop in schema.properties and schema.properties[leaf.prop].kind is Kind.LINK
                things += leaf.values if isinstance(leaf, Is) and is_link else ()
    yield from (key for key in classes if key not in schema.classes)
    yield from (key for key in keys if key and key not in schema.properties and key != DISTANCE and key[0] != "@")
    yield from (thing for thing in things if thing not in knowledge.things)


def unknown_in_plan(plan: DayPlan, knowledge: Knowledge) -> Iterator[str]:
    wishes = (*plan.meals, *plan.including)
    yield from unknown_terms(Search(classes=(ROOT_CLASS,), where=(*plan.where, *(it.of for it in wishes))), knowledge)
    things = (*plan.origin.things, *(it.thing for it in plan.keeping))
    parts = (*plan.parts, *(it.part for it in wishes), *(it.part for it in plan.keeping))
    yield from (it for it in things if it not in knowledge.things)
    yield from (it for it in parts if it and it not in knowledge.schema.day_parts)
