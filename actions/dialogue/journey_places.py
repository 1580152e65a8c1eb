"""Which things the ends of a journey may be."""

from collections.abc import Sequence

from actions.dialogue.subjects import at_position, name_led_by, name_of_other_class, preferring
from actions.dialogue.turn import Turn
from actions.parsing.journey_ends import Mention
from actions.quantities import Ordinal
from actions.request import End

SAME_SPOT_METRES = 150
MAX_CANDIDATES = 200  # they are kept in the conversation


def end_of(turn: Turn, mention: Mention, other: End | None = None) -> End:
    """`other` is the journey's other end, if that is known."""
    piece, name = mention.piece, turn.question.message.text[mention.start : mention.end]
    if mention.word:
        return End(here=True) if mention.word == "here" else under_discussion(turn)
    if not piece:
        return End(name=name)
    if isinstance(piece.quantity, Ordinal):
        return End(things=tuple(filter(None, [at_position(turn, piece.quantity.position)])))
    if unknown := (name_led_by if piece.is_class else name_of_other_class)(turn, piece):
        return End(name=unknown)
    things = of_class(turn, piece.key) if piece.is_class else piece.best_things
    if mention.town:
        things = [it for it in things if mention.town.things.keys() & {*turn.knowledge.things[it].places}]
    elif mention.is_nearest and piece.is_class and things:
        return End(nearest=piece.key, name=name)
    things = _likely(turn, things, other) if piece.is_class else among_namesakes(turn, things)
    return End(things=tuple(sorted(things, key=turn.knowledge.ranks.__getitem__)[:MAX_CANDIDATES]), name=name)


def under_discussion(turn: Turn) -> End:
    state = turn.state
    if state.travel and state.travel.is_open and state.travel.departs:
        return state.travel.request.goal
    return End(things=(state.focus,) if state.focus and (state.on_focus or not state.shown) else tuple(state.shown))


def picked(turn: Turn, said: End, options: Sequence[str], mention: Mention) -> End:
    """A reply to "which one?" may name one of the options, or its town."""
    named = mention.piece.things if mention.piece else {}
    own = [it for it in options if it in said.things] or [it for it in options if it in named]
    own = own or [it for it in options if {*said.things} & {*turn.knowledge.things[it].places}]
    return End(things=tuple(own), name=said.name) if own else said


def of_class(turn: Turn, class_key: str) -> list[str]:
    knowledge = turn.knowledge
    keys = {key for key, cls in knowledge.schema.classes.items() if cls.is_a(class_key)}
    return [id for id, thing in knowledge.things.items() if not keys.isdisjoint(thing.classes)]


def _likely(turn: Turn, things: list[str], other: End | None) -> list[str]:
    """ "The station" is the one that was spoken of, or else the one in the town at the other end."""
    state, listings = turn.state, turn.knowledge.things
    ends = (state.travel.request.origin.thing, state.travel.request.goal.thing) if state.travel else ()
    towns = {other.thing, *listings[other.thing].places} if other and other.thing else set()
    things = preferring(things, lambda it: not other or it != other.thing)
    things = preferring(things, lambda it: it == state.focus or it in ends)
    return preferring(things, lambda it: towns.intersection(listings[it].places))


def among_namesakes(turn: Turn, things: list[str]) -> list[str]:
    """A town is meant before its lake. For the way there, things at one spot are the same."""
    knowledge, points = turn.knowledge, turn.knowledge.graph.points
    things = preferring(things, lambda it: knowledge.is_a(it, "City"))
    things = preferring(things, lambda it: it == turn.state.focus)
    things = sorted(things, key=lambda it: (it not in knowledge.timetable.stop_numbers, knowledge.ranks[it]))
    is_one = all(it in points and points[it].metres_to(points[things[0]]) <= SAME_SPOT_METRES for it in things)
    return things[:1] if is_one else things
