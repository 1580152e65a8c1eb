"""Answers a tool's call as the bot would answer a guest."""

from collections.abc import Callable, Iterator

from actions.answer import Answer
from actions.answers.urgent.emergency import bare_emergency
from actions.answers.urgent.handover import handover
from actions.dialogue.journey_places import among_namesakes
from actions.dialogue.turn import Turn
from actions.json_requests.problems import BadRequest, Problem
from actions.json_requests.reading import read_request
from actions.json_requests.things import things_called
from actions.rasa_actions import as_messages, wanted_language
from actions.request import (
    PAGE_SIZE,
    Ask,
    Condition,
    End,
    Journey,
    Near,
    Open,
    Request,
    Search,
    from_json,
    leaves,
)
from actions.triage.sentences import Need
from bot.assistant import Assistant
from bot.conversations import Conversation
from bot.tracker import Json, answer_in, reply_parts
from gastgraph.serving.requests import answer_alone, empty_turn
from gastgraph.serving.tools.arguments import AskArguments, DescribeArguments, Guest, read_arguments
from gastgraph.serving.tools.catalogue import Entry, catalogue
from gastgraph.serving.tools.facts import FactSheets
from gastgraph.serving.tools.results import FollowUp, Part, Result
from gastgraph.serving.tools.sources import dated_sources, local_time
from shapes.errors import InputError

_ADAPTED = "The search was adapted to the data that there is. `request` shows what ran."
_UNRANKED = "With a `limit`, those that state no value for the `order` are left out."
_NOT_PASSED_ON = "Nothing was recorded or passed on. The guest has to get in touch themselves."
_NOT_BOOKED = "Nothing is booked here. The guest books with the provider, by the link or contact that is given."
_NO_POSITION = "It helps to give the guest's `position`, or to name a place."


class Toolbox:
    def __init__(self, assistant: Assistant, admit: Callable[[], None] = lambda: None) -> None:
        """`admit` is called for each message or request, and raises `InputError` past a rate limit."""
        self._assistant, self._knowledge, self._admit = assistant, assistant.knowledge, admit
        self._tools = {"ask": self._ask, "search": self._search, "describe": self._describe, "journey": self._journey}

    def catalogue(self) -> list[Entry]:
        return catalogue(self._knowledge)

    def call(self, name: str, arguments: Json) -> Json:
        """A `Result` as JSON. Raises `InputError` with what the caller can do about it."""
        try:
            self._admit()
            if name not in self._tools:
                raise InputError("there is no such tool", remedy=f"Choose from: {', '.join(self._tools)}.")
            first, *further = self._tools[name](arguments)
        except InputError:
            if not (urgent := self._emergency(arguments)):
                raise
            first, further = urgent, []
        now = local_time(self._knowledge.now(), self._assistant)
        result = Result(**dict(first), further_answers=further, now=now, release=self._knowledge.release_id)
        return result.model_dump(mode="json", by_alias=True, exclude_defaults=True)

    def _emergency(self, arguments: Json) -> Part | None:
        """It is answered past any limit, and whatever else is wrong with the call."""
        if not isinstance(message := arguments.get("message"), str):
            return None
        language = wanted_language({"lang": arguments.get("language")}, self._knowledge)
        answer = bare_emergency(message.encode(errors="replace").decode(), language, self._knowledge)
        return self._as_part(answer, answer.language or "en") if answer else None

    def _ask(self, arguments: Json) -> list[Part]:
        """A conversation is played again from its messages. So none is kept, and none can be read by another."""
        given = read_arguments(arguments, AskArguments)
        metadata, conversation = given.metadata(self._knowledge), Conversation("")
        for _ in given.earlier:
            self._admit()
        for text in (*given.earlier, given.message):
            # A developer's own actions may have effects.
            messages, _ = self._assistant.respond(conversation, text, metadata, own_actions=False)
        return [self._in_conversation(it, metadata) for it in reply_parts(messages)]

    def _in_conversation(self, messages: list[Json], metadata: Json) -> Part:
        part = self._part(answer_in(messages))
        kind = (part.request or {}).get("type")
        if kind == "dispute":  # the bot would say that it has told the office
            turn = empty_turn(self._knowledge, metadata | {"lang": part.language}, PAGE_SIZE)
            part = self._as_part(handover(turn, Need.PERSON), turn.language)
        part.notes += [_NOT_PASSED_ON] * (part.kind == "handover") + [_NOT_BOOKED] * (kind == "book")
        buttons = (button for it in messages for button in it.get("buttons", ()))
        part.follow_ups = [FollowUp(title=it["title"], message=it["payload"]) for it in buttons]
        return part

    def _search(self, arguments: Json) -> list[Part]:
        turn, search = self._read(arguments, "search")
        assert isinstance(search, Search)
        for condition in _all_conditions(search):
            if isinstance(condition, Near) and condition.to is None and not turn.location:
                raise BadRequest(Problem("position", "it is required by a `near` without `to`"))
            # A model may not know the date, and would take "nothing found" for an answer.
            if isinstance(condition, Open) and condition.end <= (now := self._knowledge.now()):
                raise BadRequest(
                    Problem("where", f"the period of an `open` is over. It is now {now:%A %Y-%m-%dT%H:%M}")
                )
        search = search.but(limit=None) if search.count else search
        answer = answer_alone(turn, search)
        answer.question = None  # a search has no next message that could answer it
        part, ran = self._as_part(answer, turn.language), answer.request
        if isinstance(ran, Search) and not _is_as_asked(ran, search):
            part.notes.append(_ADAPTED)
        if search.count and part.unapplied:  # it would count something else
            part.total = None
        elif isinstance(ran, Search) and ran.limit and part.total is not None:
            ranked, part.total = part.total, len(turn.find(ran.but(limit=None)).ids)
            part.notes += [_UNRANKED] * (ranked < min(ran.limit, part.total))
        sheets = FactSheets(self._assistant, turn.phrasing)
        for thing in part.items:
            sheets.add(thing, search.asked)
        return [part]

    def _describe(self, arguments: Json) -> list[Part]:
        given = read_arguments(arguments, DescribeArguments)
        turn = empty_turn(self._knowledge, given.metadata(self._knowledge), PAGE_SIZE)
        merged_into = self._assistant.release.resolve(given.thing)
        wanted = merged_into if merged_into and merged_into in self._knowledge.things else given.thing
        things = things_called(wanted, "thing", self._knowledge, turn.language)
        part = self._as_part(answer_alone(turn, Ask(things=tuple(things), name=given.thing)), turn.language)
        if part.kind == "facts":
            for thing in part.items:  # none, if it has closed for good
                FactSheets(self._assistant, turn.phrasing).add_all(thing)
        return [part]

    def _journey(self, arguments: Json) -> list[Part]:
        turn, journey = self._read(arguments, "journey")
        assert isinstance(journey, Journey)
        if journey.origin == End():
            if not turn.location:
                raise BadRequest(Problem("origin", "it is required, unless you give `position`"))
            journey = journey.but(origin=End(here=True))
        origin, goal = (
            it.but(things=tuple(among_namesakes(turn, [*it.things]))) for it in (journey.origin, journey.goal)
        )
        return [self._as_part(answer_alone(turn, journey.but(origin=origin, goal=goal)), turn.language)]

    def _read(self, arguments: Json, kind: str) -> tuple[Turn, Request]:
        guest = read_arguments({key: it for key, it in arguments.items() if key in Guest.model_fields}, Guest)
        turn = empty_turn(self._knowledge, guest.metadata(self._knowledge), PAGE_SIZE)
        turn.is_literal = True
        request = {key: it for key, it in arguments.items() if key not in Guest.model_fields}
        return turn, read_request(request, self._knowledge, turn.language, [kind])

    def _as_part(self, answer: Answer, language: str) -> Part:
        return self._part(answer_in(as_messages(answer, self._knowledge.replies[language], self._knowledge.release_id)))

    def _part(self, answer: Json) -> Part:
        """From the chat's answer object. What only a page needs is left out, and so is the query."""
        request = from_json(answer["request"]) if "request" in answer else None
        part = Part.model_validate(
            answer | {"text": answer["lead"], "sources": dated_sources(answer, request, self._assistant)}
        )
        if isinstance(request, Search) and part.items and request.skip + len(part.items) < (part.total or 0):
            part.next_skip = request.skip + len(part.items)
        if part.unapplied and part.total == 0:  # where a condition cannot be decided, there may be any number
            part.total = None
        part.notes += [_NO_POSITION] * bool(answer.get("needs_location"))
        return part


def _all_conditions(search: Search) -> Iterator[Condition]:
    for condition in leaves(*search.where):
        yield condition
        if isinstance(condition, Near) and isinstance(condition.to, Search):
            yield from _all_conditions(condition.to)


def _is_as_asked(ran: Search, asked: Search) -> bool:
    has_same_conditions = set(leaves(*ran.where)) == set(leaves(*asked.where))
    return has_same_conditions and set(asked.order) <= set(ran.order) and ran.limit == asked.limit
