"""Whether a question asks for a journey, or goes on with the one before."""

from actions.dialogue.state import Travel
from actions.dialogue.turn import Turn
from actions.parsing.cues import Cue
from actions.parsing.journey import JourneyReading
from actions.parsing.journey_ends import Mention
from actions.parsing.journey_words import VEHICLES
from actions.parsing.pieces import Tag
from actions.quantities import Period
from shapes.entities import Intent

RIDES = ("ride", *VEHICLES)
_CHANGES = ("later", "earlier", "back", "first", "last", "direct", "walk", "unapplied", *RIDES)


def asks_for_journey(turn: Turn, reading: JourneyReading) -> bool:
    origin, goal, said, table = reading.origin, reading.goal, reading.said, turn.knowledge.timetable
    if _is_no_journey(turn, reading):
        return False
    if _asks_the_way(reading):
        is_implied = not reading.ends and not reading.unread()  # "how do I get there?"
        return is_implied or any(it.is_known or _is_name(turn, it) for it in reading.ends)
    if said("other_matter") or _has_other_subject(turn, reading):
        return False
    has_clock = any(it.value.clock for it in reading.times if isinstance(it.value, Period))
    if reading.is_appointment:
        return bool(has_clock and goal and not goal.is_indefinite)
    if rides := said(*RIDES):
        if reading.unread(rides[0].end) and not (origin or reading.times) and _is_definite(reading, rides[0]):
            return False  # "does the bus to Lana take dogs?"
        is_wanted = goal and (goal.is_known or (rides[0].start < goal.start and _is_name(turn, goal)))
        # Without trips, the departures towards it are the better answer.
        return bool(is_wanted and (table or not turn.knowledge.graph.column("departs")))
    if origin and goal and origin.is_known and goal.is_known:
        return len(reading.unread()) <= bool(said("going"))
    is_travelling = turn.state.topic == Intent.DEPARTURES or (said("going") and has_clock)
    return bool(table and is_travelling and goal and goal.piece and goal.piece.things and not reading.unread())


def goes_on(turn: Turn, reading: JourneyReading, earlier: Travel) -> bool:
    """Whether the message changes the earlier journey, and says nothing else."""
    said, state, bare = reading.said, turn.state, reading.bare
    awaited = earlier.awaited if earlier.is_open else None
    is_next = earlier.is_open and (awaited or not state.booking)
    is_recalled = (said("back") and said(*RIDES, "way")) or (said("later", "earlier") and said(*RIDES))
    if not (is_next or (is_recalled and state.topic != Intent.DEPARTURES)):
        return False
    if len(reading.ends) == 2 or reading.unread() or said("other_matter"):
        return False
    if not all(it.is_known or _is_name(turn, it) for it in reading.ends):
        return False
    is_search = bare and bare.piece and bare.piece.is_class and (bare.piece.is_plural or said("some"))
    if bare and (is_search or not awaited):
        return False
    # A whole new question keeps nothing of the old one, and "the last bus from X" asks for departures.
    if reading.ends and said(*RIDES, "way", "reach") and not said("back") and not (awaited and reading.origin):
        return False
    return bool(reading.ends or bare or reading.times or said(*_CHANGES) or (awaited and said("here")))


def _is_no_journey(turn: Turn, reading: JourneyReading) -> bool:
    """The way to the destination itself, to "a guest card", or with no timetable between places that are unknown."""
    goal, unknown = reading.goal, [it for it in reading.ends if not it.is_known]
    if goal and goal in unknown:
        return (
            goal.is_indefinite
            or any(it.overlaps(goal.start, goal.end) for it in turn.question.term("home"))
            or (unknown == reading.ends and not turn.knowledge.timetable)
        )
    return bool(unknown and not goal and not reading.said("there"))


def _asks_the_way(reading: JourneyReading) -> bool:
    """ "How do I get tickets to the museum?" has an object, and asks for that."""
    targets = [*(it.start for it in reading.ends), *(it.start for it in reading.said("there", "back"))]
    for cue in reading.said("way", "reach"):
        if (target := min((it for it in targets if it >= cue.start), default=None)) is None:
            continue
        objects: list[Mention | Cue] = [*filter(None, [reading.bare]), *reading.said("other_matter")]
        if not reading.unread(cue.end, target) and not any(cue.end <= it.start < target for it in objects):
            return not any(not reading.text[cue.end : it.start].strip() for it in _some_after(reading, cue.end))
    return False


def _some_after(reading: JourneyReading, position: int) -> list[Cue]:
    """Indefinite articles, as in "get a taxi". A bus is still a way to travel."""
    return [] if reading.said(*RIDES, "reach") else [it for it in reading.said("some") if it.start >= position]


def _is_definite(reading: JourneyReading, cue: Cue) -> bool:
    return any(it.end + 1 == cue.start for it in reading.said("article"))


def _is_name(turn: Turn, mention: Mention) -> bool:
    """Of words that the graph lacks. "To" also stands before verbs, which have no capital and seldom come last."""
    pieces = turn.question.pieces
    is_last = not any(it.text[:1].isalnum() and it.tag is not Tag.TIME for it in pieces if it.start >= mention.end)
    is_strange = any(it.is_strange for it in pieces if it.overlaps(mention.start, mention.end))
    return turn.question.message.text[mention.start].isupper() or is_last or is_strange


def _has_other_subject(turn: Turn, reading: JourneyReading) -> bool:
    """ "A hotel with a bus to the lifts" is a search."""
    own: list[Mention | Cue] = [*reading.ends, *reading.said(*RIDES, "unapplied", "walk")]
    return any(not any(kind.overlaps(it.start, it.end) for it in own) for kind in turn.question.classes)
