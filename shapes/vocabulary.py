"""Every phrase that means something at a destination: the shapes' words joined with the graph's own values."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from shapes.entities import Entity
from shapes.folding import fold
from shapes.locale import Locale
from shapes.model import Kind, Property, Schema
from shapes.templates import marked_phrases
from shapes.words import Word, Words, load_words


@dataclass(frozen=True)
class Meaning:
    entity: str  # an Entity, or the key of a choice property
    key: str  # the class, property, term or value that is meant
    detail: str = ""  # "hint" or "faint" for a class, "cue" for a property, "most" or "least" for an order


@dataclass(frozen=True)
class Phrase:
    word: Word
    meaning: Meaning


class Vocabulary:
    def __init__(self, schema: Schema, locale: Locale, own: Path | None, values: Mapping[str, Iterable[str]]) -> None:
        """`values` holds the graph's values of each choice property."""
        self.schema = schema
        self.words = {language: load_words(language, schema, own) for language in locale.languages}
        self._covering: dict[tuple[str, str], list[str]] = {}
        self._stored_as: dict[tuple[str, str], list[str]] = defaultdict(list)
        for prop in schema.properties.values():
            if prop.kind is Kind.CHOICE:
                self._join_values(prop, prop.choices or values.get(prop.key, ()))
        self.phrases = {language: self._phrases(words, locale.name) for language, words in self.words.items()}

    def stored_as(self, property_key: str, value: str) -> list[str]:
        """The graph's spellings of a value. "European" also covers "modern european"."""
        return self._stored_as.get((property_key, value), [])

    def values_covering(self, property_key: str, stored: str) -> list[str]:
        """The values that find a spelling of the graph, its own first."""
        return self._covering.get((property_key, stored), [stored])

    def _join_values(self, prop: Property, stored_values: Iterable[str]) -> None:
        keys: dict[str, str] = {}
        for words in self.words.values():
            for key, entry in words.of(prop.key).values.items():
                keys = {fold(word.text): key for word in entry.words} | keys | {fold(key): key}
        for stored in stored_values:
            folded = fold(stored)
            value = keys.setdefault(folded, stored.replace("_", " "))
            broader = set() if prop.choices else {keys[word] for word in folded.split() if word in keys}
            self._covering[prop.key, stored] = [value, *sorted(broader - {value})]
            for key in self._covering[prop.key, stored]:
                self._stored_as[prop.key, key].append(stored)

    def _phrases(self, words: Words, destination: str) -> list[Phrase]:
        phrases = [Phrase(Word(destination), Meaning(Entity.TERM, "home"))]
        for term, listed in words.terms.items():
            phrases += [Phrase(word, Meaning(Entity.TERM, term)) for word in listed]
        for key, entry in words.classes.items():
            if key in self.schema.classes and self.schema.classes[key].listed and key not in ("Thing", "Place"):
                phrases += [Phrase(word, Meaning(Entity.KIND, key)) for word in (*entry.words, *entry.sorts)]
                phrases += [Phrase(word, Meaning(Entity.KIND, key, "sort")) for word in entry.sorts]
                phrases += [Phrase(word, Meaning(Entity.KIND, key, "hint")) for word in entry.hints]
                phrases += [Phrase(word, Meaning(Entity.KIND, key, "faint")) for word in entry.faint_hints]
        askable = {key for cls in self.schema.classes.values() if cls.listed for key in cls.properties}
        for key in words.properties:
            if key in askable:
                phrases += _property_phrases(self.schema.properties[key], words)
        taken = {fold(phrase.word.text) for phrase in phrases}
        for key, value in self._stored_as:
            if key in askable and value not in words.of(key).values and fold(value) not in taken:
                phrases.append(Phrase(Word(value), Meaning(key, value)))
        return phrases


def _property_phrases(prop: Property, words: Words) -> Iterator[Phrase]:
    entry = words.of(prop.key)
    entity = Entity.FEATURE if prop.kind is Kind.FLAG else Entity.PROPERTY
    yield from (Phrase(word, Meaning(entity, prop.key)) for word in entry.words)
    for template in (*entry.questions, *entry.patterns, *entry.requests):
        yield from (Phrase(Word(text), Meaning(entity, prop.key, "cue")) for text in marked_phrases(template))
    yield from (Phrase(word, Meaning(Entity.ORDER, prop.key, "most")) for word in entry.most)
    yield from (Phrase(word, Meaning(Entity.ORDER, prop.key, "least")) for word in entry.least)
    for value, spelled in entry.values.items():
        yield from (Phrase(word, Meaning(prop.key, value)) for word in spelled.words)
