"""Answers a request that a program has made, with no message to parse."""

from collections.abc import Mapping
from typing import Any

from actions.answer import Answer
from actions.answers.answering import answer_request, say_unapplied
from actions.answers.unclear import unclear
from actions.dialogue.state import State
from actions.dialogue.turn import Turn, Unclear
from actions.json_requests.problems import BadRequest, Problem
from actions.json_requests.reading import read_request
from actions.knowledge import Knowledge
from actions.rasa_actions import as_messages, start_turn
from actions.request import Request, Search
from bot.tracker import Json
from shapes.entities import Intent


def run_request(
    given: Request | Json | str, knowledge: Knowledge, metadata: Mapping[str, Any], page_size: int
) -> list[Json]:
    """Messages as on the REST channel. What the release lacks is refused, and never searched for in vain."""
    turn = empty_turn(knowledge, metadata, page_size)
    answer = answer_alone(turn, read_request(given, knowledge, turn.language, limited=False))
    return as_messages(answer, turn.phrasing.replies, knowledge.release_id)


def empty_turn(knowledge: Knowledge, metadata: Mapping[str, Any], page_size: int) -> Turn:
    """It has no message, and no conversation before it."""
    turn = start_turn(Intent.SEARCH, {"metadata": metadata}, State(), knowledge)
    turn.page_size = page_size
    return turn


def answer_alone(turn: Turn, request: Request) -> Answer:
    try:
        answer = answer_request(turn, request, None)
    except Unclear as doubt:
        answer = unclear(turn, doubt)
    if isinstance(request, Search) and answer.total and request.skip >= answer.total:
        # A guest would get the first page again.
        raise BadRequest(Problem("skip", f"there are {answer.total} results"))
    answer.request = answer.request or request
    say_unapplied(turn, answer)
    return answer
