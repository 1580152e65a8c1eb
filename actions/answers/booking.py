"""Collects the inputs of a schema.org ReserveAction and hands over the filled link. Nothing is booked here."""

import re
from dataclasses import dataclass
from datetime import timedelta

from uritemplate import URITemplate

from actions.answer import Answer, Button, Link, payload
from actions.answers.overview import contact_of
from actions.dialogue.state import Booking
from actions.dialogue.stay import ROLES
from actions.dialogue.turn import Turn
from actions.graph import sparql
from actions.request import Book
from actions.wording.cards import cards
from shapes.entities import Intent
from shapes.namespaces import local_name

_ROLES = {
    "checkinTime": "arrival",
    "checkinDate": "arrival",
    "checkoutTime": "departure",
    "checkoutDate": "departure",
    "startTime": "time",
    "partySize": "party",
    "numAdults": "party",
}
# Left to the provider's page: asked for here, they would have to be stored, and would travel in an address.
_CONTACT_INPUTS = ("email-input", "telephone-input")


@dataclass(frozen=True)
class _Input:
    role: str  # one of ROLES, or the property's name for a free text
    variable: str
    required: bool


def book(turn: Turn, request: Book) -> Answer:
    if request.step == "cancel":
        turn.state.booking = None
        return Answer("chat", turn.say("book_cancelled"))
    if request.step == "confirm" and turn.state.booking:
        return _hand_over(turn, turn.state.booking)
    return _collect(turn, request.thing)


def _collect(turn: Turn, thing: str) -> Answer:
    state, name = turn.state, turn.phrasing.name(thing)
    state.focus, state.on_focus = thing, True
    template, inputs = _action(turn, thing)
    if template is None:
        state.booking = None
        contact, keys = contact_of(turn, thing)
        lead = turn.say("book_by_contact" if contact else "book_no_contact", name=name, contact=contact)
        sources = turn.knowledge.graph.suppliers([thing], keys or None)
        return Answer("facts", lead, 1, cards([thing], turn.phrasing), sources=sources)
    booking = state.booking = state.booking if state.booking and state.booking.thing == thing else Booking(thing=thing)
    warning = _forget_past_dates(turn)
    values = _values(turn, booking)
    booking.awaited = next((it.role for it in inputs if it.required and it.role not in values), None)
    if booking.awaited:
        key = f"book_ask.{booking.awaited}" if booking.awaited in ROLES else "book_ask.other"
        question = turn.say(key, name=name, label=re.sub(r"(?<=[a-z])(?=[A-Z])", " ", booking.awaited).lower())
        return Answer("clarify", warning + question, buttons=[Button(turn.say("button.cancel"), payload(Intent.DENY))])
    buttons = [
        Button(turn.say("button.confirm"), payload(Intent.AFFIRM)),
        Button(turn.say("button.cancel"), payload(Intent.DENY)),
    ]
    return Answer("clarify", turn.say("book_confirm", summary=_summary(turn, booking, inputs)), buttons=buttons)


def _hand_over(turn: Turn, booking: Booking) -> Answer:
    template, inputs = _action(turn, booking.thing)
    if template is None or booking.awaited or _forget_past_dates(turn):
        return _collect(turn, booking.thing)
    values, name = _values(turn, booking), turn.phrasing.name(booking.thing)
    url = URITemplate(template).expand({it.variable: values[it.role] for it in inputs if it.role in values})
    turn.state.booking = None
    return Answer(
        "facts",
        turn.say("book_hand_over", name=name),
        1,
        cards([booking.thing], turn.phrasing),
        understood=_summary(turn, booking, inputs),
        link=Link(turn.say("button.finish", name=name), url),
        sparql=sparql.reservation(booking.thing),
        sources=turn.knowledge.graph.suppliers([booking.thing], ["action"]),
    )


def _action(turn: Turn, thing: str) -> tuple[str | None, list[_Input]]:
    rows = [[cell.value for cell in row if cell] for row in turn.knowledge.graph.rows(sparql.reservation(thing))]
    inputs = []
    for action, _, predicate, rule in rows:
        if action == rows[0][0] and predicate.endswith("-input") and local_name(predicate) not in _CONTACT_INPUTS:
            prop = local_name(predicate).removesuffix("-input")
            variable = re.search(r"\bname=(\S+)", rule)
            inputs.append(_Input(_ROLES.get(prop, prop), variable[1] if variable else prop, "required" in rule.split()))
    inputs.sort(key=lambda it: ROLES.index(it.role) if it.role in ROLES else len(ROLES))
    return (rows[0][1] if rows else None), inputs


def _forget_past_dates(turn: Turn) -> str:
    stay, now = turn.state.stay, turn.knowledge.now()
    if stay.start and (stay.start.date() < now.date() or (stay.has_time and stay.start < now - timedelta(minutes=1))):
        stay.start, stay.has_time = None, False
        return turn.say("book_past") + " "
    return ""


def _values(turn: Turn, booking: Booking) -> dict[str, str]:
    stay = turn.state.stay
    values = booking.texts | ({"party": str(stay.party)} if stay.party else {})
    if stay.start:
        values["arrival"] = stay.start.date().isoformat()
        values |= {"departure": (stay.start.date() + timedelta(days=stay.nights)).isoformat()} if stay.nights else {}
        values |= {"time": stay.start.strftime("%Y-%m-%dT%H:%M")} if stay.has_time else {}
    return values


def _summary(turn: Turn, booking: Booking, inputs: list[_Input]) -> str:
    stay, replies, today = turn.state.stay, turn.phrasing.replies, turn.knowledge.now().date()
    roles = {it.role for it in inputs}
    parts = [turn.phrasing.name(booking.thing)]
    if stay.start and stay.nights and "departure" in roles:
        first, last = (replies.calendar_date(stay.start.date() + timedelta(days=n), today) for n in (0, stay.nights))
        nights = turn.say("unit.night", stay.nights, number=str(stay.nights))
        parts.append(f"{turn.say('days', first=first, last=last)} ({nights})")
    elif stay.start and roles & {"arrival", "time"}:
        parts.append(replies.moment(stay.start, today) if stay.has_time else replies.day(stay.start.date(), today))
    if stay.party and "party" in roles:
        parts.append(turn.say("unit.person", stay.party, number=str(stay.party)))
    return ", ".join([*parts, *booking.texts.values()])
