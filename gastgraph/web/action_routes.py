"""The action server that real Rasa calls, by rasa-sdk's protocol."""

import logging
import zlib

import orjson
from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from rasa_sdk.interfaces import ActionExecutionRejection, ActionMissingDomainException, ActionNotFoundException

from bot.tracker import Json
from gastgraph.monitoring.metrics import count_answer
from gastgraph.monitoring.redaction import summary
from gastgraph.serving.service import Service
from gastgraph.web.description import Replies, json_body
from gastgraph.web.guards import MAX_BODY_BYTES_BY_PATH, too_large

_STATUS = {ActionExecutionRejection: 400, ActionNotFoundException: 404, ActionMissingDomainException: 449}
_log = logging.getLogger(__name__)


class ActionTracker(BaseModel, extra="allow", strict=True):
    sender_id: str
    slots: Json = {}
    latest_message: Json | None = None
    events: list[Json] = []


class ActionCall(BaseModel, extra="allow", strict=True):
    next_action: str = Field("", examples=["action_greet", "action_search"])
    tracker: ActionTracker
    domain: Json | None = None
    version: str | None = None


class ActionResult(BaseModel):
    events: list[Json]
    responses: list[Json]


class ActionError(BaseModel):
    error: str
    action_name: str | None = None


_REPLIES: Replies = {
    200: {"model": ActionResult | None},
    400: {"model": ActionError, "description": "The call is malformed, or the action rejects it."},
    404: {"model": ActionError, "description": "There is no such action."},
    449: {"model": ActionError, "description": "Send the call again, with its domain."},
    500: {"model": ActionError, "description": "The action failed."},
}


def create_router(service: Service) -> APIRouter:
    router = APIRouter()

    @router.get("/actions")
    def actions() -> list[Json]:
        return [action.model_dump() for action in service.assistant.executor.list_actions()]

    @router.post("/webhook", responses=_REPLIES, openapi_extra=json_body(ActionCall))
    async def webhook(request: Request) -> JSONResponse:
        return await run_in_threadpool(run, await request.body(), request.headers.get("content-encoding"))

    def run(body: bytes, encoding: str | None) -> JSONResponse:
        if (call := _decoded(body, encoding)) is None:
            return JSONResponse({"error": "Invalid body request"}, 400)
        try:
            result = service.assistant.answer_call(call)
        except (ActionExecutionRejection, ActionNotFoundException, ActionMissingDomainException) as error:
            status = next(status for kind, status in _STATUS.items() if isinstance(error, kind))
            return JSONResponse({"error": error.message, "action_name": error.action_name}, status)
        except Exception as error:
            _log.exception("An action call failed")
            return JSONResponse({"error": summary(error), "action_name": call.get("next_action")}, 500)
        if result:
            service.review(call["tracker"].get("latest_message") or {}, result.responses)
            count_answer(result.responses, service.release.locale.languages)
        return JSONResponse(result.model_dump() if result else None)

    return router


def _decoded(body: bytes, encoding: str | None) -> Json | None:
    limit = MAX_BODY_BYTES_BY_PATH["/webhook"]
    try:
        if encoding == "deflate":
            body = zlib.decompressobj().decompress(body, limit + 1)
        if len(body) > limit:
            raise too_large(limit)
        call: Json = orjson.loads(body)
        ActionCall.model_validate(call)
    except (zlib.error, ValueError):
        return None
    return call
