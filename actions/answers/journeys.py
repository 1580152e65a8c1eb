"""The way from one place to another, by the timetable or on foot."""

from collections.abc import Iterator
from datetime import timedelta

from actions.answer import Answer, Button
from actions.answers.journey_ends import Spot, ask_for, map_link, open_side, spot_of, with_nearest
from actions.dialogue.state import Travel
from actions.dialogue.turn import Turn
from actions.parsing.journey_words import journey_cues, journey_words
from actions.request import Journey
from actions.timetable.connections import WALK, Connection
from actions.timetable.planning import plan_journey
from actions.timetable.routing import MAX_WALK_METRES
from actions.wording.cards import cards
from actions.wording.journeys import Itinerary, duration, journey_replies
from shapes.hours.service_days import NIGHT_ENDS, service_day

_JUST_NOW = timedelta(minutes=5)


def journey(turn: Turn, request: Journey) -> Answer:
    state = turn.state
    travel = state.travel if state.travel and state.travel.request == request else Travel(request=request)
    request = with_nearest(turn, request)
    travel.request, travel.awaited, state.travel = request, open_side(turn, request), travel
    if travel.awaited:
        return ask_for(turn, request, travel.awaited)
    origin, goal = spot_of(turn, request.origin), spot_of(turn, request.goal)
    if goal.thing:
        state.focus, state.on_focus = goal.thing, True
    if lost := next((it for it in (goal, origin) if not it.place.position and not it.place.stops), None):
        return Answer(
            "unknown", turn.say("no_position", name=lost.name), items=cards([lost.thing or ""], turn.phrasing)
        )
    answer = _Reply(turn, travel, origin, goal).answer()
    answer.request = request
    return answer


class _Reply:
    def __init__(self, turn: Turn, travel: Travel, origin: Spot, goal: Spot) -> None:
        self._turn, self._travel, self._request, self._origin, self._goal = turn, travel, travel.request, origin, goal
        self._now = turn.knowledge.now().replace(second=0, microsecond=0)
        self._plan = plan_journey(turn.knowledge.timetable, travel.request, origin.place, goal.place, self._now)
        self._replies, self._sentences = turn.phrasing.replies, journey_replies(turn.phrasing)

    def answer(self) -> Answer:
        plan, travel = self._plan, self._travel
        is_missed = travel.step and plan.is_covered and not (plan.connection and plan.connection.rides)
        if is_missed or (travel.step == "earlier" and plan.is_next_best):
            return Answer("facts", self._say(f"none_{travel.step}"), buttons=self._buttons())
        return self._found(plan.connection) if plan.connection else self._not_found()

    def _found(self, connection: Connection) -> Answer:
        turn, plan, travel = self._turn, self._plan, self._travel
        travel.departs, travel.arrives = connection.departs, connection.arrives
        itinerary = Itinerary(turn.phrasing, connection, self._origin.name, self._goal.name)
        before = " ".join(self._preface(connection))
        after = " ".join([*itinerary.caveats(), *self._remarks(itinerary), *self._assumption()])
        lines = "\n".join(itinerary.lines())
        answer = Answer(
            "journey",
            "\n".join(filter(None, [before, self._heading(connection), lines, after])),
            itinerary=lines,
            legs=itinerary.legs((not self._origin.thing, not self._goal.thing)),
            buttons=self._buttons() if connection.rides else [],
            link=map_link(self._turn, self._origin, self._goal) if not connection.rides or travel.unapplied else None,
            sources=turn.knowledge.graph.suppliers(leg.pattern for leg in connection.rides),
        )
        answer.leave_aside(dict.fromkeys(map(self._words_for, plan.dropped), ""))
        return answer

    def _not_found(self) -> Answer:
        sentences = [self._why_no_ride()]
        if (metres := self._plan.router.metres) is not None:
            sentences.append(self._say("straight_line", distance=self._replies.distance(metres)))
        lead = " ".join([*sentences, *self._assumption()])
        return Answer(
            "unknown", lead, link=map_link(self._turn, self._origin, self._goal), unapplied=list(self._travel.unapplied)
        )

    def _why_no_ride(self) -> str:
        plan, today = self._plan, self._now.date()
        if not self._turn.knowledge.timetable:
            return self._say("no_timetable")
        if not plan.is_covered:
            return self._say("outside_timetable", date=self._replies.calendar_date(plan.at.date(), today))
        for spot, has_stop in zip((self._origin, self._goal), plan.router.has_stops, strict=True):
            if not has_stop:
                return self._say("no_stop", distance=self._replies.distance(MAX_WALK_METRES), name=spot.name)
        return self._say("none", day=self._replies.day(plan.at.date(), today))

    def _preface(self, connection: Connection) -> Iterator[str]:
        plan, request = self._plan, self._request
        is_timed = request.timing not in ("first", "last") and not self._travel.step
        if request.at and (
            request.at < self._now - _JUST_NOW if is_timed else request.at.date() < service_day(self._now)
        ):
            yield self._say("time_passed")
        elif plan.is_next_best and request.timing in ("arrive", "leave_by"):
            yield self._say("none_in_time")
        elif plan.is_next_best:
            is_whole_day = plan.at.date() > self._now.date() and (not is_timed or plan.at.time() == NIGHT_ENDS)
            key = "none_all_day" if is_whole_day and not self._travel.step else "none_that_day"
            yield self._say(key, day=self._replies.day(plan.at.date(), self._now.date()))
        if plan.is_walk_quicker:
            yield self._say("walk_is_quicker")
        elif not connection.rides and request.by != WALK and (request.by or not plan.is_covered):
            yield self._why_no_ride()

    def _heading(self, connection: Connection) -> str:
        plan, timing, today = self._plan, self._request.timing, self._now.date()
        is_plain = plan.is_next_best or self._travel.step or timing == "leave_by"
        is_as_asked = plan.at.date() == connection.departs.date() if timing == "arrive" else connection.rides
        is_past = timing == "arrive" and connection.arrives > plan.at
        timing = timing if is_as_asked and not (is_plain or is_past) else "leave"
        day = self._replies.day(connection.departs.date(), today)
        return self._say(f"heading.{timing}", day=day, time=self._replies.clock(plan.at))

    def _remarks(self, itinerary: Itinerary) -> Iterator[str]:
        plan, connection, router = self._plan, itinerary.connection, self._plan.router
        if other := plan.estimated:
            yield self._say(
                "sooner_estimated", departs=itinerary.clock(other.departs), arrives=itinerary.clock(other.arrives)
            )
        on_foot = router.on_foot(plan.at) if router.is_walkable and connection.rides and not self._travel.step else None
        on_foot = (
            on_foot
            if on_foot and self._request.timing == "leave" and router.is_walk_better(on_foot, connection)
            else None
        )
        if on_foot:
            yield self._say("or_walk", duration=duration(self._turn.phrasing, on_foot.arrives - on_foot.departs))
        if not connection.rides and router.metres is not None:
            yield self._say("distance", distance=self._replies.distance(router.metres))
        if on_foot or len(connection.rides) < len(connection.legs):
            yield self._say("walks_estimated")

    def _assumption(self) -> Iterator[str]:
        if self._travel.is_origin_assumed:
            yield self._say("from_conversation" if self._origin.thing else "from_position")

    def _say(self, key: str, **values: str) -> str:
        return self._sentences.say(key, None, origin=self._origin.name, goal=self._goal.name, **values)

    def _buttons(self) -> list[Button]:
        titles = (self._say(f"button.{key}") for key in ("earlier", "later", "back"))
        return [Button(title, title) for title in titles]

    def _words_for(self, wish: str) -> str:
        """The guest's own, or the usual ones if the wish comes from an earlier message."""
        name, text, language = (
            self._request.by if wish == "by" else wish,
            self._turn.question.message.text,
            self._turn.language,
        )
        said = (text[it.start : it.end] for it in journey_cues(text, language) if name in it.names)
        usual = (it.text for it in journey_words(language).cues.get(str(name), ()))
        return next(said, None) or next(usual, str(name))
