"""A day plan: its stops, and all that it assumes or leaves out."""

from collections.abc import Iterator

from actions.answer import Answer, Button
from actions.dialogue.state import Planning, State
from actions.dialogue.turn import Turn
from actions.graph.reading import Point
from actions.parsing.plan import PlanReading
from actions.request import Between, Condition, DayPlan, ForPart, IsA, OneOf, Search, Visit
from actions.search.day_plans import Day, plan_day
from actions.search.ideas import BY_FIT, idea_classes
from actions.search.stops import Options, can_apply, can_apply_to_ideas, meal_classes, parts_of, slots_of
from actions.wording.calendar_file import calendar_file
from actions.wording.conditions import condition_words, search_words
from actions.wording.journeys import journey_replies
from actions.wording.plans import part_words, plan_replies, stop_cards, swap_buttons, way_words
from shapes.hours import DAY


def day_plan(turn: Turn, request: DayPlan) -> Answer:
    state = turn.state
    planning = state.planning if state.planning and state.planning.request == request else Planning(request=request)
    origin = turn.location if request.origin.here else turn.knowledge.graph.points.get(request.origin.thing or "")
    day = _planned(turn, request, origin)
    if stuck := [it for it in planning.swapped if it.part in day.empty]:
        avoiding = tuple(it for it in request.avoiding if all(it != stop.thing for stop in stuck))
        request = request.but(avoiding=avoiding, keeping=(*request.keeping, *stuck))
        day = _planned(turn, request, origin)
    answer = _Reply(turn, request, day, planning, origin is not None).answer(stuck)
    planning.stops = [Visit(part=it.part, thing=it.option.thing) for it in day.stops]
    planning.sets_off = next((it.way.departs if it.way else it.starts for it in day.stops), None)
    planning.request = request.but(including=tuple(it for it in request.including if it not in day.missed))
    planning.swapped, state.planning = [], planning
    state.shown, state.numbered, state.total = [it.thing for it in planning.stops], [], len(day.stops)
    state.request, state.focus, state.on_focus = None, None, False
    return answer


def keep_plan(turn: Turn, answer: Answer, before: State) -> None:
    """A message that nothing can be made of may be a change to the plan. That stays open, and the guest is asked."""
    planning, earlier = turn.state.planning, before.planning
    if not (planning and planning.stops and earlier and earlier.is_open) or answer.question:
        return
    is_same = planning.stops == earlier.stops and planning.request.but(keeping=()) == earlier.request.but(keeping=())
    is_idle = answer.kind == "plan" and is_same and not PlanReading(turn.question, turn.language).said("calendar")
    if is_idle or answer.kind == "declined" or (answer.kind == "unknown" and not answer.request):
        planning.is_open, turn.state.shown = True, before.shown
        answer.question = plan_replies(turn.phrasing).say("unchanged")
        answer.buttons = swap_buttons(turn.phrasing, [it.part for it in planning.stops])


def _planned(turn: Turn, request: DayPlan, origin: Point | None) -> Day:
    return plan_day(request, turn.knowledge, turn.language, origin, turn.location)


class _Reply:
    def __init__(self, turn: Turn, plan: DayPlan, day: Day, planning: Planning, has_origin: bool) -> None:
        self._turn, self._plan, self._day, self._planning, self._has_origin = turn, plan, day, planning, has_origin
        self._knowledge, self._phrasing, self._replies = turn.knowledge, turn.phrasing, turn.phrasing.replies
        self._say, self._today = plan_replies(turn.phrasing).say, turn.knowledge.now().date()
        thing = plan.origin.thing
        self._origin = turn.phrasing.name(thing) if thing else journey_replies(turn.phrasing).say("your_position")

    def answer(self, stuck: list[Visit]) -> Answer:
        day, plan, phrasing = self._day, self._plan, self._phrasing
        answer = Answer("plan" if day.stops else "unknown", "", request=plan, needs_location=not self._has_origin)
        sentences = [self._say("no_other", part=self._parts([it.part for it in stuck]))] if stuck else []
        sentences += [*self._changes(), self._heading(), *self._wishes(), *self._start(), *self._gaps()]
        if day.stops:
            assumptions = " ".join(self._assumptions())
            sentences += [*self._forecast(), *self._way_back(), assumptions]
            answer.items, answer.total = stop_cards(day, phrasing, self._origin), len(day.stops)
            stops = [(stop.part, item) for stop, item in zip(day.stops, answer.items, strict=True)]
            answer.calendar = calendar_file(plan.day, stops, assumptions, phrasing)
            answer.buttons = swap_buttons(phrasing, [it.part for it in day.stops])
            rides = (leg.pattern for it in day.stops if it.way for leg in it.way.rides)
            answer.sources = self._knowledge.graph.suppliers([*(it.id for it in answer.items), *rides])
        if plan.last_day and plan.last_day > plan.day:
            answer.question = self._say("offer", date=self._replies.calendar_date(plan.day + DAY, self._today))
            answer.buttons.append(Button(self._say("button.next_day"), self._say("button.next_day")))
        answer.lead = " ".join(sentences)
        answer.leave_aside(dict(self._unapplied()))
        return answer

    def _parts(self, parts: list[str]) -> str:
        return self._replies.all_of(part_words(self._phrasing, it, "for.") for it in parts)

    def _changes(self) -> Iterator[str]:
        name, now = self._phrasing.name, {it.part: it.option.thing for it in self._day.stops}
        for old in self._planning.stops:
            if now.get(old.part, old.thing) != old.thing:
                yield self._say("changed", part=self._parts([old.part]), name=name(now[old.part]), old=name(old.thing))

    def _heading(self) -> str:
        plan, date = self._plan, self._replies.calendar_date(self._plan.day, self._today)
        slots = slots_of(plan, self._knowledge)
        if not slots:
            return self._say("no_time_left", date=date)
        if not self._day.stops:
            return self._say("nothing" if self._knowledge.graph.points else "no_positions", date=date)
        is_rest = plan.day == self._today and len(slots) < len(parts_of(plan, self._knowledge))
        return self._say("heading.rest" if is_rest and not (plan.start or plan.end) else "heading", date=date)

    def _wishes(self) -> Iterator[str]:
        """As they were understood."""
        plan, knowledge = self._plan, self._knowledge
        if where := tuple(it for it in plan.where if can_apply_to_ideas(it, knowledge)):
            search = Search(classes=idea_classes(knowledge), where=where, order=(BY_FIT,))
            yield self._say("chosen_from", things=search_words(self._phrasing, search))
        for part in dict.fromkeys(it.part for it in plan.meals if it.part):
            search = Search(classes=meal_classes(knowledge), where=tuple(it.of for it in plan.meals if it.part == part))
            yield self._say("meal_from", part=self._parts([part]), things=search_words(self._phrasing, search))
        if any(isinstance(it, Between) and it.prop == "price" for it in where):
            yield self._say("price_each")
        if plan.start:
            yield self._say("starts_at", time=self._replies.clock(plan.start))
        if plan.end:
            yield self._say("ends_by", time=self._replies.clock(plan.end))

    def _start(self) -> Iterator[str]:
        origin = self._plan.origin
        if self._has_origin:
            is_town = origin.thing in self._knowledge.linker.names.places
            yield self._say(
                "from_town" if is_town else "from_thing" if origin.thing else "from_here", name=self._origin
            )
        elif self._day.stops:
            yield self._say("no_origin")

    def _gaps(self) -> Iterator[str]:
        day = self._day
        if day.stops and day.empty:
            yield self._say("left_out", part=self._parts(day.empty))
        if (day.empty or day.missed) and not self._knowledge.timetable:
            yield self._say("walks_only")
        things = {it.option.thing for it in day.stops}
        wanted = {it.key for it in parts_of(self._plan, self._knowledge)}
        wanted -= {it.part for it in day.stops if it.option.thing in day.asked_for}  # the guest's own choice took over
        if lost := [it.thing for it in self._plan.keeping if it.thing not in things and it.part in wanted]:
            yield self._say("no_longer", len(lost), name=self._replies.all_of(map(self._phrasing.name, lost)))

    def _forecast(self) -> Iterator[str]:
        if forecast := next(filter(None, (it.option.idea.bad_weather for it in self._day.stops)), None):
            yield self._say("bad_weather", name=self._phrasing.name(forecast.place))

    def _way_back(self) -> Iterator[str]:
        day, name = self._day, self._phrasing.name
        last, home = name(day.stops[-1].option.thing), self._origin if self._has_origin else None
        if not day.way_back:
            yield self._say("no_way_back", name=last)
        elif day.way_back.rides or (home and day.way_back.arrives > day.way_back.departs):
            way = way_words(day.way_back, self._phrasing, last, home or name(day.stops[0].option.thing))
            yield self._say("way_back", way=way)

    def _assumptions(self) -> Iterator[str]:
        stops = self._day.stops
        if any(it.option.basis == "assumed" or it.option.thing in self._open_ended() for it in stops):
            yield self._say("lengths_assumed")
        ways = filter(None, (self._day.way_back, *(it.way for it in stops)))
        if any(len(it.rides) < len(it.legs) for it in ways):
            yield journey_replies(self._phrasing).say("walks_estimated")
        yield self._say("nothing_booked")

    def _open_ended(self) -> set[str]:
        column = self._knowledge.graph.column
        events = (it.option.thing for it in self._day.stops if it.option.basis == "event")
        return {it for it in events if column("end").get(it, column("start")[it]) == column("start")[it]}

    def _unapplied(self) -> Iterator[tuple[str, str]]:
        """The words for each wish, and why."""
        plan, knowledge, quoted = self._plan, self._knowledge, self._phrasing.quoted
        for wish in self._day.missed:
            words = self._words_for(wish)
            is_unplaced = isinstance(wish.of, OneOf) and knowledge.graph.points.keys().isdisjoint(wish.of.things)
            yield words, self._say("missed_position" if is_unplaced else "missed", value=quoted([words]))
        unknown = [it for it in plan.where if not can_apply_to_ideas(it, knowledge)]
        unknown += [it.of for it in plan.meals if not can_apply(it.of, meal_classes(knowledge), knowledge)]
        yield from ((self._said(it), "") for it in unknown)
        if any(knowledge.schema.day_parts[it.part].is_meal for it in self._day.stops):
            for shared in Options(plan, knowledge, self._turn.language, None).shared_with_meals():
                if shared not in unknown and not can_apply(shared, meal_classes(knowledge), knowledge):
                    yield self._said(shared), self._say("not_for_meals", value=quoted([self._said(shared)]))

    def _said(self, wish: Condition) -> str:
        return self._turn.said.get(wish) or condition_words(self._phrasing, wish)

    def _words_for(self, wish: ForPart) -> str:
        if said := next((words for it, words in self._planning.said if it == wish), None):
            return said
        if isinstance(wish.of, OneOf):
            return self._phrasing.name(wish.of.things[0])
        return self._phrasing.kind(wish.of.kind) if isinstance(wish.of, IsA) else self._said(wish.of)
