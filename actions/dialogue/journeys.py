"""Resolves a question for a journey, and completes it from the conversation."""

from dataclasses import replace
from datetime import datetime, timedelta

from actions.dialogue.journey_asking import RIDES, asks_for_journey, goes_on
from actions.dialogue.journey_places import end_of, picked, under_discussion
from actions.dialogue.journey_times import When, when_of
from actions.dialogue.state import Travel
from actions.dialogue.turn import Turn
from actions.parsing.cues import Cue
from actions.parsing.journey import JourneyReading, read_journey
from actions.parsing.journey_ends import Mention
from actions.parsing.journey_words import VEHICLES, journey_cues
from actions.parsing.pieces import Piece, Tag
from actions.quantities import Period, Quantity
from actions.request import End, Journey
from actions.timetable.connections import ANY_VEHICLE, WALK
from shapes.folding import tokenize

_MINUTE = timedelta(minutes=1)


def resolve_journey(turn: Turn) -> Journey | None:
    question, state = turn.question, turn.state
    if turn.is_operator:
        return None
    travel = _chosen(turn) if question.message.is_payload else _read(turn)
    if not travel:
        return None
    question.use(*question.pieces)
    question.pieces += [Piece(Tag.WISH, it) for it in travel.unapplied]
    state.close_open_matters()
    state.travel = travel
    return travel.request


def _read(turn: Turn) -> Travel | None:
    knowledge, earlier = turn.knowledge, turn.state.travel

    def quantities(text: str, now: datetime) -> list[Quantity]:
        return knowledge.quantities.read(text, turn.language, now)

    if not earlier and not journey_cues(turn.question.message.text, turn.language):
        return None
    has_list = bool(
        earlier and earlier.is_open and earlier.awaited and getattr(earlier.request, earlier.awaited).things
    )
    reading = read_journey(turn.question, turn.language, quantities, knowledge.now(), has_list)
    if to_stop := _way_to_departure(reading):
        return _fresh(turn, to_stop)
    if earlier and goes_on(turn, reading, earlier):
        return _followed(turn, reading, earlier)
    return _fresh(turn, reading) if asks_for_journey(turn, reading) else None


def _way_to_departure(reading: JourneyReading) -> JourneyReading | None:
    """ "When do I leave to catch the 9:10 train at Lana?" is an appointment at that stop, by any vehicle."""
    stop = reading.bare or reading.origin
    has_clock = any(it.value.clock for it in reading.times if isinstance(it.value, Period))
    if not (reading.said("when_to_leave") and reading.said("catching") and reading.said(*RIDES) and has_clock):
        return None
    if not stop or not stop.piece or (reading.goal and reading.goal.is_known):
        return None
    cues = [Cue(it.start, it.end, frozenset(["filler"])) if it.names & set(RIDES) else it for it in reading.cues]
    origin = reading.origin if reading.bare else None
    return replace(reading, cues=cues, origin=origin, goal=stop, bare=None, is_appointment=True)


def _chosen(turn: Turn) -> Travel | None:
    """A click on one of the cards that "which one?" showed."""
    earlier, things = turn.state.travel, [thing for it in turn.question.pieces for thing in it.things]
    if not (earlier and earlier.is_open and earlier.awaited and len(things) == 1):
        return None
    if things[0] not in getattr(earlier.request, earlier.awaited).things:
        return None
    request = earlier.request.but(**{earlier.awaited: End(things=(things[0],))})
    return Travel(request=request, unapplied=earlier.unapplied, is_origin_assumed=earlier.is_origin_assumed)


def _fresh(turn: Turn, reading: JourneyReading) -> Travel | None:
    origin = end_of(turn, reading.origin) if reading.origin else None
    goal = end_of(turn, reading.goal, origin) if reading.goal else End()
    if not reading.goal and reading.said("there") and not (reading.origin and reading.origin.word == "there"):
        goal = under_discussion(turn)
    if reading.origin and reading.origin.piece and reading.origin.piece.is_class:
        origin = end_of(turn, reading.origin, goal)
    if not origin and not turn.location and _has_only_address(turn, goal):
        return None
    when = when_of(turn, reading, None)
    request = Journey(origin=origin or _assumed_origin(turn, reading, goal), goal=goal, timing=when.timing, at=when.at)
    return Travel(
        request=_wished(request, reading), is_origin_assumed=not origin, unapplied=_unapplied(turn, reading, when)
    )


def _has_only_address(turn: Turn, goal: End) -> bool:
    """With no start to measure from and nothing to ride, the address is all that there is to say."""
    knowledge = turn.knowledge
    is_placed = any(it in knowledge.graph.points or it in knowledge.timetable.stop_numbers for it in goal.things)
    is_town = any(it in knowledge.linker.names.places for it in goal.things)
    return bool(goal.things) and not is_town and not (knowledge.timetable and is_placed)


def _assumed_origin(turn: Turn, reading: JourneyReading, goal: End) -> End:
    state, earlier = turn.state, turn.state.travel
    if turn.location and not goal.here:
        return End(here=True)
    known = [End(things=(state.focus,))] if state.focus and state.on_focus else []
    if earlier:
        ends = [earlier.request.origin, earlier.request.goal][:: -1 if reading.said("back") else 1]
        known = [*ends[:1], *known] if earlier.is_open else [*known, *ends[:1]]
    if state.planning and state.planning.request.origin.name:  # the guest has said where they stay
        known.append(state.planning.request.origin)
    return next((End(things=it.things) for it in known if it.thing and it.thing not in goal.things), End())


def _followed(turn: Turn, reading: JourneyReading, earlier: Travel) -> Travel:
    request, awaited, said = earlier.request, earlier.awaited if earlier.is_open else None, reading.said
    origin, goal, bare = reading.origin, reading.goal, reading.bare
    if awaited and not (origin or goal or bare) and (here := said("here")):
        bare = Mention(here[0].start, here[0].end, word="here")
    travel = Travel(request=request, is_origin_assumed=earlier.is_origin_assumed and bool(awaited))
    if said("back") and not awaited:
        travel.request = _way_back(earlier)
    ends = {"origin": origin, "goal": goal} | ({awaited: bare} if awaited and bare else {})
    for side, mention in ends.items():
        if mention:
            end = end_of(turn, mention, travel.request.goal if side == "origin" else travel.request.origin)
            end = picked(turn, end, getattr(request, side).things, mention) if side == awaited else end
            travel.request = travel.request.but(**{side: end})
            travel.is_origin_assumed &= side != "origin"
    travel.is_origin_assumed |= bool(goal and not awaited and not said("back"))
    when = when_of(turn, reading, travel.request)
    travel.request = _wished(travel.request.but(timing=when.timing, at=when.at), reading)
    if earlier.departs and earlier.arrives and not (reading.times or said("back", "first", "last")):
        _step(travel, reading, earlier.departs, earlier.arrives)
    kept = [] if said(*RIDES, "walk") and not said("later", "earlier") else earlier.unapplied
    travel.unapplied = list(dict.fromkeys([*kept, *_unapplied(turn, reading, when, bare)]))
    return travel


def _way_back(earlier: Travel) -> Journey:
    """It leaves no sooner than the guest arrives."""
    there = earlier.request
    return there.but(origin=there.goal, goal=there.origin, timing="leave", at=earlier.arrives or there.at)


def _step(travel: Travel, reading: JourneyReading, departs: datetime, arrives: datetime) -> None:
    request = travel.request.but(by=ANY_VEHICLE) if travel.request.by in (None, WALK) else travel.request
    if reading.said("later"):
        travel.step, travel.request = "later", request.but(timing="leave", at=departs + _MINUTE)
    elif reading.said("earlier"):
        travel.step, travel.request = "earlier", request.but(timing="arrive", at=arrives - _MINUTE)


def _wished(request: Journey, reading: JourneyReading) -> Journey:
    vehicles = [it for it in VEHICLES if reading.said(it)]
    rides = vehicles[0] if len(vehicles) == 1 else ANY_VEHICLE if vehicles else None
    is_step = reading.said("later", "earlier", "first", "last") and request.by not in (None, WALK)
    rides = rides or (ANY_VEHICLE if reading.said("ride") and not is_step else None)
    by = rides or (WALK if reading.said("walk") else request.by)
    return request.but(by=by, direct=request.direct or bool(reading.said("direct")))


def _unapplied(turn: Turn, reading: JourneyReading, when: When, reply: Mention | None = None) -> list[str]:
    spans = [(it.start, it.end) for it in reading.said("unapplied")]
    spans += [(it.start, it.end) for it in reading.times if it not in when.used]
    spans += [(it.start, it.end) for it in reading.said("walk") if reading.said(*RIDES)]
    read = [*reading.stretches(), *spans, *([(reply.start, reply.end)] if reply else [])]
    spans += [(it.start, it.end) for end in reading.ends for it in end.skipped]
    for piece in turn.question.unapplied:
        words = (it for it in tokenize(piece.text) if it.is_word and (len(it.folded) > 1 or it.folded.isdigit()))
        if not all(_is_within(piece.start + it.start, read) for it in words):
            spans.append((piece.start, piece.end))
    return list(dict.fromkeys(turn.question.message.text[start:end] for start, end in sorted(spans)))


def _is_within(position: int, stretches: list[tuple[int, int]]) -> bool:
    return any(start <= position < end for start, end in stretches)
