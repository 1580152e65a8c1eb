"""Checks a search and its conditions. It refuses what would be misread, or left out unsaid."""

import math
from collections.abc import Collection, Iterable, Iterator

from actions.graph.sparql import is_dated
from actions.json_requests.problems import hint, listing, quoted
from actions.json_requests.terms import can_group_by, can_order_by, condition_type
from actions.json_requests.values import MAX_AMOUNT, MAX_COSTLY, ValueReader
from actions.request import (
    DISTANCE,
    MONTH,
    THING,
    TYPE,
    And,
    Between,
    Condition,
    Contains,
    Figure,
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
    Text,
    leaves,
    negation,
    topic,
)
from actions.search.ideas import BY_FIT
from shapes.folding import folded_words
from shapes.model import ROOT_CLASS, Kind, Property

MAX_CONDITIONS = 20
MAX_ALTERNATIVES = 24  # with all `or` multiplied out, as a reply words them


class SearchReader(ValueReader):
    # Conditions

    def _where(self, where: Iterable[Condition], at: str, classes: Collection[str]) -> tuple[Condition, ...]:
        read = self._each(where, at, lambda it, path: self._condition(it, path, classes))
        conditions = tuple(dict.fromkeys(it for condition in read for it in _conjuncts(condition)))
        nearest = next((it for it in conditions if isinstance(it, Near)), None)
        if any(isinstance(it, Near) and it.metres is None and it is not nearest for it in leaves(*conditions)):
            self._refuse(at, "only the first `near`, outside `or` and `not`, can do without `metres`")
        if any(isinstance(it, Not) and isinstance(it.of, Text) for it in _nodes(conditions)):
            self._refuse(at, "`text` cannot be negated, since silence proves nothing")
        if len([it for it in conditions if isinstance(it, Has)]) > 1:
            self._refuse(at, "give one `has` only, and join its conditions with `and`")
        if self._limited and math.prod(map(_alternatives, conditions)) > MAX_ALTERNATIVES:
            self._refuse(at, f"its `or` make more than {MAX_ALTERNATIVES} combinations. Ask for less at once")
        return conditions

    def _condition(self, condition: Condition, at: str, classes: Collection[str], link: str = "") -> Condition:
        """Within `has`, `link` is set."""
        match condition:
            case And() | Or():
                parts = self._each(condition.of, f"{at}.of", lambda it, path: self._condition(it, path, classes, link))
                return condition.but(of=parts)
            case Not():
                return condition.but(of=self._condition(condition.of, f"{at}.of", classes, link))
        self._count("conditions", MAX_CONDITIONS, at)
        if link and (isinstance(condition, Has) or topic(condition) not in self._terms.of_part(link)):
            self._refuse(at, f"a condition within `has` can only be about: {listing(self._terms.of_part(link))}")
            return condition
        match condition:
            case IsA():
                return condition.but(kind=self._class(condition.kind, f"{at}.kind"))
            case OneOf():
                return condition.but(things=self._things(condition.things, f"{at}.things") or condition.things)
            case Has():
                if not self._among(condition.link, self._terms.part_links, f"{at}.link", "link to parts"):
                    return condition
                self._property(condition.link, f"{at}.link", classes)
                return condition.but(of=self._condition(condition.of, f"{at}.of", classes, condition.link))
            case Open():
                return self._open(condition, at)
            case Near():
                return self._near(condition, at)
            case Text():
                self._count("texts", MAX_COSTLY, at)
                self._need_words(condition.text, f"{at}.text")
                return condition
        return self._on_property(condition, at, classes)

    def _need_words(self, text: str, at: str) -> None:
        if not folded_words(text):
            self._refuse(at, "it holds no word")

    def _on_property(
        self, condition: Is | Flag | Between | Contains | Known, at: str, classes: Collection[str]
    ) -> Condition:
        prop = self._property(condition.prop, f"{at}.prop", classes, condition.type)
        if not prop or isinstance(condition, Known):
            return condition
        if (right := condition_type(prop, self._terms)) != condition.type:
            self._refuse(
                f"{at}.type", f"`{prop.key}` is a {prop.kind}, which takes `{right}` and not `{condition.type}`"
            )
        elif isinstance(condition, Between):
            self._bounds(condition, prop, at)
        elif isinstance(condition, Contains):
            for number, text in enumerate(condition.texts):
                self._need_words(text, f"{at}.texts[{number}]")
        elif isinstance(condition, Is):
            values = self._each(condition.values, f"{at}.values", lambda it, path: self._value(prop, it, path))
            return condition.but(values=values)
        return condition

    def _value(self, prop: Property, text: str, at: str) -> str:
        if prop.kind is Kind.LINK:
            return self._thing(text, at, prop.target)
        if (value := self._terms.value_called(prop, text)) is None:
            self._refuse(at, f"`{prop.key}` has no value {quoted(text)}. {hint(text, self._terms.values(prop))}")
        return value or text

    def _near(self, near: Near, at: str) -> Near:
        self._count("distances", MAX_COSTLY, at)
        if near.metres is not None and not 0 < near.metres < MAX_AMOUNT:
            self._refuse(f"{at}.metres", f"it should be above 0, and below {MAX_AMOUNT:,}")
        if isinstance(near.to, Search):
            return near.but(to=self._anchors(near.to, f"{at}.to"))
        if near.to is None:
            return near
        thing = self._thing(near.to, f"{at}.to")
        if thing in self._knowledge.things and thing not in self._knowledge.graph.points:
            self._refuse(f"{at}.to", f"the position of {quoted(near.to)} is not known. Try its town")
        return near.but(to=thing)

    # Searches

    def _search(self, search: Search, at: str) -> Search:
        classes = tuple(dict.fromkeys(self._each(search.classes, f"{at}.classes", self._class)))
        known = classes if self._terms.classes.keys() >= set(classes) else (ROOT_CLASS,)
        search = search.but(classes=classes, where=self._where(search.where, f"{at}.where", known))
        dated = {is_dated([it], self._knowledge.schema) for it in known}
        if BY_FIT not in search.order and (len(dated) > 1 or (classes == (ROOT_CLASS,) and search.when)):
            self._refuse(f"{at}.classes", "events have dates and places have hours, so search for them apart")
        for number, order in enumerate(search.order):
            self._order(order, f"{at}.order[{number}]", search, known)
        for number, key in enumerate(search.asked):
            if key not in (DISTANCE, TYPE):
                self._property(key, f"{at}.asked[{number}]", known)
        if search.skip < 0:
            self._refuse(f"{at}.skip", "it should be 0 or more")
        return search.but(figure=search.figure and self._figure(search.figure, f"{at}.figure", search, known))

    def _anchors(self, search: Search, at: str) -> Search:
        """No reply could say what was left out of it, so it must hold nothing that the data lacks."""
        before, knowledge = len(self.problems), self._knowledge
        search = self._search(search, at)
        for field in (it for it in ("skip", "asked", "count", "figure") if getattr(search, it)):
            self._refuse(f"{at}.{field}", "a search within `near` does not take it")
        if BY_FIT in search.order:
            self._refuse(f"{at}.order", f"a search within `near` does not take `{BY_FIT.prop}`")
        if len(self.problems) > before:
            return search
        keys = [*map(topic, leaves(*search.where)), *(it.prop for it in search.order)]
        for key in keys if not is_dated(search.classes, knowledge.schema) else [it for it in keys if it != "hours"]:
            if key in self._terms.properties and not knowledge.has_data(search.classes, key):
                self._refuse(at, f"no {listing(search.classes)} here states `{key}`, so that cannot be decided")
        return search

    def _order(self, order: Order, at: str, search: Search, classes: Collection[str]) -> None:
        if order == BY_FIT:
            return
        if order.prop == DISTANCE:
            if not search.near or order.descending:
                self._refuse(at, "`distance` orders the nearest first, and needs a `near` condition in `where`")
        elif prop := self._property(order.prop, f"{at}.prop", classes):
            if not can_order_by(prop):
                others = hint("", [it.key for it in self._terms.stated(classes) if can_order_by(it)])
                self._refuse(f"{at}.prop", f"`{prop.key}` is a {prop.kind}, which `order` does not take. {others}")
            elif search.near and search.near.metres is None and search.order[0].prop != DISTANCE:
                self._refuse(at, "a `near` without `metres` orders by distance. Give it `metres` to order otherwise")
            elif prop.ranked and not search.limit and prop.key in map(topic, search.where):
                self._refuse(at, f"without `limit`, this order would replace the condition on `{prop.key}`")

    def _figure(self, figure: Figure, at: str, search: Search, classes: Collection[str]) -> Figure:
        terms = self._terms
        needed = {"statistic": "props", "missing": "props", "breakdown": "dimension"}.get(figure.kind)
        if needed and not getattr(figure, needed):
            self._refuse(f"{at}.{needed}", f"a `{figure.kind}` needs `{needed}`")
        most = {"statistic": 1, "breakdown": 0, "share": 0}.get(figure.kind, len(figure.props))
        if len(figure.props) > most:
            self._refuse(f"{at}.props", f"a `{figure.kind}` takes {most}")
        for number, key in enumerate(figure.props):
            prop = self._property(key, f"{at}.props[{number}]", classes)
            if prop and figure.kind == "statistic" and prop.kind is not Kind.NUMBER:
                numbers = hint("", [it.key for it in terms.stated(classes) if it.kind is Kind.NUMBER])
                self._refuse(f"{at}.props[{number}]", f"`{key}` is no number. {numbers}")
        if figure.dimension is not None and figure.dimension not in (TYPE, MONTH, THING):
            prop = self._property(figure.dimension, f"{at}.dimension", classes)
            if prop and not can_group_by(prop, terms):
                others = hint("", [TYPE, *(it.key for it in terms.stated(classes) if can_group_by(it, terms))])
                self._refuse(f"{at}.dimension", f"`{prop.key}` makes no groups. {others}")
        for field in (it for it in ("limit", "skip") if getattr(search, it)):
            self._refuse(field, "a `figure` covers all that is found, and does not take it")
        return figure.but(period=figure.period and self._period(*figure.period, f"{at}.period"))


def _conjuncts(condition: Condition) -> Iterator[Condition]:
    """In the parser's form, which the search expects: `not` stands only before a test, and `and` is spread out."""
    match condition:
        case Not(of=And() | Or() | Not()):
            yield from _conjuncts(negation(condition.of))
        case And() | Or(of=(_,)):
            for part in condition.of:
                yield from _conjuncts(part)
        case Or():
            groups = [tuple(_conjuncts(it)) for it in condition.of]
            yield Or(of=tuple(it[0] if len(it) == 1 else And(of=it) for it in groups))
        case _:
            yield condition


def _alternatives(condition: Condition) -> int:
    match condition:
        case Or():
            return sum(map(_alternatives, condition.of))
        case And():
            return math.prod(map(_alternatives, condition.of))
        case Has():
            return math.prod(map(_alternatives, _conjuncts(condition.of)))
        case Not():
            return _alternatives(condition.of)
        case Near(to=Search() as anchors):
            return math.prod(map(_alternatives, anchors.where))
    return 1


def _nodes(conditions: Iterable[Condition]) -> Iterator[Condition]:
    for condition in conditions:
        yield condition
        if isinstance(condition, And | Or):
            yield from _nodes(condition.of)
