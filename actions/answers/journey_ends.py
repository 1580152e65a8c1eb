"""The two ends of a journey as places on the map, or the question that settles one."""

from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlencode

from actions.answer import Answer, Link
from actions.answers.unclear import MAX_CANDIDATES_SHOWN
from actions.dialogue.journey_places import of_class
from actions.dialogue.nearness import nearest_of
from actions.dialogue.turn import Turn
from actions.request import End, Journey
from actions.timetable.routing import MAX_WALK_METRES, Place
from actions.wording.cards import cards
from actions.wording.journeys import journey_replies

Side = Literal["origin", "goal"]
TOWN_CENTRE_METRES = 400
_DIRECTIONS = "https://www.openstreetmap.org/directions"


@dataclass(frozen=True)
class Spot:
    name: str
    place: Place
    thing: str | None = None  # None is the guest's position


def open_side(turn: Turn, request: Journey) -> Side | None:
    def is_open(end: End) -> bool:
        return not end.is_settled or (end.here and not turn.location)

    if request.origin.name and not request.origin.is_settled:
        return "origin"
    if is_open(request.goal) or (request.goal.thing and request.goal.thing == request.origin.thing):
        return "goal"
    return "origin" if is_open(request.origin) or (request.origin.nearest and request.goal.nearest) else None


def ask_for(turn: Turn, request: Journey, side: Side) -> Answer:
    end: End = getattr(request, side)
    say, goal = journey_replies(turn.phrasing).say, request.goal.thing
    if len(end.things) > 1:
        shown = turn.state.shown = list(end.things[: turn.page_size or MAX_CANDIDATES_SHOWN])
        lead = turn.say("which_one") if len(shown) == len(end.things) else say("ask_name")
        return Answer("clarify", lead, len(end.things), cards(shown, turn.phrasing, also=["address"]))
    if end.thing:
        return Answer("clarify", say("same_place", name=turn.phrasing.name(end.thing)))
    sentences, unknown = (
        [say("ask_position" if end.here else f"ask_{side}")],
        [end.name] if end.name and not end.is_settled else [],
    )
    if unknown:
        sentences.insert(0, turn.say("unknown_name", name=unknown[0], destination=turn.knowledge.locale.name))
    elif goal and (address := turn.knowledge.graph.facts([goal], ["address"], turn.language).one(goal, "address")):
        sentences.insert(0, say("address", name=turn.phrasing.name(goal), value=address))
    needs_location = (side == "origin" or end.here) and not turn.location
    answer = Answer("clarify", " ".join(sentences), needs_location=needs_location, unapplied=unknown)
    if not turn.knowledge.timetable:  # a start is still good for the distance
        answer.kind, answer.lead = "unknown", f"{say('no_timetable')} {answer.lead}"
        answer.link = map_link(turn, None, spot_of(turn, request.goal)) if goal in turn.knowledge.graph.points else None
    return answer


def with_nearest(turn: Turn, request: Journey) -> Journey:
    """A class stands for its thing that is nearest to the other end."""
    for side, end, other in (("origin", request.origin, request.goal), ("goal", request.goal, request.origin)):
        point = turn.location if other.here else turn.knowledge.graph.points.get(other.thing or "")
        if end.nearest and (point or other.thing):
            things = [it for it in of_class(turn, end.nearest) if it != other.thing]
            nearest = point and nearest_of(turn, things, point, float("inf"))
            request = request.but(
                **{side: End(things=(nearest,) if nearest else tuple(things[:MAX_CANDIDATES_SHOWN]), name=end.name)}
            )
    return request


def spot_of(turn: Turn, end: End) -> Spot:
    knowledge, thing = turn.knowledge, end.thing
    if not thing:
        return Spot(journey_replies(turn.phrasing).say("your_position"), Place(turn.location))
    points, served = knowledge.graph.points, knowledge.timetable.stop_numbers
    point, stops = points.get(thing), [thing] if thing in served else []
    if knowledge.is_a(thing, "City"):
        # The stops at its centre are the town. If none can be walked to from there, all of its stops are.
        metres = {it: point.metres_to(points[it]) for it in served if it in points} if point else {}
        stops = [it for it, own in metres.items() if own <= TOWN_CENTRE_METRES]
        if min(metres.values(), default=float("inf")) > MAX_WALK_METRES:
            stops = [it for it in served if thing in knowledge.things[it].places]
    return Spot(turn.phrasing.name(thing), Place(point, stops), thing)


def map_link(turn: Turn, origin: Spot | None, goal: Spot) -> Link:
    """The guest's own position stays out of it, since replies are stored."""
    ends = (it.place.position if it and it.thing else None for it in (origin, goal))
    route = ";".join(f"{it[0]:.5f},{it[1]:.5f}" if it else "" for it in ends)
    return Link(journey_replies(turn.phrasing).say("map"), f"{_DIRECTIONS}?{urlencode({'route': route}, safe=',')}")
