"""The conversations that guests have passed on. The audit trail outlives them, so it holds only their numbers."""

from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import takewhile
from typing import Annotated

from fastapi import APIRouter, HTTPException, Path
from pydantic import StringConstraints

from bot.handovers import Handover, State
from gastgraph.serving.handover.transcript import Entry, transcript
from gastgraph.web.console.access import OPERATORS, ThisAction
from gastgraph.web.console.context import ThisConsole
from gastgraph.web.console.routes.values import Form, Limit, Offset
from gastgraph.web.description import refusals
from gastgraph.web.handover_routes import HANDOVER_REFUSALS

MAX_REPLY_LENGTH = 4000
Id = Annotated[int, Path(ge=1, lt=2**31)]
router = APIRouter(prefix="/handovers", dependencies=[*OPERATORS, HANDOVER_REFUSALS])


class StaffReply(Form):
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_REPLY_LENGTH)]


@dataclass(frozen=True)
class Summary:
    """Without the sender, with which one could write in the guest's name."""

    id: int
    state: State
    language: str
    opened: datetime
    seen: datetime
    is_unanswered: bool
    has_contact: bool
    has_emergency: bool  # since staff last wrote
    last_message: str


@dataclass(frozen=True)
class HandoverList:
    enabled: bool
    total: int
    handovers: list[Summary]


@dataclass(frozen=True)
class HandoverDetail:
    summary: Summary
    contact: str | None
    consented: datetime | None
    transcript: list[Entry]


@router.get("")
def list_handovers(console: ThisConsole, done: bool = False, limit: Limit = 25, offset: Offset = 0) -> HandoverList:
    office = console.service.office
    found = office.handovers.latest(limit, offset, done=done)
    summaries = [_summary(it, transcript(it, office.handovers, console.service.conversations, 3)) for it in found]
    return HandoverList(office.is_enabled, office.handovers.count(done=done), summaries)


@router.get("/{handover}")
def read_handover(handover: Id, console: ThisConsole) -> HandoverDetail:
    handovers = console.service.office.handovers
    found = handovers.get(handover)
    entries = transcript(found, handovers, console.service.conversations)
    consented = found.consented.replace(tzinfo=UTC) if found.consented else None
    return HandoverDetail(_summary(found, entries), found.contact, consented, entries)


@router.post("/{handover}/messages", status_code=204, responses=refusals(409))
def answer_guest(handover: Id, given: StaffReply, console: ThisConsole, action: ThisAction) -> None:
    if not console.service.office.is_enabled:
        raise HTTPException(409, "The guest would not get this, because passing guests on to staff is switched off.")
    console.service.office.handovers.answer(handover, action.user.name, given.text)


@router.post("/{handover}/close", status_code=204)
def hand_back(handover: Id, console: ThisConsole) -> None:
    console.service.office.handovers.close(handover)


def _summary(of: Handover, entries: list[Entry]) -> Summary:
    last = next((it.text for it in reversed(entries) if it.author == "guest"), "")
    opened, seen = of.opened.replace(tzinfo=UTC), of.seen.replace(tzinfo=UTC)
    has_emergency = any(it.is_emergency for it in takewhile(lambda it: it.author != "staff", reversed(entries)))
    return Summary(of.id, of.state, of.language, opened, seen, of.is_unanswered, bool(of.contact), has_emergency, last)
