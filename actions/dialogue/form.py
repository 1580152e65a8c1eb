"""Takes a message as a reply or a change to the booking form."""

from actions.dialogue.state import Booking
from actions.dialogue.stay import ROLES, remember_dates, remember_party
from actions.dialogue.turn import Turn
from actions.parsing.pieces import Tag
from actions.parsing.question import Question
from actions.request import Book
from shapes.entities import Entity, Intent, Role
from shapes.folding import folded_words

MAX_TEXT = 100
_WORDS_AROUND_CONTACT = 4
_FORM_PROPERTIES = {"checkin", "checkout", "start", "capacity", "hours", "phone"}


def resolve_book(turn: Turn, thing: str) -> Book:
    question = turn.question
    question.use(
        *question.of(Tag.TIME, Tag.KIND, Tag.PLACE, Tag.ORDINAL),
        *(it for it in question.asked if it.meanings[0].detail),
    )
    question.use(*(it for it in question.of(Tag.AMOUNT) if it.amount and it.amount.unit in (None, "person", "night")))
    question.use(*(it for it in question.of(Tag.VALUE) if "pets" in it.keys(Entity.FEATURE)))
    question.use_cues(question.about("booking"))
    return Book(thing=thing)


def go_on_booking(turn: Turn) -> Book | None:
    """The question as a reply or a change to the booking form, if it is one."""
    question, booking, stay = turn.question, turn.state.booking, turn.state.stay
    if not booking or question.intent is Intent.RESTART or turn.state.clarification:
        return None
    if other := _other_thing_named(turn, booking):
        _change(turn, booking)
        question.use(*question.content)
        return Book(thing=other)
    if booking.is_sent:
        return _reopen(turn, booking)
    if _cancels_booking(question):
        question.use(*question.content)
        return Book(thing=booking.thing, step="cancel")
    if (
        booking.awaited is not None
        and booking.awaited not in (*ROLES, "adults", "side")
        and question.intent is not Intent.DENY
        and question.message.text
    ):
        booking.texts[booking.awaited] = turn.as_typed.strip()[:MAX_TEXT]
    elif _is_side_question(turn, booking) and not (question.intent is Intent.HUMAN and only_gives_contact(turn)):
        return None
    else:
        before = stay.model_copy(), booking.unplaced
        _change(turn, booking)
        if (stay, booking.unplaced) == before:
            if question.intent in (Intent.DENY, Intent.AFFIRM) or question.about("confirming"):
                return Book(thing=booking.thing, step="cancel" if question.intent is Intent.DENY else "confirm")
            # Contact details come unasked, but are no reason to give up.
            is_reply = question.message.text != turn.as_typed or question.about("changing") or question.books
            if not is_reply and not any(it.quantity for it in question.pieces):
                return None
            if question.message.text == turn.as_typed and not question.books:
                question.use(*question.content)
                return Book(thing=booking.thing, step="repeat")
    question.use(*(it for it in question.content if it.tag is not Tag.VALUE))
    return resolve_book(turn, booking.thing)


def only_gives_contact(turn: Turn) -> bool:
    """A few words around a masked contact, as in "my number is …", read like a request for a person but are none."""
    text = turn.question.message.text
    return text != turn.as_typed and len(folded_words(text)) <= _WORDS_AROUND_CONTACT


def _cancels_booking(question: Question) -> bool:
    """ "Forget it" and "I'll think it over" drop the booking. "Forget the dog" drops the dog."""
    is_dropped = any(it.has("indifferent") for it in question.pieces[:2]) or bool(question.about("putting_off"))
    return is_dropped and not any(it.role is Role.ANY or it.quantity or it.is_class for it in question.pieces)


def _other_thing_named(turn: Turn, booking: Booking) -> str | None:
    """ "The same dates, but at the Post"."""
    question, knowledge = turn.question, turn.knowledge
    is_change = question.about("dates", "changing") or question.has("correction", "indifferent")
    if not is_change or question.has("asking") or question.of(Tag.VALUE) or len(question.subjects) != 1:
        return None
    family = knowledge.schema.family(knowledge.things[booking.thing].classes[0])
    things = [it for it in question.subjects[0].best_things if knowledge.is_a(it, family) and it != booking.thing]
    return things[0] if len(things) == 1 else None


def _reopen(turn: Turn, booking: Booking) -> Book | None:
    """Right after the link was given, a change makes a new one."""
    question, state, before = turn.question, turn.state, turn.state.stay.model_copy()
    if not _is_side_question(turn, booking) and not question.places:
        _change(turn, booking)
    if state.stay == before:
        state.booking = None
        return None
    booking.is_sent = False
    question.use(*question.content)
    return Book(thing=booking.thing)


def _is_side_question(turn: Turn, booking: Booking) -> bool:
    question, family = turn.question, turn.knowledge.schema.family
    own = set(map(family, turn.knowledge.things[booking.thing].classes))
    asked = [
        it for it in question.asked if _FORM_PROPERTIES.isdisjoint(it.keys(Entity.PROPERTY)) or question.about("detail")
    ]
    is_other = any(booking.thing not in it.things for it in question.subjects if it.things)
    kinds = [it for it in question.classes if it.family not in own or it.is_plural or it.role is not Role.SAME]
    is_asked = question.pieces[:1] and (question.pieces[0].has("asking") or question.pieces[-1].text == "?")
    values = [it for it in question.of(Tag.VALUE) if it.listed and (is_asked or not it.keys(Entity.FEATURE))]
    is_live = question.about("forecast") or (question.intent is Intent.DEPARTURES and question.about("departures"))
    is_open = question.asked and not question.of(Tag.TIME, Tag.AMOUNT, Tag.ORDINAL) and not question.about("changing")
    return bool(
        asked
        or is_other
        or kinds
        or values
        or is_live
        or (is_open and booking.awaited != "side")
        or (question.has("pronoun") and question.about("open"))
    )


def _change(turn: Turn, booking: Booking) -> None:
    question, stay = turn.question, turn.state.stay
    about, unplaced, booking.unplaced = question.about, booking.unplaced, None
    before = stay.model_copy()
    remember_party(question, stay, booking.awaited)
    if booking.awaited == "side":
        booking.awaited = None
    remember_dates(turn, booking)
    if stay != before or booking.unplaced:
        return
    sides = {name for cue in question.matters for name in cue.names}.intersection(ROLES[:2])
    if unplaced and len(sides) == 1:
        stay.leave_on(unplaced) if "departure" in sides else stay.arrive_on(unplaced, False)
    elif (
        about("changing")
        and not any(it.quantity for it in question.pieces)
        and (about("people") or about("dates", "nights") or sides)
    ):
        # "I want to change the date": it is asked for again.
        if about("people"):
            stay.take(None)
        elif about("dates") or "arrival" in sides:
            stay.start, stay.has_time, stay.nights = None, False, None if about("dates") else stay.nights
        else:
            stay.nights = None
    else:
        booking.unplaced = unplaced if question.intent is Intent.AFFIRM else None
