"""Resolves questions for a forecast or for departures to a place that has one."""

from actions.dialogue.nearness import nearest_of
from actions.dialogue.subjects import candidates, current_places, one_of, preferring
from actions.dialogue.turn import Turn, Unclear
from actions.parsing.journey_words import journey_cues
from actions.parsing.pieces import Piece, Tag
from actions.request import Departures, Forecast
from shapes.words import holds_any

MAX_STAND_IN_METRES = 15_000
MAX_WALK_METRES = 2000


def _linked(turn: Turn, key: str) -> list[str]:
    targets = {it for own in turn.knowledge.graph.column(key).values() for it in own}
    return sorted(targets & turn.knowledge.things.keys())


def resolve_forecast(turn: Turn) -> Forecast:
    question, state = turn.question, turn.state
    if not (covered := _linked(turn, "forecastFor")):
        raise Unclear("no_forecast_at_all")
    question.use_cues(question.about("weather"))
    place = _forecast_place(turn, covered)
    if question.when or not question.continues:
        state.forecast_for = (question.when.start, question.when.end) if question.when else None
    # What the guest means to do in that weather changes nothing about it.
    question.use(*(it for it in question.content if it.tag not in (Tag.PLACE, Tag.TIME)))
    question.use(*question.places[:1], *question.times[:1])
    return Forecast(place=place, period=state.forecast_for)


def _forecast_place(turn: Turn, covered: list[str]) -> str:
    """The place asked about or, if it has no forecast of its own, its town or the nearest that has."""
    knowledge, question = turn.knowledge, turn.question
    for stranger in (it for it in question.of(Tag.PLACE, Tag.NAME) if not it.things):
        raise Unclear("unknown_name", text=stranger.text)
    named = [thing for it in question.of(Tag.NAME) for thing in it.best_things]
    wanted = [turn.chosen] if turn.chosen else named or ([] if "here" in question.terms else current_places(turn))
    if own := next((it for thing in wanted for it in (thing, *knowledge.things[thing].places) if it in covered), None):
        return own
    point = knowledge.graph.points.get(wanted[0]) if wanted else turn.location
    if place := (point and nearest_of(turn, covered, point, MAX_STAND_IN_METRES)) or next(iter(wanted), None):
        return place
    if len(covered) > 1:
        raise Unclear("weather_where", tuple(covered))
    return covered[0]


def resolve_departures(turn: Turn) -> Departures:
    knowledge, question = turn.knowledge, turn.question
    if not (served := sorted({*_linked(turn, "stop"), *knowledge.timetable.boarding_stops})):
        raise Unclear("no_timetables")
    named = [it for it in question.of(Tag.NAME, Tag.PLACE) if it.things or it.is_located]
    goal = next((it for it in named if it.has("goal")), None)
    stop = _stop(turn, served, [it for it in named if not it.has("goal")][:1])
    names = (name for thing in (goal.best_things if goal else ()) for name in knowledge.things[thing].names.values())
    is_last = "last_departure" in question.terms or -1 in question.positions
    is_first = any("first" in it.names for it in journey_cues(question.message.text, turn.language))
    question.use_cues(question.about("departures"))
    question.use(*named, *question.times[:1], *question.of(Tag.TERM, Tag.ORDINAL, Tag.ORDER))
    question.use(*(it for it in question.of(Tag.KIND) if knowledge.schema.classes[it.key].is_a("Stop")))
    question.use(*(it for it in question.asked if it.meanings[0].detail))
    start = max(knowledge.now(), question.when.start) if question.when else knowledge.now()
    towards = (goal.text, *names) if goal else ()
    is_first = is_first and not is_last and (not question.when or question.when.grain == "day")
    return Departures(stop=stop, start=start, towards=towards, last=is_last, first=is_first)


def _stop(turn: Turn, served: list[str], named: list[Piece]) -> str:
    """The stop that was named, or else the one nearest to what was named or to the guest."""
    knowledge, question, state = turn.knowledge, turn.question, turn.state
    origins = [turn.chosen] if turn.chosen else candidates(turn, named[0], "Stop") if named else []
    if not origins and "here" not in question.terms:
        origins = [state.focus] if state.focus and state.on_focus else current_places(turn)
    stops = [it for it in origins if it in served] or [
        it for it in served if {*origins} & {*knowledge.things[it].places}
    ]
    vehicles = " ".join(it.text for it in question.pieces if not it.things)
    kinds = [key for key, entry in turn.phrasing.words.classes.items() if holds_any(vehicles, entry.cues)]
    if stops:
        return one_of(preferring(stops, lambda stop: any(knowledge.is_a(stop, key) for key in kinds)))
    point = knowledge.graph.points.get(one_of(origins)) if origins else turn.location
    if stop := (point and nearest_of(turn, served, point, MAX_WALK_METRES)) or next(iter(origins), None):
        return stop
    raise Unclear("which_stop")
