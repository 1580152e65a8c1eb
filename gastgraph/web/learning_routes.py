"""The inbox, and retraining."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, BeforeValidator, Field

from bot.inbox import Entry
from gastgraph.developing.labelling import label
from gastgraph.developing.retraining import Status
from gastgraph.serving.service import Service
from gastgraph.web.chat_routes import Text

# JSON's 3.0 is a whole number, but true and "3" are not.
ONLY_NUMBERS = BeforeValidator(lambda value: None if isinstance(value, bool | str) else value)


class Chosen(BaseModel):
    ids: list[Annotated[int, ONLY_NUMBERS]] = Field(min_length=1)


class Label(Chosen):
    intent: Text
    wording: dict[int, Text] = Field({}, json_schema_extra={"propertyNames": {"pattern": "^[0-9]{1,19}$"}})


def create_router(service: Service) -> APIRouter:
    router = APIRouter()

    @router.get("/inbox")
    def inbox() -> dict[str, list[list[Entry]]]:
        return {"clusters": service.inbox.clusters()}

    @router.post("/inbox/label")
    def add_label(given: Label) -> dict[str, list[str]]:
        added = label(service.destination, service.assistant, service.inbox, given.ids, given.intent, given.wording)
        return {"added": added}

    @router.post("/inbox/dismiss", status_code=204)
    def dismiss(given: Chosen) -> None:
        service.inbox.close(given.ids)

    @router.post("/training", status_code=202)
    def retrain() -> Status:
        service.retraining.start()
        return service.retraining.status

    @router.get("/training")
    def training() -> Status:
        return service.retraining.status

    return router
