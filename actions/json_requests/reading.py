"""Reads a request that was written outside, and checks it against a release."""

from collections.abc import Collection, Mapping
from datetime import datetime, time

from pydantic import TypeAdapter

from actions.json_requests.form import parsed, spelled_out, typed
from actions.json_requests.problems import BadRequest, Problem, listing, quoted
from actions.json_requests.searches import SearchReader
from actions.json_requests.things import things_called
from actions.knowledge import Knowledge
from actions.parsing.journey_words import VEHICLES
from actions.request import (
    Ask,
    Between,
    Compare,
    Contains,
    DayPlan,
    Departures,
    End,
    Flag,
    Forecast,
    ForPart,
    Has,
    Is,
    Journey,
    Known,
    Near,
    Not,
    Open,
    Request,
    Search,
    Value,
    Visit,
    to_json,
    topic,
)
from actions.timetable.connections import ANY_VEHICLE, WALK
from shapes.hours.service_days import NIGHT_ENDS
from shapes.model import ROOT_CLASS

READ_ONLY = ("search", "ask", "compare", "forecast", "departures", "journey", "plan")
MEANS = (WALK, ANY_VEHICLE, *VEHICLES)
_CODEC: TypeAdapter[Request] = TypeAdapter(Request)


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


class _Reader(SearchReader):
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
                stop = self._thing(request.stop, "stop", "Stop")
                return request.but(stop=stop, start=self._travel_time(request.start, "start", request.last))
            case Journey():
                if request.by is not None:
                    self._among(request.by, MEANS, "by", "means of travel")
                if request.timing in ("arrive", "leave_by") and not request.at:
                    self._refuse("at", f"it is required with the timing `{request.timing}`")
                ends = {side: self._end(getattr(request, side), side) for side in ("origin", "goal")}
                at = request.at and self._travel_time(request.at, "at", request.timing == "last")
                return request.but(**ends, at=at)
            case DayPlan():
                return self._plan(request)
        return request

    def _travel_time(self, moment: datetime, at: str, is_last: bool) -> datetime:
        """For the last ride, midnight names the day that it begins. The timetable counts it to the evening before."""
        local = self._moment(moment, at)
        return datetime.combine(local, NIGHT_ENDS, local.tzinfo) if is_last and local.time() == time() else local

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
