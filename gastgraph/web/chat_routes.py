"""What guests use: the chat page and Rasa's REST channel."""

import math
import uuid
from datetime import timedelta
from pathlib import Path
from typing import Annotated

import orjson
from babel import Locale
from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import FileResponse, Response
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from actions.answers.small_talk import example_questions
from actions.parsing.message import MAX_LENGTH
from bot.assistant import Assistant
from bot.tracker import Json
from gastgraph.serving.service import Service
from gastgraph.serving.turns import Message, emergency_reply
from gastgraph.web.description import CHAT_REPLIES, numbers_as_text
from gastgraph.web.rates import limit_message
from shapes.joins import unbroken
from shapes.language_files import LANGUAGES, language_files, read_mapping

# JSON can carry half a surrogate pair, which no database or encoder takes.
Text = Annotated[str, AfterValidator(lambda text: text.encode(errors="replace").decode())]


def _plain_json(metadata: Json) -> Json:
    try:
        return dict(orjson.loads(orjson.dumps(metadata)))
    except orjson.JSONEncodeError as error:
        raise ValueError(f"cannot be passed on: {error}") from error


class ChatMessage(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, json_schema_extra=numbers_as_text)

    # Rasa puts all who give no sender into one conversation. Here each gets a new one, and the reply names it.
    sender: Annotated[str, Field(max_length=255)] | None = None
    message: Text
    metadata: Annotated[Json, AfterValidator(_plain_json)] | None = None
    message_id: Annotated[str, Field(max_length=255)] | None = None


def _strings(language: str, own: Path | None) -> Json:
    """A destination's `page.LANGUAGE.yml` comes last, so it can reword the map's strings too."""
    files = [*LANGUAGES.glob(f"{language}/map.yml"), *language_files("page", language, own)]
    strings = {key: unbroken(str(text)) for file in files for key, text in read_mapping(file).items()}
    return strings if "language_name" in strings else strings | {"language_name": _own_name(language)}


def _own_name(language: str) -> str:
    name = Locale.parse(language).get_language_name() or language
    return name[:1].upper() + name[1:]


def _languages(assistant: Assistant) -> Json:
    # A language that the destination added may lack newer strings. Without the spoken ones it has no microphone.
    english, own = _strings("en", None), assistant.release.shapes_folder
    fallback = {key: text for key, text in english.items() if not key.startswith("voice_")}
    return {
        language: {"strings": fallback | _strings(language, own), "examples": examples}
        for language, examples in example_questions(assistant.knowledge).items()
    }


def create_router(service: Service, static: Path) -> APIRouter:
    router = APIRouter()

    @router.get("/", include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(static / "index.html")

    @router.get("/page.json", include_in_schema=False)
    async def page_content() -> Json:
        locale, languages = service.release.locale, await service.ask(_languages)
        settings = service.destination.settings
        kept_days = math.ceil(settings.keep_conversations / timedelta(days=1))
        limits = {"max_message_length": MAX_LENGTH, "kept_days": kept_days}
        tiles = settings.map and settings.map.for_page()
        return {"name": locale.name, "notice": locale.notice, **limits, "map": tiles, "languages": languages}

    @router.get("/health")
    async def health() -> Json:
        if service.lacks_room():
            raise HTTPException(503, "The disk is full, so no message can be answered.")
        return {"status": "ok", "release": service.release.id}

    @router.get("/webhooks/rest/")
    async def channel_health() -> Json:
        return {"status": "ok"}

    @router.post("/webhooks/rest/webhook", responses=CHAT_REPLIES)
    async def chat(message: ChatMessage, request: Request, stream: bool = False) -> Response:
        sender = message.sender or uuid.uuid4().hex
        said = (sender, message.message, message.metadata or {})
        try:
            limit_message(request, sender)
        except HTTPException:
            # An emergency is answered past the limit. The limit by address still bounds the cost of checking.
            if not (messages := await service.ask(emergency_reply, Message(*said))):
                raise
        else:
            async with request.app.state.senders.turn_of(sender):
                messages = await service.reply_async(*said, message.message_id)
        if stream:
            return Response(b"".join(orjson.dumps(it) + b"\n" for it in messages), media_type="text/event-stream")
        return Response(orjson.dumps(messages), media_type="application/json")

    return router
