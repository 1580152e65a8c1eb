"""What the model is told of one message, and how its reply is read."""

import json
from typing import Any

from actions.dialogue.turn import Turn
from actions.json_requests.problems import BadRequest
from actions.json_requests.reading import read_request
from actions.language_model.catalogue import TYPES, Json, catalogue_of
from actions.parsing.pieces import Piece, Tag
from actions.request import Ask, Compare, Request, Search, to_json
from actions.search.ideas import is_for_ideas
from shapes.entities import Entity

_LONGEST_NAME = 100
_MOST_THINGS = 6
_OF_LAST = ("type", "classes", "where", "order")


class Prompt:
    def __init__(self, turn: Turn, own: Request | None) -> None:
        """`own` is the built-in parser's request, which knows what "the second one" is."""
        self._turn, catalogue = turn, catalogue_of(turn.knowledge)
        given = json.dumps(self._given(own), ensure_ascii=False, separators=(",", ":"))
        self.messages, self.schema = [*catalogue.messages, {"role": "user", "content": given}], catalogue.schema

    def read(self, reply: str) -> Search | Ask | Compare | None:
        """None where the model sees no request. Raises ValueError."""
        reply = reply.rpartition("</think>")[2]  # without a schema, some models think aloud or write a code block
        try:
            printed, _ = json.JSONDecoder().raw_decode(reply, reply.index("{"))
            if (given := printed.get("request", printed)) is None:
                return None
            request = read_request(given, self._turn.knowledge, self._turn.language, TYPES)
        except (BadRequest, RecursionError) as error:
            raise ValueError("the reply is no valid request") from error
        if not isinstance(request, Search | Ask | Compare) or (isinstance(request, Search) and request.figure):
            raise ValueError("the request is not one that the model may make")
        return request

    def _given(self, own: Request | None) -> Json:
        state, question = self._turn.state, self._turn.question
        last = state.request if not is_for_ideas(state.request) else None
        shown = {key: it for key, it in to_json(last).items() if key in _OF_LAST} if last else None
        given = {"last": self._with_names(shown)} if shown else {}
        terms = {it.text: meaning for it in question.pieces if it.is_content and (meaning := self._meaning(it))}
        if isinstance(own, Ask | Compare) and not any(it.things for it in question.pieces):
            given["about"] = self._with_names(list(own.things))
        elif state.focus and state.on_focus:
            given["about"] = self._with_names([state.focus])
        return given | {"terms": terms, "message": question.message.text}

    def _with_names(self, printed: Any) -> Any:
        if isinstance(printed, dict):
            return {key: self._with_names(it) for key, it in printed.items()}
        if isinstance(printed, list):
            is_things = all(isinstance(it, str) for it in printed)
            named = list(map(self._with_names, printed))
            return list(dict.fromkeys(named))[:_MOST_THINGS] if is_things else named
        is_thing = isinstance(printed, str) and printed in self._turn.knowledge.things
        return self._turn.phrasing.name(printed)[:_LONGEST_NAME] if is_thing else printed

    def _meaning(self, piece: Piece) -> Json | None:
        """As a part of a request, which even a small model can copy."""
        if piece.things:
            thing = piece.best_things[0]
            names = self._with_names([thing])
            if piece.tag is Tag.PLACE:
                return {"type": "is", "prop": self._turn.knowledge.link_to(thing).key, "values": names}
            return {"things": names}
        if period := piece.period:
            return {"type": "open", "start": f"{period.start:%Y-%m-%dT%H:%M}", "end": f"{period.end:%Y-%m-%dT%H:%M}"}
        if amount := piece.amount:
            bounds = {key: float(it) for key, it in (("low", amount.low), ("high", amount.high)) if it is not None}
            return {key: int(it) if it.is_integer() else it for key, it in bounds.items()}
        if not piece.meanings or not piece.listed or piece.tag is Tag.TERM or piece.meanings[0].detail == "faint":
            return None
        meaning = piece.meanings[0]
        match meaning.entity:
            case Entity.KIND:
                return {"classes": [meaning.key]}
            case Entity.FEATURE:
                return {"type": "flag", "prop": meaning.key}
            case Entity.PROPERTY:
                return {"asked": [meaning.key]}
            case Entity.ORDER:
                return {"order": [{"prop": meaning.key, "descending": meaning.detail == "most"}]}
        return {"type": "is", "prop": meaning.entity, "values": [meaning.key]}
