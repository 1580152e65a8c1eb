"""Collects the inputs of a schema.org ReserveAction and hands over the filled link. Nothing is booked here."""

import re
from dataclasses import dataclass
from datetime import timedelta

from uritemplate import URITemplate

from actions.answer import Answer, Button, Link, payload
from actions.answers.booking_obstacles import objections
from actions.answers.overview import contact_of
from actions.dialogue.state import Booking
from actions.dialogue.stay import ROLES
from actions.dialogue.turn import Turn
from actions.graph import sparql
from actions.request import Book, Chat, Search
from actions.wording.cards import cards
from actions.wording.phrasing import sentence_case
from shapes.entities import Intent
from shapes.namespaces import local_name

MAX_ASIDES = 3
_ROLES = {
    "checkinTime": "arrival",
    "checkinDate": "arrival",
    "checkoutTime": "departure",
    "checkoutDate": "departure",
    "startTime": "time",
    "partySize": "party",
    "numAdults": "party",
    "numChildren": "children",
}
# Left to the provider's page: asked for here, they would have to be stored, and would travel in an address.
_CONTACT_INPUTS = ("email-input", "telephone-input")


@dataclass(frozen=True)
class _Input:
    role: str  # one of ROLES, or the property's name for a free text
    variable: str
    required: bool


def book(turn: Turn, request: Book) -> Answer:
    turn.state.focus, turn.state.on_focus = request.thing, True
    if turn.state.booking:
        turn.state.booking.asides = 0
    if request.step == "cancel":
        turn.state.booking = None
        return Answer("chat", turn.say("book_cancelled"))
    if request.step == "confirm" and turn.state.booking:
        return _hand_over(turn, turn.state.booking)
    answer = _collect(turn, request.thing)
    answer.lead = f"{turn.say('book_unchanged')} {answer.lead}" if request.step == "repeat" else answer.lead
    return answer


def _collect(turn: Turn, thing: str) -> Answer:
    state, name = turn.state, turn.phrasing.name(thing)
    template, inputs = _action(turn, thing)
    if template is None:
        state.booking = None
        contact, keys = contact_of(turn, thing)
        lead = turn.say("book_by_contact" if contact else "book_no_contact", name=name, contact=contact) + _objections(
            turn, thing
        )
        sources = turn.knowledge.graph.suppliers([thing], keys or None)
        return Answer("facts", lead, 1, cards([thing], turn.phrasing), sources=sources)
    booking = state.booking = state.booking if state.booking and state.booking.thing == thing else Booking(thing=thing)
    warning = _forget_past_dates(turn)
    values = _values(turn, booking)
    booking.awaited = next((it.role for it in inputs if it.required and it.role not in values), None)
    if booking.unplaced:
        booking.awaited, when = (
            "side",
            turn.phrasing.replies.calendar_date(booking.unplaced.date(), turn.knowledge.now().date()),
        )
        sides = [turn.say(f"button.{it}") for it in ROLES[:2]]
        return Answer(
            "clarify", sentence_case(turn.say("book_ask.side", when=when)), buttons=[Button(it, it) for it in sides]
        )
    if not booking.awaited and not state.stay.knows_adults and any(it.role == "party" for it in inputs):
        booking.awaited = "adults"
    if booking.awaited:
        key = f"book_ask.{booking.awaited}" if booking.awaited in (*ROLES, "adults") else "book_ask.other"
        question = turn.say(key, name=name, label=re.sub(r"(?<=[a-z])(?=[A-Z])", " ", booking.awaited).lower())
        return Answer("clarify", warning + question, buttons=[Button(turn.say("button.cancel"), payload(Intent.DENY))])
    buttons = [
        Button(turn.say("button.confirm"), payload(Intent.AFFIRM)),
        Button(turn.say("button.cancel"), payload(Intent.DENY)),
    ]
    lead = f"{_objections(turn, thing)} {turn.say('book_confirm', summary=_summary(turn, booking, inputs))}"
    return Answer("clarify", lead.strip(), buttons=buttons)


def _objections(turn: Turn, thing: str) -> str:
    found = " ".join(objections(turn, thing))
    return " " + turn.say("book_objection", value=found) if found else ""


def after_side_question(turn: Turn, booking: Booking, answers: list[Answer]) -> Answer | None:
    """The form asks again, or says that it has ended: when the guest looks for another place, or has moved on."""
    name = turn.phrasing.name(booking.thing)
    requests = [it.request for it in answers]
    if booking.is_sent or any(isinstance(it, Book) and it.thing == booking.thing for it in requests):
        return None
    booking.asides += 1
    is_rival = any(
        isinstance(it, Search)
        and turn.knowledge.is_a(booking.thing, turn.knowledge.schema.family(it.classes[0]))
        and it.classes[0] != "Thing"
        for it in requests
    )
    is_leaving = any(isinstance(it, Chat) and it.reply == Intent.GOODBYE for it in requests)
    if turn.state.booking is not booking or is_rival or is_leaving or booking.asides > MAX_ASIDES:
        turn.state.booking = None if turn.state.booking is booking else turn.state.booking
        return Answer("chat", turn.say("book_ended", name=name))
    if turn.state.clarification:  # the side question has one of its own
        return None
    answer = _collect(turn, booking.thing)
    answer.lead = f"{turn.say('book_resume', name=name)} {answer.lead}"
    return answer


def _hand_over(turn: Turn, booking: Booking) -> Answer:
    template, inputs = _action(turn, booking.thing)
    if template is None or booking.awaited or _forget_past_dates(turn):
        return _collect(turn, booking.thing)
    values, name = _values(turn, booking), turn.phrasing.name(booking.thing)
    if turn.state.stay.party and any(it.role == "children" for it in inputs):  # the link counts them apart
        values["party"] = str(turn.state.stay.party - turn.state.stay.children)
    url = URITemplate(template).expand({it.variable: values[it.role] for it in inputs if it.role in values})
    booking.is_sent, booking.texts = True, {}  # what was typed is kept no longer than it is needed
    return Answer(
        "facts",
        turn.say("book_hand_over", name=name) + _objections(turn, booking.thing),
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
    values = booking.texts | ({"party": str(stay.party), "children": str(stay.children)} if stay.party else {})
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
        counts = (
            {"adult": stay.party - stay.children, "child": stay.children} if stay.children else {"person": stay.party}
        )
        parts += [turn.say(f"unit.{unit}", count, number=str(count)) for unit, count in counts.items()]
        parts[-1] += f" ({', '.join(map(str, stay.ages))})" if stay.ages else ""
    return ", ".join([*parts, *booking.texts.values()])
