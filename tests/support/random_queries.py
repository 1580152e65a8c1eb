"""Queries of every form that the bot writes, drawn from a release's own classes, values and places."""

from datetime import timedelta
from decimal import Decimal
from random import Random

from actions.linking.localities import LOCALITY
from actions.query import DISTANCE, Between, Has, Is, Near, Order, Query, When

from actions.graph import sparql
from shapes.model import Kind


def random_queries(knowledge, count, seed=0):
    random, schema = Random(seed), knowledge.schema
    by_class = {}
    for thing in knowledge.things.values():
        for key in schema.classes[thing.classes[0]].lineage[:2]:
            by_class.setdefault(key, []).append(thing.id)
    for _ in range(count):
        key = random.choice(sorted(by_class))
        props = [prop for prop in schema.properties_of(key) if knowledge.has_data([key], prop.key)]
        things = random.choices(by_class[key], k=3)
        if random.random() < 0.15:
            yield sparql.facts(things, props, schema)
            continue
        drawn = [_condition(random, prop, things, knowledge) for prop in random.choices(props, k=random.randint(0, 4))]
        conditions = list({condition.topic: condition for condition in drawn if condition}.values())
        keys = [prop.key for prop in props if prop.kind in (Kind.NUMBER, Kind.MOMENT)]
        keys += [DISTANCE] * 3 * any(isinstance(condition, Near) for condition in conditions)
        order = Order(prop=random.choice(keys), descending=_coin(random)) if keys and _coin(random) else None
        others = random.choices(sorted(by_class), k=2)
        query = Query(
            classes=(key, *others[: random.random() < 0.2]),
            excluded_classes=tuple(others[1:]) if random.random() < 0.2 else (),
            conditions=tuple(conditions),
            order=order,
        )
        yield sparql.search(query, knowledge.linker.vocabulary, knowledge.now())


def _coin(random):
    return random.random() < 0.5


def _condition(random, prop, things, knowledge):
    facts = knowledge.graph.facts(things, [prop.key, "latitude", "longitude"], "")
    values = [cell.value for thing in things for cell in facts.all(thing, prop.key)]
    if prop.kind is Kind.FLAG:
        return Has(props=(prop.key, *["wifi"][: _coin(random)]), wanted=random.random() < 0.8)
    if prop.kind is Kind.MOMENT or prop.key == "hours":
        start = knowledge.now() + timedelta(hours=random.randint(-30, 200))
        return When(start=start, end=start + timedelta(days=2), grain="day", unless_closed=_coin(random))
    if prop.key in ("latitude", "longitude") and (point := facts.point(things[0])):
        return Near(**point._asdict(), metres=random.choice([None, 500, 5000]), thing=random.choice([None, things[0]]))
    if not values:
        return None
    if prop.kind is Kind.NUMBER:
        bound = random.choice(["low", "high"])
        return Between(prop=prop.key, strict=_coin(random), **{bound: Decimal(random.choice(values))})
    if prop.kind is Kind.CHOICE and prop.key != LOCALITY:
        values = [knowledge.linker.vocabulary.values_covering(prop.key, value)[0] for value in values]
        values = [value for value in values if knowledge.linker.vocabulary.stored_as(prop.key, value)]
    if values and (prop.kind in (Kind.CHOICE, Kind.LINK) or prop.key == LOCALITY):
        return Is(prop=prop.key, values=tuple(dict.fromkeys(values[:2])), excluded=random.random() < 0.3)
    return None
