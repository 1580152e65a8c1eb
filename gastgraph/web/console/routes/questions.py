"""The operators' questions, and the downloads of tables."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Response
from pydantic import BaseModel, Field

from actions.downloads import Downloads, public_downloads
from bot.tracker import Json, answer_in, text_of
from gastgraph.insights.channel import OperatorChannel
from gastgraph.serving.service import Service
from gastgraph.storage.safe_csv import spreadsheet_csv
from gastgraph.web.chat_routes import Text
from gastgraph.web.console.access import Operator
from gastgraph.web.description import media


class Question(BaseModel):
    question: Text
    language: Annotated[Text, Field(max_length=35)] | None = None


def create_public_router(service: Service) -> APIRouter:
    router = APIRouter()

    @router.get("/figures/{key}.csv", response_class=Response, responses={200: media("text/csv")})
    def public_table(key: str) -> Response:
        return _csv(public_downloads(service.destination.state), key)

    return router


def create_router(service: Service) -> APIRouter:
    """For /console/api."""
    router, channel = APIRouter(prefix="/questions"), OperatorChannel(service)

    @router.post("")
    def ask_the_bot(asked: Question, user: Operator) -> Json:
        """A question for figures, or any that a guest could ask. Each user has one conversation."""
        messages = channel.reply(user.name, asked.question, asked.language)
        buttons = [button for message in messages for button in message.get("buttons", ())]
        return {"text": text_of(messages), "buttons": buttons, "answer": answer_in(messages)}

    @router.get("/examples")
    def example_questions(_: Operator, language: str = "") -> list[str]:
        return channel.examples(language)

    @router.get("/{key}.csv", response_class=Response, responses={200: media("text/csv")})
    def whole_table(key: str, _: Operator) -> Response:
        """An answer names this address in `table.csv`."""
        return _csv(channel.downloads, key)

    return router


def _csv(tables: Downloads, key: str) -> Response:
    if not (kept := tables.get(key)):
        raise HTTPException(404, "This table is no longer kept. Ask the question again.")
    headers = {"Content-Disposition": f'attachment; filename="figures-{key[:8]}.csv"', "Cache-Control": "no-store"}
    return Response(spreadsheet_csv(kept[1], kept[0]), media_type="text/csv; charset=utf-8", headers=headers)
