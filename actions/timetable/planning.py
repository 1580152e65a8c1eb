"""Chooses the connection that answers a journey, and records where it departs from what was asked."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

from actions.request import Journey
from actions.timetable.connections import ANY_VEHICLE, WALK, Connection
from actions.timetable.model import Timetable
from actions.timetable.routing import MAX_RIDES, Place, Router
from shapes.hours import DAY
from shapes.hours.service_days import service_day

_WORTH_SAYING = timedelta(minutes=15)
_ARRIVE_WITHIN = timedelta(hours=24)


@dataclass
class Plan:
    router: Router
    at: datetime  # what was searched from, or up to
    connection: Connection | None = None
    is_covered: bool = True  # by the timetable
    is_next_best: bool = False  # there is none at the time that was asked for
    is_walk_quicker: bool = False
    dropped: list[str] = field(default_factory=list)  # "by" and "direct", where no connection that day has them
    estimated: Connection | None = None  # a better one that rests on estimated times


def plan_journey(table: Timetable, request: Journey, origin: Place, goal: Place, now: datetime) -> Plan:
    at = request.at if request.at and request.at.timestamp() > now.timestamp() else now
    plan = Plan(Router(table, origin, goal), at.astimezone(table.zone))
    plan.is_covered = bool(table) and table.covers(at)
    is_arriving = request.timing == "arrive" and at is not now
    on_foot = plan.router.on_foot(at, arriving=is_arriving)
    if is_late := bool(on_foot and on_foot.departs.timestamp() < now.timestamp()):
        on_foot = plan.router.on_foot(now)
    if request.by != WALK and plan.is_covered:
        _find_ride(plan, table, request, (origin, goal), now)
    is_free = request.by is None and request.timing not in ("first", "last")
    if on_foot and (request.by == WALK or (plan.router.is_walkable and (is_free or not plan.connection))):
        ride = None if plan.is_next_best and not is_late else plan.connection
        if plan.router.is_walk_better(on_foot, ride, arriving=is_arriving and not is_late):
            plan.is_walk_quicker = bool(plan.connection)
            plan.connection, plan.is_next_best, plan.dropped, plan.estimated = on_foot, is_late, [], None
    return plan


def _find_ride(plan: Plan, table: Timetable, request: Journey, ends: tuple[Place, Place], now: datetime) -> None:
    """Gives up a wish only if that finds a connection in time where there was none."""
    vehicle = None if request.by == ANY_VEHICLE else request.by
    search = partial(_search, request, plan.at, now)
    # At a stop that has times of its own, an estimated one is only the second choice.
    rough = not table.timed_stops.intersection(ends[0].stops), not table.timed_stops.intersection(ends[1].stops)
    has_rougher = table.has_estimates and not all(rough)
    wishes = [(vehicle, request.direct), (vehicle, False), (None, request.direct), (None, False)]
    for by, direct in dict.fromkeys(wishes):
        router = partial(Router, table, *ends, vehicle=by, max_rides=1 if direct else MAX_RIDES)
        found, is_in_time = search(router(estimates=rough))
        other, is_other_in_time = search(router()) if has_rougher else (None, False)
        if other and (not found or is_other_in_time > is_in_time):
            found, is_in_time, other = other, is_other_in_time, None
        if found and (is_in_time or not plan.connection):
            plan.connection, plan.is_next_best = found, not is_in_time
            plan.dropped = ["by"] * (by != vehicle) + ["direct"] * (direct != request.direct)
            plan.estimated = other if other and _is_better(other, found, request) else None
        if is_in_time:
            return


def _is_better(one: Connection, other: Connection, request: Journey) -> bool:
    gain = other.arrives - one.arrives if request.timing in ("leave", "first") else one.departs - other.departs
    return gain >= _WORTH_SAYING


def _search(request: Journey, at: datetime, now: datetime, router: Router) -> tuple[Connection | None, bool]:
    """With whether it is at the time that was asked for. If not, it is the next one."""
    day = service_day(at)
    since = max(now, at - _ARRIVE_WITHIN)
    match request.timing:
        case "arrive" | "leave_by":
            found = router.arriving(at, since) if request.timing == "arrive" else router.leaving_by(at, since)
            return (found, True) if found else (router.leaving(max(now, at - DAY)), False)
        case "last":
            found = router.last(day)
            return (found, True) if found and found.departs >= now else (router.leaving(at), False)
        case "first":
            day = at.date()
            found = router.first(day)
            if found and found.departs < now:  # today's has left
                found = router.first(day := day + DAY)
        case _:
            found = router.leaving(at)
    is_soon = request.timing == "leave" and found and found.departs.date() == at.date()
    return found, bool(found and (is_soon or service_day(found.departs) <= day))
