"""The review of misunderstood messages. The audit trail outlives guests' words, so it holds only their numbers."""

from dataclasses import dataclass

from fastapi import APIRouter
from starlette.convertors import IntegerConvertor, register_url_convertor

from bot.additions.loading import FOLDER, intents_in
from bot.inbox import Entry
from bot.tracker import Json
from gastgraph.developing.labelling import label
from gastgraph.web.console.access import OPERATORS, ThisAction
from gastgraph.web.console.context import ThisConsole
from gastgraph.web.console.routes.values import Number
from gastgraph.web.learning_routes import Chosen, Label


class _Digits(IntegerConvertor):
    """Keeps `/inbox/label` from being taken for a message."""

    regex = "[0-9]{1,19}"


register_url_convertor("number", _Digits())
router = APIRouter(dependencies=OPERATORS)


@dataclass(frozen=True)
class Messages:
    clusters: list[list[Entry]]
    intents: list[str]


@router.get("/inbox")
def list_messages(console: ThisConsole) -> Messages:
    return Messages(console.service.inbox.clusters(), intents_in(console.folder / FOLDER))


@router.get("/inbox/{message:number}")
def read_message(message: Number, console: ThisConsole) -> Json:
    """How the bot reads it today."""
    [entry] = console.service.inbox.get([message])
    return console.service.assistant.parse(entry.text, entry.language)


@router.post("/inbox/label")
def label_messages(given: Label, console: ThisConsole, action: ThisAction) -> dict[str, list[str]]:
    action.detail, service = f"{given.ids} as {given.intent}", console.service
    added = label(console.destination, service.assistant, service.inbox, given.ids, given.intent, given.wording)
    return {"added": added}


@router.post("/inbox/dismiss", status_code=204)
def dismiss_messages(given: Chosen, console: ThisConsole, action: ThisAction) -> None:
    action.detail = str(given.ids)
    console.service.inbox.close(given.ids)
