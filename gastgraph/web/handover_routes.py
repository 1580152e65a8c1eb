"""A guest's side of a hand-over. Each route takes a POST, so that the key never stands in an address."""

from collections.abc import Iterator
from typing import Annotated, Self

from fastapi import APIRouter, Depends, HTTPException, Request
from pydantic import BaseModel, ConfigDict, Field, StrictBool, model_validator

from bot.handovers import Handover, HandoverEnded, NoHandover, State
from gastgraph.serving.handover.office import RANDOM_ID
from gastgraph.serving.service import Service
from gastgraph.web.description import refusals
from gastgraph.web.rates import limit_handover

MAX_CONTACT_LENGTH = 200
RandomId = Annotated[str, Field(pattern=RANDOM_ID)]


class Visit(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True)

    sender: RandomId
    key: RandomId
    after: Annotated[int, Field(ge=0, lt=2**31, description="The id of the last message that the client has.")] = 0


class Opening(Visit):
    lang: str | None = None


class Contact(Visit):
    contact: Annotated[str, Field(min_length=3, max_length=MAX_CONTACT_LENGTH)] | None
    consent: StrictBool = False

    @model_validator(mode="after")
    def _has_consent(self) -> Self:
        if self.contact and not self.consent:
            raise ValueError("a contact is stored only with `consent`")
        return self


class StaffMessage(BaseModel):
    id: int
    text: str


class News(BaseModel):
    state: State
    messages: list[StaffMessage]
    has_contact: bool
    opens: str | None = Field(description="While the office is closed: when it opens, on the destination's clock.")


def _refusals() -> Iterator[None]:
    try:
        yield
    except NoHandover:
        raise HTTPException(404, "There is no such conversation. It may have expired or been erased.") from None
    except HandoverEnded:
        raise HTTPException(409, "This conversation is back with the assistant.") from None


HANDOVER_REFUSALS = Depends(_refusals, scope="function")


def create_router(service: Service) -> APIRouter:
    office = service.office

    async def require_enabled() -> None:
        if not office.is_enabled:
            raise HTTPException(404, "Conversations cannot be passed on here. See the setting `handover.enabled`.")

    def news(handover: Handover, visit: Visit) -> News:
        written = office.handovers.messages(handover.sender, visit.after, "staff")
        opens = office.opens() if handover.state in ("away", "missed") else None
        return News(
            state=handover.state,
            messages=[StaffMessage(id=it.id, text=it.text) for it in written],
            has_contact=bool(handover.contact),
            opens=opens.isoformat(timespec="minutes") if opens else None,
        )

    checks = [Depends(require_enabled), HANDOVER_REFUSALS]
    router = APIRouter(prefix="/webhooks/handover", dependencies=checks, responses=refusals(404))

    @router.post("/open")
    def open_handover(given: Opening, request: Request) -> News:
        limit_handover(request, given.sender)
        return news(office.open(given.sender, given.key, given.lang), given)

    @router.post("/news")
    def handover_news(given: Visit) -> News:
        return news(office.handovers.visit(given.sender, given.key), given)

    @router.post("/contact", responses=refusals(409))
    def leave_contact(given: Contact, request: Request) -> News:
        if given.contact:  # consent can always be withdrawn
            limit_handover(request, given.sender)
        return news(office.set_contact(given.sender, given.key, given.contact), given)

    @router.post("/leave")
    def leave_handover(given: Visit) -> News:
        return news(office.handovers.leave(given.sender, given.key), given)

    return router
