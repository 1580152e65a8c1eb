"""The voice channel: a recording in; its transcript, the reply and speech out."""

import asyncio
import base64
import logging
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import orjson
from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot import voice
from bot.tracker import Json
from gastgraph.serving.service import Service
from gastgraph.web.chat_routes import ChatMessage
from gastgraph.web.description import BotMessage, json_body, media, numbers_as_text, refusals
from gastgraph.web.rates import limit_audio
from shapes.errors import InputError

if TYPE_CHECKING:
    from gastgraph.serving.spoken_turns import SpokenTurns

_AUDIO_TYPES = ("audio/wav", "audio/webm", "audio/ogg", "audio/mpeg", "audio/mp4")
_RETRY_SECONDS = 3
Sender = Annotated[str | None, Field(max_length=255)]
_log = logging.getLogger(__name__)


class VoiceMessage(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, val_json_bytes="base64", json_schema_extra=numbers_as_text)

    sender: Sender = None
    audio: bytes = Field(description="The recording, in base64.")
    metadata: Json | None = None


class SpokenReply(BaseModel):
    text: str
    audio: str | None = Field(description="An MP3 file, in base64.")
    note: str | None = Field(description="Why there is no audio.")


class VoiceReply(BaseModel):
    sender: str
    transcript: str
    problem: voice.Problem | None
    messages: list[BotMessage]
    speech: SpokenReply


class VoiceStatus(BaseModel):
    available: bool
    max_seconds: int


class _Channel:
    """Has threads of its own and turns away what it cannot take, so that guests who type never wait for it."""

    def __init__(self, service: Service) -> None:
        self._service, options = service, service.destination.settings.voice
        self._free = options.at_once + options.waiting
        self.transcribing, self.synthesising = CapacityLimiter(options.at_once), CapacityLimiter(options.at_once)
        self._loading = asyncio.Lock()
        self._speaking: SpokenTurns | None = None

    @contextmanager
    def place(self) -> Iterator[None]:
        if not self._free:
            busy = "Too many guests are speaking at once. Try again in a moment, or type the message."
            raise HTTPException(429, busy, {"Retry-After": str(_RETRY_SECONDS)})
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1

    async def speaking(self) -> "SpokenTurns":
        async with self._loading:
            self._speaking = self._speaking or await to_thread.run_sync(self._load)
            return self._speaking

    def _load(self) -> "SpokenTurns":
        from gastgraph.serving.spoken_turns import SpokenTurns

        return SpokenTurns(self._service)


def create_router(service: Service) -> APIRouter:
    router, channel, options = APIRouter(), _Channel(service), service.destination.settings.voice
    unavailable = "Speech is switched off. Set `voice.enabled` to true." if not options.enabled else None
    unavailable = unavailable or (None if voice.is_installed() else voice.NOT_INSTALLED)
    bodies = json_body(VoiceMessage)
    bodies["requestBody"]["content"] |= media(*_AUDIO_TYPES)["content"]

    @router.get("/webhooks/voice/")
    async def voice_status() -> VoiceStatus:
        return VoiceStatus(available=not unavailable, max_seconds=options.max_seconds)

    @router.post(
        "/webhooks/voice/webhook", responses={200: {"model": VoiceReply}} | refusals(501), openapi_extra=bodies
    )
    async def talk(request: Request, sender: Sender = None, lang: str | None = None, speak: bool = True) -> Response:
        recording, envelope = await _read(request, sender, lang)
        if unavailable:
            raise HTTPException(501, unavailable)
        sender, metadata = envelope.sender or uuid.uuid4().hex, envelope.metadata or {}
        limit_audio(request, sender)
        with channel.place(), _setup_errors():
            async with request.app.state.senders.turn_of(sender):
                speaking = await channel.speaking()
                turn = await to_thread.run_sync(
                    speaking.exchange, sender, recording, metadata, limiter=channel.transcribing
                )
            speech = await to_thread.run_sync(speaking.speech, turn, speak, limiter=channel.synthesising)
        audio = base64.b64encode(speech.mp3).decode() if speech.mp3 else None
        reply = {"sender": sender, "transcript": turn.transcript, "problem": turn.problem, "messages": turn.messages}
        spoken = {"text": speech.text, "audio": audio, "note": speech.note}
        return Response(orjson.dumps(reply | {"speech": spoken}), media_type="application/json")

    return router


async def _read(request: Request, sender: str | None, lang: str | None) -> tuple[bytes, ChatMessage]:
    """The recording, and the message that its words will become. Clients often get the content type wrong."""
    body = await request.body()
    content_type = request.headers.get("content-type", "")
    if content_type.startswith("multipart/"):
        raise HTTPException(400, "Send the recording itself as the body, as with curl --data-binary, not in a form.")
    is_text = b"\0" not in body  # as no recording is
    is_json = is_text and (content_type.startswith("application/json") or body.startswith(b"{"))
    try:
        given = VoiceMessage.model_validate_json(body) if is_json else VoiceMessage(audio=body)
        metadata = ({"lang": lang} if lang else {}) | (given.metadata or {})
        return given.audio, ChatMessage(sender=given.sender or sender, message="", metadata=metadata)
    except ValidationError as error:
        problems = [{**it, "loc": ("body", *it["loc"])} for it in error.errors(include_input=False)]
        raise RequestValidationError(problems) from error


@contextmanager
def _setup_errors() -> Iterator[None]:
    """The details name the server's files, so they are for the log."""
    try:
        yield
    except InputError as error:
        _log.error("A spoken message could not be answered: %s", error)
        remedy = "`gastgraph voice DEST` and the server's log say why."
        raise HTTPException(503, f"Speech is not ready on this server. {remedy}") from error
