"""Names classes, properties, values and whole queries with the shapes' words."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime, time
from decimal import Decimal
from typing import TypeVar

from actions.graph.reading import Cell
from actions.knowledge import Knowledge
from shapes.model import Kind, Property
from shapes.words import ValueWords, Word

Number = TypeVar("Number", Decimal, float)


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


class Phrasing:
    def __init__(self, knowledge: Knowledge, language: str) -> None:
        self.knowledge, self.language = knowledge, language
        self.replies = knowledge.replies[language]
        self.words = knowledge.linker.vocabulary.words[language]

    def name(self, thing: str) -> str:
        return self.knowledge.things[thing].name(self.language)

    def noun(self, class_key: str) -> Word:
        lineage = self.knowledge.schema.classes[class_key].lineage
        entries = (self.words.classes[key] for key in lineage if key in self.words.classes)
        return next((entry.words[0] for entry in entries if entry.words), Word(class_key))

    def kind(self, class_key: str, plural: bool = False) -> str:
        word = self.noun(class_key)
        return (word.plural or word.text) if plural else word.text

    def kind_of(self, thing: str) -> str:
        return self.kind(self.knowledge.things[thing].classes[0])

    def label(self, key: str) -> str:
        entry = self.words.of(key)
        return entry.label or (entry.words[0].text if entry.words else key)

    def bare_label(self, key: str) -> str:
        """ "sauna", where the label is "a sauna"."""
        words = self.words.of(key).words
        return words[0].text if words else self.label(key)

    def choice(self, key: str, value: str) -> str:
        entry = self.value_words(key, value)
        return entry.label or (entry.words[0].text if entry.words else value)

    def amount(self, prop: Property, value: Decimal, in_phrase: bool = False) -> str:
        return self.replies.amount(value, prop.unit, in_phrase=in_phrase, length=not self.words.of(prop.key).height)

    def representative(self, key: str, values: Iterable[Number]) -> Number:
        """Of several rooms, the cheapest and the largest count."""
        return max(values) if self.words.of(key).at_least else min(values)

    def values(self, prop: Property, cells: Sequence[Cell]) -> str:
        """What the graph holds for one property of one thing."""
        if prop.kind is Kind.NUMBER:
            return self.amount(prop, self.representative(prop.key, (Decimal(cell.value) for cell in cells)))
        return ", ".join(dict.fromkeys(filter(None, (self._value(prop, cell) for cell in cells))))

    def _value(self, prop: Property, cell: Cell) -> str:
        if prop.kind is Kind.CHOICE:
            return self.choice(prop.key, self.knowledge.linker.vocabulary.values_covering(prop.key, cell.value)[0])
        if prop.kind is Kind.FLAG:
            return self.replies.say("yes" if cell.value == "true" else "no")
        if prop.kind is Kind.MOMENT:
            moment = datetime.fromisoformat(cell.value).astimezone(self.knowledge.zone)
            return self.replies.period(moment, None, self.knowledge.now())
        if prop.unit == "clock" and re.fullmatch(r"\d\d:\d\d(:00)?", cell.value):
            hour, minute = int(cell.value[:2]), int(cell.value[3:5])
            return self.replies.clock(time(hour, minute)) if hour < 24 and minute < 60 else cell.value[:5]
        if cell.value in self.knowledge.things and not cell.is_literal:
            return self.name(cell.value)
        return cell.value if cell.is_literal or prop.kind is Kind.TEXT else ""

    def quoted(self, texts: Iterable[str]) -> str:
        return self.replies.all_of(self.replies.say("quoted", value=it) for it in texts)

    def value_words(self, key: str, value: str) -> ValueWords:
        return self.words.of(key).values.get(value) or ValueWords()
