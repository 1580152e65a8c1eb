"""The things of a class that are nearest to the guest, as far as the conversation tells where that is."""

from collections.abc import Sequence
from dataclasses import replace

from actions.answer import Item
from actions.dialogue.subjects import current_places
from actions.dialogue.turn import Turn
from actions.graph.reading import Point
from actions.request import Search
from actions.wording.cards import cards


def whereabouts(turn: Turn) -> Point | None:
    """A place that the message names outranks the guest's own position."""
    points, pieces = turn.knowledge.graph.points, turn.question.pieces
    named = [it.best_things[0] for it in pieces if it.things and not it.negated and len(it.best_things) == 1]
    options = [*map(points.get, named), turn.location, *map(points.get, current_places(turn))]
    return next(filter(None, options), None)


def by_distance(turn: Turn, classes: Sequence[str]) -> tuple[list[str], dict[str, float]]:
    """All of these classes, the nearest first, and the metres to those that can be measured."""
    listed = tuple(it for it in classes if it in turn.knowledge.linker.inventory.counts)
    if not listed:
        return [], {}
    things, points, origin = turn.find(Search(classes=listed)).ids, turn.knowledge.graph.points, whereabouts(turn)
    metres = {it: origin.metres_to(points[it]) for it in things if it in points} if origin else {}
    return sorted(things, key=lambda it: metres.get(it, float("inf"))), metres


def with_phone(item: Item) -> Item:
    """A channel that shows only text would otherwise leave the number out."""
    return (
        item
        if not item.phone or item.phone in " ".join(item.details)
        else replace(item, details=(*item.details, item.phone))
    )


def contact_cards(turn: Turn, things: Sequence[str], metres: dict[str, float]) -> list[Item]:
    """ "The first one" then refers to these."""
    state = turn.state
    state.shown, state.total, state.request = list(things), len(things), None
    state.focus, state.on_focus = things[0] if len(things) == 1 else None, False
    return list(map(with_phone, cards(things, turn.phrasing, ["hours"], metres=metres)))
