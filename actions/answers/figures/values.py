"""The things' values of a property, and the groups that they fall into."""

import math
from collections import defaultdict
from datetime import datetime
from decimal import Decimal

from actions.answers.figures.scope import Scope
from actions.request import MONTH, THING, TYPE
from actions.search.running import parts_meeting, stated_of_parts
from actions.wording.phrasing import sentence_case
from shapes.model import ROOT_CLASS, Kind

_MAX_STEPS = 10  # numbers with more different values than this are put into bands
Key = tuple[float, str, str]  # a group's place in its dimension's own order, its label, and what tells namesakes apart


def numbers(scope: Scope, key: str, of_parts: bool = False) -> dict[str, list[float]]:
    knowledge = scope.turn.knowledge
    found = stated_of_parts(scope.things, key, parts_meeting(scope.search.where, knowledge), knowledge, of_parts)
    every = {thing: [float(value) for value in values] for thing, values in found.items()}
    return every if of_parts else {it: [scope.turn.phrasing.representative(key, own)] for it, own in every.items()}


def is_ordered(scope: Scope, dimension: str) -> bool:
    prop = scope.turn.knowledge.schema.properties.get(dimension)
    return dimension == MONTH or bool(prop and (prop.ranked or prop.kind is Kind.NUMBER))


def default_dimension(scope: Scope) -> str:
    knowledge = scope.turn.knowledge
    if scope.is_named:
        return THING
    is_mixed = len({knowledge.things[thing].classes[0] for thing in scope.things}) > 1
    towns = (knowledge.things[thing].places[:1] for thing in scope.things)
    return TYPE if is_mixed else "town" if len({place for it in towns for place in it}) > 1 else THING


def groups(scope: Scope, dimension: str, with_empty: bool = False) -> list[tuple[str, list[str]]]:
    """Labels with their things. A thing with two values is in two groups, and one without is in none."""
    members: dict[Key, list[str]] = defaultdict(list)
    prop = scope.turn.knowledge.schema.properties.get(dimension)
    by_thing, bands = _bands(scope, dimension) if prop and prop.kind is Kind.NUMBER else (_keys(scope, dimension), [])
    members |= {band: [] for band in bands if with_empty}
    for thing, keys in by_thing.items():
        for key in keys:
            members[key].append(thing)
    return [(key[1], members[key]) for key in sorted(members)]


def _keys(scope: Scope, dimension: str) -> dict[str, set[Key]]:
    knowledge, phrasing = scope.turn.knowledge, scope.turn.phrasing
    if dimension == THING:
        return {thing: {(0, phrasing.name(thing), thing)} for thing in scope.things}
    if dimension == TYPE:
        is_wide = scope.search.classes == (ROOT_CLASS,)
        kinds = {thing: _kind(scope, thing) for thing in scope.things}
        kinds = {thing: knowledge.schema.family(key) for thing, key in kinds.items()} if is_wide else kinds
        return {thing: {(0, sentence_case(phrasing.kind(key, plural=True)), "")} for thing, key in kinds.items()}
    if dimension == MONTH:
        starts = knowledge.graph.stated(scope.things, "start")
        days = {thing: datetime.fromisoformat(it[0]).astimezone(knowledge.zone) for thing, it in starts.items()}
        return {thing: {(0, f"{day:%Y-%m}", "")} for thing, day in days.items()}
    prop = knowledge.schema.properties[dimension]
    values = knowledge.graph.stated(scope.things, dimension)
    if prop.kind is Kind.LINK:
        return {
            thing: {(0, phrasing.name(it), it) for it in places if it in knowledge.things}
            for thing, places in values.items()
        }

    def choice(stored: str) -> Key:
        value = knowledge.linker.vocabulary.values_covering(dimension, stored)[0]
        rank = prop.choices.index(stored) if prop.ranked and stored in prop.choices else 0
        return rank, sentence_case(phrasing.choice(dimension, value)), ""

    return {thing: set(map(choice, own)) for thing, own in values.items()}


def _kind(scope: Scope, thing: str) -> str:
    """Of a hotel that is also a restaurant, the class that was asked about."""
    own, classes = scope.turn.knowledge.things[thing].classes, scope.turn.knowledge.schema.classes
    return next((key for key in own if any(map(classes[key].is_a, scope.search.classes))), own[0])


def _bands(scope: Scope, key: str) -> tuple[dict[str, set[Key]], list[Key]]:
    """Each thing's band, and all bands."""
    words = scope.words
    values = {thing: own[0] for thing, own in numbers(scope, key).items()}
    ordered = sorted(values.values())
    if len(set(ordered)) <= _MAX_STEPS:
        return {thing: {(value, words.amount(key, value), "")} for thing, value in values.items()}, []
    # The last band is open, so that one outlier does not put all others into the first.
    top = ordered[len(ordered) * 19 // 20]
    rough = ((top - ordered[0]) or (ordered[-1] - ordered[0])) / _MAX_STEPS
    power = Decimal(10) ** math.floor(math.log10(rough))
    width = next(float(power * step) for step in (1, 2, 5, 10) if power * step >= rough)
    first, last = int(ordered[0] // width), int(top // width)

    def band(number: int) -> Key:
        bounds = {"low": words.amount(key, number * width), "high": words.amount(key, (number + 1) * width)}
        return number, words.say("band.last" if number == last else "band", None, **bounds), ""

    bands = {number: band(number) for number in range(first, last + 1)}
    return {thing: {bands[min(int(value // width), last)]} for thing, value in values.items()}, list(bands.values())
