"""One question in its conversation: what resolving and answering it have to work with."""

from dataclasses import dataclass, field, replace
from decimal import Decimal

from actions.dialogue.state import State
from actions.graph.reading import Point
from actions.knowledge import Knowledge
from actions.parsing.message import Message
from actions.parsing.question import Question
from actions.request import Condition, Order, Search
from actions.search.ideas import find_ideas, is_for_ideas
from actions.search.running import Matches, find
from actions.wording.phrasing import Phrasing


@dataclass
class Turn:
    knowledge: Knowledge
    phrasing: Phrasing
    state: State  # updated in place
    question: Question
    location: Point | None = None
    chosen: str | None = None  # the guest's reply to "which one?"
    page_size: int | None = None  # where the channel wants shorter lists, as speech does
    as_typed: str = ""  # the message's text with nothing masked
    is_operator: bool = False
    is_literal: bool = False  # a program wrote the request: an order only sorts, and no condition is a mere wish
    said: dict[Condition | Order, str] = field(default_factory=dict)  # the guest's words for each new condition

    @property
    def language(self) -> str:
        return self.phrasing.language

    def take_up(self, message: Message, chosen: str | None = None) -> None:
        """Goes on with an earlier message in place of this one."""
        self.question, self.chosen = self.knowledge.parser.parse(message, self.language), chosen

    def each_question(self) -> list["Turn"]:
        questions = self.knowledge.parser.questions(self.question, self.language)
        return [replace(self, question=it, said={}) for it in questions]

    def find(self, search: Search) -> Matches:
        run = find_ideas if is_for_ideas(search) else find
        return run(search, self.knowledge, self.language, self.location)

    def say(self, key: str, count: float | Decimal | None = None, **values: str) -> str:
        return self.phrasing.replies.say(key, count, **values)


class Unclear(Exception):
    """No request can be made of the question as it stands."""

    def __init__(self, reason: str, things: tuple[str, ...] = (), text: str = "") -> None:
        super().__init__(reason)
        self.reason, self.things, self.text = reason, things, text  # the reason is the key of a reply
