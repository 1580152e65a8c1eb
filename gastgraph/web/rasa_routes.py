"""Rasa's HTTP API on the embedded engine."""

from typing import Literal

from anyio import from_thread
from fastapi import APIRouter
from pydantic import BaseModel

from bot.assistant import Assistant
from bot.conversations import Conversation
from bot.tracker import Json, applied, tracker_state
from gastgraph.serving.service import Service
from gastgraph.web.chat_routes import Text
from gastgraph.web.errors import RASA_VERSION

MAX_TURNS = 1000


class ParseRequest(BaseModel):
    text: Text


class Version(BaseModel):
    version: str
    minimum_compatible_version: str


class ModelStatus(BaseModel):
    model_file: str
    model_id: str
    num_active_training_jobs: int


class Guess(BaseModel):
    name: str | None
    confidence: float


class Parsed(BaseModel, extra="allow"):
    text: str
    intent: Guess
    intent_ranking: list[Guess]
    entities: list[Json]


class Tracker(BaseModel, extra="allow"):
    sender_id: str
    slots: Json
    latest_message: Json
    events: list[Json] | None


class Erased(BaseModel):
    erased: int  # messages


def _domain(assistant: Assistant) -> Json:
    return assistant.domain


def _parse(assistant: Assistant, text: str) -> Json:
    return assistant.parse(text)


def _slots(assistant: Assistant, stored: Json) -> Json:
    return assistant.slots_of(Conversation("", stored))


def create_router(service: Service) -> APIRouter:
    router = APIRouter()

    @router.get("/version")
    def version() -> Version:
        return Version(version=RASA_VERSION, minimum_compatible_version=RASA_VERSION)

    @router.get("/status")
    def status() -> ModelStatus:
        release, jobs = service.release.id, int(service.retraining.status.state == "running")
        return ModelStatus(model_file=release, model_id=release, num_active_training_jobs=jobs)

    @router.get("/domain")
    async def domain() -> Json:
        return await service.ask(_domain)

    @router.post("/model/parse", responses={200: {"model": Parsed}})
    async def parse(request: ParseRequest) -> Json:
        return await service.ask(_parse, request.text)

    @router.get("/conversations/{sender:path}/tracker", responses={200: {"model": Tracker}})
    def tracker(
        sender: str,
        include_events: Literal["ALL", "APPLIED", "AFTER_RESTART", "NONE"] = "AFTER_RESTART",
        until: float | None = None,
    ) -> Json:
        conversation = service.conversations.load(sender, MAX_TURNS)
        slots, events = from_thread.run(service.ask, _slots, conversation.slots), conversation.events
        if until is not None:
            events = [event for event in events if event["timestamp"] <= until]
            slots = applied(dict.fromkeys(slots), events)
        state = tracker_state(sender, slots, events)
        restarts = [index + 1 for index, event in enumerate(events) if event["event"] == "restart"]
        first = max(restarts, default=0) if include_events != "ALL" else 0
        return state | {"events": None if include_events == "NONE" else events[first:]}

    @router.delete("/conversations/{sender:path}")
    @router.delete("/conversations/{sender:path}/tracker")  # or it would be read as another sender, and erase nothing
    def erase(sender: str) -> Erased:
        return Erased(erased=service.erase(sender))

    return router
