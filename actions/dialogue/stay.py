"""Keeps the party and the dates for a booking, whenever they are said."""

from datetime import datetime

from actions.dialogue.turn import Turn
from actions.parsing.pieces import Piece, Tag
from actions.quantities import Period
from actions.request import Book
from shapes.entities import Intent

MAX_TEXT = 100
ROLES = ("arrival", "departure", "time", "party")


def remember_stay(turn: Turn) -> None:
    question, stay = turn.question, turn.state.stay
    awaited = turn.state.booking.awaited if turn.state.booking else None
    amounts = {it.amount.unit: int(it.amount.high or it.amount.low or 0) for it in question.pieces[::-1] if it.amount}
    stay.party = amounts.get("person") or (amounts.get(None) if awaited == "party" else None) or stay.party
    stay.nights = amounts.get("night") or (amounts.get(None) if awaited == "departure" else None) or stay.nights
    piece = next(iter(question.times), None)
    if not piece or not (period := piece.period) or question.intent in (Intent.WEATHER, Intent.DEPARTURES):
        return
    if awaited == "departure" and stay.start and not period.nights:
        stay.nights = max((period.start.date() - stay.start.date()).days, 0) or None
    elif awaited == "time" and stay.start and not stay.has_time and period.grain == "instant":
        stay.start, stay.has_time = _on_day(turn, stay.start, piece, period.start), True
    else:
        stay.start, stay.has_time = period.start, period.grain == "instant"
        stay.nights = period.nights or stay.nights


def _on_day(turn: Turn, day: datetime, piece: Piece, said: datetime) -> datetime:
    """A time of day belongs to the day that was given before it."""
    morning = day.astimezone(turn.knowledge.zone).replace(hour=0, minute=0)
    again = turn.knowledge.quantities.read(piece.text, turn.language, morning)
    # Read from that day's morning, a bare time moves to it and a named day stays where it was.
    moved = next((it.value.start for it in again if isinstance(it.value, Period)), said)
    return said.replace(morning.year, morning.month, morning.day) if moved.date() == morning.date() else said


def resolve_book(turn: Turn, thing: str) -> Book:
    question = turn.question
    question.use(
        *question.times, *question.of(Tag.KIND, Tag.PLACE), *(it for it in question.asked if it.meanings[0].detail)
    )
    question.use(*(it for it in question.of(Tag.AMOUNT) if it.amount and it.amount.unit in (None, "person", "night")))
    return Book(thing=thing)


def go_on_booking(turn: Turn) -> Book | None:
    """The question as a reply to the booking form, if it is one."""
    question, booking = turn.question, turn.state.booking
    if not booking:
        return None
    moves_on = question.classes or question.of(Tag.NAME) or question.asked
    is_live = question.intent in (Intent.WEATHER, Intent.DEPARTURES)
    if any(it.quantity and it.tag is not Tag.ORDINAL for it in question.pieces) and not moves_on and not is_live:
        return resolve_book(turn, booking.thing)
    if question.intent in (Intent.DENY, Intent.AFFIRM):
        return Book(thing=booking.thing, step="cancel" if question.intent is Intent.DENY else "confirm")
    awaits_text = booking.awaited is not None and booking.awaited not in ROLES
    gives_contact = question.message.text != turn.as_typed and not moves_on  # unasked, but no reason to give up
    if not (awaits_text or gives_contact) or question.intent is Intent.RESTART or not question.message.text:
        return None
    if awaits_text:
        booking.texts[str(booking.awaited)] = turn.as_typed.strip()[:MAX_TEXT]
    question.use(*question.content)
    return Book(thing=booking.thing)
