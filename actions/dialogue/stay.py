"""Keeps who travels and when."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from actions.dialogue.state import Booking, Stay
from actions.dialogue.turn import Turn
from actions.parsing.pieces import Party, Piece, Tag
from actions.parsing.question import Question
from actions.quantities import Ordinal, Period
from shapes.entities import Entity, Intent, Role
from shapes.model import MEALS, NIGHTS

ROLES = ("arrival", "departure", "time", "party")


def remember_stay(turn: Turn) -> None:
    """The party counts whenever it is named. Dates count only where they are those of a stay or a meal."""
    question, state = turn.question, turn.state
    remember_party(question, state.stay, None)
    sold = {it.sells for it in question.of(Tag.KIND) if it.is_wanted}
    if not sold and state.request:
        sold = {turn.knowledge.schema.classes[key].sells for key in state.request.classes}
    is_live = question.intent in (Intent.WEATHER, Intent.DEPARTURES)
    if not is_live and (question.books or sold == {NIGHTS} or (question.of(Tag.AMOUNT) and sold == {MEALS})):
        remember_dates(turn, Booking(thing="", awaited="arrival"))


def _amounts(question: Question) -> dict[str | None, int]:
    pieces = (it for it in question.pieces[::-1] if it.role is not Role.ANY and not it.negated and not it.party)
    return {it.amount.unit: int(it.amount.high or it.amount.low or 0) for it in pieces if it.amount}


def remember_party(question: Question, stay: Stay, awaited: str | None) -> None:
    for piece in question.pieces:
        if "pets" in piece.keys(Entity.FEATURE) and piece.is_content:
            if piece.negated and stay.pets:  # "without the dog, then" asks for no ban on dogs
                piece.negated, piece.role = False, Role.ANY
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


def remember_dates(turn: Turn, booking: Booking) -> None:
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
    is_end = any(it.start == piece.start for it in turn.question.about("departure")) and not turn.question.about(
        "arrival"
    )
    if period.nights and is_end and stay.start:  # "until the 20th" does not start today
        stay.leave_on(period.start + timedelta(days=period.nights))
    elif period.nights:
        stay.start, stay.has_time, stay.nights, stay.has_end = period.start, False, period.nights, True
    elif not (side := side or booking.awaited if booking.awaited != "party" else side) and stay.start and stay.nights:
        booking.unplaced = period.start
    elif side == "departure" and stay.start:
        stay.leave_on(period.start)
    elif period.grain != "instant" and stay.start and stay.has_time:  # another day, at the same hour
        stay.start = datetime.combine(period.start.date(), stay.start.timetz())
    else:
        stay.arrive_on(period.start, period.grain == "instant")
