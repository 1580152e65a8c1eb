"""Decides whether a message asks for a day plan, or changes the one that was shown."""

from dataclasses import replace

from actions.dialogue.ideas import names_occasion
from actions.dialogue.turn import Turn
from actions.parsing.cues import Cue
from actions.parsing.parser import MAX_QUESTIONS
from actions.parsing.pieces import Piece, Tag
from actions.parsing.plan import PlanReading
from actions.parsing.splitting import clauses
from actions.request import Visit
from shapes.entities import Intent, Role
from shapes.folding import folded_words
from shapes.model import NIGHTS

_ENDINGS = (Intent.RESTART, Intent.HUMAN)


def asks_for_plan(turn: Turn, reading: PlanReading) -> bool:
    question = turn.question
    is_for_lodging = any(it.sells == NIGHTS and it.role is None and it.is_class for it in question.classes)
    if reading.said("other_matter") or (is_for_lodging and not reading.said("from")):
        return False
    if reading.head or reading.said("itinerary"):
        return True
    # "What should we do tomorrow?" asks for a plan, and "what can we do?" for a list.
    is_whole_day = question.when and question.when.grain == "day" and not reading.parts
    is_open = reading.said("what_should") and question.about("ideas") and not question.subjects
    return bool(is_open and is_whole_day and not any(not reading.is_covered(it) for it in question.strange))


def changes_plan(turn: Turn, reading: PlanReading) -> bool:
    question, state, planning = turn.question, turn.state, turn.state.planning
    if not planning or reading.said("other_matter") or (state.booking and not planning.is_open):
        return False
    is_in_view = planning.is_open or state.shown == [it.thing for it in planning.stops]
    if reading.said("swap", "drop") and (is_in_view or reading.parts) and meant_stops(turn, reading):
        return not _asks_about_something(turn, reading)
    if is_in_view and reading.said("later", "earlier", "next_day", "calendar") and not _has_other_matter(turn, reading):
        return planning.is_open or bool(reading.said("start", "calendar"))
    is_ending = question.intent in _ENDINGS and not any(map(reading.is_start, question.content))
    if not planning.is_open or is_ending or _asks_about_something(turn, reading):
        return False
    if question.intent is Intent.AFFIRM and not question.content:
        return bool(planning.request.last_day)
    is_wish = reading.said("swap") or reading.parts or names_occasion(turn) or question.content
    return bool(is_wish) and not _has_other_matter(turn, reading) and not reading.said("greeting")


def _asks_about_something(turn: Turn, reading: PlanReading) -> bool:
    question = turn.question
    is_asked = any(not reading.is_covered(it) for it in question.asked) or reading.said("question")
    is_live = question.about("weather", "forecast", "departures") and not names_occasion(turn)
    is_list = question.about("ideas", "count", "booking") and not (
        reading.said("swap") or any(reading.follows(cue, "drop") for cue, _ in reading.parts)
    )
    return bool(is_asked or is_live or is_list)


def _has_other_matter(turn: Turn, reading: PlanReading) -> bool:
    """Whether a piece is no change to a plan. A class or a name alone starts another topic."""
    question = turn.question
    is_added = bool(reading.said("include", "swap", "drop") or reading.parts)
    is_pointed_at = any(it.tag is Tag.ORDINAL and it.negated for it in question.pieces)
    for piece in (it for it in question.content if not reading.is_covered(it)):
        if piece.tag in (Tag.KIND, Tag.NAME):
            is_faint = piece.tag is Tag.KIND and piece.meanings[0].detail == "faint"
            fits = is_added or is_faint or not piece.is_wanted or reading.is_start(piece)
        elif piece.tag is Tag.ORDINAL:
            fits = is_added or is_pointed_at
        elif piece.tag is Tag.WISH or piece.is_strange:
            fits = is_added or names_occasion(turn) or reading.is_start(piece)
        else:
            fits = piece.tag is not Tag.PROPERTY
        if not fits or piece.role is Role.LIMIT:
            return True
    loose = " ".join(it.text for it in question.pieces if it.tag is Tag.CHATTER and not reading.is_covered(it))
    is_plain = not (is_added or names_occasion(turn) or question.of(Tag.VALUE, Tag.AMOUNT, Tag.NAME))
    return is_plain and len(turn.knowledge.linker.telling_words(loose, turn.language)) > 1


def meant_stops(turn: Turn, reading: PlanReading) -> list[Visit]:
    """The stops that a swap points at: by number, name, class or part of the day, or as "it"."""
    state, stops = turn.state, turn.state.planning.stops if turn.state.planning else []
    if reading.positions:
        return [stops[it - (it > 0)] for it in reading.positions if 0 < abs(it) <= len(stops)]
    named = [
        stop for piece in turn.question.pieces if not reading.is_covered(piece) for stop in named_stops(turn, piece)
    ]
    if named or reading.parts:
        return named or [it for it in stops if it.part in (key for _, key in reading.parts)]
    return [it for it in stops if state.on_focus and it.thing == state.focus]


def named_stops(turn: Turn, piece: Piece) -> list[Visit]:
    """ "The castle" is a stop of that class, or one with that word in its name."""
    stops, knowledge = turn.state.planning.stops if turn.state.planning else [], turn.knowledge
    if piece.tag not in (Tag.NAME, Tag.KIND, Tag.WISH, Tag.VALUE) or piece.is_plural or not piece.text:
        return []
    if piece.tag is not Tag.NAME and not turn.question.has("the") and piece.role is not Role.SAME:
        return []
    holding = knowledge.linker.names.holding(folded_words(piece.text))
    own = [it for it in stops if it.thing in piece.things or (piece.is_class and knowledge.is_a(it.thing, piece.key))]
    return own or [it for it in stops if it.thing in holding]


def plan_and_others(turn: Turn) -> list[Turn]:
    """A plan's wishes may take several sentences. Only a question of its own stands apart. Empty if it is no plan."""
    if turn.is_operator or turn.question.message.is_payload:
        return []
    reading = PlanReading(turn.question, turn.language)
    if not (asks_for_plan(turn, reading) or changes_plan(turn, reading)):
        return []
    whole, parser = turn.question, turn.knowledge.parser
    others = [it for it in clauses(whole.pieces) if _stands_apart(it, reading)][: MAX_QUESTIONS - 1]
    own = [it for it in whole.pieces if all(it not in other for other in others)]
    if not (others and own):
        return [turn]
    return [replace(turn, question=parser.part(whole, it, turn.language), said={}) for it in (own, *others)]


def _stands_apart(clause: list[Piece], reading: PlanReading) -> bool:
    def holds(cues: list[Cue]) -> bool:
        return any(clause[0].start <= it.start < clause[-1].end for it in cues)

    if not clause or holds(reading.said("plan", "plan_last", "itinerary", "what_should", "swap")):
        return False
    is_asked = any(it.tag is Tag.PROPERTY and not reading.is_covered(it) for it in clause)
    is_live = holds(reading.question.about("weather", "forecast", "departures"))
    return (is_asked or is_live) and (clause[-1].text == "?" or holds(reading.said("question")))
