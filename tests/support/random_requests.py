"""Requests of every form, drawn from a release's own classes, values and places."""

from datetime import time, timedelta
from decimal import Decimal
from random import Random

from actions.graph import sparql
from actions.request import (
    DISTANCE,
    And,
    Between,
    Contains,
    Flag,
    Has,
    Is,
    IsA,
    Known,
    Near,
    Not,
    OneOf,
    Open,
    Or,
    Order,
    Search,
)
from shapes.model import Kind


def random_searches(knowledge, count, seed=0):
    random, schema = Random(seed), knowledge.schema
    by_class = {}
    for thing in knowledge.things.values():
        for key in schema.classes[thing.classes[0]].lineage[:2]:
            by_class.setdefault(key, []).append(thing.id)
    for _ in range(count):
        key = random.choice(sorted(by_class.keys() - {"Thing"}))
        draw = _Draw(random, knowledge, key, by_class)
        search = Search(classes=(key,), where=[draw.condition(2) for _ in range(random.randint(0, 3))])
        keys = [prop.key for prop in draw.props if prop.kind is Kind.NUMBER] + [DISTANCE] * 3 * bool(search.near)
        if keys and random.random() < 0.5:
            order = Order(prop=random.choice(keys), descending=random.random() < 0.5)
            search = search.but(order=(order,), limit=random.choice([None, 3]))
        yield search


def random_queries(knowledge, count, seed=0):
    """The SPARQL of such searches, and of the facts of what they are about."""
    schema, vocabulary = knowledge.schema, knowledge.linker.vocabulary
    for number, search in enumerate(random_searches(knowledge, count, seed)):
        if number % 7:
            is_dated = sparql.is_dated(search.classes, schema)
            where = [it for it in search.where if sparql.can_express(it) or (is_dated and isinstance(it, Open))]
            yield sparql.search(search.classes, where, vocabulary, knowledge.now())
        else:
            things = [it for it in knowledge.things if knowledge.is_a(it, search.classes[0])][number % 5 :][:3]
            yield sparql.facts(things or [*knowledge.things][:1], schema.properties_of(search.classes[0]), schema)


class _Draw:
    def __init__(self, random, knowledge, key, by_class):
        self.random, self.knowledge, self.key, self.by_class = random, knowledge, key, by_class
        self.props = [it for it in knowledge.schema.properties_of(key) if knowledge.has_data([key], it.key)]

    def condition(self, depth):
        shape = self.random.choice([And, Or, Not, None, None, None]) if depth else None
        if shape is Not:
            return Not(of=self.condition(depth - 1))
        if shape:
            return shape(of=(self.condition(depth - 1), self.condition(depth - 1)))
        return next(filter(None, (self.leaf(self.random.choice(self.props)) for _ in range(50))))

    def leaf(self, prop):
        random, knowledge = self.random, self.knowledge
        things = random.choices(self.by_class[self.key], k=3)
        values = [it for own in knowledge.graph.stated(things, prop.key).values() for it in own]
        if prop.key == "name":
            return random.choice([OneOf(things=things), IsA(kind=knowledge.things[things[0]].classes[0])])
        if prop.kind is Kind.FLAG:
            return Flag(prop=prop.key)
        if prop.kind is Kind.MOMENT or prop.key == "hours":
            start = knowledge.now() + timedelta(hours=random.randint(1, 200))
            return Open(start=start, end=start + timedelta(hours=3), grain="part")
        if prop.key in ("latitude", "longitude"):
            others = Search(classes=(random.choice(sorted(self.by_class.keys() - {"Thing"})),))
            return Near(to=random.choice([things[0], others]), metres=random.choice([500, 5000]))
        return self.stating(prop, random.choice(values)) if values else None

    def stating(self, prop, value):
        random, bound = self.random, self.random.choice(["low", "high"])
        if prop.kind is Kind.NUMBER:
            between = Between(prop=prop.key, strict=random.random() < 0.5, **{bound: Decimal(value)})
            return Has(link=prop.via, of=between) if prop.via and random.random() < 0.5 else between
        if prop.unit == "clock":
            return Between(prop=prop.key, **{bound: time(random.choice([11, 15]))})
        if prop.key == "address":
            return Contains(prop=prop.key, texts=(value.split()[0],))
        vocabulary = self.knowledge.linker.vocabulary
        if prop.kind is Kind.CHOICE:
            key = vocabulary.values_covering(prop.key, value)[0]
            return Is(prop=prop.key, values=(key,)) if vocabulary.stored_as(prop.key, key) == [key] else None
        return Is(prop=prop.key, values=(value,)) if prop.key == "town" else Known(prop=prop.key)
