"""Guests' conversations, and the figures about them."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query
from pydantic import BeforeValidator

from actions.wording.phrasing import Phrasing
from gastgraph.insights.conversations import ConversationList, Flag, Wanted, list_conversations
from gastgraph.insights.transcripts import Transcript, read_transcript
from gastgraph.insights.usage import Usage, usage
from gastgraph.web.console.access import OPERATORS
from gastgraph.web.console.context import ThisConsole
from gastgraph.web.console.routes.values import Limit, Number, Offset

Language = Annotated[str, Query(max_length=35)]
router = APIRouter(prefix="/conversations", dependencies=OPERATORS)


@router.get("")
def conversations(
    console: ThisConsole,
    flag: Annotated[list[Flag], Query(default_factory=list)],
    q: Annotated[str, Query(max_length=200)] = "",
    day: Annotated[date | None, BeforeValidator(date.fromisoformat)] = None,
    language: Language = "",
    limit: Limit = 25,
    offset: Offset = 0,
) -> ConversationList:
    return list_conversations(console.service.conversations.database, Wanted(q, day, language, flag), limit, offset)


@router.get("/usage")
def conversations_in_figures(
    console: ThisConsole, days: Annotated[int, Query(ge=1, le=366)] = 14, language: Language = ""
) -> Usage:
    knowledge = console.service.assistant.knowledge
    spoken = knowledge.locale.languages
    phrasing = Phrasing(knowledge, language if language in spoken else spoken[0])
    return usage(console.service.conversations.database, phrasing, days, console.service.assistant)


@router.get("/turns/{turn}")
def transcript(turn: Number, console: ThisConsole) -> Transcript:
    """The conversation around a turn."""
    if not (found := read_transcript(console.service.conversations.database, turn)):
        raise HTTPException(404, "This conversation is no longer kept.")
    return found
