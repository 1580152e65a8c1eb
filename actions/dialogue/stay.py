"""Keeps who travels and when, and takes a message as a reply or a change to the booking form."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from actions.dialogue.state import Booking, Stay
from actions.dialogue.turn import Turn
from actions.parsing.pieces import Party, Piece, Tag
from actions.parsing.question import Question
from actions.quantities import Ordinal, Period
from actions.request import Book
from shapes.entities import Entity, Intent, Role

MAX_TEXT = 100
ROLES = ("arrival", "departure", "time", "party")
_FORM_PROPERTIES = {"checkin", "checkout", "start", "capacity", "hours", "phone"}
_BOOKED = ("LodgingBusiness", "FoodEstablishment")


def remember_stay(turn: Turn) -> None:
    """The party counts whenever it is named. Dates count only where they are those of a stay or a meal."""
    question, state = turn.question, turn.state
    _remember_party(question, state.stay, None)
    families = {it.family for it in question.of(Tag.KIND) if it.is_wanted}
    if not families and state.request:
        families = set(map(turn.knowledge.schema.family, state.request.classes))
    is_live = question.intent in (Intent.WEATHER, Intent.DEPARTURES)
    if not is_live and (
        question.books or families == {_BOOKED[0]} or (question.of(Tag.AMOUNT) and families == {_BOOKED[1]})
    ):
        _remember_dates(turn, Booking(thing="", awaited="arrival"))


def _amounts(question: Question) -> dict[str | None, int]:
    pieces = (it for it in question.pieces[::-1] if it.role is not Role.ANY and not it.negated and not it.party)
    return {it.amount.unit: int(it.amount.high or it.amount.low or 0) for it in pieces if it.amount}


def _remember_party(question: Question, stay: Stay, awaited: str | None) -> None:
    for piece in question.pieces:
        if "pets" in piece.keys(Entity.FEATURE) and piece.is_content:
            stay.pets = piece.is_wanted
    amounts, party = _amounts(question), next((it.party for it in question.pieces if it.party), None)
    number = amounts.get("person") or (amounts.get(None) if awaited in ("party", "adults") else None)
    more, fewer = question.about("more"), question.about("fewer")
    if (
        stay.party
        and (more or fewer)
        and (change := number or (party and party.added) or (question.about("people") and amounts.get(None, 1)))
    ):
        stay.party = max(stay.party + (-change if fewer else change), 1)
        if party and party.children:
            stay.children = max(stay.children + (-party.children if fewer else party.children), 0)
            stay.ages = () if fewer else (*stay.ages, *party.ages)
    elif awaited == "adults" and (adults := (party and party.adults) or number):
        stay.take(Party(adults=adults, children=stay.children, ages=stay.ages))
    elif party and party.adults is None and stay.party and stay.knows_adults and stay.children:
        stay.take(replace(party, adults=stay.party - stay.children))  # only the children have changed
    elif party or number:
        stay.take(party or Party(adults=number))


def _remember_dates(turn: Turn, booking: Booking) -> None:
    question, stay = turn.question, turn.state.stay
    about, amounts = question.about, _amounts(question)
    days = amounts.get("night") or (amounts.get(None, 1) if about("nights") else None)
    if stay.start and days and about("later", "earlier"):
        days *= -1 if about("earlier") else 1
        side = _moved_side(question)
        if stay.nights and side:
            stay.nights = max(stay.nights + (days if side == "departure" else -days), 0) or None
        stay.start += timedelta(days=0 if side == "departure" else days)
        return
    if stay.nights and days and about("more", "fewer"):
        stay.nights = max(stay.nights + (-days if about("fewer") else days), 0) or None
        return
    if nights := amounts.get("night") or (amounts.get(None) if booking.awaited == "departure" else None):
        stay.nights, stay.has_end = nights, False
    dated = [(piece, period) for piece in question.pieces if (period := _period(turn, piece))]
    for number, (piece, period) in enumerate(dated):
        # A correction is of the date just given, and no reply to the next question.
        is_mended = booking.awaited == "departure" and question.has("correction")
        side = _side(question, piece) or (ROLES[number] if len(dated) == 2 or (is_mended and not number) else None)
        _take_date(turn, booking, piece, period, side)


def _moved_side(question: Question) -> str | None:
    """In "a day later, but we leave as planned", the side that the other clause names is the one that stays."""
    moved = question.about("later", "earlier")[0].start
    joints = [it.start for it in question.pieces if it.has("clause")]
    for side, other in (ROLES[1::-1], ROLES[:2]):
        for cue in question.about(side):
            return other if any(min(moved, cue.start) < it < max(moved, cue.start) for it in joints) else side
    return None


def _period(turn: Turn, piece: Piece) -> Period | None:
    """In the form, "the 12th" is a day of the month under discussion."""
    start = turn.state.stay.start
    if piece.role is Role.ANY or piece.negated:
        return None
    number = piece.quantity.position if isinstance(piece.quantity, Ordinal) else None
    if (
        piece.amount
        and not piece.amount.unit
        and _side(turn.question, piece)
        and not turn.question.about("nights", "people")
    ):
        number = int(piece.amount.low or piece.amount.high or 0)
    if start and turn.state.booking and number:
        nearby = (start.date() + timedelta(days=n) for n in sorted(range(-14, 32), key=abs))
        day = next((it for it in nearby if it.day == number), None)
        midnight = datetime.combine(day, time(), turn.knowledge.zone) if day else None
        return Period(midnight, midnight + timedelta(days=1), "day") if midnight else None
    if start and turn.state.booking and piece.period:
        # Read from the day of the stay, a bare time or "the 12th" moves there, and "tomorrow" does not belong there.
        morning = start.astimezone(turn.knowledge.zone).replace(hour=0, minute=0)
        readings = [
            turn.knowledge.quantities.read(piece.text, turn.language, morning - timedelta(days=n)) for n in (0, 8, 10)
        ]
        same, earlier, earliest = (
            next((it.value for it in own if isinstance(it.value, Period)), None) for own in readings
        )
        if same and same.grain == "instant" and same.start.date() == morning.date() and earlier != same:
            return same
        if (
            earlier
            and earlier == earliest
            and any(map(str.isdigit, piece.text))
            and earlier.start > turn.knowledge.now()
        ):
            return earlier
    return piece.period


def _side(question: Question, piece: Piece) -> str | None:
    """Whether the closest word for it makes the date the arrival or the departure."""
    cues = [it for it in question.matters if not it.names.isdisjoint(ROLES[:2])]
    before = [it for it in cues if it.start < piece.end]
    cue = before[-1] if before else next(iter(cues), None)
    # A word for both, as German "ab" is, starts a stay before the date and ends it after.
    return next((it for it in ROLES[:2][:: 1 if before else -1] if it in cue.names), None) if cue else None


def _take_date(turn: Turn, booking: Booking, piece: Piece, period: Period, side: str | None) -> None:
    stay = turn.state.stay
    if period.nights:
        stay.start, stay.has_time, stay.nights, stay.has_end = period.start, False, period.nights, True
    elif not (side := side or booking.awaited if booking.awaited != "party" else side) and stay.start and stay.nights:
        booking.unplaced = period.start
    elif side == "departure" and stay.start:
        stay.leave_on(period.start)
    elif period.grain != "instant" and stay.start and stay.has_time:  # another day, at the same hour
        stay.start = datetime.combine(period.start.date(), stay.start.timetz())
    else:
        stay.arrive_on(period.start, period.grain == "instant")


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
    if other := _other_house(turn, booking):
        _change(turn, booking)
        question.use(*question.content)
        return Book(thing=other)
    if booking.is_sent:
        return _reopen(turn, booking)
    if (
        booking.awaited is not None
        and booking.awaited not in (*ROLES, "adults", "side")
        and question.intent is not Intent.DENY
        and question.message.text
    ):
        booking.texts[booking.awaited] = turn.as_typed.strip()[:MAX_TEXT]
    elif _is_side_question(turn, booking):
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


def _other_house(turn: Turn, booking: Booking) -> str | None:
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
    _remember_party(question, stay, booking.awaited)
    if booking.awaited == "side":
        booking.awaited = None
    _remember_dates(turn, booking)
    if stay != before or booking.unplaced:
        return
    sides = {name for cue in question.matters for name in cue.names}.intersection(ROLES[:2])
    if unplaced and len(sides) == 1:
        stay.leave_on(unplaced) if "departure" in sides else stay.arrive_on(unplaced, False)
    elif about("changing") and (about("people") or about("dates", "nights") or sides):
        # "I want to change the date": it is asked for again.
        if about("people"):
            stay.take(None)
        elif about("dates") or "arrival" in sides:
            stay.start, stay.has_time, stay.nights = None, False, None if about("dates") else stay.nights
        else:
            stay.nights = None
    else:
        booking.unplaced = unplaced if question.intent is Intent.AFFIRM else None
