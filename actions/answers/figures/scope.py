"""The things that a figure is about."""

from dataclasses import dataclass, field

from actions.answers.figures.words import Wording
from actions.dialogue.turn import Turn
from actions.request import Figure, OneOf, Search
from actions.wording.conditions import search_words
from shapes.model import ROOT_CLASS

EVERYTHING = Search(classes=(ROOT_CLASS,))


@dataclass
class Scope:
    turn: Turn
    words: Wording
    figure: Figure
    search: Search  # without its figure
    things: list[str]
    sparql: str
    notes: list[str] = field(default_factory=list)

    @property
    def is_everything(self) -> bool:
        return self.search == EVERYTHING

    @property
    def is_named(self) -> bool:
        """Whether it is about particular things, and not a class."""
        return any(isinstance(it, OneOf) and not it.name for it in self.search.where)

    def phrase(self, count: int | None = None) -> str:
        if self.is_named:
            return self.words.some_of(list(dict.fromkeys(map(self.turn.phrasing.name, self.things))))
        return search_words(self.turn.phrasing, self.search, count)

    def counted(self) -> str:
        """ "6 four-star hotels"."""
        count = len(self.things)
        return self.phrase() if self.is_named else f"{self.words.replies.number(count)} {self.phrase(count)}"
