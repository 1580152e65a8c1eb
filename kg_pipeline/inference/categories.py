"""A sight that a provider files under "Parks & Gardens" is a park, and one under "Rainy weather" is indoors."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from kg_pipeline.claims.entities import INFERENCE_RANK, Claim, classes_of
from kg_pipeline.inference.facts import Conclusion, Facts, Premises
from kg_pipeline.terms import TYPE, Steps, steps_of, text_of
from shapes.folding import fold
from shapes.language_files import spoken_languages
from shapes.loading import load_schema
from shapes.model import Kind, Property, Schema
from shapes.namespaces import SCHEMA, XSD
from shapes.words import load_words

_CATEGORY: Steps = (f"<{SCHEMA}category>",)
_TRUE = f'"true"^^<{XSD}boolean>'
_FAMILIES = ("TouristAttraction", "Trail")


def _parts(category: Claim) -> list[str]:
    return [fold(part) for part in re.split(r"[&/,]", text_of(category.value))]


@cache
def _classes_by_word() -> dict[str, list[str]]:
    """With their superclasses. A word that means several classes, as "pool" and "tour" might, means none."""
    schema, meant = load_schema(), dict[str, set[str]]()
    for language in spoken_languages():
        for key, entry in load_words(language, schema).classes.items():
            for text in (
                it for word in (*entry.words, *entry.sorts) for it in (word.text, word.plural or f"{word.text}s")
            ):
                meant.setdefault(fold(text), set()).add(key)
    single = {word: keys.pop() for word, keys in meant.items() if len(keys) == 1}
    return {
        word: [f"<{schema.classes[it].iri}>" for it in schema.classes[key].lineage]
        for word, key in single.items()
        if schema.family(key) in _FAMILIES
    }


@dataclass(frozen=True)
class ClassByCategory:
    premises = Premises(frozenset(_CATEGORY))
    ties = ()

    def conclude(self, facts: Facts) -> Iterator[Conclusion]:
        for iri, entity in facts.of_class(f"<{SCHEMA}TouristAttraction>", having=_CATEGORY).items():
            words = (word for claim in entity[_CATEGORY] for word in _parts(claim))
            for kind in sorted({it for word in words for it in _classes_by_word().get(word, ())}):
                yield Conclusion(iri, TYPE, Claim(INFERENCE_RANK, iri, kind))


@cache
def _categories_by_flag() -> dict[str, set[str]]:
    schema, found = load_schema(), dict[str, set[str]]()
    for language in spoken_languages():
        for key, entry in load_words(language, schema).properties.items():
            found.setdefault(key, set()).update(fold(word.text) for word in entry.categories)
    return found


@dataclass(frozen=True)
class FlagByCategory:
    """Only ideas get the flag: "Family" among a hotel's room types says nothing of the hotel."""

    gives: Property
    words: tuple[str, ...]  # folded
    paths: tuple[Steps, ...]  # of the properties that hold categories
    ties = ()

    @classmethod
    def of(cls, gives: Property, own_words: Iterable[str], schema: Schema) -> "FlagByCategory":
        words = {*_categories_by_flag().get(gives.key, ()), *map(fold, own_words)} if gives.kind is Kind.FLAG else ()
        paths = {steps_of(it) for it in schema.properties.values() if it.kind is Kind.CHOICE and not it.choices}
        return cls(gives, tuple(sorted(words)), tuple(sorted({_CATEGORY, *paths})))

    @property
    def premises(self) -> Premises:
        return Premises(frozenset(step for path in (TYPE, *self.paths) for step in path))

    def conclude(self, facts: Facts) -> Iterator[Conclusion]:
        for path in self.paths:
            for iri, entity in facts.having(path).items():
                claims = [it for it in entity[path] if any(word in self.words for word in _parts(it))]
                if claims and any(it.idea for it in classes_of(entity, facts.schema)):
                    yield Conclusion(iri, steps_of(self.gives), min(claims)._replace(value=_TRUE))
