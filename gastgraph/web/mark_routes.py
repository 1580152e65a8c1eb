"""A guest marks a reply as helpful or not."""

from typing import Annotated

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from bot.conversations import Mark
from gastgraph.serving.service import Service
from gastgraph.settings.server import Rate
from gastgraph.web.allowances import Allowance, spend
from gastgraph.web.description import refusals

MARKS = Rate(30, 60)  # for each sender; the limit by address holds as well
Id = Annotated[str, Field(min_length=1, max_length=255)]


class GivenMark(BaseModel):
    sender: Id
    message_id: Id = Field(description="The one that the message was sent with.")
    mark: Mark | None = Field(description="Null takes a mark back.")


def create_router(service: Service) -> APIRouter:
    router, allowance = APIRouter(), Allowance("marks", MARKS, "marks in this conversation")

    @router.post("/webhooks/rest/mark", responses=refusals(404))
    def mark_reply(given: GivenMark) -> GivenMark:
        spend((allowance, given.sender))
        if not service.conversations.mark(given.sender, given.message_id, given.mark):
            raise HTTPException(404, "This conversation has no such message. It may have expired or been erased.")
        return given

    return router
