"""A language's sentences about figures."""

from copy import copy
from decimal import Decimal
from functools import cache

from pydantic import BaseModel, ConfigDict

from actions.dialogue.turn import Turn
from actions.replies import Template
from actions.request import MONTH, THING, TYPE
from actions.wording.phrasing import sentence_case
from shapes.language_files import LANGUAGES, read_model
from shapes.model import Kind


class FigureWords(BaseModel):
    model_config = ConfigDict(extra="forbid")

    examples: list[str] = []
    replies: dict[str, Template] = {}


@cache
def figure_words(language: str) -> FigureWords:
    """A language that a destination added itself has none."""
    file = LANGUAGES / language / "operators.yml"
    return read_model(file, FigureWords) if file.is_file() else FigureWords()


class Wording:
    def __init__(self, turn: Turn) -> None:
        self.phrasing, self.knowledge, self.language = turn.phrasing, turn.knowledge, turn.language
        self._words = figure_words(turn.language)
        self.replies = copy(turn.phrasing.replies)
        self.replies.templates = self.replies.templates | self._words.replies
        self.say = self.replies.say

    def label(self, key: str) -> str:
        """Of a property or a dimension."""
        if key in (TYPE, MONTH, THING):
            return self.say(f"dimension.{key[1:]}")
        return self.phrasing.bare_label(key)

    def measures(self) -> str:
        """For the average of something that is not measured."""
        schema = self.knowledge.schema
        numbers = (
            key
            for key, it in schema.properties.items()
            if it.kind is Kind.NUMBER and it.unit and self.phrasing.words.of(key).words
        )
        known = sorted(self.label(key) for key in numbers if self.knowledge.has_data(schema.classes, key))
        return self.say("no_measure", value=self.replies.one_of(known))

    def heading(self, key: str) -> str:
        return sentence_case(self.label(key))

    def measured(self, title: str, key: str) -> str:
        """A column's title, with the unit that its bare numbers are in."""
        unit = self.knowledge.schema.properties[key].unit
        symbol = self.knowledge.locale.currency if unit == "money" else self.replies.templates.get(f"unit.{unit}")
        return f"{title} ({symbol.format(number='').strip()})" if isinstance(symbol, str) else title

    def amount(self, key: str, value: float) -> str:
        return self.phrasing.amount(self.knowledge.schema.properties[key], Decimal(f"{value:.2f}".removesuffix(".00")))

    def percent(self, value: float) -> str:
        return self.replies.amount(Decimal(f"{value:.1f}"), "percent")

    def some_of(self, parts: list[str], limit: int = 5) -> str:
        """The first few, for channels that show no table."""
        is_long = len(parts) > limit + 1
        return self.replies.all_of([*parts[:limit], self.say("others", len(parts) - limit)] if is_long else parts)
