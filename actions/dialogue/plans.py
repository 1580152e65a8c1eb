"""Resolves a question for a day plan, or a change to the one that was shown."""

from datetime import date

from actions.dialogue.plan_asking import asks_for_plan, changes_plan, meant_stops, named_stops
from actions.dialogue.plan_times import (
    named_days,
    on_next_possible_day,
    shifted,
    with_day_count,
    with_hours,
    with_parts,
)
from actions.dialogue.plan_wishes import Wishes, assumed_origin
from actions.dialogue.state import Planning
from actions.dialogue.stay import remember_party
from actions.dialogue.turn import Turn, Unclear
from actions.parsing.pieces import Piece, Tag
from actions.parsing.plan import PlanReading
from actions.request import DayPlan, IsA, OneOf, Visit, topic
from actions.search.suitability import MAX_AGE, MIN_AGE
from shapes.entities import Intent, Role
from shapes.hours import DAY

_MAX_AVOIDED = 200  # they are kept in the conversation


def resolve_plan(turn: Turn) -> DayPlan | None:
    question, state, earlier = turn.question, turn.state, turn.state.planning
    if turn.is_operator or question.message.is_payload:
        return None
    reading = PlanReading(question, turn.language)
    is_new = asks_for_plan(turn, reading) and not (earlier and _only_changes(turn, reading))
    if not (is_new or (earlier and (changes_plan(turn, reading) or asks_for_plan(turn, reading)))):
        return None
    remember_party(question, state.stay, None)
    days = named_days(turn, reading)
    if earlier and reading.said("next_day") and all(map(reading.is_covered, question.times)):
        days = earlier.request.day + DAY, None
    planning = _followed(turn, reading, earlier, days) if earlier and not is_new else _fresh(turn, days)
    plan = with_parts(turn, reading, with_day_count(turn, reading, planning.request), is_new)
    if not plan.parts:
        raise Unclear("not_understood")
    plan = with_hours(turn, reading, plan)
    planning.request = on_next_possible_day(turn, plan) if is_new and not days else plan
    Wishes(turn, reading, planning).read()
    plan = planning.request
    if not (plan.origin.name or plan.origin.here):
        plan = plan.but(origin=assumed_origin(turn, plan.where, earlier.request.origin if earlier else None))
    if earlier and not reading.said("instead"):
        planning.other_days = earlier.other_days | {earlier.request.day: [it.thing for it in earlier.stops]}
    today = turn.knowledge.now().date()
    planning.other_days = {day: it for day, it in planning.other_days.items() if today <= day != plan.day}
    planning.request = plan = _without_repeats(plan, planning)
    unapplied = reading.said("unapplied", "mood")
    question.pieces += [Piece(Tag.WISH, question.message.text[it.start : it.end]) for it in unapplied]
    state.close_open_matters()
    state.planning = planning
    return plan


def _only_changes(turn: Turn, reading: PlanReading) -> bool:
    """ "Add the castle to the plan for the afternoon" asks for no new one."""
    is_dated = any(it.period and it.period.grain == "day" and not reading.is_covered(it) for it in turn.question.times)
    return bool(reading.said("the_plan", "next_day", "all")) and not is_dated


def _fresh(turn: Turn, days: tuple[date, date | None] | None) -> Planning:
    """It keeps only the party's needs."""
    state, knowledge = turn.state, turn.knowledge
    needs = {MIN_AGE, MAX_AGE, *(it.wants for it in knowledge.schema.occasions.values() if it.lasting)}
    before = (
        *(state.request.where if state.request else ()),
        *(state.planning.request.where if state.planning else ()),
    )
    day, last = days or (knowledge.now().date(), None)
    where = tuple({topic(it): it for it in before if topic(it) in needs}.values())
    return Planning(request=DayPlan(day=day, last_day=last, where=where))


def _followed(turn: Turn, reading: PlanReading, earlier: Planning, days: tuple[date, date | None] | None) -> Planning:
    plan, question = earlier.request.but(keeping=tuple(earlier.stops)), turn.question
    planning = Planning(request=plan, said=earlier.said, other_days=earlier.other_days)
    is_agreed = question.intent is Intent.AFFIRM and not question.content and plan.last_day
    if not days and is_agreed and not reading.said("swap", "later", "earlier", "calendar"):
        days = plan.day + DAY, None
    if days and days[0] != plan.day:
        last = days[1] or (plan.last_day if plan.last_day and plan.last_day > days[0] else None)
        planning.request = plan.but(day=days[0], last_day=last)
        if not reading.said("instead"):  # another day has other stops
            planning.request = planning.request.but(keeping=(), including=(), meals=(), start=None, end=None)
        return planning
    planning.stops = earlier.stops  # until the answer has said what changed
    planning.request = shifted(turn, reading, plan, earlier.sets_off)
    refused = [it for it in question.content if it.negated or it.role is Role.ANY or reading.follows(it, "drop")]
    if (
        reading.said("swap")
        or any(it.tag is Tag.ORDINAL for it in refused)
        or (reading.said("drop") and reading.positions)
    ):
        gone = meant_stops(turn, reading)
        if not gone and (reading.positions or not (question.content or reading.parts or reading.said("all"))):
            raise Unclear("which_stop_to_swap")
        gone = gone or (earlier.stops if reading.said("all") else [])
        planning.swapped = [] if refused or reading.said("drop") else gone
        refused = question.content
    else:
        gone = [stop for it in refused if not reading.is_covered(it) for stop in named_stops(turn, it)]
    question.use(*(it for it in refused if it.tag is Tag.ORDINAL or set(named_stops(turn, it)) & set(gone)))
    planning.request = _without(turn, planning.request, gone)
    return planning


def _without(turn: Turn, plan: DayPlan, gone: list[Visit]) -> DayPlan:
    """A wish that brought such a stop in goes with it. So does an event's venue, which would be the same visit."""
    things, knowledge = [it.thing for it in gone], turn.knowledge
    venues = [it for thing in things for it in knowledge.graph.column("venue").get(thing, ()) if it in knowledge.things]

    def has_brought(wish: object) -> bool:
        is_named = isinstance(wish, OneOf) and not set(things).isdisjoint(wish.things)
        return is_named or (isinstance(wish, IsA) and any(knowledge.is_a(it, wish.kind) for it in (*things, *venues)))

    return plan.but(
        avoiding=(*plan.avoiding, *things, *venues),
        keeping=tuple(it for it in plan.keeping if it not in gone),
        including=tuple(it for it in plan.including if not has_brought(it.of)),
    )


def _without_repeats(plan: DayPlan, planning: Planning) -> DayPlan:
    named = {thing for it in plan.including if isinstance(it.of, OneOf) for thing in it.of.things}
    seen = (thing for own in planning.other_days.values() for thing in own if thing not in named)
    return plan.but(avoiding=tuple(dict.fromkeys([*plan.avoiding, *seen]))[-_MAX_AVOIDED:])
