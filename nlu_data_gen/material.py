"""What a destination gives the grammar to fill its slots with, in one language."""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import accumulate
from random import Random

from kg_pipeline.inventory import Inventory, place_links
from shapes.entities import Entity
from shapes.model import Class, Kind, Property
from shapes.vocabulary import Meaning, Vocabulary
from shapes.words import Word

MAX_NAME_WORDS = 7
# Rasa's markup cannot hold these inside a span, and guests do not type them.
_MARKUP = re.compile(r"[\[\]{}\x00-\x1f\x7f-\x9f\ufffe\uffff]")


def sayable(text: str) -> str:
    return " ".join(_MARKUP.sub(" ", text).split())


class Material:
    def __init__(self, language: str, vocabulary: Vocabulary, inventory: Inventory) -> None:
        self.schema = vocabulary.schema
        self.words = vocabulary.words[language]
        self.inventory = inventory
        self.said_as: dict[Meaning, list[Word]] = defaultdict(list)
        for phrase in vocabulary.phrases[language]:
            if not phrase.word.stem_inside and sayable(phrase.word.text):
                self.said_as[phrase.meaning].append(phrase.word)
        self.meanings: dict[str, list[Meaning]] = defaultdict(list)
        for meaning in self.said_as:
            self.meanings[meaning.entity].append(meaning)
        self.place_links = place_links(self.schema)
        place_classes = {link.target for link in self.place_links}
        self.names: dict[str, list[str]] = defaultdict(list)  # by class
        self.places: list[str] = []
        for thing in inventory.things.values():
            name = sayable(thing.name(language))
            if not name or len(name.split()) > MAX_NAME_WORDS:
                continue
            lineage = {key for cls in thing.classes for key in self.schema.classes[cls].lineage}
            for pool in [self.places] if lineage & place_classes else [self.names[key] for key in lineage]:
                pool.append(name)
        families: dict[str, list[Class]] = defaultdict(list)
        for meaning in self.meanings[Entity.KIND]:
            cls = self.schema.classes[meaning.key]
            if not meaning.detail:
                families[[key for key in cls.lineage if key not in ("Thing", "Place")][-1]].append(cls)
        self._families = [(own, list(accumulate(self._weight(it.key) for it in own))) for own in families.values()]
        weights = (self._weight(key) * len(self.schema.classes[key].properties) ** 3 for key in families)
        self._family_weights = list(accumulate(weights))
        self._values: dict[tuple[str, bool], list[list[Word]]] = {}

    def pick_class(self, random: Random) -> Class:
        """A family first, so that twenty kinds of attraction do not crowd out lodging; rich families more often."""
        members, weights = random.choices(self._families, cum_weights=self._family_weights)[0]
        return random.choices(members, cum_weights=weights)[0]

    def values(self, prop: Property, adjective: bool) -> list[list[Word]]:
        """The adjectives or the nouns for each of its values."""
        if (key := (prop.key, adjective)) not in self._values:
            is_flag = prop.kind is Kind.FLAG
            meanings = [Meaning(Entity.FEATURE, prop.key)] if is_flag else self.meanings.get(prop.key, [])
            said = ([word for word in self.said_as.get(it, []) if word.adjective == adjective] for it in meanings)
            self._values[key] = [words for words in said if words]
        return self._values[key]

    def pick_property(self, random: Random, cls: Class, fits: Callable[[Property], object]) -> Property | None:
        options = [prop for prop in self.schema.properties_of(cls.key) if fits(prop)]
        known = self.inventory.coverage.get(cls.key, {})
        # Choices have many values and their own patterns, so each needs more sentences than one flag.
        weights = [(3 if p.key in known else 1) * (5 if p.key in self.meanings else 1) for p in options]
        return random.choices(options, weights)[0] if options else None

    def _weight(self, class_key: str) -> int:
        return 6 if self.inventory.counts.get(class_key) else 1
