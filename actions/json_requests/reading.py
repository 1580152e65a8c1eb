"""Reads a request that was written outside, and refuses what the search would misread or leave out unsaid."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any, TypeVar

from pydantic import TypeAdapter

from actions.graph.sparql import is_dated
from actions.json_requests.form import parsed, spelled_out, typed
from actions.json_requests.problems import BadRequest, Problem, hint, listing, quoted
from actions.json_requests.terms import Terms, can_group_by, can_order_by, condition_type
from actions.json_requests.things import thing_called, things_called
from actions.knowledge import Knowledge
from actions.parsing.journey_words import VEHICLES
from actions.request import (
    DISTANCE,
    MONTH,
    THING,
    TYPE,
    And,
    Ask,
    Between,
    Compare,
    Condition,
    Contains,
    DayPlan,
    Departures,
    End,
    Figure,
    Flag,
    Forecast,
    ForPart,
    Has,
    Is,
    IsA,
    Journey,
    Known,
    Near,
    Not,
    OneOf,
    Open,
    Or,
    Order,
    Request,
    Search,
    Text,
    Value,
    Visit,
    leaves,
    negation,
    to_json,
    topic,
)
from actions.search.ideas import BY_FIT
from actions.timetable.connections import ANY_VEHICLE, WALK
from shapes.folding import folded_words
from shapes.model import ROOT_CLASS, Kind, Property

READ_ONLY = ("search", "ask", "compare", "forecast", "departures", "journey", "plan")
MEANS = (WALK, ANY_VEHICLE, *VEHICLES)
MAX_CONDITIONS = 20
MAX_ALTERNATIVES = 24  # with all `or` multiplied out, as a reply words them
MAX_COSTLY = 3  # each of texts, periods, distances and names that are not known
_MAX_AMOUNT, _MAX_DECIMALS = 10**9, 9
_MAX_PERIOD, _MAX_YEARS = timedelta(days=370), 5
_CODEC: TypeAdapter[Request] = TypeAdapter(Request)
_Part = TypeVar("_Part")


def read_request(
    given: object,
    knowledge: Knowledge,
    language: str | None = None,
    types: Collection[str] = READ_ONLY,
    limited: bool = True,
) -> Request:
    """`given` is JSON, its text, or a request. The result has ids for names, and times on the destination's clock.

    Raises `BadRequest`. With `limited`, a request may ask for as much as a guest's message can.
    """
    printed = parsed(to_json(given) if isinstance(given, Value) else given, limited)  # type: ignore[arg-type]
    if isinstance(printed, dict):
        kind = printed.get("type") or next(iter(types))
        if not isinstance(kind, str) or kind not in types:
            why = "needs a conversation" if kind in ("book", "dispute", "chat") else "is not taken here"
            raise BadRequest(Problem("type", f"a {quoted(kind)} request {why}. Choose from: {listing(types)}"))
        printed = printed | {"type": kind}
    reader = _Reader(knowledge, language or knowledge.locale.languages[0], limited)
    request = reader.request(typed(spelled_out(printed, knowledge.now()), _CODEC))
    if reader.problems:
        raise BadRequest(*reader.problems)
    return request


class _Reader:
    """Each method returns its part mended, and notes what cannot be. `at` is the part's path."""

    def __init__(self, knowledge: Knowledge, language: str, limited: bool) -> None:
        self._knowledge, self._language, self._limited = knowledge, language, limited
        self._terms, self._counts = Terms(knowledge), dict[str, int]()
        self.problems: list[Problem] = []

    def _refuse(self, at: str, text: str) -> None:
        self.problems.append(Problem(at.removeprefix("."), text.strip()))

    def _count(self, what: str, most: int, at: str) -> None:
        self._counts[what] = self._counts.get(what, 0) + 1
        if self._limited and self._counts[what] > most:
            self._refuse(at, f"a request may have {most} {what} at most")
            raise BadRequest(*self.problems)

    @staticmethod
    def _each(parts: Iterable[_Part], at: str, read: Callable[[_Part, str], _Part]) -> tuple[_Part, ...]:
        return tuple(read(it, f"{at}[{number}]") for number, it in enumerate(parts))

    def request(self, request: Request) -> Request:
        match request:
            case Search():
                return self._search(request, "")
            case Ask():
                return self._ask(request)
            case Compare():
                things = self._each(request.things, "things", self._thing)
                if things[0] == things[1]:
                    self._refuse("things", "give two different things")
                return request.but(things=things, asked=self._each(request.asked, "asked", self._key))
            case Forecast():
                period = request.period and self._period(*request.period, "period")
                return request.but(place=self._thing(request.place, "place", "Place"), period=period)
            case Departures():
                return request.but(
                    stop=self._thing(request.stop, "stop", "Stop"), start=self._moment(request.start, "start")
                )
            case Journey():
                if request.by is not None:
                    self._among(request.by, MEANS, "by", "means of travel")
                if request.timing in ("arrive", "leave_by") and not request.at:
                    self._refuse("at", f"it is required with the timing `{request.timing}`")
                ends = {side: self._end(getattr(request, side), side) for side in ("origin", "goal")}
                return request.but(**ends, at=request.at and self._moment(request.at, "at"))
            case DayPlan():
                return self._plan(request)
        return request

    # Names

    def _among(self, given: str, known: Collection[str], at: str, what: str, offered: Collection[str] = ()) -> bool:
        if given not in known:
            nearest = hint(given, offered or known, self._terms.words_for)
            self._refuse(at, f"there is no {what} {quoted(given)}. {nearest}")
        return given in known

    def _class(self, key: str, at: str) -> str:
        self._among(key, self._terms.classes, at, "class", self._terms.present_classes())
        return key

    def _key(self, key: str, at: str) -> str:
        self._property(key, at, (ROOT_CLASS,))
        return key

    def _property(self, key: str, at: str, classes: Collection[str], wanted: str = "") -> Property | None:
        """`wanted` is the type of the condition that it stands in."""
        terms = self._terms
        if key in terms.properties and terms.applies(key, classes):
            return terms.properties[key]
        stated = [it.key for it in terms.stated(classes) if wanted in ("", "known", condition_type(it, terms))]
        if key in terms.properties:
            owners = listing(self._knowledge.linker.owners(key))
            remedy = f"It is a property of: {owners}." if owners else hint("", stated)
            self._refuse(at, f"`{key}` does not apply to {listing(classes)}. {remedy}")
        else:
            fallback = " A `text` condition searches descriptions." * bool(wanted)
            self._refuse(at, f"there is no property {quoted(key)}. {hint(key, stated, terms.words_for)}{fallback}")
        return None

    def _thing(self, text: str, at: str, kind: str | None = None) -> str:
        return next(iter(self._looked_up(lambda *it: [thing_called(*it)], text, at, kind)), text)

    def _things(self, texts: Iterable[str], at: str) -> tuple[str, ...]:
        """A name stands for all that have it."""
        found = (self._looked_up(things_called, it, f"{at}[{number}]", None) for number, it in enumerate(texts))
        return tuple(dict.fromkeys(thing for things in found for thing in things))

    def _looked_up(self, find: Callable[..., list[str]], text: str, at: str, kind: str | None) -> list[str]:
        try:
            return find(text, at.removeprefix("."), self._knowledge, self._language, kind)
        except BadRequest as refusal:
            self.problems += refusal.problems
        self._count("unknown names", MAX_COSTLY, at)
        return []

    # Times and amounts

    def _moment(self, moment: datetime, at: str) -> datetime:
        """A time without an offset is the destination's local time."""
        zone = self._knowledge.zone
        if not self._is_about_now(moment, at):
            return self._knowledge.now()
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)

    def _is_about_now(self, day: date, at: str) -> bool:
        today = self._knowledge.now().date()
        if is_far := abs(day.year - today.year) > _MAX_YEARS:
            self._refuse(at, f"it is more than {_MAX_YEARS} years from today, {today}")
        return not is_far

    def _period(self, start: datetime, end: datetime, at: str) -> tuple[datetime, datetime]:
        before = len(self.problems)
        start, end = self._moment(start, at), self._moment(end, at)
        if len(self.problems) == before and not timedelta() < end - start <= _MAX_PERIOD:
            self._refuse(at, "its end should lie after its start, by a year at most")
        return start, end

    def _open(self, when: Open, at: str) -> Open:
        self._count("periods", MAX_COSTLY, at)
        start, end = self._period(when.start, when.end, at)
        return when.but(start=start, end=end)

    def _bounds(self, condition: Between, prop: Property, at: str) -> None:
        bounds: dict[str, Any] = {key: it for key in ("low", "high") if (it := getattr(condition, key)) is not None}
        before = len(self.problems)
        for key, bound in bounds.items():
            if prop.unit == "clock":
                if not isinstance(bound, time) or bound.tzinfo:
                    self._refuse(f"{at}.{key}", f'`{prop.key}` takes a local time of day, such as "14:30"')
            elif not isinstance(bound, Decimal) or not _is_plain(bound):
                self._refuse(f"{at}.{key}", f"`{prop.key}` takes a number below {_MAX_AMOUNT:,}, with few decimals")
        if not bounds:
            self._refuse(at, "give `low`, `high` or both")
        elif len(self.problems) == before and len(bounds) == 2 and bounds["low"] > bounds["high"]:
            self._refuse(at, "`low` is above `high`")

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
        if near.metres is not None and not 0 < near.metres < _MAX_AMOUNT:
            self._refuse(f"{at}.metres", f"it should be above 0, and below {_MAX_AMOUNT:,}")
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

    # The other requests

    def _ask(self, ask: Ask) -> Ask:
        if not ask.things:
            self._refuse("things", "the list is empty")
        checks = self._where(ask.checks, "checks", (ROOT_CLASS,))
        for check in checks:
            is_plain = isinstance(check.of if isinstance(check, Not) else check, Is | Flag | Between | Contains | Has)
            if not is_plain and not isinstance(check, Near | Known) and topic(check) not in self._terms.properties:
                self._refuse("checks", "each should test one property or a distance. Give a time as `when`")
            elif isinstance(check, Open):
                self._refuse("checks", "give a time as `when`, with `hours` in `asked`")
        return ask.but(
            things=self._things(ask.things, "things"),
            asked=self._each(ask.asked, "asked", self._key),
            checks=checks,
            when=ask.when and self._open(ask.when, "when"),
        )

    def _end(self, end: End, at: str) -> End:
        if end.nearest is not None:
            self._class(end.nearest, f"{at}.nearest")
        if sum(map(bool, (end.things, end.here, end.nearest))) > 1:
            self._refuse(at, "give only one of `things`, `here` and `nearest`")
        return end.but(things=tuple(it for text in end.things for it in self._looked_up(things_called, text, at, None)))

    def _plan(self, plan: DayPlan) -> DayPlan:
        def part(key: str, at: str) -> str:
            self._among(key, self._knowledge.schema.day_parts, at, "part of the day")
            return key

        def wish(wish: ForPart, at: str) -> ForPart:
            of = self._condition(wish.of, f"{at}.of", (ROOT_CLASS,))
            return wish.but(of=of, part=wish.part and part(wish.part, f"{at}.part"))

        def visit(visit: Visit, at: str) -> Visit:
            return Visit(part=part(visit.part, f"{at}.part"), thing=self._thing(visit.thing, f"{at}.thing"))

        for field in (it for it in ("day", "last_day") if getattr(plan, it)):
            self._is_about_now(getattr(plan, field), field)
        for field in (it for it in ("start", "end") if getattr(plan, it) and getattr(plan, it).tzinfo):
            self._refuse(field, 'it takes a local time of day, such as "14:30"')
        changes: Mapping[str, object] = {
            "parts": self._each(plan.parts, "parts", part),
            "origin": self._end(plan.origin, "origin"),
            "where": self._where(plan.where, "where", (ROOT_CLASS,)),
            "meals": self._each(plan.meals, "meals", wish),
            "including": self._each(plan.including, "including", wish),
            "avoiding": self._things(plan.avoiding, "avoiding"),
            "keeping": self._each(plan.keeping, "keeping", visit),
        }
        return plan.but(**changes)


def _is_plain(amount: Decimal) -> bool:
    return amount.copy_abs() < _MAX_AMOUNT and -_MAX_DECIMALS <= int(amount.as_tuple().exponent) <= _MAX_DECIMALS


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
